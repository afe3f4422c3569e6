/* hipsweep-worker-BACKEND: holds a device for its parent, or with `compile`, compiles for it. */
#include "util/child.h"
#include "worker/backend.h"
#include "worker/compiler/compiler.h"
#include "worker/library.h"
#include "worker/requests.h"

#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>

static bool has_channel(void) {
    struct stat info;
    return fstat(CHILD_CHANNEL_FD, &info) == 0 && S_ISSOCK(info.st_mode);
}

int main(int argc, char **argv) {
    if (!has_channel()) {
        fprintf(stderr, "%s is started by hipsweep, not by hand\n", argv[0]);
        return 2;
    }
    bool compiles = argc > 1 && strcmp(argv[1], "compile") == 0;
    child_adopt(compiles || strcmp(backend_name, "cpu") == 0);
    /* Candidates are expected to crash it, and each dump would hold the GPU for seconds. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});

    Error error = {{0}};
    const Library *library = NULL;
    if (argc == 3 && strcmp(argv[1], LIBRARY_HELPER_WORD) == 0 &&
        library_find(argv[2], &library, &error) == STATUS_OK && library->serve_helper != NULL) {
        library->serve_helper();
    } else if (!compiles) {
        serve_requests();
    } else if (compiler_serve(&error) != STATUS_OK) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    return 0;
}
