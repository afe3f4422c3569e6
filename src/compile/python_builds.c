#include "compile/python_builds.h"

#include "compile/log.h"
#include "core/python.h"
#include "util/suggest.h"

#include <stdio.h>
#include <string.h>

enum { REPLY_KEY, REPLY_OUTCOME, REPLY_REASON, REPLY_LOG, REPLY_SECONDS, REPLY_TEXTS };

bool python_builds_recall(const PythonBuilds *builds, const Program *program, Build *build) {
    size_t is_partial = 0;
    if (!map_find_text(&builds->built, program->key.hex, &is_partial)) {
        return false;
    }
    *build = (Build){
        .done = true, .cached = true, .is_partial = is_partial != 0, .reason = "", .log = ""};
    return true;
}

Status python_builds_request(PythonBuilds *builds, const Program *program, Error *error) {
    Buf message = {0};
    if (builds->server.pid == 0) {
        TRY(python_server_start(error));
        builds->server = python_server_take();
        python_put(&message, "configure");
        python_put(&message, builds->device);
        buf_printf(&message, "%zu%c%g%c", builds->jobs, '\0', builds->timeout_s, '\0');
        child_send(&builds->server, &message);
        buf_clear(&message);
    }
    python_put(&message, "build");
    python_put(&message, program->key.hex);
    python_put(&message, program->macros);
    child_send(&builds->server, &message);
    buf_free(&message);
    return STATUS_OK;
}

Status python_builds_receive(PythonBuilds *builds, PythonBuild *out, Error *error) {
    *out = (PythonBuild){0};
    if (!child_receive(&builds->server, &builds->reply)) {
        return builds->server.ended ? python_server_describe_end(&builds->server, error)
                                    : STATUS_OK;
    }
    const char *texts[REPLY_TEXTS];
    python_split(&builds->reply, texts, REPLY_TEXTS);
    const char *fault = compile_log_disk_fault(texts[REPLY_LOG]);
    if (fault != NULL) {
        return error_set(error, STATUS_FAILED,
                         "cannot compile: %s; set TRITON_CACHE_DIR or TMPDIR to another folder",
                         fault);
    }
    snprintf(out->key.hex, sizeof out->key.hex, "%s", texts[REPLY_KEY]);
    (void)parse_real(texts[REPLY_SECONDS], &out->compile_s);
    /* Any other word says that the function could not be followed to its end. */
    size_t outcome = word_position(texts[REPLY_OUTCOME], outcome_names, OUTCOME_COUNT);
    bool is_partial = outcome == OUTCOME_COUNT;
    if (is_partial && texts[REPLY_REASON][0] != '\0' && !builds->has_warned) {
        builds->has_warned = true;
        notice("warning: %s; what it launches from there on compiles on one core, in the worker",
               texts[REPLY_REASON]);
    }
    out->build = (Build){.done = true,
                         .cached = out->compile_s == 0,
                         .is_partial = is_partial,
                         .outcome = is_partial ? OUTCOME_OK : (Outcome)outcome,
                         .reason = is_partial ? "" : texts[REPLY_REASON],
                         .log = texts[REPLY_LOG]};
    if (out->build.outcome == OUTCOME_OK) {
        map_entry_text(&builds->built, out->key.hex, is_partial);
    }
    return STATUS_OK;
}

void python_builds_stop(PythonBuilds *builds) {
    child_stop(&builds->server);
    buf_free(&builds->reply);
    map_free(&builds->built);
}
