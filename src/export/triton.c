/* The winners of @triton.autotune kernels, for hipsweep.triton.load. The log of such a trial has
 * the autotuner's name, and the keys under which it looked for a config. */
#include "export/export.h"

#include "util/escape.h"

static void add_text(Buf *out, const char *before, const char *text) {
    buf_add_text(out, before);
    escape_json(out, text);
}

static void add_winner(Export *job, const Ranking *ranking, Buf *out) {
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
    for (size_t i = 0; i < job->rankings.count; i++) {
        if (export_takes_winner(job, &job->rankings.items[i])) {
            add_winner(job, &job->rankings.items[i], &text);
        }
    }
    if (text.size > 0) {
        buf_add_text(&text, "\n]\n");
        export_add_file(job, NULL, &text);
    }
    return STATUS_OK;
}
