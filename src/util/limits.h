/* The limits on input, which docs/sweeps.md lists. They bound the time and memory that a file can
 * cost before it is refused. */
#pragma once

enum {
    LIMIT_LINE_BYTES = 64 << 20,     /* of a file that is read line by line */
    LIMIT_DOCUMENT_BYTES = 64 << 20, /* of YAML or JSON, and of its text with aliases expanded */
    LIMIT_NESTING = 64,
    LIMIT_VALUES = 2000000, /* in a document, with its aliases expanded */
    LIMIT_CASES = 100000,
    LIMIT_RANKED_PROBLEMS = 500000, /* of logs, where --topk leaves few enough for cases */
    LIMIT_LIST_LENGTH = 64,         /* of a parameter such as a shape */
    LIMIT_ENTRIES = 512,            /* of a list or map in a case, a descriptor or a custom op */
    LIMIT_CONFIGS = 20000,          /* in a descriptor's list */
    LIMIT_NAME_BYTES = 1000,
    LIMIT_SETTING_BYTES = 4096, /* of one value of a case, which each combination copies */
    LIMIT_CUSTOM_NAMES = 256,   /* parameters, tensors and `let`s of a custom op */
};
