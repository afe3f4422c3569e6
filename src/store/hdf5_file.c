#include "store/hdf5_file.h"

#include "util/files.h"
#include "util/size.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK_BYTES = 1 << 18, CHUNK_REALS = CHUNK_BYTES / sizeof(double), MAX_ROW_BYTES = 1 << 30 };

const char h5_version_name[] = "format_version";

void h5_release(hid_t id) {
    if (id > 0) {
        H5Idec_ref(id);
    }
}

static hid_t access_list(void) {
#if H5_VERSION_GE(1, 12, 1) || (H5_VERSION_GE(1, 10, 7) && !H5_VERSION_GE(1, 11, 0))
    hid_t list = H5Pcreate(H5P_FILE_ACCESS);
    H5Pset_file_locking(list, false, true);
#else
    setenv("HDF5_USE_FILE_LOCKING", "FALSE", 1);
    hid_t list = H5Pcreate(H5P_FILE_ACCESS);
#endif
    H5Eset_auto2(H5E_DEFAULT, NULL, NULL);
    return list;
}

/* These callbacks keep the file's image after it is closed. H5Fget_file_image would copy it. */
static void *image_resize(void *old, size_t size, H5FD_file_image_op_t when, void *context) {
    (void)when;
    Buf *image = context;
    image->data = mem_resize(old, size, 1);
    image->size = size;
    return image->data;
}

static herr_t image_keep(void *data, H5FD_file_image_op_t when, void *context) {
    (void)data, (void)when, (void)context;
    return 0;
}

static void *context_share(void *context) {
    return context;
}

static herr_t context_keep(void *context) {
    (void)context;
    return 0;
}

hid_t h5_create(Buf *image) {
    enum { GROWTH_BYTES = 4096 };
    H5FD_file_image_callbacks_t callbacks = {.image_realloc = image_resize,
                                             .image_free = image_keep,
                                             .udata_copy = context_share,
                                             .udata_free = context_keep,
                                             .udata = image};
    hid_t access = access_list();
    hid_t creation = H5Pcreate(H5P_FILE_CREATE);
    /* The 1.10 format has checksums on its metadata. Without timestamps, equal records give equal
     * bytes. The in-memory driver would open an existing file, so it gets a name that cannot exist.
     */
#if H5_VERSION_GE(1, 10, 2)
    H5Pset_libver_bounds(access, H5F_LIBVER_V110, H5F_LIBVER_V110);
#endif
    bool ready = H5Pset_fapl_core(access, GROWTH_BYTES, false) >= 0 &&
                 H5Pset_file_image_callbacks(access, &callbacks) >= 0 &&
                 H5Pset_obj_track_times(creation, false) >= 0;
    hid_t file = ready ? H5Fcreate("/dev/null/image", H5F_ACC_TRUNC, creation, access) : -1;
    h5_release(creation);
    h5_release(access);
    return file;
}

Status h5_commit(hid_t file, bool built, Buf *image, const char *path, Error *error) {
    bool closed = file >= 0 && H5Fclose(file) >= 0;
    Status status = built && closed ? file_replace(path, image->data, image->size, error)
                                    : error_set(error, STATUS_FAILED, "HDF5 cannot make %s", path);
    buf_free(image);
    return status;
}

bool h5_has_signature(const char *path) {
    static const char signature[] = "\x89HDF";
    char start[sizeof signature] = "";
    errno = 0;
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    bool found = fd >= 0 && read(fd, start, sizeof start - 1) > 0 && strcmp(start, signature) == 0;
    if (fd >= 0) {
        close(fd);
    }
    return found;
}

Status h5_open(const char *path, hid_t *file, Error *error) {
    SourceLoc loc = {path, 0};
    struct stat about;
    if (stat(path, &about) == 0 && !S_ISREG(about.st_mode)) {
        return error_at(error, loc, "is not a plain file, as an HDF5 file must be");
    }
    hid_t access = access_list();
    *file = H5Fopen(path, H5F_ACC_RDONLY, access);
    h5_release(access);
    if (*file >= 0) {
        return STATUS_OK;
    }
    if (h5_has_signature(path)) {
        return error_at(error, loc, "is damaged or cut short");
    }
    return error_at(error, loc, "%s", errno != 0 ? strerror(errno) : "is not an HDF5 file");
}

hid_t h5_create_group(hid_t file, const char *name) {
    hid_t creation = H5Pcreate(H5P_GROUP_CREATE);
    H5Pset_obj_track_times(creation, false);
    hid_t group = H5Gcreate2(file, name, H5P_DEFAULT, creation, H5P_DEFAULT);
    h5_release(creation);
    return group;
}

bool h5_write_version(hid_t file, int64_t version) {
    hid_t space = H5Screate(H5S_SCALAR);
    hid_t attribute =
        H5Acreate2(file, h5_version_name, H5T_STD_I64LE, space, H5P_DEFAULT, H5P_DEFAULT);
    bool written = H5Awrite(attribute, H5T_NATIVE_INT64, &version) >= 0;
    h5_release(attribute);
    h5_release(space);
    return written;
}

bool h5_read_version(hid_t file, int64_t *version) {
    hid_t attribute = H5Aopen(file, h5_version_name, H5P_DEFAULT);
    hid_t space = H5Aget_space(attribute);
    bool found = H5Sget_simple_extent_npoints(space) == 1 &&
                 H5Aread(attribute, H5T_NATIVE_INT64, version) >= 0;
    h5_release(space);
    h5_release(attribute);
    return found;
}

static hid_t create_dataset(hid_t file, const char *name, hid_t type, size_t count, size_t chunk,
                            bool compresses) {
    hsize_t extent = count;
    hsize_t chunk_extent = size_min(chunk, count);
    hid_t space = H5Screate_simple(1, &extent, NULL);
    hid_t creation = H5Pcreate(H5P_DATASET_CREATE);
    H5Pset_obj_track_times(creation, false);
    if (count > 0) {
        H5Pset_chunk(creation, 1, &chunk_extent);
        if (compresses && H5Zfilter_avail(H5Z_FILTER_DEFLATE) > 0) {
            H5Pset_deflate(creation, 1);
        }
        H5Pset_fletcher32(creation);
    }
    hid_t dataset = H5Dcreate2(file, name, type, space, H5P_DEFAULT, creation, H5P_DEFAULT);
    h5_release(creation);
    h5_release(space);
    return dataset;
}

static bool transfer(hid_t dataset, hid_t type, size_t start, size_t count, void *data,
                     bool writes) {
    hsize_t offset = start;
    hsize_t extent = count;
    hid_t in_memory = H5Screate_simple(1, &extent, NULL);
    hid_t in_file = H5Dget_space(dataset);
    bool moved = H5Sselect_hyperslab(in_file, H5S_SELECT_SET, &offset, NULL, &extent, NULL) >= 0 &&
                 (writes ? H5Dwrite(dataset, type, in_memory, in_file, H5P_DEFAULT, data)
                         : H5Dread(dataset, type, in_memory, in_file, H5P_DEFAULT, data)) >= 0;
    h5_release(in_file);
    h5_release(in_memory);
    return moved;
}

/* False unless it has one dimension. */
static bool count_rows(hid_t dataset, size_t *count) {
    hid_t space = H5Dget_space(dataset);
    hsize_t extent = 0;
    bool flat = H5Sget_simple_extent_ndims(space) == 1 &&
                H5Sget_simple_extent_dims(space, &extent, NULL) == 1;
    h5_release(space);
    *count = (size_t)extent;
    return flat;
}

/* Rows as HDF5 takes them: the columns side by side, with no padding. */
typedef struct {
    const Schema *schema;
    size_t *widths; /* 0 for a column that is left out */
    size_t size;
    size_t batch; /* rows */
    hid_t type;
    char *packed;
    char *row;
    Arena arena;
} Packing;

static bool is_text(const Field *field) {
    return field->type == FIELD_TEXT || field->type == FIELD_CHOICE;
}

static Packing packing_start(const Schema *schema) {
    Packing packing = {.schema = schema, .type = -1};
    packing.widths = ARENA_NEW(&packing.arena, size_t, schema->field_count);
    packing.row = arena_alloc(&packing.arena, 1, schema->size);
    return packing;
}

static hid_t column_type(const Field *field, size_t width) {
    if (field_is_number(field)) {
        return H5Tcopy(field->type == FIELD_INT ? H5T_NATIVE_INT64 : H5T_NATIVE_DOUBLE);
    }
    if (field->type == FIELD_LIST) {
        return H5Tvlen_create(H5T_NATIVE_INT64);
    }
    hid_t type = H5Tcopy(H5T_C_S1);
    H5Tset_size(type, width);
    H5Tset_strpad(type, H5T_STR_NULLPAD);
    H5Tset_cset(type, H5T_CSET_UTF8);
    return type;
}

static bool packing_make_type(Packing *packing) {
    size_t count = packing->schema->field_count;
    for (size_t i = 0; i < count; i++) {
        packing->size += packing->widths[i];
    }
    if (packing->size == 0 || packing->size > MAX_ROW_BYTES) {
        return false;
    }
    packing->batch = size_max(1, CHUNK_BYTES / packing->size);
    packing->packed = arena_alloc(&packing->arena, packing->batch, packing->size);
    packing->type = H5Tcreate(H5T_COMPOUND, packing->size);
    bool made = true;
    for (size_t i = 0, offset = 0; i < count; offset += packing->widths[i++]) {
        const Field *field = &packing->schema->fields[i];
        if (packing->widths[i] > 0) {
            hid_t type = column_type(field, packing->widths[i]);
            made &= H5Tinsert(packing->type, field->name, offset, type) >= 0;
            h5_release(type);
        }
    }
    return made;
}

static void packing_free(Packing *packing) {
    h5_release(packing->type);
    arena_free(&packing->arena);
}

static void measure_columns(Packing *packing, size_t count, RowMaker *make, void *context) {
    static const size_t least_widths[] = {[FIELD_TEXT] = 1,
                                          [FIELD_CHOICE] = 1,
                                          [FIELD_INT] = sizeof(int64_t),
                                          [FIELD_REAL] = sizeof(double),
                                          [FIELD_LIST] = sizeof(hvl_t)};
    const Field *fields = packing->schema->fields;
    size_t field_count = packing->schema->field_count;
    for (size_t i = 0; i < field_count; i++) {
        packing->widths[i] = least_widths[fields[i].type];
    }
    for (size_t index = 0; index < count; index++) {
        make(context, index, packing->row);
        for (size_t i = 0; i < field_count; i++) {
            if (is_text(&fields[i])) {
                size_t length = strlen(field_text(&fields[i], packing->row));
                packing->widths[i] = size_max(packing->widths[i], length);
            }
        }
    }
}

static void pack_row(const Packing *packing, char *out) {
    for (size_t i = 0; i < packing->schema->field_count; out += packing->widths[i++]) {
        const Field *field = &packing->schema->fields[i];
        if (is_text(field)) {
            strncpy(out, field_text(field, packing->row), packing->widths[i]);
        } else {
            memcpy(out, packing->row + field->offset, packing->widths[i]);
        }
    }
}

bool h5_write_table(hid_t file, const Schema *schema, size_t count, RowMaker *make, void *context) {
    Packing packing = packing_start(schema);
    measure_columns(&packing, count, make, context);
    hid_t dataset = packing_make_type(&packing) ? create_dataset(file, schema->name, packing.type,
                                                                 count, packing.batch, true)
                                                : -1;
    bool written = dataset >= 0;
    for (size_t start = 0; written && start < count; start += packing.batch) {
        size_t rows = size_min(packing.batch, count - start);
        for (size_t i = 0; i < rows; i++) {
            make(context, start + i, packing.row);
            pack_row(&packing, packing.packed + i * packing.size);
        }
        written = transfer(dataset, packing.type, start, rows, packing.packed, true);
    }
    h5_release(dataset);
    packing_free(&packing);
    return written;
}

typedef struct {
    const char *rows;
    size_t row_size;
} RowArray;

static void copy_row(void *context, size_t index, void *row) {
    const RowArray *array = context;
    memcpy(row, array->rows + index * array->row_size, array->row_size);
}

bool h5_write_array(hid_t file, const Schema *schema, const void *rows, size_t count) {
    return h5_write_table(file, schema, count, copy_row, &(RowArray){rows, schema->size});
}

static bool match_columns(Packing *packing, hid_t dataset) {
    hid_t stored = H5Dget_type(dataset);
    bool matched = H5Tget_class(stored) == H5T_COMPOUND;
    for (size_t i = 0; matched && i < packing->schema->field_count; i++) {
        const Field *field = &packing->schema->fields[i];
        int member = H5Tget_member_index(stored, field->name);
        if (member >= 0 && field_is_number(field)) {
            packing->widths[i] = sizeof(int64_t);
        } else if (member >= 0 && is_text(field)) {
            hid_t type = H5Tget_member_type(stored, (unsigned)member);
            matched = H5Tget_class(type) == H5T_STRING && H5Tis_variable_str(type) == 0;
            packing->widths[i] = H5Tget_size(type);
            h5_release(type);
        }
    }
    h5_release(stored);
    return matched && packing_make_type(packing);
}

/* `texts` has space for a packed row and a NUL for each column. */
static bool unpack_row(const Packing *packing, const char *in, char *texts) {
    const Schema *schema = packing->schema;
    record_clear(schema, packing->row);
    for (size_t i = 0; i < schema->field_count; in += packing->widths[i++]) {
        const Field *field = &schema->fields[i];
        if (!is_text(field) || packing->widths[i] == 0) {
            memcpy(packing->row + field->offset, in, packing->widths[i]);
            continue;
        }
        size_t length = strnlen(in, packing->widths[i]);
        memcpy(texts, in, length);
        texts[length] = '\0';
        if (!field_set_text(field, packing->row, texts)) {
            return false;
        }
        texts += length + 1;
    }
    return true;
}

bool h5_read_table(hid_t file, const Schema *schema, RowTaker *take, void *context) {
    if (H5Lexists(file, schema->name, H5P_DEFAULT) == 0) {
        return true;
    }
    hid_t dataset = H5Dopen2(file, schema->name, H5P_DEFAULT);
    Packing packing = packing_start(schema);
    size_t count = 0;
    bool whole = count_rows(dataset, &count) && match_columns(&packing, dataset);
    char *texts = arena_alloc(&packing.arena, whole ? packing.size + schema->field_count : 0, 1);
    for (size_t start = 0; whole && start < count; start += packing.batch) {
        size_t rows = size_min(packing.batch, count - start);
        whole = transfer(dataset, packing.type, start, rows, packing.packed, false);
        for (size_t i = 0; whole && i < rows; i++) {
            whole = unpack_row(&packing, packing.packed + i * packing.size, texts) &&
                    take(context, packing.row);
        }
    }
    packing_free(&packing);
    h5_release(dataset);
    return whole;
}

bool h5_write_bytes(hid_t file, const char *name, const Buf *bytes) {
    hid_t dataset = create_dataset(file, name, H5T_STD_U8LE, bytes->size, CHUNK_BYTES, true);
    bool written =
        H5Dwrite(dataset, H5T_NATIVE_UINT8, H5S_ALL, H5S_ALL, H5P_DEFAULT, buf_text(bytes)) >= 0;
    h5_release(dataset);
    return written;
}

bool h5_read_bytes(hid_t file, const char *name, Arena *arena, Bytes *bytes) {
    *bytes = (Bytes){0};
    if (H5Lexists(file, name, H5P_DEFAULT) == 0) {
        return true;
    }
    hid_t dataset = H5Dopen2(file, name, H5P_DEFAULT);
    bool whole = count_rows(dataset, &bytes->size) && bytes->size <= UINT32_MAX;
    void *data = arena_alloc(arena, whole ? bytes->size : 0, 1);
    whole = whole && H5Dread(dataset, H5T_NATIVE_UINT8, H5S_ALL, H5S_ALL, H5P_DEFAULT, data) >= 0;
    bytes->data = data;
    h5_release(dataset);
    return whole;
}

bool h5_reals_create(hid_t file, const char *name, size_t count, RealsDataset *reals) {
    *reals = (RealsDataset){.count = count, .window = mem_alloc(CHUNK_REALS, sizeof(double))};
    reals->dataset = create_dataset(file, name, H5T_IEEE_F64LE, count, CHUNK_REALS, false);
    return reals->dataset >= 0;
}

bool h5_reals_append(RealsDataset *reals, const double *values, size_t count) {
    bool written = true;
    for (size_t i = 0; i < count && written; i++) {
        reals->window[reals->held++] = values[i];
        if (reals->held == CHUNK_REALS || reals->start + reals->held == reals->count) {
            written = transfer(reals->dataset, H5T_NATIVE_DOUBLE, reals->start, reals->held,
                               reals->window, true);
            reals->start += reals->held;
            reals->held = 0;
        }
    }
    return written;
}

bool h5_reals_open(hid_t file, const char *name, RealsDataset *reals) {
    *reals = (RealsDataset){.dataset = H5Dopen2(file, name, H5P_DEFAULT)};
    return count_rows(reals->dataset, &reals->count);
}

double *h5_reals_get(RealsDataset *reals, int64_t first, int64_t count) {
    size_t start = (size_t)first;
    size_t wanted = (size_t)count;
    if (first < 0 || count < 1 || count > MAX_ROW_BYTES / 8 || start + wanted > reals->count) {
        return NULL;
    }
    if (start < reals->start || start + wanted > reals->start + reals->held) {
        reals->start = start;
        reals->held = size_min(size_max(wanted, CHUNK_REALS), reals->count - start);
        reals->window = mem_resize(reals->window, reals->held, sizeof(double));
        if (!transfer(reals->dataset, H5T_NATIVE_DOUBLE, start, reals->held, reals->window,
                      false)) {
            reals->held = 0;
            return NULL;
        }
    }
    return reals->window + (start - reals->start);
}

void h5_reals_close(RealsDataset *reals) {
    h5_release(reals->dataset);
    free(reals->window);
    *reals = (RealsDataset){0};
}
