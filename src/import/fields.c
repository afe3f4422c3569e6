#include "import/fields.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Commands are found quoted, in Markdown and in JSON strings, so quotes merely separate words. */
static const char word_gaps[] = " \t\"'`\\";
static const char command_ends[] = "|;&<>";

const char *word_meaning(const char *word, const Spellings *rows) {
    while (rows->words != NULL && !word_is_among(word, rows->words)) {
        rows++;
    }
    return rows->meaning;
}

/* Also drops the descriptor of a redirection such as 2>&1. */
static void cut_at_operator(char *text) {
    char *end = text + strcspn(text, command_ends);
    while (*end == '&' && end > text && end[-1] == '-') { /* a flag of MIOpenDriver */
        end += 1 + strcspn(end + 1, command_ends);
    }
    if (*end == '>' && end - text > 1 && isdigit((unsigned char)end[-1]) && end[-2] == ' ') {
        end--;
    }
    *end = '\0';
}

StringList command_words(Arena *arena, char *text) {
    cut_at_operator(text);
    StringList words = {0};
    char *rest = NULL;
    for (char *word = strtok_r(text, word_gaps, &rest); word != NULL && word[0] != '#';
         word = strtok_r(NULL, word_gaps, &rest)) {
        size_t length = strlen(word);
        while (length > 0 && (word[length - 1] == ',' || word[length - 1] == ')')) {
            word[--length] = '\0';
        }
        if (length > 0) {
            VEC_PUSH(arena, words, word);
        }
    }
    return words;
}

void fields_add(LogFields *fields, const char *name, const char *text) {
    VEC_PUSH(fields->arena, fields->items, (LogField){.name = name, .text = text});
}

void fields_imply(LogFields *fields, const char *name, const char *text) {
    VEC_PUSH(fields->arena, fields->items,
             (LogField){.name = name, .text = text, .is_implied = true});
}

void fields_fail(LogFields *fields, const char *format, ...) {
    if (fields->fault == NULL) {
        Error fault;
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(fault.text, sizeof fault.text, format, arguments);
        va_end(arguments);
        fields->fault = arena_strdup(fields->arena, fault.text);
    }
}

/* Word processors and web pages bring in characters that look like a dash or a space, and that
 * would hide a flag or a key. Only a path has a use for anything but ASCII. */
static void check_ascii(LogFields *fields, const char *word) {
    const char *at = word;
    while (*at != '\0' && isascii((unsigned char)*at)) {
        at++;
    }
    if (*at != '\0' && strchr(word, '/') == NULL) {
        fields_fail(fields,
                    "'%s' has a character that is not ASCII, such as a "
                    "typographic dash or space; type it again",
                    word);
    }
}

static const char omission_fault[] = "the record is cut short: a part of it was left out";

/* As log viewers and people shorten a long line. A path may have any name. */
static bool marks_omission(const char *word) {
    return (strstr(word, "...") != NULL || strcasestr(word, "truncated") != NULL) &&
           strchr(word, '/') == NULL;
}

static bool is_flag(const char *word) {
    return word[0] == '-' && word[1] != '\0' && word[1] != '.' && !isdigit((unsigned char)word[1]);
}

static void add_flag(LogFields *fields, const char *word) {
    const char *name = word + strspn(word, "-");
    const char *equals = strchr(name, '=');
    if (equals == NULL) {
        fields_add(fields, name, "");
    } else {
        fields_add(fields, arena_strndup(fields->arena, name, (size_t)(equals - name)), equals + 1);
    }
}

static void add_value(LogFields *fields, const char *word) {
    LogField *last = &fields->items.items[fields->items.count - 1];
    if (last->text[0] == '\0') {
        last->text = word;
        return;
    }
    LogField extra = {.name = last->name, .text = word, .is_extra_value = true, .is_unused = true};
    VEC_PUSH(fields->arena, fields->items, extra);
}

LogFields fields_from_command(Arena *arena, char *text, StringList *operands) {
    LogFields fields = {.arena = arena};
    const char *end = text + strcspn(text, command_ends);
    if (*end == '<' && marks_omission(end)) { /* and not a redirection */
        fields_fail(&fields, "%s", omission_fault);
    }
    StringList words = command_words(arena, text);
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        check_ascii(&fields, word);
        if (strcmp(word, "-") == 0 && i + 1 == words.count && fields.items.count > 0 &&
            fields.items.items[fields.items.count - 1].text[0] != '\0') {
            fields_fail(&fields, "the record is cut short: it ends in a dash");
        } else if (marks_omission(word)) {
            fields_fail(&fields, "%s", omission_fault);
        } else if (is_flag(word)) {
            add_flag(&fields, word);
        } else if (fields.items.count > 0) {
            add_value(&fields, word);
        } else {
            VEC_PUSH(arena, *operands, word);
        }
    }
    return fields;
}

static char *trim_entry(char *text) {
    static const char padding[] = " \t\"'";
    text += strspn(text, padding);
    for (size_t length = strlen(text); length > 0 && strchr(padding, text[length - 1]) != NULL;) {
        text[--length] = '\0';
    }
    return text;
}

LogFields fields_from_mapping(Arena *arena, char *text) {
    LogFields fields = {.arena = arena, .is_mapping = true};
    char *start = strchr(text, '{');
    char *end = strrchr(text, '}');
    if (start == NULL || end == NULL || end < start) {
        fields_fail(&fields, "the record is cut short");
        return fields;
    }
    *end = '\0';
    char *rest = NULL;
    for (char *entry = strtok_r(start + 1, ",", &rest); entry != NULL;
         entry = strtok_r(NULL, ",", &rest)) {
        char *colon = strchr(entry, ':');
        if (colon == NULL) {
            entry = trim_entry(entry);
            if (entry[0] != '\0') {
                fields_fail(&fields, "'%s' is not KEY: VALUE", entry);
            }
            continue;
        }
        *colon = '\0';
        const char *name = trim_entry(entry);
        check_ascii(&fields, name);
        if (strpbrk(name, " \t") != NULL) {
            fields_fail(&fields, "'%s' is not a key", name);
        }
        if (name[0] != '\0') {
            fields_add(&fields, name, trim_entry(colon + 1));
        }
    }
    return fields;
}

/* A bit for the first letter of each word, in either case. A record's fields are searched dozens of
 * times, and this rules nearly all of them out. */
static uint32_t initials_of(const char *words) {
    uint32_t initials = 0;
    for (const char *at = words; *at != '\0'; at++) {
        initials |= at == words || at[-1] == ' ' ? 1U << (*at & 31) : 0;
    }
    return initials;
}

static void replace(LogFields *fields, LogField *earlier, const LogField *later) {
    earlier->is_repeated = true;
    earlier->is_replaced = strcmp(earlier->text, later->text) != 0;
    if (earlier->is_replaced && fields->is_mapping) {
        fields_fail(fields, "the key '%s' is repeated", later->name);
    }
}

/* `are_synonyms` says that the names are spellings of one field, which should be given once. */
static LogField *find(LogFields *fields, const char *names, bool are_synonyms) {
    LogField *found = NULL;
    uint32_t initials = initials_of(names);
    for (size_t i = 0; i < fields->items.count; i++) {
        LogField *field = &fields->items.items[i];
        if ((initials >> (field->name[0] & 31) & 1) != 0 && word_is_among(field->name, names)) {
            field->was_read = true;
            if (are_synonyms && found != NULL && !field->is_extra_value && !field->is_implied) {
                replace(fields, found, field);
            }
            found = field->is_extra_value ? found : field;
        }
    }
    return found;
}

static void refuse(LogFields *fields, const LogField *field, const char *expected) {
    const char *hint = field->text[0] == '$' ? "; give the variable a value with --set" : "";
    fields_fail(fields, "%s is '%s', not %s%s", field->name, field->text, expected, hint);
}

const char *fields_text(LogFields *fields, const char *names, const char *fallback) {
    const LogField *field = find(fields, names, true);
    if (field != NULL && field->text[0] == '$') {
        refuse(fields, field, "a value");
    }
    return field == NULL ? fallback : field->text;
}

bool fields_has(LogFields *fields, const char *names) {
    return find(fields, names, false) != NULL;
}

static int64_t read_int(LogFields *fields, const LogField *field, int64_t fallback) {
    int64_t integer = fallback;
    if (field != NULL && !parse_int(field->text, &integer)) {
        refuse(fields, field, "an integer");
    }
    return integer;
}

int64_t fields_int(LogFields *fields, const char *names, int64_t fallback) {
    return read_int(fields, find(fields, names, true), fallback);
}

double fields_real(LogFields *fields, const char *names, double fallback) {
    const LogField *field = find(fields, names, true);
    double real = fallback;
    if (field != NULL && !parse_real(field->text, &real)) {
        refuse(fields, field, "a number");
    }
    return real;
}

bool fields_switch(LogFields *fields, const char *names) {
    LogField *field = find(fields, names, true);
    bool truth = field != NULL;
    if (field != NULL && field->text[0] != '\0' && !parse_bool(field->text, &truth)) {
        field->is_unused = true;
    }
    return truth;
}

Value fields_ints(LogFields *fields, const char *names) {
    VEC(int64_t) values = {0};
    for (size_t i = 0; i < fields->items.count; i++) {
        LogField *field = &fields->items.items[i];
        if (word_is_among(field->name, names)) {
            field->was_read = true;
            field->is_unused = field->is_repeated = field->is_replaced = false;
            VEC_PUSH(fields->arena, values, read_int(fields, field, 0));
        }
    }
    return value_list(values.items, values.count);
}

void fields_ignore(LogFields *fields, const char *names) {
    find(fields, names, false);
}
