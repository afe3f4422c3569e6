#include "formats/input.h"

#include "base/lines.h"

enum { DOCUMENT_LIMIT_BYTES = 64 << 20 };

static Status load_file(const char *path, Sweep *sweep, Error *error) {
    const char *text = NULL;
    const Node *root = NULL;
    TRY(lines_read_file(path, DOCUMENT_LIMIT_BYTES, &sweep->arena, &text, error));
    TRY(node_parse(&sweep->arena, path, text, &root, error));
    buf_add_text(&sweep->text, text);
    return sweep_add_document(sweep, root, error);
}

Status input_load(const Texts *paths, const SweepOptions *options, const char *arch, Sweep *sweep,
                  Error *error) {
    (void)arch;
    TRY(sweep_start(sweep, options, error));
    for (size_t i = 0; i < paths->count; i++) {
        TRY(load_file(paths->at[i], sweep, error));
    }
    return sweep_finish(sweep, error);
}
