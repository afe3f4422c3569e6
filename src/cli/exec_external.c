#include "cli/exec_external.h"

#include "external/runner.h"

Status exec_find_external(Arena *arena, const Case *c, const Device *device, ExternalPlan **xplan,
                          Error *error) {
    ExternalPlans xplans = {0};
    TRY(external_plans_make(arena, c, device, &xplans, error));
    *xplan = xplans.count > 0 && !space_uses_any(xplans.items[0].space) ? xplans.items : NULL;
    return STATUS_OK;
}

static Status print_result(Arena *arena, const Case *c, const ExternalPlan *xplan, size_t point,
                           const ExternalResult *result, Format format, Error *error) {
    static const char *const columns[] = {"case",    "kernel",      "config", "status",
                                          "time_us", "error_share", "reason"};
    Table *table = table_start(stdout, format, columns, COUNT_OF(columns));
    const Measurement *failure = NULL;
    for (size_t i = 0; i < result->names.count; i++) {
        bool ran = i < result->measurements.count;
        Measurement measured = ran ? result->measurements.items[i]
                                   : measurement_failed(OUTCOME_OK, "listed, but not run", "");
        failure = measured.outcome != OUTCOME_OK ? &result->measurements.items[i] : failure;
        table_text(table, c->name);
        table_text(table, xplan->kernel->name);
        table_text(table, external_plan_config(arena, xplan, point, result->names.items[i]));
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
    return error_set(error, STATUS_FAILED, "%s on %s: %s: %s", xplan->kernel->name, c->name,
                     outcome_names[failure->outcome], failure->reason);
}

Status exec_external(Arena *arena, SyncClient *client, const Case *c, const ExternalPlan *xplan,
                     const char *config, Format format, Error *error) {
    const ExternalSpec *external = xplan->kernel->external;
    const char *tunables = NULL;
    const char *solution = external_plan_split_config(arena, config, &tunables);
    bool searches = solution[0] == '\0' && external_has(external, PATTERN_NAME);
    ExternalStage stage = searches                        ? STAGE_SEARCH
                          : external_can_verify(external) ? STAGE_FINAL
                                                          : STAGE_TRIAL;
    size_t point = 0;
    ExternalArgs invocation;
    TRY(external_plan_find(xplan, tunables, &point, error));
    TRY(external_plan_args(arena, xplan, point, stage, solution, &invocation, error));
    worker_finish(&client->worker);
    ExternalGpu gpu = {client->options.backend, 0, client->opened.visible_devices};
    ExternalRunner *runner = external_runner_make(gpu, client->timeout_s);
    ExternalTask external_task = {*external, stage, "", {&invocation, 1, 1}};
    const ExternalResult *result = external_runner_run(runner, &external_task);
    Status status = print_result(arena, c, xplan, point, result, format, error);
    external_runner_free(runner);
    return status;
}
