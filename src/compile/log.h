/* Compiler logs. A compiler knows a source's files only by number, since one cache entry serves
 * every copy of a kernel; the real paths are put in when the log is shown. */
#pragma once

#include "core/call.h"

/* The name that a compiler is given for `source->files.items[index]`. */
const char *compile_file_name(Arena *arena, size_t index);
/* Whether `path` ends in such a name. */
bool compile_file_index(const char *path, size_t *index);

/* Replaces the numbered names by real paths, and writes each position as FILE:LINE. */
const char *compile_log_name_files(Arena *arena, const Source *source, const char *log);
/* The first line that reports an error, or else the first line. */
const char *compile_log_reason(Arena *arena, const char *log);
/* Whether the same program might compile at another time or on another node. */
bool compile_log_blames_machine(const char *log);
/* The system's words for a full or failing disk, if the log has them; else NULL. */
const char *compile_log_disk_fault(const char *log);
