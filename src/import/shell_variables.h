/* The variables of a shell script that is a list of commands. Nothing is ever run. */
#pragma once

#include "util/map.h"
#include "util/value.h"

/* Zeroed but for the first two fields, it has no variables. */
typedef struct {
    const Settings *sets; /* --set, which overrides the script */
    bool *set_is_used;    /* for each of them */
    Map positions;
    VEC(char *) values; /* NULL where one comes from the script's arguments, or from a command */
} ShellVariables;

/* Takes the assignments that a line starts with. True if it does nothing else. */
bool shell_assign(ShellVariables *script, const char *line);
/* Replaces $NAME, ${NAME} and ${NAME:-DEFAULT}. One with no value stays, as $NAME. */
void shell_expand(ShellVariables *script, const char *line, Buf *out);
void shell_free(ShellVariables *script);
