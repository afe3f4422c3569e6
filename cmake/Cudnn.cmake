# Adds cuDNN 9 to the cuda worker. It is installed apart from the toolkit: in the system's folders,
# or in the one that CUDNN_PATH names.
if(NOT TARGET hipsweep-worker-cuda)
  return()
endif()

set(cudnn_roots ${CUDNN_PATH} $ENV{CUDNN_PATH} $ENV{CUDNN_ROOT} ${cuda_roots})
find_path(CUDNN_INCLUDE_DIR cudnn_graph.h HINTS ${cudnn_roots} PATH_SUFFIXES include ${cuda_target}/include)
# pip's packages have no libcudnn.so.
find_library(CUDNN_LIBRARY libcudnn.so.9 HINTS ${cudnn_roots} PATH_SUFFIXES lib64 lib ${cuda_target}/lib)
if(NOT CUDNN_INCLUDE_DIR OR NOT CUDNN_LIBRARY OR NOT EXISTS "${CUDA_INCLUDE_DIR}/cuda_runtime_api.h")
  message(STATUS "hipsweep: no cuDNN, since version 9 was not found (set CUDNN_PATH)")
  return()
endif()

file(GLOB cudnn_sources CONFIGURE_DEPENDS src/worker/libraries/cudnn/*.c)
get_filename_component(cudnn_dir "${CUDNN_LIBRARY}" DIRECTORY)
target_sources(hipsweep-worker-cuda PRIVATE ${cudnn_sources})
target_include_directories(hipsweep-worker-cuda SYSTEM PRIVATE "${CUDNN_INCLUDE_DIR}")
target_compile_definitions(hipsweep-worker-cuda PRIVATE HIPSWEEP_CUDNN_DIR="${cudnn_dir}")
message(STATUS "hipsweep: cuDNN, in ${cudnn_dir}")
