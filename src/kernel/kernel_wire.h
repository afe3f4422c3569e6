/* A user's kernel in a message: its descriptor and its source, so that the reader opens no file. */
#pragma once

#include "kernel/kernel.h"
#include "util/wire.h"

void kernel_write(Buf *out, const Kernel *kernel);
Status kernel_read(WireReader *in, Arena *arena, const Kernel **kernel, Error *error);
