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

static RecordSink into(Results *results) {
    return (RecordSink){results_add, results, NULL};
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
    bool outdated =
        result_file_read(result_path, RECORD_RUN + 1, into(&written), &unused) == STATUS_OK &&
        journal_skim(journal, (RecordSink){add_run_id, &journaled, NULL}) &&
        journaled.runs.count > 0;
    for (size_t i = 0; outdated && i < journaled.runs.count; i++) {
        outdated = has_ended(&written, journaled.runs.items[i].id);
    }
    results_free(&written);
    results_free(&journaled);
    return outdated;
}

Status output_read_opened(const OutputNames *names, JournalReader *journal, RecordSink sink,
                          Error *error) {
    if (journal->file == NULL || is_outdated(journal, names->result)) {
        Status status = result_file_read(names->result, RECORD_KIND_COUNT, sink, error);
        if (status == STATUS_OK || journal->file == NULL || !journal->stands_alone) {
            journal_close(journal);
            return status;
        }
        notice("%s; reading its journal instead", error->text);
        if (sink.store != NULL) {
            store_free(sink.store);
        }
        results_free(sink.results);
    } else if (!journal->stands_alone && file_exists(names->result)) {
        TRY(result_file_read(names->result, RECORD_KIND_COUNT, sink, error));
    } else if (!journal->stands_alone) {
        notice("warning: %s adds to %s, which is missing, and so are its records", names->journal,
               names->result);
    }
    return journal_read(journal, sink, error);
}

/* The journal is opened first: a run that ends meanwhile removes it, but only once the result file
 * holds all of it. */
static Status read_both_files(const char *path, RecordSink sink, Error *error) {
    Arena arena = {0};
    OutputNames names = output_names(&arena, path);
    JournalReader journal;
    Status status = journal_open(names.journal, &journal, error);
    if (status == STATUS_OK) {
        status = output_read_opened(&names, &journal, sink, error);
    }
    journal_close(&journal);
    arena_free(&arena);
    return status;
}

Status output_read(const char *path, Results *results, Error *error) {
    return read_both_files(path, into(results), error);
}

/* Only the last version of each record. */
static Status unite_settled(ResultStore *store, const ResultStore *from, Error *error) {
    for (RecordKind kind = 0; kind < RECORD_KIND_COUNT; kind++) {
        size_t count = 0;
        const char *records = results_list(&from->results, kind, &count);
        for (size_t i = 0; i < count; i++) {
            results_unite(&store->results, kind, records + i * schemas[kind].size);
        }
    }
    Status status = STATUS_OK;
    for (size_t i = 0; status == STATUS_OK && i < from->results.cases.count; i++) {
        Results one = {0};
        status = store_load_case(from, from->results.cases.items[i].key, &one, error);
        for (size_t j = 0; j < one.trials.count; j++) {
            store_add_trial(store, &one.trials.items[j]);
        }
        results_free(&one);
    }
    return status;
}

Status store_unite(ResultStore *store, const char *path, Error *error) {
    store->unites = true;
    if (!output_has_journal(path)) {
        RecordSink sink = {results_unite, &store->results, store};
        return result_file_read(path, RECORD_KIND_COUNT, sink, error);
    }
    ResultStore own = {.scratch_beside = store->scratch_beside};
    Status status = read_both_files(path, (RecordSink){results_add, &own.results, &own}, error);
    status = status == STATUS_OK ? unite_settled(store, &own, error) : status;
    store_free(&own);
    return status;
}
