/* The description of its kernels that an AMD code object carries: a MessagePack document in an ELF
 * note. HIP has no call that tells a kernel's parameters, and this needs no GPU. */
#pragma once

#include "core/device.h"
#include "core/signature.h"

/* Not `known` if the binary is of another kind or lacks the entry. */
Parameters code_object_parameters(Bytes binary, const char *entry);
/* STATUS_UNSUPPORTED if `device` would refuse a launch of the call. A binary of another kind
 * passes. */
Status code_object_check(Bytes binary, const Call *call, const Device *device, Error *error);
