/* A descriptor's expressions, parsed. */
#pragma once

#include "expr/expr.h"
#include "kernel/external_spec.h"

typedef VEC(const Expr *) Exprs;

/* A bit for each tunable. */
typedef uint64_t TunableSet;

/* A `let`, a constraint or a define. */
typedef struct {
    const char *name;
    const Expr *expr;
    TunableSet needs;
    size_t slot;  /* of a `let` */
    size_t depth; /* of a `let`, with those that it uses */
    bool prunes;  /* a constraint from `prune`, which a config may break and still be right */
} Rule;

typedef VEC(Rule) Rules;

/* Here and below, an optional expression that was not given is NULL. */
typedef struct {
    Exprs dims, stride_bytes, box, steps, lower, upper;
    const Expr *element_bytes, *swizzle_bytes, *l2_promotion_bytes;
    bool im2col;
} MapRule;

/* A type that a number is passed in. */
typedef struct {
    const char *name;
    ArgKind kind; /* as an argument; a 16-bit real goes as the integer that has its bits */
    size_t bytes;
    int64_t min, max; /* of an integer type; else both 0 */
    Dtype real;       /* of a real type */
} ScalarType;

typedef struct ArgRule {
    ArgKind kind;
    size_t buffer; /* in `KernelRules.buffers` */
    const Expr *value;
    const ScalarType *type;
    const MapRule *map;
    VEC(struct ArgRule) members; /* of a struct */
    int64_t alignment;           /* the least that a struct has */
} ArgRule;

typedef struct {
    const char *name;
    size_t buffer; /* in `KernelRules.buffers` */
} ConstantRule;

typedef struct {
    const char *entry; /* in which template arguments may be the descriptor's or the case's names */
    const Expr *when, *shared_bytes, *overlaps;
    Exprs grid, block, cluster;
    VEC(ArgRule) args;
    VEC(ConstantRule) constants;
} LaunchRule;

typedef VEC(LaunchRule) LaunchRules;

typedef struct {
    ExprName name;
    const Expr *bytes;
    WorkspaceKind kind;
    size_t otherwise; /* in `KernelRules.buffers`: what it stands for while empty, or SIZE_MAX */
} WorkspaceRule;

/* An argument of an external program is texts and expressions in turn. */
typedef struct {
    const char *before;
    const Expr *expr;
} Piece;

typedef VEC(struct Word) Words;

/* An argument, or with `when` a group of optional ones. */
typedef struct Word {
    VEC(Piece) pieces;
    const Expr *when;
    Words group;
} Word;

/* What a program is given for a case's feature. */
typedef struct {
    const char *name;
    const Value *value; /* the only one that it applies to, or NULL for any */
    Words args;
} Feature;

typedef struct {
    ExternalSpec external;
    Words args;
    VEC(Feature) features;
    const Expr *tolerance;
    const Expr *failed_when; /* the cases for which the pattern `failed` counts; NULL for all */
    bool has_baseline;
    bool heeds_cache;
} ExternalRules;

/* Names in a Python kernel's module; "" for one that it does not give. */
typedef struct {
    const char *function, *prepare, *setup, *autotune;
} PythonRules;

/* The only combinations of a kernel's first tunables that are valid. Zeroed, all are. */
typedef struct {
    size_t tunables;
    size_t count;
    const Value *values; /* config by config */
} ConfigList;

typedef struct KernelRules {
    int64_t order;
    ConfigList configs;
    /* The tunables first. Each of the rest is a `let`, or comes from the case or the device. */
    ExprNames names;
    /* An undefined name such as `off` is read as a boolean, unless it is also an operand. */
    bool is_operand[EXPR_MAX_NAMES];
    ExprNames buffers;      /* the tensors and workspaces that launches name */
    TunableSet launch_only; /* and those in templates' arguments, which are no macros either */
    bool has_symbols;       /* its entries are found by their C++ names */
    const Expr *when, *waves;
    Rules lets, constraints, defines;
    VEC(WorkspaceRule) workspaces;
    LaunchRules launches, setup;
    TunableSet call_needs; /* what the workspaces and launches depend on */
    const ExternalRules *external;
    PythonRules python;
    /* What it was read from, for kernel_write. */
    const YamlNode *descriptor;
    const char *folder;
} KernelRules;

/* Where a descriptor came from. */
typedef struct {
    const char *folder;
    bool is_builtin;
    const char *op;       /* of the sweep that holds it; NULL for a file of its own */
    const Source *source; /* if it has been read already; else NULL */
} DescriptorOrigin;

/* The state of reading one descriptor. */
typedef struct {
    Arena *arena;
    Kernel *kernel;
    KernelRules *rules;
    Error *error;
    DescriptorOrigin origin;
    const char *default_name; /* up to its first dot, it names a kernel that gives no name */
} RuleReader;

/* The kernel points to the descriptor. */
Status rules_read_descriptor(Arena *arena, const YamlNode *descriptor, DescriptorOrigin origin,
                             const Kernel **out, Error *error);
/* NULL if the slot is not that of a `let`. */
const Rule *rules_find_let(const KernelRules *rules, size_t slot);
Status rules_read_expr(RuleReader *reader, const YamlNode *node, Rule *rule);
/* An expression of a call, which adds to `call_needs`. A NULL node gives NULL. */
Status rules_read_optional(RuleReader *reader, const YamlNode *node, const Expr **expr);
/* Leaves `*text` as it is if the key is missing and not required. */
Status rules_read_text(RuleReader *reader, const YamlNode *map, const char *key, bool required,
                       const char **text);
Status rules_read_texts(RuleReader *reader, const YamlNode *map, const char *key,
                        StringList *texts);
/* Adds a tunable with no values, named by the entry's key. */
Status rules_declare_tunable(RuleReader *reader, const YamlNode *entry);
/* Comes before any other tunable is declared. `list` may be NULL. */
Status rules_read_configs(RuleReader *reader, const YamlNode *list);
/* Reads `workspaces`, `launches` and `setup`. */
Status rules_read_call(RuleReader *reader, const YamlNode *descriptor);
/* Sets `has_symbols` if the source declares an entry with C++ linkage. */
void rules_check_linkage(KernelRules *rules, const Source *source);
/* The first word at or after `at` in `entry` that may stand for a value, or NULL. */
const char *rules_next_template_word(const char *entry, const char *at);
/* The slot of the tunable or `let` of that name, or SIZE_MAX. */
size_t rules_find_own_name(const Kernel *kernel, const char *name, size_t length);
/* Imports a Python kernel's source, before its tunables are read. If an autotuner there has the
 * configs, `*descriptor` becomes a copy that lists them. */
Status rules_import_python(RuleReader *reader, const YamlNode **descriptor);
Status rules_read_python(RuleReader *reader, const YamlNode *descriptor);
/* Reads `program` and the keys that go with it. */
Status rules_read_external(RuleReader *reader, const YamlNode *descriptor);
