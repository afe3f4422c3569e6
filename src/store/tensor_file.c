#include "store/tensor_file.h"

#include "store/hdf5_file.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

/* The bytes of the case's tensors that hold no element. An input may stop short by as many. */
static double padding_bytes(const Case *c) {
    double bytes = -c->bytes;
    for (size_t i = 0; i < c->tensors.count; i++) {
        bytes += (double)tensor_bytes(&c->tensors.items[i]);
    }
    return c->bytes > 0 ? fmax(bytes, 0) : 0;
}

static Status count_values(hid_t dataset, SourceLoc loc, const Case *c, const Tensor *tensor,
                           int64_t *count, Error *error) {
    if (dataset < 0) {
        return error_at(error, loc, "has no dataset '%s', an input of %s", tensor->name, c->name);
    }
    hid_t type = H5Dget_type(dataset);
    hid_t space = H5Dget_space(dataset);
    H5T_class_t kind = H5Tget_class(type);
    *count = H5Sget_simple_extent_npoints(space);
    h5_release(space);
    h5_release(type);
    if (kind != H5T_FLOAT && kind != H5T_INTEGER) {
        return error_at(error, loc, "dataset '%s' does not hold numbers", tensor->name);
    }
    double missing_bytes = (double)(tensor_bytes(tensor) - dtype_array_bytes(tensor->type, *count));
    if (*count < 1 || missing_bytes < 0 || missing_bytes > padding_bytes(c)) {
        return error_at(error, loc, "dataset '%s' has %" PRId64 " values, but %s needs %" PRId64,
                        tensor->name, *count, c->name, tensor->elements);
    }
    if (missing_bytes > 0) {
        notice("%s: the last %" PRId64 " values of '%s' are missing, and taken to be padding",
               loc.file, tensor->elements - *count, tensor->name);
    }
    return STATUS_OK;
}

static Status read_values(Arena *arena, hid_t dataset, SourceLoc loc, const Tensor *tensor,
                          int64_t count, Bytes *data, Error *error) {
    double *values = mem_alloc((size_t)count, sizeof *values);
    bool is_read = H5Dread(dataset, H5T_NATIVE_DOUBLE, H5S_ALL, H5S_ALL, H5P_DEFAULT, values) >= 0;
    size_t size = (size_t)tensor_bytes(tensor);
    char *elements = arena_alloc(arena, size, 1);
    for (int64_t i = 0; is_read && i < tensor->elements; i++) {
        dtype_store(tensor->type, i < count ? values[i] : (double)NAN, elements, i);
    }
    free(values);
    *data = (Bytes){elements, size};
    return is_read ? STATUS_OK : error_at(error, loc, "dataset '%s' is damaged", tensor->name);
}

Status tensor_file_read(Arena *arena, const char *path, const Case *c, Bytes *data, Error *error) {
    hid_t file = -1;
    TRY(h5_open(path, &file, error));
    SourceLoc loc = {path, 0};
    Status status = STATUS_OK;
    for (size_t i = 0; i < c->tensors.count && status == STATUS_OK; i++) {
        const Tensor *tensor = &c->tensors.items[i];
        if (tensor->role == TENSOR_OUTPUT || tensor->elements == 0) {
            continue;
        }
        hid_t dataset = H5Dopen2(file, tensor->name, H5P_DEFAULT);
        int64_t count = 0;
        status = count_values(dataset, loc, c, tensor, &count, error);
        if (status == STATUS_OK) {
            status = read_values(arena, dataset, loc, tensor, count, &data[i], error);
        }
        h5_release(dataset);
    }
    h5_release(file);
    return status;
}

static bool write_tensor(hid_t file, const Tensor *tensor, const char *elements) {
    RealsDataset reals;
    bool written = h5_reals_create(file, tensor->name, (size_t)tensor->elements, &reals);
    for (int64_t i = 0; written && i < tensor->elements; i++) {
        double value = dtype_load(tensor->type, elements, i);
        written = h5_reals_append(&reals, &value, 1);
    }
    h5_reals_close(&reals);
    return written;
}

Status tensor_file_make(const Tensors *tensors, const Bytes *data, Buf *image, Error *error) {
    hid_t file = h5_create(image);
    bool built = file >= 0;
    for (size_t i = 0; built && i < tensors->count; i++) {
        built = data[i].size == 0 || write_tensor(file, &tensors->items[i], data[i].data);
    }
    bool closed = file >= 0 && H5Fclose(file) >= 0;
    return built && closed ? STATUS_OK
                           : error_set(error, STATUS_FAILED, "HDF5 cannot hold the outputs");
}
