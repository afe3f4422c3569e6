#include "cli/command.h"

#include "util/suggest.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { HELP_COLUMN = 28, WIDTH = 100 };

typedef VEC(const Option *) OptionList;

/* An option's short form is the same in every command; "" if it has none. */
static const char *short_form(const Option *option) {
    static const char *const forms[][2] = {{"--output", "-o"}, {"--jobs", "-j"}, {"--help", "-h"}};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        if (strcmp(option->name, forms[i][0]) == 0) {
            return forms[i][1];
        }
    }
    return "";
}

static OptionList list_options(Arena *arena, const Command *command) {
    OptionList all = {0};
    for (size_t i = 0; i < COMMAND_OPTION_LISTS; i++) {
        for (const Option *o = command->options[i]; o != NULL && o->name != NULL; o++) {
            VEC_PUSH(arena, all, o);
        }
    }
    return all;
}

static const Option *find_option(Arena *arena, const Command *command, const char *name,
                                 Error *error) {
    OptionList all = list_options(arena, command);
    StringList names = {0};
    for (size_t i = 0; i < all.count; i++) {
        const Option *option = all.items[i];
        if (strcmp(option->name, name) == 0 || strcmp(short_form(option), name) == 0) {
            return option;
        }
        VEC_PUSH(arena, names, option->name);
    }
    suggest_refuse(error, (SourceLoc){0}, "option", name, names.items, names.count);
    return NULL;
}

/* Reads the option at `*at`, and steps over its value if that is the next word. */
static Status parse_option(const Command *command, Args *args, int *at, Error *error) {
    const char *word = args->argv[*at];
    const char *next = *at + 1 < args->argc ? args->argv[*at + 1] : NULL;
    bool is_joined = word[1] != '-' && isdigit((unsigned char)word[2]); /* as in -j4 */
    size_t length = is_joined ? 2 : strcspn(word, "=");
    size_t value_start = is_joined ? length : length + 1;
    const char *value = word[length] == '\0' ? NULL : word + value_start;
    const Option *option =
        find_option(args->arena, command, arena_strndup(args->arena, word, length), error);
    if (option == NULL) {
        return STATUS_BAD_INPUT;
    }
    SourceLoc loc = {option->name, 0};
    bool truth = true;
    if (value == NULL && next != NULL &&
        (option->value != NULL || (command->switches_take_bools && parse_bool(next, &truth)))) {
        value = next;
        ++*at;
    }
    if (option->value != NULL && value == NULL) {
        return error_at(error, loc, "needs a value: %s", option->value);
    }
    if (option->value == NULL) {
        if (value != NULL && !parse_bool(value, &truth)) {
            return error_at(error, loc, "is a switch, so it takes no value but true or false");
        }
        value = truth ? "true" : "false";
    }
    VEC_PUSH(args->arena, args->options, (Setting){option->name, value, loc});
    return STATUS_OK;
}

Status args_parse(const Command *command, Args *args, bool *wants_help, Error *error) {
    bool only_operands = false;
    for (int at = 2; at < args->argc; at++) {
        const char *word = args->argv[at];
        if (only_operands || word[0] != '-' || word[1] == '\0') {
            VEC_PUSH(args->arena, args->operands, word);
        } else if (strcmp(word, "--") == 0) {
            only_operands = true;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            *wants_help = true;
            return STATUS_OK;
        } else {
            TRY(parse_option(command, args, &at, error));
        }
    }
    if (args->operands.count > command->max_operands) {
        return error_set(error, STATUS_BAD_INPUT,
                         "unexpected argument '%s'; see hipsweep %s --help",
                         args->operands.items[command->max_operands], command->name);
    }
    if (args->operands.count < command->min_operands) {
        return error_set(error, STATUS_BAD_INPUT, "usage: hipsweep %s %s; see hipsweep %s --help",
                         command->name, command->operands, command->name);
    }
    return STATUS_OK;
}

void wrap_print(const char *text, int column, int indent) {
    while (*text != '\0') {
        int length = (int)strcspn(text, " \n");
        if (column > indent && column + 1 + length > WIDTH) {
            putchar('\n');
            column = 0;
        }
        int gap = column > 0 ? 1 : 0;
        column += printf("%*s%.*s", column < indent ? indent - column : gap, "", length, text);
        text += length;
        if (*text == '\n') {
            putchar('\n');
            column = 0;
        }
        text += *text == '\0' ? 0 : 1;
    }
    putchar('\n');
}

static void print_option(const Option *option) {
    const char *alias = short_form(option);
    int width = printf("  %s%s%s %s", alias, alias[0] != '\0' ? ", " : "", option->name,
                       option->value != NULL ? option->value : "");
    if (width >= HELP_COLUMN - 1) {
        putchar('\n');
        width = 0;
    }
    wrap_print(option->help, width, HELP_COLUMN);
}

void args_print_help(const Command *command) {
    printf("usage: hipsweep %s %s%s[OPTION...]\n\n", command->name, command->operands,
           command->operands[0] == '\0' ? "" : " ");
    wrap_print(command->summary, 0, 0);
    if (command->details != NULL) {
        putchar('\n');
        wrap_print(command->details, 0, 0);
    }
    Arena arena = {0};
    OptionList all = list_options(&arena, command);
    printf("\nOptions:\n");
    for (size_t i = 0; i < all.count; i++) {
        print_option(all.items[i]);
    }
    print_option(&(Option){"--help", NULL, "Print this text."});
    printf("\nExample:\n  %s\n", command->example);
    arena_free(&arena);
}

const char *args_text(const Args *args, const char *name, const char *fallback) {
    const Setting *setting = settings_find(&args->options, name);
    return setting == NULL ? fallback : setting->text;
}

bool args_flag(const Args *args, const char *name) {
    return strcmp(args_text(args, name, "false"), "true") == 0;
}

StringList args_all(const Args *args, const char *name) {
    StringList values = {0};
    for (size_t i = 0; i < args->options.count; i++) {
        if (strcmp(args->options.items[i].name, name) == 0) {
            VEC_PUSH(args->arena, values, args->options.items[i].text);
        }
    }
    return values;
}

Status args_int(const Args *args, const char *name, int64_t least, int64_t most, int64_t *value,
                Error *error) {
    const Setting *setting = settings_find(&args->options, name);
    if (setting == NULL) {
        return STATUS_OK;
    }
    int64_t parsed = 0;
    if (!parse_int(setting->text, &parsed) || parsed < least || parsed > most) {
        const char *upper =
            most == INT64_MAX ? "" : arena_printf(args->arena, " to %" PRId64, most);
        return error_at(error, setting->loc, "'%s' is not a whole number from %" PRId64 "%s",
                        setting->text, least, upper);
    }
    *value = parsed;
    return STATUS_OK;
}

Status args_positive_real(const Args *args, const char *name, double *value, Error *error) {
    const Setting *setting = settings_find(&args->options, name);
    if (setting == NULL) {
        return STATUS_OK;
    }
    double parsed = 0;
    if (!parse_real(setting->text, &parsed) || parsed <= 0) {
        return error_at(error, setting->loc, "'%s' is not a number above 0", setting->text);
    }
    *value = parsed;
    return STATUS_OK;
}

Status args_choice(const Args *args, const char *name, const char *const *choices, size_t count,
                   size_t *value, Error *error) {
    const Setting *setting = settings_find(&args->options, name);
    if (setting == NULL) {
        return STATUS_OK;
    }
    return suggest_choose(error, setting->loc, "value", setting->text, choices, count, value);
}
