#include "store/output_names.h"

#include "store/hdf5_file.h"
#include "util/files.h"

#include <dirent.h>
#include <fnmatch.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char result_ending[] = ".h5";
static const char journal_ending[] = ".journal";
static const char winners_ending[] = ".winners.yaml";
static const char owner_ending[] = ".owner";
static const char progress_ending[] = ".progress";

static bool has_ending(const char *path, const char *ending) {
    size_t length = strlen(path);
    return length > strlen(ending) && strcmp(path + length - strlen(ending), ending) == 0;
}

static bool is_hdf5(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode) && h5_has_signature(path);
}

OutputNames output_names(Arena *arena, const char *path) {
    bool is_journal = has_ending(path, journal_ending) && file_exists(path);
    const char *ending = is_journal ? journal_ending : result_ending;
    const char *stem =
        arena_strndup(arena, path, strlen(path) - (has_ending(path, ending) ? strlen(ending) : 0));
    const char *usual = arena_printf(arena, "%s%s", stem, result_ending);
    const char *beside = !file_exists(usual) && is_hdf5(stem) ? stem : usual;
    return (OutputNames){.result = is_journal ? beside : arena_strdup(arena, path),
                         .journal = arena_printf(arena, "%s%s", stem, journal_ending),
                         .winners = arena_printf(arena, "%s%s", stem, winners_ending),
                         .owner = arena_printf(arena, "%s%s", stem, owner_ending),
                         .progress = arena_printf(arena, "%s%s", stem, progress_ending)};
}

Status output_refuse_side_name(const char *path, Error *error) {
    static const char *const endings[] = {journal_ending, winners_ending, owner_ending};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (has_ending(path, endings[i])) {
            return error_at(error, (SourceLoc){path, 0},
                            "%s is for a file beside a result; for the result, give %.*s.h5",
                            endings[i], (int)(strlen(path) - strlen(endings[i])), path);
        }
    }
    return STATUS_OK;
}

bool output_is_result(const char *path) {
    return has_ending(path, result_ending) || has_ending(path, journal_ending) || is_hdf5(path);
}

bool output_has_journal(const char *path) {
    Arena arena = {0};
    bool exists = file_exists(output_names(&arena, path).journal);
    arena_free(&arena);
    return exists;
}

/* Whether `name` is PATH.HOST.PID.tmp, as file_temporary_name makes it. */
static bool is_temporary_of(const char *name, const char *path) {
    size_t stem = strlen(basename(path));
    return strncmp(name, basename(path), stem) == 0 &&
           fnmatch(".*.+([0-9]).tmp", name + stem, FNM_EXTMATCH) == 0;
}

void output_remove_temporaries(const OutputNames *names) {
    Arena arena = {0};
    DIR *folder = opendir(path_folder(&arena, names->result));
    arena_free(&arena);
    if (folder == NULL) {
        return;
    }
    for (const struct dirent *entry = NULL; (entry = readdir(folder)) != NULL;) {
        if (is_temporary_of(entry->d_name, names->result) ||
            is_temporary_of(entry->d_name, names->winners) ||
            is_temporary_of(entry->d_name, names->progress) ||
            is_temporary_of(entry->d_name, names->journal)) {
            unlinkat(dirfd(folder), entry->d_name, 0);
        }
    }
    closedir(folder);
}
