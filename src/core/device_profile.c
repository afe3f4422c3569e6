/* What --arch names: a built-in profile, or else a file. */
#include "core/device.h"

#include "util/files.h"
#include "util/suggest.h"

#include <string.h>
#include <strings.h>

/* As other tools print it too: gfx942:xnack-, or sm_90. */
static bool names_arch(const char *name, const char *arch) {
    size_t length = strcspn(name, ":");
    return strncasecmp(name, arch, length) == 0 &&
           (arch[length] == '\0' ||
            (strncmp(arch, "sm_", 3) == 0 && strcmp(arch + length, "a") == 0));
}

Status device_from_profile(Arena *arena, const char *name_or_path, Device *device, Error *error) {
    StringList names = {0};
    for (const Arch *arch = arch_table; arch < arch_table + arch_count; arch++) {
        if (arch->profile.card == NULL) {
            continue;
        }
        if (names_arch(name_or_path, arch->name)) {
            *device = device_from_arch(arch);
            return STATUS_OK;
        }
        VEC_PUSH(arena, names, arch->name);
    }
    if (file_exists(name_or_path) || strpbrk(name_or_path, "./") != NULL) {
        return device_from_file(arena, name_or_path, device, error);
    }
    suggest_refuse(error, (SourceLoc){"--arch", 0}, "profile", name_or_path, names.items,
                   names.count);
    return error_set(
        error, STATUS_BAD_INPUT,
        "%s (for another GPU, give the saved output of `hipsweep devices --format json`)",
        error->text);
}
