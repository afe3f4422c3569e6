#include "store/output.h"

#include "base/files.h"
#include "store/h5.h"
#include "store/journal.h"
#include "store/owner.h"
#include "store/result_file.h"
#include "store/winners.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

struct Output {
    Arena arena;
    const char *path;
    const char *journal_path;
    const char *winners_path;
    Results *results;
    Buf queue;
    /* The journal is made with the first record, so a run that fails to start hides nothing. */
    bool stands_alone;
    off_t kept_size; /* of the journal that is resumed; 0 to make a new one */
    atomic_int journal;
    atomic_int journal_errno; /* once set, nothing more is appended */
    atomic_bool unsynced;
    atomic_bool taken_over;

    pthread_t keeper;
    bool keeper_runs;
    pthread_mutex_t mutex; /* guards the next three */
    pthread_cond_t wake;
    bool closing;
    Owner owner;
};

static bool has_ending(const char *path, const char *ending) {
    size_t length = strlen(path);
    return length > strlen(ending) && strcmp(path + length - strlen(ending), ending) == 0;
}

static const char *swap_ending(Arena *arena, const char *path, const char *old,
                               const char *ending) {
    size_t length = strlen(path) - (has_ending(path, old) ? strlen(old) : 0);
    return arena_printf(arena, "%.*s%s", (int)length, path, ending);
}

static const char *sibling(Arena *arena, const char *path, const char *ending) {
    return swap_ending(arena, path, ".h5", ending);
}

/* The journal is opened first: a run that ends meanwhile removes it, but only once the result file
 * holds all of it. */
static Status read_files(const char *path, JournalReader *journal, RecordAdder *add,
                         Results *results, Error *error) {
    if (journal->file == NULL || (!journal->stands_alone && file_exists(path))) {
        TRY(result_file_read(path, add, results, error));
    }
    return journal_read(journal, add, results, error);
}

static Status read_with(const char *path, RecordAdder *add, Results *results, Error *error) {
    Arena arena = {0};
    if (has_ending(path, ".journal") && file_exists(path)) {
        path = swap_ending(&arena, path, ".journal", ".h5");
    }
    JournalReader journal;
    Status status = journal_open(sibling(&arena, path, ".journal"), &journal, error);
    if (status == STATUS_OK) {
        status = read_files(path, &journal, add, results, error);
    }
    journal_close(&journal);
    arena_free(&arena);
    return status;
}

Status output_read(const char *path, Results *results, Error *error) {
    return read_with(path, results_add, results, error);
}

Status output_unite(const char *path, Results *results, Error *error) {
    return read_with(path, results_unite, results, error);
}

bool output_is_result(const char *path) {
    struct stat about;
    bool is_file = stat(path, &about) == 0 && S_ISREG(about.st_mode);
    return has_ending(path, ".h5") || has_ending(path, ".journal") ||
           (is_file && h5_has_signature(path));
}

bool output_has_journal(const char *path) {
    Arena arena = {0};
    bool exists = has_ending(path, ".journal") || file_exists(sibling(&arena, path, ".journal"));
    arena_free(&arena);
    return exists;
}

static void beat(Output *output) {
    if (!output->taken_over && !owner_beat(&output->owner)) {
        output->taken_over = true;
    }
}

static void sync_journal(Output *output) {
    if (atomic_exchange(&output->unsynced, false) && fdatasync(output->journal) != 0 &&
        errno != EINVAL) {
        output->journal_errno = errno;
    }
}

static void *keep(void *argument) {
    Output *output = argument;
    pthread_mutex_lock(&output->mutex);
    while (!output->closing) {
        struct timespec due;
        clock_gettime(CLOCK_MONOTONIC, &due);
        int64_t nanoseconds = due.tv_nsec + (int64_t)(1e9 * output->owner.beat_s);
        due = (struct timespec){due.tv_sec + nanoseconds / 1000000000, nanoseconds % 1000000000};
        pthread_cond_timedwait(&output->wake, &output->mutex, &due);
        beat(output);
        sync_journal(output);
    }
    pthread_mutex_unlock(&output->mutex);
    return NULL;
}

/* The thread takes no signals: they must wake the rank's loop. */
static Status start_keeper(Output *output, Error *error) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int code = pthread_create(&output->keeper, NULL, keep, output);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    output->keeper_runs = code == 0;
    errno = code;
    return code == 0 ? STATUS_OK : error_from_errno(error, "cannot start a thread");
}

/* Whether `name` is PATH.HOST.PID.tmp, as file_temporary_name makes it. */
static bool is_temporary_of(const char *name, const char *path) {
    size_t stem = strlen(path_name(path));
    size_t end = strlen(name);
    if (end < stem + 8 || strncmp(name, path_name(path), stem) != 0 || name[stem] != '.' ||
        strcmp(name + end - 4, ".tmp") != 0) {
        return false;
    }
    size_t dot = end - 5;
    while (isdigit((unsigned char)name[dot])) {
        dot--;
    }
    return dot > stem && dot < end - 5 && name[dot] == '.';
}

/* What a killed writer left may be the very thing that fills the disk. */
static void remove_temporaries(Output *output) {
    DIR *folder = opendir(path_folder(&output->arena, output->path));
    if (folder == NULL) {
        return;
    }
    for (const struct dirent *entry = NULL; (entry = readdir(folder)) != NULL;) {
        if (is_temporary_of(entry->d_name, output->path) ||
            is_temporary_of(entry->d_name, output->winners_path) ||
            is_temporary_of(entry->d_name, output->journal_path)) {
            unlinkat(dirfd(folder), entry->d_name, 0);
        }
    }
    closedir(folder);
}

/* A result of such a name would be taken for, or replaced by, a side file of another. */
static Status refuse_side_file(const char *path, Error *error) {
    static const char *const endings[] = {".journal", ".owner", ".winners.yaml"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (has_ending(path, endings[i])) {
            return error_at(error, (Place){path, 0},
                            "%s is for a file beside the result; give %.*s.h5", endings[i],
                            (int)(strlen(path) - strlen(endings[i])), path);
        }
    }
    return STATUS_OK;
}

static Status take(Output *output, const char *path, Error *error) {
    Arena *arena = &output->arena;
    TRY(refuse_side_file(path, error));
    output->path = arena_strdup(arena, path);
    output->journal_path = sibling(arena, path, ".journal");
    output->winners_path = sibling(arena, path, ".winners.yaml");
    struct stat about;
    if (path_name(path)[0] == '\0' || (stat(path, &about) == 0 && !S_ISREG(about.st_mode))) {
        return error_at(error, (Place){path, 0}, "is not a file; give a name such as NAME.h5");
    }
    if (folder_make(path_folder(arena, path), 0777, error) != STATUS_OK) {
        return error_at(error, (Place){path, 0}, "%s", error->text);
    }
    /* A limit on the size of files is then an error like a full disk, not the end of the run. */
    signal(SIGXFSZ, SIG_IGN);
    TRY(owner_take(arena, sibling(arena, path, ".owner"), path, &output->owner, error));
    remove_temporaries(output);
    return start_keeper(output, error);
}

static Output *make_output(Results *results) {
    Output *output = mem_alloc(1, sizeof *output);
    output->results = results;
    output->journal = -1;
    output->stands_alone = true;
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&output->wake, &monotonic);
    pthread_condattr_destroy(&monotonic);
    pthread_mutex_init(&output->mutex, NULL);
    return output;
}

static bool holds_result(const Output *output) {
    return file_exists(output->path) || file_exists(output->journal_path);
}

static Status resume(Output *output, Error *error) {
    JournalReader journal;
    Status status = journal_open(output->journal_path, &journal, error);
    if (status == STATUS_OK && (journal.file != NULL || file_exists(output->path))) {
        status = read_files(output->path, &journal, results_add, output->results, error);
        output->stands_alone = false;
        output->kept_size = journal.whole_size;
    }
    journal_close(&journal);
    return status;
}

Status output_open(const char *path, OutputMode mode, Results *results, Output **output,
                   Error *error) {
    Output *made = make_output(results);
    Status status = take(made, path, error);
    if (status == STATUS_OK && mode == OUTPUT_NEW && holds_result(made)) {
        status = error_at(error, (Place){path, 0},
                          "%s; add --resume to go on with it, or --overwrite to start again",
                          file_exists(path) ? "already exists" : "has an unfinished run");
    } else if (status == STATUS_OK && mode == OUTPUT_RESUME) {
        status = resume(made, error);
    }
    if (status != STATUS_OK) {
        output_close(made);
        return status;
    }
    *output = made;
    return STATUS_OK;
}

static size_t add(Output *output, RecordKind kind, const void *record) {
    if (output->journal_errno == 0) {
        if (output->journal < 0 && output->queue.size == 0) {
            journal_put_schemas(&output->queue);
        }
        journal_put_record(&output->queue, kind, record);
    }
    return results_add(output->results, kind, record);
}

size_t output_add_run(Output *output, const RunRecord *record) {
    const Results *results = output->results;
    const RunRecord *known = results_find_run(results, record->id);
    RunRecord run = *record;
    run.lineage = run.lineage == NULL || run.lineage[0] == '\0' ? run.id : run.lineage;
    run.attempt = known == NULL ? 0 : known->attempt;
    for (size_t i = 0; known == NULL && i < results->runs.count; i++) {
        run.attempt += strcmp(results->runs.at[i].lineage, run.lineage) == 0;
    }
    return add(output, RECORD_RUN, &run);
}

size_t output_add_device(Output *output, const DeviceRecord *record) {
    return add(output, RECORD_DEVICE, record);
}

size_t output_add_case(Output *output, const CaseRecord *record) {
    return add(output, RECORD_CASE, record);
}

size_t output_add_trial(Output *output, const TrialRecord *record) {
    return add(output, RECORD_TRIAL, record);
}

size_t output_add_roof(Output *output, const RoofRecord *record) {
    return add(output, RECORD_ROOF, record);
}

/* False leaves errno set. A new journal appears by a rename, so it always has its start. */
static bool open_journal(Output *output) {
    bool is_new = output->kept_size == 0;
    const char *path = output->journal_path;
    const char *first = is_new ? file_temporary_name(&output->arena, path) : path;
    int fd = open(first, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
    if (fd < 0) {
        return false;
    }
    Buf start = {0};
    journal_put_start(&start, output->stands_alone);
    bool opened = ftruncate(fd, output->kept_size) == 0 &&
                  (!is_new || (file_write_all(fd, start.data, start.size) &&
                               (fsync(fd) == 0 || errno == EINVAL) && rename(first, path) == 0));
    int code = errno;
    buf_free(&start);
    if (opened) {
        output->journal = fd;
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
                         output->path);
    }
    return STATUS_OK;
}

Status output_flush(Output *output, Error *error) {
    TRY(refuse_if_taken_over(output, error));
    if (output->journal_errno == 0 && output->queue.size > 0) {
        if ((output->journal >= 0 || open_journal(output)) &&
            file_write_all(output->journal, output->queue.data, output->queue.size)) {
            output->unsynced = true;
        } else {
            output->journal_errno = errno;
        }
    }
    buf_clear(&output->queue);
    if (output->journal_errno != 0) {
        return error_set(error, STATUS_FAILED,
                         "cannot write %s: %s; what was written is kept, and --resume goes on",
                         output->journal_path, strerror(output->journal_errno));
    }
    return STATUS_OK;
}

static Status confirm_owner(Output *output, Error *error) {
    pthread_mutex_lock(&output->mutex);
    beat(output);
    pthread_mutex_unlock(&output->mutex);
    return refuse_if_taken_over(output, error);
}

static Status write_files(Output *output, const Results *results, bool keeps_journal,
                          Error *error) {
    Arena arena = {0};
    Contests contests = ranking_contests(&arena, results);
    Verdicts verdicts = ranking_judge_each(&arena, results, &contests);
    Winners winners = winners_describe(&arena, results, &verdicts);
    Status status = result_file_write(output->path, results, &contests, &winners, error);
    if (status == STATUS_OK) {
        status = winners_write(output->winners_path, &winners, error);
    }
    if (status == STATUS_OK && !keeps_journal && unlink(output->journal_path) != 0 &&
        errno != ENOENT) {
        status = error_from_errno(error, "cannot remove %s", output->journal_path);
    }
    arena_free(&arena);
    return status;
}

Status output_finish(Output *output, bool complete, Error *error) {
    TRY(confirm_owner(output, error));
    /* A journal that lacks records, or is not this run's, would hide what the result file has. */
    Error unused;
    bool is_whole = output_flush(output, &unused) == STATUS_OK && output->journal >= 0;
    return write_files(output, output->results, is_whole && !complete, error);
}

Status output_write(const char *path, bool overwrite, const Results *results, Error *error) {
    Output *output = make_output(NULL);
    Status status = take(output, path, error);
    if (status == STATUS_OK && !overwrite && holds_result(output)) {
        status = error_at(error, (Place){path, 0}, "already exists; add --overwrite to replace it");
    }
    if (status == STATUS_OK) {
        status = write_files(output, results, false, error);
    }
    output_close(output);
    return status;
}

void output_close(Output *output) {
    if (output == NULL) {
        return;
    }
    if (output->keeper_runs) {
        pthread_mutex_lock(&output->mutex);
        output->closing = true;
        pthread_cond_signal(&output->wake);
        pthread_mutex_unlock(&output->mutex);
        pthread_join(output->keeper, NULL);
    }
    if (output->journal >= 0) {
        close(output->journal);
    }
    owner_release(&output->owner);
    pthread_cond_destroy(&output->wake);
    pthread_mutex_destroy(&output->mutex);
    buf_free(&output->queue);
    arena_free(&output->arena);
    free(output);
}
