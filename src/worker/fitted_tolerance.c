#include "worker/fitted_tolerance.h"

#include "worker/device/support.h"

#include <math.h>

/* Values may be small because their terms cancel, and then they have the errors of larger ones. So
 * the tolerance shrinks only as far as it must to stay a small part of the largest value. Among a
 * few values, even the largest may be small by chance. */
static double share_of_largest(int64_t elements) {
    return elements >= 16 ? 0x1p-10 : 0x1p-4;
}

Status fitted_tolerance(const Tensor *tensor, const Buffer *want, Tolerance *tolerance,
                        Error *error) {
    ValueSizes sizes;
    TRY(support_measure(want, &sizes, error));
    *tolerance = tensor->tolerance;
    if (sizes.largest == 0) {
        return STATUS_OK;
    }
    double tiniest = dtype_tiniest(tensor->type);
    if (sizes.largest <= tiniest / 2) {
        return error_set(error, STATUS_UNSUPPORTED,
                         "all of %s rounds to zero in %s, so a kernel that writes zeros would pass",
                         tensor->name, dtype_name(tensor->type));
    }
    double arithmetic = tolerance->absolute - tiniest;
    double rounding = tiniest / 2 * (1 + tolerance->relative);
    /* Zero must miss the largest value, however near to zero that is. */
    double most = fmin(rounding + share_of_largest(tensor->elements) * sizes.largest,
                       (0.99 - tolerance->relative) * sizes.largest);
    tolerance->absolute = fmin(tiniest + arithmetic * sizes.typical, most);
    return STATUS_OK;
}
