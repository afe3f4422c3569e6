/* The winners of @triton.autotune kernels, for hipsweep.triton.load. The log of such a trial has
 * the autotuner's name, and the keys under which it looked for a config. */
#include "export/export.h"

#include "util/escape.h"

static void add_text(Buf *out, const char *before, const char *text) {
    buf_add_text(out, before);
    escape_json(out, text);
}

/* An autotuner keeps one config for a key, which may leave out a size. The first case gets it. */
static bool take_key(const Export *job, const Ranking *ranking, const char *key, Map *owners) {
    size_t own = (size_t)(ranking - job->rankings.items);
    size_t owner = *map_entry_text(owners, key, own);
    if (owner != own) {
        export_omit(ranking, arena_printf(job->arena,
                                          "the autotuner's key does not tell it from %s; choose "
                                          "with --case, or add to the kernel's 'key'",
                                          job->rankings.items[owner].c->name));
    }
    return owner == own;
}

static void add_winner(Export *job, const Ranking *ranking, Map *owners, Buf *out) {
    const TrialRecord *winner = &job->results->trials.items[ranking->winner];
    const DeviceRecord *gpu = results_find_device(job->results, winner->run, winner->rank);
    const YamlNode *note = NULL;
    (void)yaml_parse(job->arena, "log", winner->measurement.log, &note, &(Error){0});
    const YamlNode *autotuner = yaml_find(note, "autotuner");
    size_t count = 0;
    const YamlNode *keys = yaml_items(yaml_find(note, "keys"), &count);
    if (gpu == NULL || autotuner == NULL || autotuner->kind != YAML_SCALAR) {
        export_omit(ranking, arena_printf(job->arena,
                                          "its winner, %s, has no autotuner; --kernel GLOB takes "
                                          "the best of other kernels",
                                          winner->kernel));
        return;
    }
    for (size_t i = 0; i < count && keys[i].kind == YAML_SCALAR; i++) {
        const char *key =
            arena_printf(job->arena, "%s %s %s", autotuner->text, keys[i].text, gpu->device.name);
        if (!take_key(job, ranking, key, owners)) {
            continue;
        }
        add_text(out, out->size == 0 ? "[\n  {\"case\": " : ",\n  {\"case\": ", ranking->c->name);
        add_text(out, ", \"device\": ", gpu->device.name);
        add_text(out, ", \"autotuner\": ", autotuner->text);
        add_text(out, ", \"key\": ", keys[i].text);
        buf_add_text(out, ", \"config\": ");
        export_add_config(job, out, winner);
        buf_add_char(out, '}');
    }
}

Status export_triton(Export *job, Error *error) {
    (void)error;
    Buf text = {0};
    Map owners = {0};
    for (size_t i = 0; i < job->rankings.count; i++) {
        if (export_takes_winner(job, &job->rankings.items[i])) {
            add_winner(job, &job->rankings.items[i], &owners, &text);
        }
    }
    map_free(&owners);
    if (text.size > 0) {
        buf_add_text(&text, "\n]\n");
        export_add_file(job, NULL, &text);
    }
    return STATUS_OK;
}
