#include "core/builtin.h"

#include <string.h>

const char *builtin_text(const char *path) {
    for (size_t i = 0; i < builtin_file_count; i++) {
        if (strcmp(builtin_files[i].path, path) == 0) {
            return builtin_files[i].text;
        }
    }
    return NULL;
}
