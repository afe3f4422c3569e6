/* `hipsweep ops`: lists each op's parameters and built-in kernels. */
#include "cli/command.h"
#include "cli/options.h"

#include <string.h>

typedef struct {
    const char *kind;
    const char *name;
    const char *values;
    const char *fallback;
    const char *about;
    const char *remark; /* what the list for people adds in brackets; may be "" */
} OpRow;

typedef VEC(OpRow) OpRows;

static OpRow param_row(Arena *arena, const Param *param) {
    Buf values = {0};
    for (size_t i = 0; param->kind == PARAM_CHOICE && param->choices[i] != NULL; i++) {
        buf_printf(&values, "%s%s", i == 0 ? "" : "|", param->choices[i]);
    }
    if (values.size == 0) {
        buf_add_text(&values, param_kind_names[param->kind]);
    }
    OpRow row = {"parameter", param->name, buf_finish(&values, arena), "", param->help, NULL};
    row.remark = row.values;
    if (param->role == REQUIRED) {
        row.fallback = "required";
        row.remark = arena_printf(arena, "%s, required", row.values);
    } else if (param->fallback != NULL) {
        row.fallback = param->fallback;
        row.remark = arena_printf(arena, "%s, default %s", row.values, param->fallback);
    }
    if (param->role == FEATURE) {
        row.about = arena_printf(arena, "%s; no kernel supports it", param->help);
    }
    return row;
}

static OpRow kernel_row(Arena *arena, const Kernel *kernel) {
    Buf values = {0};
    for (size_t i = 0; i < kernel->tunables.count; i++) {
        const Tunable *tunable = &kernel->tunables.items[i];
        buf_printf(&values, "%s%s=", i == 0 ? "" : " ", tunable->name);
        tunable_format_values(&values, tunable, "|");
    }
    const char *use = kernel->on_request ? "on request" : "";
    return (OpRow){"kernel", kernel->name, buf_finish(&values, arena), use, kernel->about, use};
}

static OpRows list_rows(Arena *arena, const Op *op, const Kernels *kernels) {
    OpRows rows = {0};
    VEC_PUSH(arena, rows, (OpRow){"op", op->name, "", "", op->help, ""});
    for (size_t i = 0; i < op->param_count; i++) {
        VEC_PUSH(arena, rows, param_row(arena, &op->params[i]));
    }
    for (size_t i = 0; i < kernels->count; i++) {
        if (!kernels->items[i]->is_reference && kernel_serves(kernels->items[i], op)) {
            VEC_PUSH(arena, rows, kernel_row(arena, kernels->items[i]));
        }
    }
    return rows;
}

enum { TEXT_COLUMN = 24 };

static void print_for_people(Arena *arena, const OpRows *rows) {
    wrap_print(rows->items[0].about, printf("%s", rows->items[0].name), TEXT_COLUMN);
    for (size_t i = 1; i < rows->count; i++) {
        const OpRow *row = &rows->items[i];
        bool is_kernel = strcmp(row->kind, "kernel") == 0;
        if (strcmp(row->kind, rows->items[i - 1].kind) != 0) {
            printf("\n  %s:\n", is_kernel ? "Kernels and their tunables" : "Parameters");
        }
        const char *note = row->remark;
        wrap_print(note[0] == '\0' ? row->about : arena_printf(arena, "%s [%s]", row->about, note),
                   printf("    %s", row->name), TEXT_COLUMN);
        if (is_kernel && row->values[0] != '\0') {
            wrap_print(row->values, 0, TEXT_COLUMN);
        }
    }
}

static void add_to_table(Table *table, const Op *op, const OpRows *rows) {
    for (size_t i = 0; i < rows->count; i++) {
        const OpRow *row = &rows->items[i];
        const char *cells[] = {op->name,    row->kind,     row->name,
                               row->values, row->fallback, row->about};
        for (size_t j = 0; j < COUNT_OF(cells); j++) {
            table_text(table, cells[j]);
        }
    }
}

static Status run(const Args *args, Error *error) {
    static const char *const columns[] = {"op", "kind", "name", "values", "default", "about"};
    const Op *only = NULL;
    Kernels kernels = {0};
    if (args->operands.count > 0) {
        TRY(op_find(args->operands.items[0], (SourceLoc){0}, &only, error));
    }
    TRY(kernel_load_builtins(args->arena, &kernels, error));
    Table *table = args->format == FORMAT_TABLE
                       ? NULL
                       : table_start(stdout, args->format, columns, COUNT_OF(columns));
    for (size_t i = 0; op_at(i) != NULL; i++) {
        if (only != NULL && only != op_at(i)) {
            continue;
        }
        OpRows rows = list_rows(args->arena, op_at(i), &kernels);
        if (table != NULL) {
            add_to_table(table, op_at(i), &rows);
        } else {
            fputs(i == 0 || only != NULL ? "" : "\n", stdout);
            print_for_people(args->arena, &rows);
        }
    }
    if (table != NULL) {
        table_finish(table);
    }
    return STATUS_OK;
}

const Command command_ops = {
    .name = "ops",
    .operands = "[OP]",
    .max_operands = 1,
    .summary = "List each op's parameters and kernels.",
    .details = "A sweep file may also declare an op of its own, with `op: custom`.",
    .example = "hipsweep ops gemm",
    .options = {format_options},
    .run = run,
};
