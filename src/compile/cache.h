/* Binaries and compile errors on disk, under their programs' keys. Any number of processes on any
 * hosts may share the folder. Nothing here fails: a cache that does not work only costs speed. */
#pragma once

#include "util/digest.h"

/* NULL where there is no cache. */
const char *cache_folder(Arena *arena);
/* Refuses a HIPSWEEP_CACHE_SIZE that is no size. The other functions take the default for it. */
Status cache_check_settings(Error *error);
/* Makes the folder, and says why it cannot be written or trusted, if so. */
Status cache_check_writable(Error *error);

/* Appends to both. An empty binary means a compile error. A damaged entry counts as missing. */
bool cache_load(const Digest *key, Buf *binary, Buf *log);
/* No key tells how a source was adapted (kernel/adapt.h). So such a binary, and any error, is valid
 * only for this release with these files of common/compat. */
void cache_store(const Digest *key, bool is_adapted, const Buf *binary, const Buf *log);

/* Tells others that the key is being compiled. False if another process has said so, which is only
 * a hint: that one may have died. */
bool cache_claim(const Digest *key);
void cache_drop_claim(const Digest *key);
