/* /params/OP and /metrics: the cases' typed values, laid out for users of h5py and pandas. Like
 * /winners, these tables follow from the records and are never read back. */
#pragma once

#include "store/hdf5_table.h"

/* Rows are in the order of `cases`. */
bool param_tables_write(hid_t file, const CaseRecord *cases, size_t count);
