/* The files from which vLLM and SGLang choose the config of their fused MoE kernel: one for each
 * layer and GPU, with a config for each number of tokens. */
#include "export/export.h"

#include "util/suggest.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

typedef struct {
    const Ranking *ranking;
    const char *file;
    int64_t tokens;
} Entry;

typedef VEC(Entry) Entries;

static int64_t int_param(const Ranking *ranking, const char *name) {
    const Value *value = bindings_find(&ranking->c->params.values, name);
    return value != NULL && value->kind == VALUE_INT ? value->integer : 0;
}

/* Why the case is not a layer, or its winner not such a kernel; or NULL. */
static const char *find_lack(Arena *arena, const Ranking *ranking, const TrialRecord *winner) {
    static const char *const params[] = {"tokens", "experts", "intermediate"};
    static const char *const tunables[] = {"BLOCK_SIZE_M", "BLOCK_SIZE_N", "BLOCK_SIZE_K",
                                           "GROUP_SIZE_M"};
    for (size_t i = 0; i < COUNT_OF(params); i++) {
        if (int_param(ranking, params[i]) <= 0) {
            return arena_printf(arena, "it has no parameter '%s'", params[i]);
        }
    }
    Bindings config = trial_config(arena, winner);
    for (size_t i = 0; i < COUNT_OF(tunables); i++) {
        if (bindings_find(&config, tunables[i]) == NULL) {
            return arena_printf(arena,
                                "its winner, %s, has no tunable %s; --kernel GLOB takes the best "
                                "of other kernels",
                                winner->kernel, tunables[i]);
        }
    }
    return NULL;
}

/* vLLM names some GPUs by their family, or from its own table of PCI ids. */
static void add_device_name(Arena *arena, Buf *out, const char *given, bool is_vllm) {
    char *name = arena_printf(arena, "_%s_", given);
    for (char *at = name; *at != '\0'; at++) {
        *at = isspace((unsigned char)*at) || *at == '/' ? '_' : *at;
    }
    size_t length = strlen(name);
    bool is_virtual = is_vllm && strncmp(name, "_AMD_", 5) == 0 && length > 8 &&
                      strcmp(name + length - 4, "_VF_") == 0;
    name[length - (is_virtual ? 4 : 1)] = '\0';
    bool is_h200 = is_vllm && strstr(arena_printf(arena, "%s_", name), "_H200_") != NULL;
    buf_printf(out, ",device_name=%s", is_h200 ? "NVIDIA_H200" : name + 1);
}

static const char *add_quantization(Buf *out, const Ranking *ranking, bool is_vllm) {
    static const char *const kinds[] = {"fp8_w8a8", "int8_w8a8", "int8_w8a16", "int4_w4a16"};
    const Bindings *params = &ranking->c->params.values;
    const Value *kind = bindings_find(params, "quantization");
    const Value *block = bindings_find(params, "block_shape");
    const char *dtype = ranking->c->dtype;
    if (kind != NULL && kind->kind == VALUE_TEXT && strcmp(kind->text, "none") != 0) {
        size_t index = word_position(kind->text, kinds, COUNT_OF(kinds));
        if (index == COUNT_OF(kinds)) {
            return "its quantization is not none, fp8_w8a8, int8_w8a8, int8_w8a16 or int4_w4a16";
        }
        buf_printf(out, ",dtype=%s", kinds[index]);
    } else if (strcmp(dtype, "f32") == 0) {
        buf_add_text(out, ",dtype=float32");
    } else if (strcmp(dtype, "f16") != 0 && strcmp(dtype, "bf16") != 0) {
        return "its dtype is not f16, bf16 or f32, and it has no parameter 'quantization'";
    }
    if (block != NULL && block->kind == VALUE_LIST && block->list.count == 2 &&
        block->list.items[0] > 0 && block->list.items[1] > 0) {
        buf_printf(out, ",block_shape=[%" PRId64 ",%s%" PRId64 "]", block->list.items[0],
                   is_vllm ? "" : " ", block->list.items[1]);
    }
    if (!is_vllm && int_param(ranking, "per_channel_quant") != 0) {
        buf_add_text(out, ",per_channel_quant=True");
    }
    return NULL;
}

/* A Python kernel's geometry lists the versions of its packages. */
static const char *add_version_folder(Buf *out, const TrialRecord *winner) {
    static const char word[] = " triton=";
    const char *version = strstr(winner->geometry, word);
    if (version == NULL) {
        return "SGLang's folder is named by Triton's version, and its winner does not use Triton";
    }
    buf_add_text(out, "configs/triton_");
    for (const char *at = version + strlen(word); *at != '\0' && *at != ' '; at++) {
        buf_add(out, *at == '.' || *at == '/' ? "_" : at, 1);
    }
    buf_add_char(out, '/');
    return NULL;
}

static void add_entry(Export *job, const Ranking *ranking, bool is_vllm, Entries *entries) {
    const TrialRecord *winner = &job->results->trials.items[ranking->winner];
    const DeviceRecord *gpu = results_find_device(job->results, winner->run, winner->rank);
    const char *lack =
        gpu == NULL ? "the results lack its GPU" : find_lack(job->arena, ranking, winner);
    Buf name = {0};
    lack = lack == NULL && !is_vllm ? add_version_folder(&name, winner) : lack;
    if (lack == NULL) {
        buf_printf(&name, "E=%" PRId64 ",N=%" PRId64, int_param(ranking, "experts"),
                   int_param(ranking, "intermediate"));
        add_device_name(job->arena, &name, gpu->device.name, is_vllm);
        lack = add_quantization(&name, ranking, is_vllm);
    }
    buf_add_text(&name, ".json");
    Entry entry = {ranking, buf_finish(&name, job->arena), int_param(ranking, "tokens")};
    if (lack == NULL) {
        VEC_PUSH(job->arena, *entries, entry);
    } else {
        export_omit(ranking, lack);
    }
}

static int by_file_then_tokens(const void *first, const void *second) {
    const Entry *a = first;
    const Entry *b = second;
    int order = strcmp(a->file, b->file);
    return order != 0 ? order : ORDER(a->tokens, b->tokens);
}

/* A file's name leaves out the hidden size and the experts of a token. */
static Status check_same_layer(const Entry *a, const Entry *b, Error *error) {
    const Bindings *params = &a->ranking->c->params.values;
    bool is_same = a->tokens != b->tokens && strcmp(a->ranking->model, b->ranking->model) == 0;
    for (size_t i = 0; i < params->count; i++) {
        const Binding *param = &params->items[i];
        const Value *other = bindings_find(&b->ranking->c->params.values, param->name);
        is_same &= strcmp(param->name, "tokens") == 0 ||
                   (other != NULL && value_equal(param->value, *other));
    }
    return is_same ? STATUS_OK
                   : error_set(error, STATUS_BAD_INPUT,
                               "%s on %s and %s on %s cannot share %s; choose with --case or "
                               "--device",
                               a->ranking->c->name, a->ranking->model, b->ranking->c->name,
                               b->ranking->model, a->file);
}

static Status export_moe(Export *job, bool is_vllm, Error *error) {
    Entries entries = {0};
    for (size_t i = 0; i < job->rankings.count; i++) {
        if (export_takes_winner(job, &job->rankings.items[i])) {
            add_entry(job, &job->rankings.items[i], is_vllm, &entries);
        }
    }
    sort_items(entries.items, entries.count, sizeof(Entry), by_file_then_tokens);
    for (size_t i = 1; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        TRY(strcmp(entry[-1].file, entry->file) == 0 ? check_same_layer(entry - 1, entry, error)
                                                     : STATUS_OK);
    }
    Buf text = {0};
    for (size_t i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        buf_printf(&text, "%s\n  \"%" PRId64 "\": ", text.size == 0 ? "{" : ",", entry->tokens);
        export_add_config(job, &text, &job->results->trials.items[entry->ranking->winner]);
        if (i + 1 == entries.count || strcmp(entry[1].file, entry->file) != 0) {
            buf_add_text(&text, "\n}\n");
            export_add_file(job, entry->file, &text);
        }
    }
    return STATUS_OK;
}

Status export_vllm(Export *job, Error *error) {
    return export_moe(job, true, error);
}

Status export_sglang(Export *job, Error *error) {
    return export_moe(job, false, error);
}
