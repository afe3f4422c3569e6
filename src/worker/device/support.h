/* The worker's own kernels, in kernels/support. These functions only queue work, except
 * those that give results, and those that first send a pattern to the device. */
#pragma once

#include "core/pattern.h"
#include "kernel/support_program.h"
#include "worker/device/buffer.h"

/* What a kernel that inspects memory has found. */
typedef struct {
    uint64_t sum;
    uint64_t faults;
    int64_t first; /* the place of the first fault */
    double worst;
} ScanResult;

Status support_open(const Device *device, Error *error);
/* Until this, only support_check_health and support_nothing may be used. It may wait for a
 * compiler.
 */
Status support_complete(Error *error);
void support_close(void);
Status support_check_health(Error *error);

/* The byte that unwritten elements are made of: a NaN's, where the type has one. For integers it
 * differs by check, since it is also a value that a kernel may rightly give. */
int support_poison(Dtype type, Check check);

/* `fill` gives the seed, and also the values unless this is a hard check with a pattern. */
Status support_fill(const Buffer *to, const Tensor *tensor, const Fill *fill, Check check,
                    Error *error);
Status support_convert(const Buffer *to, Dtype to_type, const Buffer *from, Dtype from_type,
                       Error *error);
/* Copies the first copy of `from` over `count` copies of `to`, from `first` on. */
Status support_spread(const Buffer *to, int64_t first, int64_t count, const Buffer *from,
                      Error *error);
/* Reads all of `filler`, to push everything else out of the cache. */
Status support_evict(const Buffer *filler, Error *error);
Status support_nothing(Error *error);

/* Of the values that are finite and not 0. With none, `largest` is 0. */
typedef struct {
    double largest;
    /* A mean that favours the smaller values, so a mask of -1e30 hardly moves it. At least 1. */
    double typical;
} ValueSizes;

Status support_measure(const Buffer *buffer, Dtype type, ValueSizes *sizes, Error *error);

/* Prepares the results of `count` scans. Each of the next three functions writes to one `slot`. */
Status support_expect(size_t count, Error *error);
/* Faults are wrong elements, and `worst` is the largest error over its tolerance. In a hard
 * check, the tensor's pattern has the tolerances, and only faults count in `worst`. */
Status support_compare(const Buffer *got, const Buffer *want, const Tensor *tensor,
                       Tolerance tolerance, Check check, size_t slot, Error *error);
/* The same for each of the first `copies` of `got`. */
Status support_compare_copies(const Buffer *got, int64_t copies, const Buffer *want,
                              const Tensor *tensor, Tolerance tolerance, Check check, size_t slot,
                              Error *error);
/* `sum` counts the elements that are numbers, and not poison. */
Status support_count(const Buffer *buffer, Dtype type, Check check, size_t slot, Error *error);
/* Looks at the first `copies`. Faults are changed bytes of the guard bands, counted from the start
 * of the band before the data. */
Status support_audit(const Buffer *buffer, int64_t copies, Content content, size_t slot,
                     Error *error);
/* The results stay valid until the next support_expect. */
Status support_collect(const ScanResult **scans, Error *error);
