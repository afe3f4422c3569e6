#include "store/output_read.h"

#include "store/result_file.h"
#include "util/files.h"

/* Collects only run ids, from trials too, since damage may have destroyed a run's own record. */
static size_t add_run_id(Results *results, RecordKind kind, const void *record) {
    const Record *any = record;
    if (kind != RECORD_RUN && kind != RECORD_TRIAL) {
        return 0;
    }
    const char *id = kind == RECORD_RUN ? any->run.id : any->trial.run;
    return id == NULL || id[0] == '\0' || results_find_run(results, id) != NULL
               ? 0
               : results_add(results, RECORD_RUN, &(RunRecord){.id = id});
}

static bool has_ended(const Results *results, const char *id) {
    const RunRecord *run = results_find_run(results, id);
    bool ended = run != NULL && run->finished[0] != '\0';
    for (size_t i = 0; run != NULL && i < results->runs.count; i++) {
        const RunRecord *other = &results->runs.items[i];
        ended |= other->lineage == run->lineage && other->attempt > run->attempt;
    }
    return ended;
}

/* Whether the result file was written after every run of the journal had ended. It then has all
 * that the journal has, and more if the journal is damaged or an old copy, as rsync leaves one. */
static bool is_outdated(JournalReader *journal, const char *result_path) {
    Results written = {0};
    Results journaled = {0};
    Error unused;
    bool outdated = result_file_read(result_path, RECORD_RUN + 1, results_add, &written, &unused) ==
                        STATUS_OK &&
                    journal_skim(journal, add_run_id, &journaled) && journaled.runs.count > 0;
    for (size_t i = 0; outdated && i < journaled.runs.count; i++) {
        outdated = has_ended(&written, journaled.runs.items[i].id);
    }
    results_free(&written);
    results_free(&journaled);
    return outdated;
}

Status output_read_opened(const OutputNames *names, JournalReader *journal, Results *results,
                          Error *error) {
    if (journal->file == NULL || is_outdated(journal, names->result)) {
        Status status =
            result_file_read(names->result, RECORD_KIND_COUNT, results_add, results, error);
        if (status == STATUS_OK || journal->file == NULL || !journal->stands_alone) {
            journal_close(journal);
            return status;
        }
        notice("%s; reading its journal instead", error->text);
        results_free(results);
    } else if (!journal->stands_alone && file_exists(names->result)) {
        TRY(result_file_read(names->result, RECORD_KIND_COUNT, results_add, results, error));
    } else if (!journal->stands_alone) {
        notice("warning: %s adds to %s, which is missing, and so are its records", names->journal,
               names->result);
    }
    return journal_read(journal, results_add, results, error);
}

/* The journal is opened first: a run that ends meanwhile removes it, but only once the result file
 * holds all of it. */
Status output_read(const char *path, Results *results, Error *error) {
    Arena arena = {0};
    OutputNames names = output_names(&arena, path);
    JournalReader journal;
    Status status = journal_open(names.journal, &journal, error);
    if (status == STATUS_OK) {
        status = output_read_opened(&names, &journal, results, error);
    }
    journal_close(&journal);
    arena_free(&arena);
    return status;
}

Status output_unite(const char *path, Results *results, Error *error) {
    if (!output_has_journal(path)) {
        return result_file_read(path, RECORD_KIND_COUNT, results_unite, results, error);
    }
    /* Within one result the last version of a record counts, so that is settled first. */
    Results own = {0};
    Status status = output_read(path, &own, error);
    for (RecordKind kind = 0; status == STATUS_OK && kind < RECORD_KIND_COUNT; kind++) {
        size_t count = 0;
        const char *records = results_list(&own, kind, &count);
        for (size_t i = 0; i < count; i++) {
            results_unite(results, kind, records + i * schemas[kind].size);
        }
    }
    results_free(&own);
    return status;
}
