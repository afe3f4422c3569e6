#include "cli/exec_outside.h"

#include "external/runner.h"

Status exec_find_outing(Arena *arena, const Case *c, const Device *device, Outing **outing,
                        Error *error) {
    Outings outings = {0};
    TRY(outings_make(arena, c, device, &outings, error));
    *outing = outings.count > 0 && !space_uses_any(outings.at[0].space) ? outings.at : NULL;
    return STATUS_OK;
}

static Status print_yield(Arena *arena, const Case *c, const Outing *outing, size_t point,
                          const Yield *yield, Format format, Error *error) {
    static const char *const columns[] = {"case",    "kernel",      "config", "status",
                                          "time_us", "error_share", "reason"};
    Table *table = table_start(stdout, format, columns, COUNT_OF(columns));
    const Measurement *failure = NULL;
    for (size_t i = 0; i < yield->names.count; i++) {
        bool ran = i < yield->measurements.count;
        Measurement measured = ran ? yield->measurements.at[i]
                                   : measurement_failed(OUTCOME_OK, "listed, but not run", "");
        failure = measured.outcome != OUTCOME_OK ? &yield->measurements.at[i] : failure;
        table_text(table, c->name);
        table_text(table, outing->kernel->name);
        table_text(table, outing_config(arena, outing, point, yield->names.at[i]));
        table_text(table, ran ? outcome_names[measured.outcome] : "");
        table_real(table, measured.time_us);
        table_real(table, measured.error_share);
        table_text(table, measured.reason);
    }
    table_finish(table);
    if (failure == NULL) {
        return STATUS_OK;
    }
    fputs(failure->log, stderr);
    return error_set(error, STATUS_FAILED, "%s on %s: %s: %s", outing->kernel->name, c->name,
                     outcome_names[failure->outcome], failure->reason);
}

Status exec_outside(Arena *arena, Solo *solo, const Case *c, const Outing *outing,
                    const char *config, Format format, Error *error) {
    const Outside *outside = outing->kernel->outside;
    const char *tunables = NULL;
    const char *solution = outing_split_config(arena, config, &tunables);
    bool searches = solution[0] == '\0' && outside_has(outside, PATTERN_NAME);
    Stage stage = searches ? STAGE_SEARCH : outside_can_verify(outside) ? STAGE_FINAL : STAGE_TRIAL;
    size_t point = 0;
    Runner runner;
    TRY(outing_find(outing, tunables, &point, error));
    TRY(outing_runner(arena, outing, point, stage, solution, &runner, error));
    worker_finish(&solo->worker);
    Lodging lodging = {solo->options.backend, 0, solo->opened.visible_devices};
    Courier *courier = courier_make(lodging, solo->timeout_s);
    Errand errand = {*outside, stage, "", {&runner, 1, 1}};
    const Yield *yield = courier_run(courier, &errand);
    Status status = print_yield(arena, c, outing, point, yield, format, error);
    courier_free(courier);
    return status;
}
