/* What the worker uses of MIOpen's binary interface in ROCm 6 and 7. test_rocm_declarations.py
 * compares it with the library's own header. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    miopenStatusSuccess = 0,
    miopenHalf = 0,
    miopenFloat = 1,
    miopenInt32 = 2,
    miopenInt8 = 3,
    miopenBFloat16 = 5,
    miopenFloat8_fnuz = 7,
    miopenBFloat8_fnuz = 8,
    miopenTensorNCHW = 0,
    miopenTensorNHWC = 1,
    miopenTensorNCDHW = 7,
    miopenTensorNDHWC = 8,
    miopenConvolution = 0,
    miopenConvolutionAlgoGEMM = 0,
    miopenConvolutionAlgoDirect = 1,
    miopenConvolutionAlgoFFT = 2,
    miopenConvolutionFwdAlgoGEMM = 0,
    miopenConvolutionFwdAlgoDirect = 1,
    miopenConvolutionFwdAlgoFFT = 2,
    miopenConvolutionFwdAlgoWinograd = 3,
    miopenConvolutionFwdAlgoImplicitGEMM = 5,
    miopenConvolutionBwdDataAlgoGEMM = 0,
    miopenConvolutionBwdDataAlgoDirect = 1,
    miopenConvolutionBwdDataAlgoFFT = 2,
    miopenConvolutionBwdDataAlgoWinograd = 3,
    miopenConvolutionBwdDataAlgoImplicitGEMM = 5,
    miopenConvolutionBwdWeightsAlgoGEMM = 0,
    miopenConvolutionBwdWeightsAlgoDirect = 1,
    miopenConvolutionBwdWeightsAlgoWinograd = 3,
    miopenConvolutionBwdWeightsAlgoImplicitGEMM = 5,
    miopenProblemDirectionForward = 0,
    miopenProblemDirectionBackward = 1,
    miopenProblemDirectionBackwardWeights = 2,
    miopenTensorConvolutionX = 1,
    miopenTensorConvolutionW = 2,
    miopenTensorConvolutionY = 3,
};

typedef struct {
    float time;
    size_t workspace_size;
    uint64_t solution_id;
    int algorithm;
} MiopenSolution;

/* Handles and descriptors are pointers, and enumerations are ints. */
typedef struct {
    int (*miopenCreateWithStream)(void **handle, void *stream);
    int (*miopenSetStream)(void *handle, void *stream);
    int (*miopenDestroy)(void *handle);
    const char *(*miopenGetErrorString)(int status);
    int (*miopenCreateTensorDescriptor)(void **tensor);
    int (*miopenSetNdTensorDescriptorWithLayout)(void *tensor, int type, int layout,
                                                 const int *lengths, int rank);
    int (*miopenSetTensorDescriptor)(void *tensor, int type, int rank, const int *lengths,
                                     const int *strides);
    int (*miopenDestroyTensorDescriptor)(void *tensor);
    int (*miopenTransformTensor)(void *handle, const void *alpha, void *from, const void *from_data,
                                 const void *beta, void *to, void *to_data);
    int (*miopenCreateConvolutionDescriptor)(void **conv);
    int (*miopenInitConvolutionNdDescriptor)(void *conv, int dims, const int *pads,
                                             const int *strides, const int *dilations, int mode);
    int (*miopenSetConvolutionGroupCount)(void *conv, int groups);
    int (*miopenDestroyConvolutionDescriptor)(void *conv);
    int (*miopenCreateConvProblem)(void **problem, void *conv, int direction);
    int (*miopenSetProblemTensorDescriptor)(void *problem, int id, void *tensor);
    int (*miopenFindSolutions)(void *handle, void *problem, void *options, void **solutions,
                               size_t *count, size_t most);
    int (*miopenGetSolutionSolverId)(void *solution, uint64_t *solver);
    int (*miopenGetSolverIdConvAlgorithm)(uint64_t solver, int *algorithm);
    int (*miopenConvolutionForwardGetSolution)(void *handle, void *w, void *x, void *conv, void *y,
                                               size_t most, size_t *count,
                                               MiopenSolution *solutions);
    int (*miopenConvolutionForwardGetSolutionWorkspaceSize)(void *handle, void *w, void *x,
                                                            void *conv, void *y, uint64_t solver,
                                                            size_t *bytes);
    int (*miopenConvolutionForwardCompileSolution)(void *handle, void *w, void *x, void *conv,
                                                   void *y, uint64_t solver);
    int (*miopenConvolutionForwardImmediate)(void *handle, void *w, const void *w_data, void *x,
                                             const void *x_data, void *conv, void *y, void *y_data,
                                             void *workspace, size_t bytes, uint64_t solver);
    int (*miopenConvolutionBackwardDataGetSolution)(void *handle, void *dy, void *w, void *conv,
                                                    void *dx, size_t most, size_t *count,
                                                    MiopenSolution *solutions);
    int (*miopenConvolutionBackwardDataGetSolutionWorkspaceSize)(void *handle, void *dy, void *w,
                                                                 void *conv, void *dx,
                                                                 uint64_t solver, size_t *bytes);
    int (*miopenConvolutionBackwardDataCompileSolution)(void *handle, void *dy, void *w, void *conv,
                                                        void *dx, uint64_t solver);
    int (*miopenConvolutionBackwardDataImmediate)(void *handle, void *dy, const void *dy_data,
                                                  void *w, const void *w_data, void *conv, void *dx,
                                                  void *dx_data, void *workspace, size_t bytes,
                                                  uint64_t solver);
    int (*miopenConvolutionBackwardWeightsGetSolution)(void *handle, void *dy, void *x, void *conv,
                                                       void *dw, size_t most, size_t *count,
                                                       MiopenSolution *solutions);
    int (*miopenConvolutionBackwardWeightsGetSolutionWorkspaceSize)(void *handle, void *dy, void *x,
                                                                    void *conv, void *dw,
                                                                    uint64_t solver, size_t *bytes);
    int (*miopenConvolutionBackwardWeightsCompileSolution)(void *handle, void *dy, void *x,
                                                           void *conv, void *dw, uint64_t solver);
    int (*miopenConvolutionBackwardWeightsImmediate)(void *handle, void *dy, const void *dy_data,
                                                     void *x, const void *x_data, void *conv,
                                                     void *dw, void *dw_data, void *workspace,
                                                     size_t bytes, uint64_t solver);
} MiopenApi;
