/* Saved output of `devices`, perhaps among the other lines of a batch log. */
#include "plan/device.h"

#include "base/lines.h"
#include "base/node.h"
#include "base/spelling.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MAX_FILE_BYTES = 16 << 20 };

/* A column, and where it goes: in `text` or in `number`. */
typedef struct {
    const char *name;
    const char **text;
    int64_t *number;
    bool required;
} Field;

static Status read_field(Field field, const Settings *cells, Place place, Error *error) {
    const char *text = "";
    for (size_t i = 0; i < cells->count; i++) {
        if (strcasecmp(cells->at[i].name, field.name) == 0) {
            text = cells->at[i].text;
            place = cells->at[i].place;
        }
    }
    text = strcmp(text, "-") == 0 ? "" : text;
    if (text[0] == '\0' && field.required) {
        return error_at(error, place, "has no '%s'; expected the output of `hipsweep devices`",
                        field.name);
    }
    if (field.text != NULL) {
        *field.text = text;
    } else if (text[0] != '\0' &&
               (!parse_int(text, field.number) || *field.number < (field.required ? 1 : 0))) {
        return error_at(error, place, "%s is '%.40s', not a positive integer of digits alone",
                        field.name, text);
    }
    return STATUS_OK;
}

static Status read_cells(const Settings *cells, Place place, Device *device, Error *error) {
    const Field fields[] = {
        {"backend", &device->backend, NULL, true},
        {"name", &device->name, NULL, false},
        {"arch", &device->arch, NULL, true},
        {"pci", &device->pci, NULL, false},
        {"driver", &device->driver, NULL, false},
        {"runtime", &device->runtime, NULL, false},
        {"compiler", &device->compiler, NULL, false},
        {"libraries", &device->libraries, NULL, false},
        {"compute_units", NULL, &device->compute_units, true},
        {"wave_size", NULL, &device->wave_size, true},
        {"max_threads", NULL, &device->max_threads, true},
        {"max_shared_bytes", NULL, &device->max_shared_bytes, true},
        {"memory_bytes", NULL, &device->memory_bytes, false},
        {"cache_bytes", NULL, &device->cache_bytes, false},
        {"clock_mhz", NULL, &device->clock_mhz, false},
        {"memory_clock_mhz", NULL, &device->memory_clock_mhz, false},
        {"memory_bus_bits", NULL, &device->memory_bus_bits, false},
    };
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        TRY(read_field(fields[i], cells, place, error));
    }
    static const char *const backends[] = {"hip", "cuda", "cpu"};
    size_t backend = 0;
    TRY(spelling_choose(error, place, "backend", device->backend, backends, COUNT_OF(backends),
                        &backend));
    device->backend = backends[backend];
    return STATUS_OK;
}

static Status cells_from_json(Arena *arena, const char *path, const char *text, Settings *cells,
                              Error *error) {
    const Node *row = NULL;
    TRY(node_parse(arena, path, text, &row, error));
    TRY(node_expect(row, NODE_MAP, error));
    for (size_t i = 0; i < row->count; i++) {
        const Node *cell = &row->items[i];
        if (cell->kind == NODE_SCALAR) {
            VEC_PUSH(arena, *cells, (Setting){cell->key, cell->text, cell->place});
        }
    }
    return STATUS_OK;
}

static const char *trimmed(Arena *arena, const char *text, size_t length) {
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    size_t blanks = strspn(text, " ");
    return blanks >= length ? "" : arena_strndup(arena, text + blanks, length - blanks);
}

static Texts split_delimited(Arena *arena, const char *line, char delimiter) {
    Texts cells = {0};
    Buf cell = {0};
    bool quoted = false;
    for (const char *at = line;; at++) {
        if (*at == '\0' || (*at == delimiter && !quoted)) {
            VEC_PUSH(arena, cells, trimmed(arena, buf_text(&cell), cell.size));
            buf_clear(&cell);
        } else if (*at == '"' && !(quoted && at[1] == '"')) {
            quoted = !quoted;
        } else {
            at += *at == '"';
            buf_add_char(&cell, *at);
        }
        if (*at == '\0') {
            buf_free(&cell);
            return cells;
        }
    }
}

/* In an aligned table, columns are apart where both lines have two blanks. */
static void split_aligned(Arena *arena, const char *header, const char *row, Texts *names,
                          Texts *values) {
    int width = (int)(strlen(header) + strlen(row));
    header = arena_printf(arena, "%-*s  ", width, header);
    row = arena_printf(arena, "%-*s  ", width, row);
    for (size_t at = 0, start = 0; header[at + 1] != '\0'; at++) {
        if (strncmp(header + at, "  ", 2) == 0 && strncmp(row + at, "  ", 2) == 0) {
            if (at > start) {
                VEC_PUSH(arena, *names, trimmed(arena, header + start, at - start));
                VEC_PUSH(arena, *values, trimmed(arena, row + start, at - start));
            }
            start = at + 1;
        }
    }
}

/* The header is the line that names compute_units, so a batch log's other lines do no harm. */
static Status cells_from_table(Arena *arena, const char *text, Place *place, Settings *cells,
                               Error *error) {
    const char *header = NULL;
    const char *row = NULL;
    for (const char *at = text; *at != '\0' && row == NULL; place->line++) {
        size_t length = strcspn(at, "\n");
        const char *line = arena_strndup(arena, at, length);
        if (header == NULL) {
            header = strcasestr(line, "compute_units") == NULL ? NULL : line;
        } else if (line[strspn(line, " \t-=|:,;")] != '\0') {
            row = line;
        }
        at += length + (at[length] == '\n');
    }
    if (row == NULL) {
        return error_at(error, (Place){place->file, 0},
                        "lists no device; expected the output of `hipsweep devices`");
    }
    Texts names = {0};
    Texts values = {0};
    const char *delimiter = strpbrk(header, ",;\t|");
    if (delimiter == NULL) {
        split_aligned(arena, header, row, &names, &values);
    } else {
        names = split_delimited(arena, header, *delimiter);
        values = split_delimited(arena, row, *delimiter);
    }
    if (names.count != values.count) {
        return error_at(error, *place, "has %zu cells, but the header has %zu", values.count,
                        names.count);
    }
    for (size_t i = 0; i < names.count; i++) {
        VEC_PUSH(arena, *cells, (Setting){names.at[i], values.at[i], *place});
    }
    return STATUS_OK;
}

/* Without a terminal's colour codes, and with spaces for a web page's no-break ones. */
static char *plain_copy(Arena *arena, const char *text) {
    Buf plain = {0};
    for (const char *at = text; *at != '\0'; at++) {
        if (strncmp(at, "\xc2\xa0", 2) == 0) {
            buf_add_char(&plain, ' ');
            at++;
        } else {
            buf_add_char(&plain, *at);
        }
    }
    char *copy = buf_finish(&plain, arena);
    lines_drop_colours(copy, strlen(copy));
    return copy;
}

/* Blanks out all but the JSON object that names compute_units; false if there is none. */
static bool keep_object(char *text) {
    char *key = strcasestr(text, "\"compute_units\"");
    char *start = key == NULL ? NULL : memrchr(text, '{', (size_t)(key - text));
    char *end = start == NULL ? NULL : strchr(key, '}');
    if (end == NULL) {
        return false;
    }
    for (char *at = text; at < start; at++) {
        *at = *at == '\n' ? '\n' : ' ';
    }
    end[1] = '\0';
    return true;
}

/* As a worker spells it: in lower case, and without features such as :xnack-. */
static const char *normal_arch(Arena *arena, const char *arch) {
    char *normal = arena_strndup(arena, arch, strcspn(arch, ":"));
    for (char *at = normal; *at != '\0'; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    return normal;
}

Status device_from_file(Arena *arena, const char *path, Device *device, Error *error) {
    const char *saved = NULL;
    TRY(lines_read_file(path, MAX_FILE_BYTES, arena, &saved, error));
    char *text = plain_copy(arena, saved);
    Settings cells = {0};
    Place place = {path, 0};
    TRY(keep_object(text) ? cells_from_json(arena, path, text, &cells, error)
                          : cells_from_table(arena, text, &place, &cells, error));
    Device read = {.arch = ""};
    TRY(read_cells(&cells, place, &read, error));
    read.arch = normal_arch(arena, read.arch);
    *device = read;
    return STATUS_OK;
}
