/* Makes, reads and destroys the objects of cuDNN's backend API. */
#include "worker/libraries/cudnn/cudnn.h"

#include <stdlib.h>

Dnn dnn;

Status dnn_check(cudnnStatus_t result, Error *error) {
    if (result == CUDNN_STATUS_SUCCESS) {
        return STATUS_OK;
    }
    error_set(error, STATUS_UNSUPPORTED, "cuDNN says %s", dnn.cudnnGetErrorString(result));
    return STATUS_UNSUPPORTED;
}

static Status create(DnnObjects *owner, cudnnBackendDescriptorType_t type, DnnObject *made,
                     Error *error) {
    TRY(dnn_check(dnn.cudnnBackendCreateDescriptor(type, made), error));
    VEC_PUSH(NULL, *owner, *made);
    return STATUS_OK;
}

Status dnn_make(DnnObjects *owner, cudnnBackendDescriptorType_t type,
                const DnnAttribute *attributes, size_t count, DnnObject *made, Error *error) {
    TRY(create(owner, type, made, error));
    for (const DnnAttribute *a = attributes; a < attributes + count; a++) {
        if (a->count > 0) {
            TRY(dnn_check(
                dnn.cudnnBackendSetAttribute(*made, a->name, a->type, a->count, a->values), error));
        }
    }
    return dnn_check(dnn.cudnnBackendFinalize(*made), error);
}

bool dnn_read(DnnObject object, cudnnBackendAttributeName_t name, cudnnBackendAttributeType_t type,
              void *value) {
    int64_t count = 0;
    return dnn.cudnnBackendGetAttribute(object, name, type, 1, &count, value) ==
           CUDNN_STATUS_SUCCESS;
}

/* cuDNN fills in objects that the caller has created. */
size_t dnn_read_objects(DnnObjects *owner, DnnObject object, cudnnBackendAttributeName_t name,
                        cudnnBackendDescriptorType_t type, size_t most, DnnObject *items) {
    Error ignored;
    for (size_t i = 0; i < most; i++) {
        if (create(owner, type, &items[i], &ignored) != STATUS_OK) {
            return 0;
        }
    }
    int64_t count = 0;
    if (dnn.cudnnBackendGetAttribute(object, name, CUDNN_TYPE_BACKEND_DESCRIPTOR, (int64_t)most,
                                     &count, (void *)items) != CUDNN_STATUS_SUCCESS) {
        return 0;
    }
    return (size_t)count < most ? (size_t)count : most;
}

void dnn_destroy(DnnObjects *owner, size_t kept) {
    while (owner->count > kept) {
        dnn.cudnnBackendDestroyDescriptor(owner->items[--owner->count]);
    }
    if (kept == 0) {
        free((void *)owner->items);
        *owner = (DnnObjects){0};
    }
}
