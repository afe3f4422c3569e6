#include "worker/device/masks.h"

#include "util/mem.h"

#include <stdlib.h>
#include <string.h>

/* Each mask picks from what the one before it left, and ends at its first entry that is no device.
 * HIP reads CUDA's mask only where it has none of its own. */
size_t masks_apply(int64_t *devices, size_t count) {
    const char *hip_mask = getenv("HIP_VISIBLE_DEVICES");
    const char *masks[] = {getenv("ROCR_VISIBLE_DEVICES"), hip_mask != NULL && *hip_mask != '\0'
                                                               ? hip_mask
                                                               : getenv("CUDA_VISIBLE_DEVICES")};
    int64_t *kept = mem_alloc(count + 1, sizeof *kept);
    for (size_t m = 0; m < COUNT_OF(masks) && count > 0; m++) {
        size_t kept_count = 0;
        for (const char *at = masks[m]; at != NULL && kept_count < count;) {
            char *end = NULL;
            unsigned long index = strtoul(at, &end, 10);
            if (end == at || index >= count) {
                break;
            }
            kept[kept_count++] = devices[index];
            at = *end == ',' ? end + 1 : NULL;
        }
        if (masks[m] != NULL) {
            memcpy(devices, kept, kept_count * sizeof *kept);
            count = kept_count;
        }
    }
    free(kept);
    return count;
}
