/* Keeping an exported kernel's own names from those of every other exported file, so that any of
 * them link together: its text goes into a namespace, and loses the C linkage that would escape. */
#pragma once

#include "export/codegen/standalone.h"

/* Adds `code`, which has no #include left, inside the unit's namespace. */
void isolation_add(const Standalone *unit, const char *code, Buf *out);
/* What an entry is renamed to. No two pairs of a symbol and an entry give the same name. */
const char *isolation_kernel_name(const Standalone *unit, const char *entry);
