/* PyTorch's matrix products, as the column-major GEMMs that it gives to the libraries. */
#pragma once

#include "import/torch_call.h"

/* mm, bmm and _int_mm. */
Status torch_read_mm(TorchCall *call, Error *error);
/* addmm, baddbmm and _addmm_activation. */
Status torch_read_addmm(TorchCall *call, Error *error);
Status torch_read_scaled_mm(TorchCall *call, Error *error);
