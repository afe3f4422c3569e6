/* A table of winners with its look-ups, as one header for C99 and C++. */
#include "export/export.h"

#include <string.h>

/* In these, @ stands for the prefix. */
static const char opening[] =
    "/* Tuned winners, written by hipsweep export. */\n"
    "#ifndef @_WINNERS_H\n"
    "#define @_WINNERS_H\n\n"
    "#include <stddef.h>\n#include <stdlib.h>\n#include <string.h>\n\n"
    "typedef struct {\n"
    "    const char *device; /* the GPU model: \"NAME/ARCHITECTURE/COMPUTE_UNITS\" */\n"
    "    const char *name;   /* of the case */\n"
    "    const char *op;\n"
    "    const char *params; /* those not at their defaults, as \"K=V,K=V\" */\n"
    "    const char *kernel;\n"
    "    const char *config; /* \"K=V,K=V\" */\n"
    "    const char *geometry;\n"
    "    double time_us;\n"
    "    int is_final; /* 0 if it was not timed again in a final */\n"
    "} @_winner;\n\n"
    "/* Sorted by device, then by name. */\n"
    "static const @_winner @_winners[] = {\n";

static const char closing[] =
    "};\n\n"
    "enum { @_winner_count = sizeof @_winners / sizeof @_winners[0] };\n\n"
    "/* Both return NULL if there is no such winner. */\n"
    "static inline const @_winner *@_find(const char *device, const char *name) {\n"
    "    size_t low = 0, high = @_winner_count;\n"
    "    while (low < high) {\n"
    "        size_t middle = low + (high - low) / 2;\n"
    "        int order = strcmp(device, @_winners[middle].device);\n"
    "        order = order != 0 ? order : strcmp(name, @_winners[middle].name);\n"
    "        if (order == 0) return &@_winners[middle];\n"
    "        if (order < 0) high = middle; else low = middle + 1;\n"
    "    }\n"
    "    return NULL;\n"
    "}\n\n"
    "static inline const @_winner *@_find_problem(const char *device, const char *op,\n"
    "                                             const char *params) {\n"
    "    for (size_t i = 0; i < @_winner_count; i++) {\n"
    "        const @_winner *winner = &@_winners[i];\n"
    "        if (strcmp(params, winner->params) == 0 && strcmp(op, winner->op) == 0 &&\n"
    "            strcmp(device, winner->device) == 0) return winner;\n"
    "    }\n"
    "    return NULL;\n"
    "}\n\n"
    "/* An integer tunable's value; `fallback` if the winner is NULL or has no such tunable. */\n"
    "static inline long long @_tunable(const @_winner *winner, const char *tunable,\n"
    "                                  long long fallback) {\n"
    "    size_t length = strlen(tunable);\n"
    "    for (const char *at = winner != NULL ? winner->config : \"\"; *at != '\\0';) {\n"
    "        size_t size = strcspn(at, \",\");\n"
    "        if (strncmp(at, tunable, length) == 0 && at[length] == '=') {\n"
    "            char *end = NULL;\n"
    "            long long value = strtoll(at + length + 1, &end, 10);\n"
    "            return end == at + size ? value : fallback;\n"
    "        }\n"
    "        at += at[size] == ',' ? size + 1 : size;\n"
    "    }\n"
    "    return fallback;\n"
    "}\n\n"
    "#endif\n";

static void add_with_prefix(Buf *out, const char *text, const char *prefix) {
    for (const char *at; (at = strchr(text, '@')) != NULL; text = at + 1) {
        buf_add(out, text, (size_t)(at - text));
        buf_add_text(out, prefix);
    }
    buf_add_text(out, text);
}

/* Question marks are escaped because of trigraphs. */
static void add_literal(Buf *out, const char *text) {
    buf_add_char(out, '"');
    for (const unsigned char *at = (const unsigned char *)text; *at != '\0'; at++) {
        if (*at < ' ' || *at > '~') {
            buf_printf(out, "\\%03o", *at);
        } else {
            buf_printf(out, "%s%c", strchr("\"\\?", *at) != NULL ? "\\" : "", *at);
        }
    }
    buf_add_text(out, "\", ");
}

static int compare_rankings(const void *left, const void *right) {
    const Ranking *a = left;
    const Ranking *b = right;
    int order = strcmp(a->model, b->model);
    return order != 0 ? order : strcmp(a->c->name, b->c->name);
}

Status export_header(Export *job, Error *error) {
    Rankings rows = {0};
    for (size_t i = 0; i < job->rankings.count; i++) {
        if (export_takes_winner(job, &job->rankings.items[i])) {
            VEC_PUSH(job->arena, rows, job->rankings.items[i]);
        }
    }
    sort_items(rows.items, rows.count, sizeof *rows.items, compare_rankings);
    for (size_t i = 1; i < rows.count; i++) {
        if (compare_rankings(&rows.items[i - 1], &rows.items[i]) == 0) {
            return error_set(error, STATUS_BAD_INPUT,
                             "two different cases are named %s, so a look-up could not tell them "
                             "apart; export their runs one by one",
                             rows.items[i].c->name);
        }
    }
    if (rows.count == 0) {
        return STATUS_OK;
    }
    Buf text = {0};
    add_with_prefix(&text, opening, job->prefix);
    for (size_t i = 0; i < rows.count; i++) {
        const Ranking *row = &rows.items[i];
        const TrialRecord *trial = &job->results->trials.items[row->winner];
        const char *const texts[] = {row->model,    row->c->name,  row->c->op,     row->c->identity,
                                     trial->kernel, trial->config, trial->geometry};
        buf_add_text(&text, "    {");
        for (size_t j = 0; j < COUNT_OF(texts); j++) {
            add_literal(&text, texts[j]);
        }
        buf_printf(&text, "%.6g, %d},\n", row->time_us, row->is_final);
    }
    add_with_prefix(&text, closing, job->prefix);
    export_add_file(job, NULL, &text);
    return STATUS_OK;
}
