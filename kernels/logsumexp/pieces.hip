// Any layout, read through shared memory; logsumexp/pieces.h has the idea. Both directions tile a
// tensor alike, so they share a descriptor.
#if BACKWARD
#include "logsumexp/pieces_backward.h"
#else
#include "logsumexp/pieces_forward.h"
#endif
