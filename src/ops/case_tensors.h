/* The steps of case_make that concern tensors and their fills. */
#pragma once

#include "ops/op.h"

/* The fields of a fill; ends with a zeroed one. */
extern const Param fill_params[];
/* As param_parse, but an offset or an outlier may be infinite. */
Status fill_parse(Arena *arena, const Param *param, const Setting *setting, Value *value,
                  Error *error);
/* Sets the field of that name, to a value that fill_parse gave. */
void fill_set(Fill *fill, const char *field, Value value);

bool setting_is_input(const char *name);
/* Checks an `inputs.TENSOR.FIELD` setting and keeps it in `c->inputs`. */
Status case_read_input(Case *c, const Setting *setting, Error *error);
/* Reads what case_describe_inputs wrote. */
Status case_read_described_inputs(Case *c, const char *text, Error *error);
/* After `resolve`: refuses settings for inputs that the case lacks. */
Status case_finish_inputs(Case *c, Error *error);
