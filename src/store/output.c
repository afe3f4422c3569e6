#include "store/output.h"

#include "store/lockfile.h"
#include "store/output_history.h"
#include "store/output_read.h"
#include "store/progress_file.h"
#include "store/result_file.h"
#include "util/files.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/stat.h>
#include <unistd.h>

struct Output {
    Arena arena;
    OutputNames names;
    ResultStore *store;
    Spool *spool; /* the store's, for the journal */
    /* The journal is created only with the first record. A run that fails to start thus leaves no
     * journal, which would hide the older result. */
    bool stands_alone;
    off_t kept_size;          /* of the journal that is resumed; 0 to make a new one */
    Buf start;                /* of a new one */
    atomic_int journal;       /* the spool's file, for the thread that syncs it */
    atomic_int journal_errno; /* once set, nothing more is appended */
    atomic_bool unsynced;
    atomic_bool taken_over;

    /* One beats and one syncs, since a sync may stall for longer than the lock takes to go stale.
     */
    pthread_t threads[2];
    size_t thread_count;
    int closing;           /* an eventfd that ends the threads */
    pthread_mutex_t mutex; /* guards the lock */
    Lockfile lock;
};

static void beat(Output *output) {
    pthread_mutex_lock(&output->mutex);
    if (!output->taken_over && !lockfile_beat(&output->lock)) {
        output->taken_over = true;
    }
    pthread_mutex_unlock(&output->mutex);
}

static void sync_journal(Output *output) {
    if (atomic_exchange(&output->unsynced, false) && fdatasync(output->journal) != 0 &&
        errno != EINVAL) {
        output->journal_errno = errno;
    }
}

static void *repeat_until_closed(Output *output, void (*step)(Output *)) {
    struct pollfd closing = {.fd = output->closing, .events = POLLIN};
    while (closing.revents == 0) {
        poll(&closing, 1, (int)ceil(1e3 * output->lock.beat_s));
        step(output);
    }
    return NULL;
}

static void *keep_beating(void *output) {
    return repeat_until_closed(output, beat);
}

static void *keep_syncing(void *output) {
    return repeat_until_closed(output, sync_journal);
}

/* The threads block all signals, so that those wake the rank's event loop instead. */
static Status start_threads(Output *output, Error *error) {
    void *(*const bodies[COUNT_OF(output->threads)])(void *) = {keep_beating, keep_syncing};
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    output->closing = eventfd(0, EFD_CLOEXEC);
    int code = output->closing < 0 ? errno : 0;
    for (size_t i = 0; i < COUNT_OF(bodies) && code == 0; i++) {
        code = pthread_create(&output->threads[i], NULL, bodies[i], output);
        output->thread_count = code == 0 ? i + 1 : i;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = code;
    return code == 0 ? STATUS_OK : error_from_errno(error, "cannot start a thread");
}

static Status check_path(Arena *arena, const char *path, Error *error) {
    SourceLoc loc = {path, 0};
    struct stat about;
    bool exists = stat(path, &about) == 0;
    TRY(output_refuse_side_name(path, error));
    if (basename(path)[0] == '\0' || (exists && !S_ISREG(about.st_mode))) {
        return error_at(error, loc, "is not a file; give a name such as NAME.h5");
    }
    if (exists && about.st_size > 0 && !output_is_result(path)) {
        return error_at(error, loc, "exists and is no result; give a name such as NAME.h5");
    }
    return folder_make(path_folder(arena, path), 0777, error) == STATUS_OK
               ? STATUS_OK
               : error_at(error, loc, "%s", error->text);
}

static Status check_side_files(const OutputNames *names, OutputMode mode, Error *error) {
    const char *const paths[] = {names->winners, names->journal, names->owner};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        struct stat about;
        if (stat(paths[i], &about) == 0 && !S_ISREG(about.st_mode)) {
            return error_at(error, (SourceLoc){paths[i], 0},
                            "is not a plain file; move it, or choose another name with -o");
        }
    }
    return mode == OUTPUT_OVERWRITE
               ? STATUS_OK
               : output_history_check(names->owner, &(Producer){"run", "host="}, error);
}

static Status take(Output *output, const char *path, OutputMode mode, Error *error) {
    Arena *arena = &output->arena;
    TRY(check_path(arena, path, error));
    output->names = output_names(arena, path);
    TRY(check_side_files(&output->names, mode, error));
    /* A limit on the size of files is then an error like a full disk, not the end of the run. */
    signal(SIGXFSZ, SIG_IGN);
    TRY(lockfile_take(arena, output->names.owner, path, &output->lock, error));
    /* Temporary files that a killed run left behind may be what fills the disk. */
    output_remove_temporaries(&output->names);
    return start_threads(output, error);
}

bool output_exists(const char *path) {
    return file_exists(path) || output_has_journal(path);
}

static Status resume(Output *output, Error *error) {
    RecordSink sink = {results_add, &output->store->results, output->store};
    JournalReader journal;
    Status status = journal_open(output->names.journal, &journal, error);
    if (status == STATUS_OK && (journal.file != NULL || file_exists(output->names.result))) {
        status = output_read_opened(&output->names, &journal, sink, error);
        output->stands_alone = false;
        output->kept_size = journal.file == NULL ? 0 : journal.whole_size;
    }
    journal_close(&journal);
    return status;
}

Status output_start(const char *path, OutputMode mode, ResultStore *store, Output **output,
                    Error *error) {
    Output *made = mem_alloc(1, sizeof *made);
    *made = (Output){.store = store,

                     .spool = &store->spools[SPOOL_JOURNAL],
                     .stands_alone = true,
                     .journal = -1,
                     .closing = -1,
                     .mutex = PTHREAD_MUTEX_INITIALIZER};
    store->scratch_beside = path;
    Status status = take(made, path, mode, error);
    if (status == STATUS_OK && mode == OUTPUT_NEW && output_exists(path)) {
        status = error_at(error, (SourceLoc){path, 0},
                          "%s; add --resume to go on with it, or --overwrite to start again",
                          file_exists(path) ? "already exists" : "has an unfinished run");
    } else if (status == STATUS_OK && mode == OUTPUT_RESUME) {
        status = resume(made, error);
    }
    if (status == STATUS_OK && mode == OUTPUT_OVERWRITE) {
        winners_adopt(made->names.winners); /* in case this run is killed, and then resumed */
    } else if (status == STATUS_OK) {
        status = winners_check_replaceable(made->names.winners,
                                           output_exists(path) ? made->names.result : NULL, error);
    }
    if (status != STATUS_OK) {
        output_close(made);
        return status;
    }
    if (made->kept_size == 0) {
        journal_put_start(&made->start, made->stands_alone);
    }
    made->spool->written = made->kept_size + (off_t)made->start.size;
    *output = made;
    return STATUS_OK;
}

static Buf *queue_of(Output *output) {
    if (output->journal < 0 && output->spool->pending.size == 0) {
        journal_put_schemas(&output->spool->pending);
    }
    return &output->spool->pending;
}

void output_add_batch(Output *output, WireReader *in) {
    BatchHead head = record_batch_get_head(in);
    in->damaged |= !journal_get_records(head.others, results_add, &output->store->results);
    buf_add(queue_of(output), head.others.data, in->damaged ? 0 : head.others.size);
    for (size_t i = 0; i < head.case_count && !in->damaged; i++) {
        CaseFrames frames = record_batch_get_case(in);
        if (!in->damaged) {
            store_add_frames(output->store, frames);
        }
    }
}

size_t output_add(Output *output, RecordKind kind, const void *record) {
    journal_put_record(queue_of(output), kind, record);
    return results_add(&output->store->results, kind, record);
}

Status output_supersede_case(Output *output, const char *case_key, Error *error) {
    Results old = {0};
    RecordBatch batch = {0};
    Status status = store_load_case(output->store, case_key, &old, error);
    for (size_t i = 0; i < old.trials.count; i++) {
        TrialRecord trial = old.trials.items[i];
        if (trial.superseded == 0) {
            trial.superseded = 1;
            record_batch_add(&batch, RECORD_TRIAL, &trial);
        }
    }
    Buf message = {0};
    record_batch_put(&batch, &message);
    WireReader in = wire_reader(message.data, message.size);
    output_add_batch(output, &in);
    buf_free(&message);
    results_free(&old);
    return status;
}

size_t output_add_run(Output *output, const RunRecord *record) {
    const Results *results = &output->store->results;
    const RunRecord *known = results_find_run(results, record->id);
    RunRecord run = *record;
    run.lineage = run.lineage == NULL || run.lineage[0] == '\0' ? run.id : run.lineage;
    run.attempt = known == NULL ? 0 : known->attempt;
    for (size_t i = 0; known == NULL && i < results->runs.count; i++) {
        if (strcmp(results->runs.items[i].lineage, run.lineage) == 0) {
            run.attempt++;
        }
    }
    return output_add(output, RECORD_RUN, &run);
}

/* False leaves errno set. A new journal appears by a rename, so it always has its start. */
static bool open_journal(Output *output) {
    bool is_new = output->kept_size == 0;
    const char *path = output->names.journal;
    const char *first = is_new ? file_temporary_name(&output->arena, path) : path;
    int fd = open(first, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
    if (fd < 0) {
        return false;
    }
    bool opened = ftruncate(fd, output->kept_size) == 0 &&
                  (!is_new || (file_write_all(fd, output->start.data, output->start.size) &&
                               (fsync(fd) == 0 || errno == EINVAL) && rename(first, path) == 0));
    int code = errno;
    if (opened) {
        output->journal = output->spool->fd = fd;
        output->spool->has_file = true;
    } else {
        close(fd);
    }
    if (!opened && is_new) {
        unlink(first);
    }
    errno = code;
    return opened;
}

static Status refuse_if_taken_over(const Output *output, Error *error) {
    if (output->taken_over) {
        return error_set(error, STATUS_FAILED,
                         "%s: another run has taken it over, as this one seemed dead",
                         output->names.result);
    }
    return STATUS_OK;
}

Status output_flush(Output *output, Error *error) {
    TRY(refuse_if_taken_over(output, error));
    if (output->journal_errno == 0 && output->spool->pending.size > 0) {
        if ((output->journal >= 0 || open_journal(output)) && spool_flush(output->spool)) {
            output->unsynced = true;
        } else {
            output->journal_errno = errno;
        }
    }
    if (output->journal_errno != 0) {
        return error_set(error, STATUS_FAILED,
                         "cannot write %s: %s; what was written is kept, and --resume goes on",
                         output->names.journal, strerror(output->journal_errno));
    }
    return STATUS_OK;
}

static Status write_files(Output *output, bool keeps_journal, const WriteHelpers *helpers,
                          ResultSummary *summary, Error *error) {
    TRY(result_write(output->names.result, output->store, helpers, summary, error));
    TRY(winners_write(output->names.winners, &output->store->results, &summary->winners, error));
    winners_note_result(output->names.result);
    if (!keeps_journal && unlink(output->names.journal) != 0 && errno != ENOENT) {
        return error_from_errno(error, "cannot remove %s", output->names.journal);
    }
    return STATUS_OK;
}

Status output_write(Output *output, bool complete, const WriteHelpers *helpers,
                    ResultSummary *summary, Error *error) {
    beat(output);
    TRY(refuse_if_taken_over(output, error));
    /* A journal that lacks records, or is not this run's, would hide what the result file has. */
    Error unused;
    bool is_whole = output_flush(output, &unused) == STATUS_OK && output->journal >= 0;
    return write_files(output, is_whole && !complete, helpers, summary, error);
}

void output_close(Output *output) {
    if (output == NULL) {
        return;
    }
    for (size_t i = 0; i < output->thread_count; i++) {
        eventfd_write(output->closing, 1);
        pthread_join(output->threads[i], NULL);
    }
    if (output->closing >= 0) {
        close(output->closing);
    }
    if (output->lock.path != NULL && !output->taken_over) {
        progress_file_remove(output->names.result);
    }
    lockfile_release(&output->lock);
    buf_free(&output->start);
    arena_free(&output->arena);
    free(output);
}
