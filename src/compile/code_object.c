#include "compile/code_object.h"

#include "compile/msgpack.h"
#include "core/symbols.h"
#include "util/size.h"

#include <elf.h>
#include <string.h>

/* From LLVM's AMDGPU usage guide, for code objects of version 3 and later. */
enum { METADATA_NOTE = 32, NOTE_ALIGNMENT = 4 };
static const char note_owner[] = "AMDGPU";
static const char hidden_prefix[] = "hidden_";

/* Empty if it does not lie within the whole. */
static Bytes part_of(Bytes whole, uint64_t offset, uint64_t size) {
    bool fits = size > 0 && offset <= whole.size && size <= whole.size - offset;
    return fits ? (Bytes){(const char *)whole.data + offset, size} : (Bytes){0};
}

static bool copy_out(Bytes whole, uint64_t offset, void *to, size_t size) {
    Bytes part = part_of(whole, offset, size);
    if (part.data != NULL) {
        memcpy(to, part.data, size);
    }
    return part.data != NULL;
}

static uint64_t padded(uint64_t bytes) {
    return (bytes + NOTE_ALIGNMENT - 1) / NOTE_ALIGNMENT * NOTE_ALIGNMENT;
}

static Bytes find_note(Bytes notes) {
    Elf64_Nhdr note;
    for (uint64_t at = 0; copy_out(notes, at, &note, sizeof note);) {
        uint64_t content = at + sizeof note + padded(note.n_namesz);
        char owner[sizeof note_owner];
        if (note.n_type == METADATA_NOTE && note.n_namesz == sizeof owner &&
            copy_out(notes, at + sizeof note, owner, sizeof owner) &&
            memcmp(owner, note_owner, sizeof owner) == 0) {
            return part_of(notes, content, note.n_descsz);
        }
        at = content + padded(note.n_descsz);
    }
    return (Bytes){0};
}

static Msgpack list_kernels(Bytes binary) {
    Elf64_Ehdr file;
    Bytes note = {0};
    if (copy_out(binary, 0, &file, sizeof file) && memcmp(file.e_ident, ELFMAG, SELFMAG) == 0 &&
        file.e_machine == EM_AMDGPU) {
        Bytes segments = part_of(binary, file.e_phoff, file.e_phnum * sizeof(Elf64_Phdr));
        Elf64_Phdr segment;
        for (size_t at = 0; note.size == 0 && copy_out(segments, at, &segment, sizeof segment);
             at += sizeof segment) {
            if (segment.p_type == PT_NOTE) {
                note = find_note(part_of(binary, segment.p_offset, segment.p_filesz));
            }
        }
    }
    return msgpack_field(msgpack_open(note.data, note.size), "amdhsa.kernels");
}

static bool find_kernel(Msgpack kernels, const char *entry, Msgpack *kernel) {
    while (msgpack_next(&kernels, kernel)) {
        if (msgpack_is_text(msgpack_field(*kernel, ".name"), entry)) {
            return true;
        }
    }
    return false;
}

/* The runtime adds the hidden ones itself. A kernel with no parameters may have no list. */
static Parameters read_parameters(Msgpack kernel) {
    Parameters parameters = {.known = true};
    Msgpack args = msgpack_field(kernel, ".args");
    for (Msgpack arg; msgpack_next(&args, &arg);) {
        if (msgpack_starts_with(msgpack_field(arg, ".value_kind"), hidden_prefix)) {
            continue;
        }
        size_t bytes = msgpack_number(msgpack_field(arg, ".size"), 0);
        parameters.known &= bytes > 0;
        if (parameters.count < MAX_KERNEL_ARGS) {
            parameters.bytes[parameters.count] = bytes;
        }
        parameters.count++;
    }
    return parameters;
}

Parameters code_object_parameters(Bytes binary, const char *entry) {
    Msgpack kernel;
    return find_kernel(list_kernels(binary), symbols_find(binary, entry), &kernel)
               ? read_parameters(kernel)
               : (Parameters){0};
}

static int64_t read_size(Msgpack kernel, const char *key, int64_t fallback) {
    return (int64_t)size_min(msgpack_number(msgpack_field(kernel, key), (uint64_t)fallback),
                             INT32_MAX);
}

/* SIZE_MAX if the binary does not tell. */
static size_t variable_bytes(Bytes binary, const char *name) {
    Elf64_Ehdr file = {0};
    (void)copy_out(binary, 0, &file, sizeof file);
    Bytes sections = part_of(binary, file.e_shoff, file.e_shnum * sizeof(Elf64_Shdr));
    Elf64_Shdr table;
    Elf64_Shdr texts;
    for (size_t i = 0; copy_out(sections, i * sizeof table, &table, sizeof table); i++) {
        if (table.sh_type != SHT_DYNSYM ||
            !copy_out(sections, table.sh_link * sizeof texts, &texts, sizeof texts)) {
            continue;
        }
        Bytes symbols = part_of(binary, table.sh_offset, table.sh_size);
        Bytes names = part_of(binary, texts.sh_offset, texts.sh_size);
        Elf64_Sym symbol;
        for (size_t at = 0; copy_out(symbols, at, &symbol, sizeof symbol); at += sizeof symbol) {
            Bytes found = part_of(names, symbol.st_name, strlen(name) + 1);
            if (found.size > 0 && memcmp(found.data, name, found.size) == 0) {
                return symbol.st_size;
            }
        }
    }
    return SIZE_MAX;
}

Status code_object_check(Bytes binary, const Call *call, const Device *device, Error *error) {
    Msgpack kernels = list_kernels(binary);
    for (size_t i = 0; kernels.kind == MSGPACK_LIST && i < call->launches.count; i++) {
        const Launch *launch = &call->launches.items[i];
        Msgpack kernel;
        if (!find_kernel(kernels, symbols_find(binary, launch->entry), &kernel)) {
            return signature_refuse_entry(launch->entry, error);
        }
        Signature signature = {
            .entry = launch->entry,
            .max_threads = read_size(kernel, ".max_flat_workgroup_size", device->max_threads),
            .max_shared_bytes =
                device->max_shared_bytes - read_size(kernel, ".group_segment_fixed_size", 0),
            .parameters = read_parameters(kernel)};
        TRY(signature_check(&signature, launch, error));
        for (size_t j = 0; j < launch->constants.count; j++) {
            const Constant *constant = &launch->constants.items[j];
            size_t room = variable_bytes(binary, symbols_find(binary, constant->name));
            TRY(signature_check_constant(constant, room, error));
        }
    }
    return STATUS_OK;
}
