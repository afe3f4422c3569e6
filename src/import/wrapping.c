#include "import/wrapping.h"

#include "util/suggest.h"

#include <ctype.h>
#include <string.h>

enum { FLAGS_OF_A_LOGGED_COMMAND = 10 };

static const char gaps[] = " \t\r\n";
/* The long flags that shape a problem, in hipblaslt-bench, rocblas-bench and MIOpenDriver. */
static const char long_flags[] =
    "sizem sizen sizek lda ldb ldc ldd lde stride_a stride_b stride_c stride_d stride_e alpha beta "
    "transA transB transposeA transposeB batch_count a_type b_type c_type d_type compute_type "
    "compute_input_typeA compute_input_typeB scale_type bias_type bias_vector bias_source scaleA "
    "scaleB scaleC scaleD scaleE scaleAlpha_vector amaxD swizzleA swizzleB grouped_gemm gradient "
    "use_e activation_type algo_method solution_index precision function math_mode batchsize "
    "in_channels out_channels in_d in_h in_w fil_d fil_h fil_w pad_d pad_h pad_w pad_mode "
    "conv_stride_d conv_stride_h conv_stride_w dilation_d dilation_h dilation_w group_count "
    "spatial_dim in_layout fil_layout out_layout in_cast_type wei_cast_type out_cast_type forw";

/* Moves `*at` to the next word, and returns its length: 0 at the end. */
static size_t next_word(const char **at) {
    *at += strspn(*at, gaps);
    return strcspn(*at, gaps);
}

/* The length of the flag's name with its dashes, or 0 if the word is no flag. */
static size_t flag_length(const char *word, size_t length) {
    size_t dashes = strspn(word, "-");
    if (dashes < 1 || dashes > 2 || isdigit((unsigned char)word[dashes])) {
        return 0;
    }
    size_t end = dashes + word_length(word + dashes);
    if (dashes == 1 && length == 2 && strchr("@!#^$%&", word[1]) != NULL) { /* of MIOpenDriver */
        return length;
    }
    return end > dashes && (end == length || word[end] == '=') ? end : 0;
}

static bool is_long_flag(const char *word, size_t length) {
    char name[32] = "";
    if (length <= 2 || length >= sizeof name || word[1] != '-') {
        return false;
    }
    memcpy(name, word + 2, length - 2);
    return word_is_among(name, long_flags);
}

bool wrapping_is_cut_flag(const char *name) {
    size_t length = strlen(name);
    for (const char *at = long_flags; *at != '\0'; at += strcspn(at, " ")) {
        if (next_word(&at) > length && strncmp(at, name, length) == 0) {
            return true;
        }
    }
    return false;
}

static bool names_script(const char *word, size_t length) {
    return length > 3 &&
           (strncmp(word + length - 3, ".py", 3) == 0 || strncmp(word + length - 3, ".sh", 3) == 0);
}

static Fragment classify_without_flags(const char *first) {
    const char *at = first + strcspn(first, gaps);
    for (size_t length; (length = next_word(&at)) > 0; at += length) {
        if (strspn(at, "0123456789") < length && memchr(at, '=', length) == NULL) {
            return FRAGMENT_NONE;
        }
    }
    return strspn(first, "0123456789._") > 0 ? FRAGMENT_OF_WORD : FRAGMENT_WORD;
}

Fragment wrapping_classify(const char *line) {
    size_t flags = 0;
    size_t evidence = 0; /* two points make a fragment */
    bool is_other_command = false;
    size_t last_flag = 0; /* the length of the word before, if that was a flag */
    const char *first = line + strspn(line, gaps);
    size_t length = 0;
    for (const char *at = strchr(line, '-') == NULL ? "" : first;
         (length = next_word(&at)) > 0 && strchr("|;&>#", *at) == NULL; at += length) {
        size_t flag = flag_length(at, length);
        bool is_number = isdigit((unsigned char)at[strspn(at, "-")]);
        if (flag > 0) {
            flags++;
            evidence += at == first || is_long_flag(at, flag) ? 2 : 0;
        } else if (last_flag == 2 && is_number) {
            evidence++;
        } else if (flags == 0) {
            is_other_command |= names_script(at, length);
        } else {
            is_other_command |= last_flag == 0 && !is_number && strchr("-\\", *at) == NULL;
        }
        last_flag = flag;
    }
    if (flags > 0) {
        return evidence >= 2 && !is_other_command ? FRAGMENT_CERTAIN : FRAGMENT_POSSIBLE;
    }
    return classify_without_flags(first);
}

char wrapping_break(const char *text, size_t size, const char *line) {
    int last = size == 0 ? ' ' : (unsigned char)text[size - 1];
    bool is_at_blank =
        strchr(" \t,{", last) != NULL || strchr(" \t}", line[0]) != NULL ||
        (line[0] == '-' && last != '-' && flag_length(line, strcspn(line, gaps)) > 0);
    return is_at_blank ? BREAK_AT_BLANK : BREAK_UNKNOWN;
}

size_t wrapping_count_unknown(const char *text) {
    size_t count = 0;
    for (; (text = strchr(text, BREAK_UNKNOWN)) != NULL; text++) {
        count++;
    }
    return count;
}

char *wrapping_reading(Arena *arena, const char *text, uint32_t blanks) {
    char *reading = arena_strdup(arena, text);
    char *to = reading;
    for (; *text != '\0'; text++) {
        if (*text != BREAK_AT_BLANK && *text != BREAK_UNKNOWN) {
            *to++ = *text;
        } else if (*text == BREAK_AT_BLANK || (blanks & 1) != 0) {
            *to++ = ' ';
        }
        blanks >>= *text == BREAK_UNKNOWN ? 1 : 0;
    }
    *to = '\0';
    return reading;
}

/* Moves `*at` to the next flag, and returns its length: 0 at the end. */
static size_t next_flag(const char **at) {
    size_t length = 0;
    while ((length = next_word(at)) > 0 && flag_length(*at, length) == 0) {
        *at += length;
    }
    return length;
}

/* People leave out flags from line to line, but a logger does not. */
bool wrapping_is_start_of(const char *last, const char *before) {
    bool is_prefix = strlen(last) < strlen(before) && strncmp(last, before, strlen(last)) == 0;
    size_t shared = 0;
    for (size_t length; (length = next_flag(&last)) > 0; last += length, shared++) {
        size_t other = next_flag(&before);
        if (other < length || strncmp(last, before, length) != 0) {
            return false;
        }
        before += other;
    }
    size_t missing = 0;
    for (size_t length; (length = next_flag(&before)) > 0; before += length) {
        missing++;
    }
    bool is_logged = shared + missing >= FLAGS_OF_A_LOGGED_COMMAND;
    return (is_logged && missing > 0) || (is_prefix && (is_logged || shared + missing == 0));
}
