/* The state of reading one sweep file, and the look-ups that file.c and entry.c share. */
#pragma once

#include "sweep/state.h"

typedef struct {
    Sweep *sweep;
    Arena *arena;  /* the sweep's */
    Arena scratch; /* lasts for one entry */
    const YamlNode *root;
    const char *folder;
    const YamlNode *defaults;
    const YamlNode *axes;
    VEC(const Op *) ops; /* of the entries, each once */
    const Op *custom;
    const Kernel *reference;     /* of the custom op */
    const YamlNode *kernel_list; /* the one last read, and its kernels */
    Kernels kernels;
    Error *error;
} SweepReader;

/* The keys at the top of a sweep file. */
enum { FILE_KEY_COUNT = 7 };
extern const char *const file_keys[FILE_KEY_COUNT];

/* The entry's own value, else that of `defaults`, else the file's. */
const YamlNode *reader_inherited(const SweepReader *reader, const YamlNode *entry, const char *key);
/* Each key must be one of the last `own_count` case keys, or a parameter of one of the ops. */
Status reader_check_keys(SweepReader *reader, const YamlNode *map, const Op *const *ops,
                         size_t op_count, size_t own_count);
bool reader_has_op(const SweepReader *reader, const char *name);

/* How many cases an entry gives, without making them. It stops at one over the limit. */
size_t entry_count_combinations(const SweepReader *reader, const YamlNode *entry, const Op *op);
Status entry_add_cases(SweepReader *reader, const YamlNode *node, const Op *op);
