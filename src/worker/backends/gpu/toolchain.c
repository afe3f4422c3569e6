#include "worker/backends/gpu/toolchain.h"

#include "compile/scratch.h"
#include "util/files.h"
#include "util/host.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* The same numbers in both libraries. */
enum { RTC_SUCCESS = 0, RTC_INVALID_OPTION = 5, RTC_COMPILATION = 6 };

static StringList places_to_try(Arena *arena, const RtcLibrary *library) {
    StringList places = {0};
    if (*host_variable(library->variable) != '\0') {
        VEC_PUSH(arena, places, host_variable(library->variable));
        return places;
    }
    const char *root = host_variable(library->root_variable);
    const char *folders[] = {path_join(arena, root, "lib64"), path_join(arena, root, "lib"),
                             HIPSWEEP_TOOLKIT_LIB_DIR, "."};
    for (size_t i = *root == '\0' ? 2 : 0; i < COUNT_OF(folders); i++) {
        for (const char *const *name = library->sonames; *name != NULL; name++) {
            /* Joined to ".", a name stays bare, and so is left to the loader's own search. */
            VEC_PUSH(arena, places, path_join(arena, folders[i], *name));
        }
    }
    return places;
}

static bool bind_functions(Arena *arena, const RtcLibrary *library, void *handle, Rtc *rtc) {
    const struct {
        const char *name;
        void *slot;
    } functions[] = {
        {"Version", &rtc->version},
        {"GetErrorString", &rtc->describe},
        {"CreateProgram", &rtc->create},
        {"AddNameExpression", &rtc->add_name},
        {"GetLoweredName", &rtc->lowered_name},
        {"CompileProgram", &rtc->compile},
        {"GetProgramLogSize", &rtc->log_size},
        {"GetProgramLog", &rtc->log},
        {arena_printf(arena, "Get%sSize", library->binary_word), &rtc->binary_size},
        {arena_printf(arena, "Get%s", library->binary_word), &rtc->binary},
        {"DestroyProgram", &rtc->destroy},
    };
    void *address = NULL;
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        address = dlsym(handle, arena_printf(arena, "%s%s", library->prefix, functions[i].name));
        if (address == NULL) {
            return false;
        }
        memcpy(functions[i].slot, &address, sizeof address);
    }
    Dl_info origin;
    struct stat info;
    if (dladdr(address, &origin) != 0 && realpath(origin.dli_fname, rtc->path) != NULL &&
        stat(rtc->path, &info) == 0) {
        rtc->file_bytes = info.st_size;
    }
    return true;
}

Status rtc_open(const RtcLibrary *library, Rtc *rtc, Error *error) {
    if (rtc->destroy != NULL) {
        return STATUS_OK;
    }
    Arena arena = {0};
    StringList places = places_to_try(&arena, library);
    const char *cause = NULL;
    bool opened = false;
    for (size_t i = 0; i < places.count && !opened; i++) {
        void *handle = dlopen(places.items[i], RTLD_LAZY | RTLD_LOCAL);
        opened = handle != NULL && bind_functions(&arena, library, handle, rtc);
        const char *said = opened ? NULL : dlerror();
        if (said != NULL && (cause == NULL || file_exists(places.items[i]))) {
            cause = arena_strdup(&arena, said);
        }
    }
    Status status = opened ? STATUS_OK
                           : error_set(error, STATUS_FAILED,
                                       "cannot load %s (%s); set %s to the library's file",
                                       library->prefix, cause ? cause : "", library->variable);
    arena_free(&arena);
    return status;
}

static int fetch(void *program, int (*get_size)(void *, size_t *), int (*get)(void *, char *),
                 bool is_text, Buf *out) {
    size_t size = 0;
    int result = get_size(program, &size);
    if (result == RTC_SUCCESS && size > 0) {
        char *data = mem_alloc(size + 1, 1);
        result = get(program, data);
        buf_add(out, data, is_text ? strlen(data) : size);
        free(data);
    }
    return result;
}

static const char *expression_of(Arena *arena, const Symbol *symbol) {
    return arena_printf(arena, "%s%s", symbol->is_constant ? "&" : "", symbol->name);
}

static int compile_program(const Rtc *rtc, void *program, Symbols symbols, const StringList *flags,
                           Buf *binary, Buf *log) {
    Arena arena = {0};
    int result = RTC_SUCCESS;
    for (size_t i = 0; i < symbols.count && result == RTC_SUCCESS; i++) {
        result = rtc->add_name(program, expression_of(&arena, &symbols.items[i]));
    }
    if (result == RTC_SUCCESS) {
        result = rtc->compile(program, (int)flags->count, flags->items);
        (void)fetch(program, rtc->log_size, rtc->log, true, log);
    }
    for (size_t i = 0; i < symbols.count && result == RTC_SUCCESS; i++) {
        Symbol *symbol = &symbols.items[i];
        if (rtc->lowered_name(program, expression_of(&arena, symbol), &symbol->in_binary) !=
                RTC_SUCCESS ||
            symbol->in_binary == NULL || symbol->in_binary[0] == '\0') {
            buf_printf(log, "error: %s is not a %s\n", symbol->name,
                       symbol->is_constant ? "__constant__ variable" : "__global__ function");
            result = RTC_COMPILATION;
        }
    }
    if (result == RTC_SUCCESS) {
        result = fetch(program, rtc->binary_size, rtc->binary, false, binary);
    }
    if (result == RTC_SUCCESS && binary->size > 0) {
        symbols_append_table(binary, &symbols);
    }
    arena_free(&arena);
    return result;
}

Status rtc_compile(const Rtc *rtc, const TranslationUnit *unit, const StringList *flags,
                   Buf *binary, Buf *log, Error *error) {
    const char *folder = NULL;
    TRY(scratch_enter(&folder, error));
    void *program = NULL;
    int result =
        rtc->create(&program, unit->texts.items[0], unit->names.items[0],
                    (int)unit->names.count - 1, unit->texts.items + 1, unit->names.items + 1);
    if (result == RTC_SUCCESS) {
        result = compile_program(rtc, program, unit->symbols, flags, binary, log);
        rtc->destroy(&program);
    }
    scratch_leave();
    if (result == RTC_SUCCESS) {
        return binary->size > 0 ? STATUS_OK
                                : error_set(error, STATUS_FAILED, "the compiler gave no binary");
    }
    bool is_source_error = result == RTC_COMPILATION || result == RTC_INVALID_OPTION;
    return error_set(error, is_source_error ? STATUS_BAD_INPUT : STATUS_FAILED, "%s",
                     rtc->describe(result));
}
