/* Devices that are not at hand: the built-in profiles, and saved output of `devices`. */
#include "plan/device.h"

#include "base/files.h"
#include "base/lines.h"
#include "base/node.h"
#include "base/spelling.h"

#include <string.h>
#include <strings.h>

enum { MAX_FILE_BYTES = 16 << 20 };

#define MIB (INT64_C(1) << 20)
#define GIB (INT64_C(1) << 30)

/* One GCD of an MI250X, an MI300X, an A100 SXM and an H100 SXM. */
static const Device profiles[] = {
    {.backend = "hip",
     .name = "AMD Instinct MI250X",
     .arch = "gfx90a",
     .compute_units = 110,
     .wave_size = 64,
     .max_threads = 1024,
     .max_shared_bytes = 65536,
     .memory_bytes = 64 * GIB,
     .cache_bytes = 8 * MIB,
     .clock_mhz = 1700,
     .memory_clock_mhz = 1600,
     .memory_bus_bits = 4096},
    {.backend = "hip",
     .name = "AMD Instinct MI300X",
     .arch = "gfx942",
     .compute_units = 304,
     .wave_size = 64,
     .max_threads = 1024,
     .max_shared_bytes = 65536,
     .memory_bytes = 192 * GIB,
     .cache_bytes = 256 * MIB,
     .clock_mhz = 2100,
     .memory_clock_mhz = 1300,
     .memory_bus_bits = 8192},
    {.backend = "cuda",
     .name = "NVIDIA A100-SXM4-80GB",
     .arch = "sm_80",
     .compute_units = 108,
     .wave_size = 32,
     .max_threads = 1024,
     .max_shared_bytes = 166912,
     .memory_bytes = 80 * GIB,
     .cache_bytes = 40 * MIB,
     .clock_mhz = 1410,
     .memory_clock_mhz = 1593,
     .memory_bus_bits = 5120},
    {.backend = "cuda",
     .name = "NVIDIA H100 80GB HBM3",
     .arch = "sm_90a",
     .compute_units = 132,
     .wave_size = 32,
     .max_threads = 1024,
     .max_shared_bytes = 232448,
     .memory_bytes = 80 * GIB,
     .cache_bytes = 50 * MIB,
     .clock_mhz = 1980,
     .memory_clock_mhz = 2619,
     .memory_bus_bits = 5120},
};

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
    if (text[0] == '\0') {
        return field.required
                   ? error_at(error, place,
                              "has no '%s'; expected the output of `hipsweep devices`", field.name)
                   : STATUS_OK;
    }
    if (field.text != NULL) {
        *field.text = text;
    } else if (!parse_int(text, field.number) || *field.number < (field.required ? 1 : 0)) {
        return error_at(error, place, "%s is '%.40s', not a positive integer", field.name, text);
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
    row = row->kind == NODE_LIST && row->count > 0 ? &row->items[0] : row;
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

static Device with_empty_texts(Device device) {
    device.pci = device.driver = device.runtime = device.compiler = device.libraries = "";
    return device;
}

static Status device_from_file(Arena *arena, const char *path, Device *device, Error *error) {
    const char *text = NULL;
    TRY(lines_read_file(path, MAX_FILE_BYTES, arena, &text, error));
    Settings cells = {0};
    Place place = {path, 0};
    char first = text[strspn(text, " \t\n")];
    TRY(first == '[' || first == '{' ? cells_from_json(arena, path, text, &cells, error)
                                     : cells_from_table(arena, text, &place, &cells, error));
    Device read = with_empty_texts((Device){.name = ""});
    TRY(read_cells(&cells, place, &read, error));
    *device = read;
    return STATUS_OK;
}

/* As other tools print it too: gfx942:xnack-, or sm_90. */
static bool names_arch(const char *name, const char *arch) {
    size_t length = strcspn(name, ":");
    return strncasecmp(name, arch, length) == 0 &&
           (arch[length] == '\0' ||
            (strncmp(arch, "sm_", 3) == 0 && strcmp(arch + length, "a") == 0));
}

Status device_from_profile(Arena *arena, const char *name_or_path, Device *device, Error *error) {
    const char *names[COUNT_OF(profiles)];
    for (size_t i = 0; i < COUNT_OF(profiles); i++) {
        if (names_arch(name_or_path, profiles[i].arch)) {
            *device = with_empty_texts(profiles[i]);
            return STATUS_OK;
        }
        names[i] = profiles[i].arch;
    }
    if (file_exists(name_or_path) || strpbrk(name_or_path, "./") != NULL) {
        return device_from_file(arena, name_or_path, device, error);
    }
    spelling_refuse(error, (Place){"--arch", 0}, "profile", name_or_path, names, COUNT_OF(names));
    return error_set(error, STATUS_BAD_INPUT,
                     "%s (for another GPU, give a file of `hipsweep devices` output)", error->text);
}
