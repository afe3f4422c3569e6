#include "worker/fitted_tolerance.h"

#include "worker/device/support.h"

#include <math.h>

/* Among fewer values, even the largest may be small by chance. */
enum { MANY_ELEMENTS = 16 };

Status fitted_tolerance(const Tensor *tensor, const Buffer *want, Tolerance *tolerance,
                        Error *error) {
    ValueSizes sizes;
    TRY(support_measure(want, tensor->reference_type, &sizes, error));
    *tolerance = tensor->tolerance;
    double tiniest = dtype_tiniest(tensor->type);
    bool has_many = tensor->elements >= MANY_ELEMENTS;
    bool rounds_to_zeros = sizes.largest <= tiniest / 2;
    if (sizes.largest == 0 || (rounds_to_zeros && !has_many)) {
        return STATUS_OK;
    }
    if (rounds_to_zeros) {
        return error_set(error, STATUS_UNSUPPORTED,
                         "all of %s rounds to zero in %s, so a kernel that writes zeros would pass",
                         tensor->name, dtype_name(tensor->type));
    }
    double arithmetic = tolerance->absolute - tiniest;
    double rounding = tiniest / 2 * (1 + tolerance->relative);
    /* Values may be small because their terms cancel, and then they have the errors of larger ones.
     * So the tolerance shrinks only until it is a small part of the largest value. Zero must miss
     * that value, however near to zero it is. */
    double share = has_many ? 0x1p-10 : 0x1p-4;
    double most =
        fmin(rounding + share * sizes.largest, (0.99 - tolerance->relative) * sizes.largest);
    tolerance->absolute = fmin(tiniest + arithmetic * sizes.typical, most);
    return STATUS_OK;
}
