#include "worker/backends/cpu/module.h"

#include "core/signature.h"
#include "core/symbols.h"
#include "util/files.h"

#include <dlfcn.h>
#include <gnu/lib-names.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* The loader's interface to thread-local storage, which is where `__shared__` variables are. */
typedef struct {
    size_t module;
    size_t offset;
} TlsIndex;
extern void *tls_address(TlsIndex *index) __asm__("__tls_get_addr");

static const ElfW(Ehdr) * elf_header(const Module *module) {
    return module->binary.data;
}

static const void *elf_at(const Module *module, size_t offset) {
    return (const char *)module->binary.data + offset;
}

char *module_static_shared(const Module *module) {
    void *data = NULL;
    if (module->tls_module != 0) {
        (void)tls_address(&(TlsIndex){module->tls_module, 0}); /* allocates it */
        dlinfo(module->handle, RTLD_DI_TLS_DATA, (void *)&data);
    }
    return data;
}

static void find_static_shared(Module *module) {
    const ElfW(Phdr) *segments = elf_at(module, elf_header(module)->e_phoff);
    for (size_t i = 0; i < elf_header(module)->e_phnum; i++) {
        if (segments[i].p_type == PT_TLS &&
            dlinfo(module->handle, RTLD_DI_TLS_MODID, &module->tls_module) == 0) {
            module->static_shared_bytes =
                module_static_shared(module) == NULL ? 0 : segments[i].p_memsz;
        }
    }
}

static const char *loader_name(Module *module) {
    return arena_printf(&module->arena, "/proc/self/fd/%d", module->fd);
}

static Status open_module(Module *module, Error *error) {
    if (module->fd < 0 || !file_write_all(module->fd, module->binary.data, module->binary.size)) {
        return error_from_errno(error, "cannot load a binary");
    }
    /* Binaries link nothing, and count on finding the math library here. */
    static void *math;
    math = math != NULL ? math : dlopen(LIBM_SO, RTLD_NOW | RTLD_GLOBAL);
    module->handle = dlopen(loader_name(module), RTLD_NOW | RTLD_LOCAL);
    if (module->handle != NULL) {
        module->busy_us = dlsym(module->handle, "hs_cpu_busy_us");
        module->state = dlsym(module->handle, "hs_cpu");
        module->dynamic_shared = dlsym(module->handle, "hs_cpu_shared");
    }
    if (module->handle == NULL || module->state == NULL || module->dynamic_shared == NULL) {
        const char *said = dlerror();
        const char *cause = said == NULL ? NULL : strstr(said, ": ");
        return error_set(error, STATUS_UNSUPPORTED, "cannot load the binary%s", cause ? cause : "");
    }
    find_static_shared(module);
    return STATUS_OK;
}

Status backend_load(Bytes binary, Module **module, Error *error) {
    Module *made = mem_alloc(1, sizeof *made);
    size_t words = binary.size / sizeof(uint64_t) + 1;
    void *aligned = ARENA_NEW(&made->arena, uint64_t, words);
    made->binary =
        (Bytes){binary.size ? memcpy(aligned, binary.data, binary.size) : aligned, binary.size};
    made->fd = memfd_create("hipsweep-kernel", MFD_CLOEXEC);
    Status status = open_module(made, error);
    if (status != STATUS_OK) {
        backend_unload(made);
        return status;
    }
    *module = made;
    return STATUS_OK;
}

void backend_unload(Module *module) {
    if (module == NULL) {
        return;
    }
    bool lingers = false;
    if (module->handle != NULL) {
        dlclose(module->handle);
        /* The loader keeps some objects for good, and would give one out again for its name. */
        lingers = dlopen(loader_name(module), RTLD_NOW | RTLD_NOLOAD) != NULL;
    }
    if (module->fd >= 0 && !lingers) {
        close(module->fd);
    }
    arena_free(&module->arena);
    free(module);
}

/* With several kernels in a binary, only the variables declared in the entry itself are known to be
 * its own; their mangled names start with `own_prefix`. */
static int64_t count_static_shared(const Module *module, const char *own_prefix) {
    const ElfW(Shdr) *sections = elf_at(module, elf_header(module)->e_shoff);
    size_t kernels = 0;
    size_t own_bytes = 0;
    for (size_t s = 0; s < elf_header(module)->e_shnum; s++) {
        bool is_exported = sections[s].sh_type == SHT_DYNSYM;
        if (!is_exported && sections[s].sh_type != SHT_SYMTAB) {
            continue;
        }
        const ElfW(Sym) *symbols = elf_at(module, sections[s].sh_offset);
        const char *names = elf_at(module, sections[sections[s].sh_link].sh_offset);
        for (size_t i = 0; i < sections[s].sh_size / sizeof *symbols; i++) {
            int type = ELF64_ST_TYPE(symbols[i].st_info);
            if (is_exported && type == STT_FUNC && symbols[i].st_shndx != SHN_UNDEF) {
                kernels++;
            }
            if (!is_exported && type == STT_TLS &&
                strncmp(names + symbols[i].st_name, own_prefix, strlen(own_prefix)) == 0) {
                own_bytes += symbols[i].st_size;
            }
        }
    }
    return (int64_t)(kernels == 1 ? module->static_shared_bytes : own_bytes);
}

const HsCpuSymbol *module_find_symbol(const Module *module, const char *name) {
    const char *in_binary = symbols_find(module->binary, name);
    return in_binary == name ? NULL : dlsym(module->handle, in_binary);
}

Status backend_find(Module *module, const char *entry, Function **function,
                    FunctionResources *resources, Error *error) {
    const HsCpuSymbol *symbol = module_find_symbol(module, entry);
    void *address = symbol != NULL ? NULL : dlsym(module->handle, entry);
    if (symbol != NULL ? symbol->call == NULL : address == NULL) {
        return signature_refuse_entry(entry, error);
    }
    Arena *arena = &module->arena;
    Function *found = ARENA_NEW(arena, Function, 1);
    *found = (Function){.module = module, .entry = arena_strdup(arena, entry), .symbol = symbol};
    memcpy((void *)&found->address, (const void *)&address, sizeof address);
    if (symbol == NULL) {
        found->static_shared_bytes =
            count_static_shared(module, arena_printf(arena, "_ZZ%zu%sE", strlen(entry), entry));
    } else if (symbol->is_alone) {
        found->static_shared_bytes = (int64_t)module->static_shared_bytes;
    }
    *function = found;
    *resources = (FunctionResources){
        .registers = -1, .static_shared_bytes = found->static_shared_bytes, .spill_bytes = -1};
    return STATUS_OK;
}
