#include "base/lines.h"

#include "base/limits.h"
#include "base/size.h"
#include "base/utf8.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CHUNK_BYTES = 1 << 16 };

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

struct LineReader {
    int fd;
    Place place;
    Encoding encoding;
    bool at_end;
    unsigned char raw[CHUNK_BYTES];
    size_t raw_size; /* bytes not yet decoded */
    Buf text;        /* decoded */
    size_t start;    /* of what is not yet consumed */
    size_t feed;     /* there is no line feed from `start` up to here */
    /* A lone carriage return ends a line. Where the file has line feeds too it comes from a
     * progress bar, and leaves the line's number as grep and editors count it. */
    bool counts_returns;
    bool continues_line;
    Buf peeked;
    Status status;
    Error error;
};

static const char byte_order_mark[] = "\xef\xbb\xbf";

static uint32_t utf16_unit(const LineReader *reader, size_t at) {
    size_t high = reader->encoding == ENCODING_UTF16_LE;
    return (uint32_t)reader->raw[at + high] << 8 | reader->raw[at + 1 - high];
}

static void decode_utf16(LineReader *reader) {
    size_t at = 0;
    /* The last unit waits for the next chunk, which may hold the other half of its pair. */
    while (at + (reader->at_end ? 2 : 4) <= reader->raw_size) {
        uint32_t unit = utf16_unit(reader, at);
        uint32_t pair =
            at + 4 <= reader->raw_size ? utf8_join_surrogates(unit, utf16_unit(reader, at + 2)) : 0;
        utf8_add(&reader->text, pair != 0 ? pair : unit);
        at += pair != 0 ? 4 : 2;
    }
    reader->raw_size -= at;
    memmove(reader->raw, reader->raw + at, reader->raw_size);
}

static void decode(LineReader *reader) {
    if (reader->encoding == ENCODING_UTF8) {
        buf_add(&reader->text, reader->raw, reader->raw_size);
        reader->raw_size = 0;
    } else {
        decode_utf16(reader);
    }
}

static void read_raw(LineReader *reader) {
    while (reader->raw_size < CHUNK_BYTES && !reader->at_end) {
        ssize_t got =
            read(reader->fd, reader->raw + reader->raw_size, CHUNK_BYTES - reader->raw_size);
        if (got > 0) {
            reader->raw_size += (size_t)got;
        } else if (got == 0) {
            reader->at_end = true;
        } else if (errno != EINTR) {
            reader->at_end = true;
            reader->status =
                error_at(&reader->error, (Place){reader->place.file, 0}, "%s", strerror(errno));
        }
    }
}

static void refill(LineReader *reader) {
    if (reader->start > 0) {
        buf_drop_front(&reader->text, reader->start);
        reader->feed -= size_min(reader->feed, reader->start);
        reader->start = 0;
    }
    read_raw(reader);
    decode(reader);
}

static bool raw_starts_with(const LineReader *reader, const char *magic, size_t size) {
    return reader->raw_size >= size && memcmp(reader->raw, magic, size) == 0;
}

/* Without a mark, UTF-16 shows by the zero bytes of its first two characters. */
static Encoding guess_encoding(const LineReader *reader) {
    const unsigned char *raw = reader->raw;
    if (raw_starts_with(reader, "\xff\xfe", 2) || (raw[0] && !raw[1] && raw[2] && !raw[3])) {
        return ENCODING_UTF16_LE;
    }
    if (raw_starts_with(reader, "\xfe\xff", 2) || (!raw[0] && raw[1] && !raw[2] && raw[3])) {
        return ENCODING_UTF16_BE;
    }
    return ENCODING_UTF8;
}

static void refuse_known_binary(LineReader *reader) {
    static const struct {
        const char *magic;
        size_t size;
        const char *cause;
    } kinds[] = {
        {"\x1f\x8b", 2, "is compressed with gzip; unpack it, or pipe it in with zcat"},
        {"\x28\xb5\x2f\xfd", 4, "is compressed with zstd; unpack it, or pipe it in with zstdcat"},
        {"\3757zXZ", 5, "is compressed with xz; unpack it, or pipe it in with xzcat"},
        {"PK\3\4", 4, "is a zip archive or a spreadsheet; unpack it, or save it as CSV"},
        {"\211HDF", 4, "is an HDF5 file, where text is expected"},
        {"\xff\xfe\0\0", 4, "is UTF-32; save it as UTF-8"},
        {"\0\0\xfe\xff", 4, "is UTF-32; save it as UTF-8"},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (raw_starts_with(reader, kinds[i].magic, kinds[i].size)) {
            reader->status = error_at(&reader->error, reader->place, "%s", kinds[i].cause);
        }
    }
}

/* Joined files have a mark at the start of each part. */
static void skip_mark(LineReader *reader) {
    const char *at = reader->text.data + reader->start;
    if (at[0] == byte_order_mark[0] && strncmp(at, byte_order_mark, 3) == 0) {
        reader->start += 3;
    }
}

Status lines_open(const char *path, LineReader **reader, Error *error) {
    bool is_stdin = strcmp(path, "-") == 0;
    Place place = {is_stdin ? "<stdin>" : path, 0};
    int fd = is_stdin ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0) : open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        return error_at(error, place, "%s", strerror(errno));
    }
    LineReader *opened = mem_alloc(1, sizeof *opened);
    opened->fd = fd;
    opened->place = place;
    read_raw(opened);
    refuse_known_binary(opened);
    if (opened->status != STATUS_OK) {
        return lines_close(opened, error);
    }
    opened->encoding = opened->raw_size < 2 ? ENCODING_UTF8 : guess_encoding(opened);
    buf_add(&opened->text, "", 0);
    decode(opened);
    skip_mark(opened);
    opened->counts_returns = memchr(opened->text.data, '\n', opened->text.size) == NULL;
    *reader = opened;
    return STATUS_OK;
}

const char *lines_peek(LineReader *reader) {
    buf_clear(&reader->peeked);
    buf_add(&reader->peeked, reader->text.data + reader->start, reader->text.size - reader->start);
    for (char *at = reader->peeked.data; (at = strchr(at, '\r')) != NULL; at++) {
        *at = at[1] == '\n' ? '\r' : '\n';
    }
    return reader->peeked.data;
}

/* The offset from `start` of the first line ending, looked for from `searched` on. */
static size_t find_ending(LineReader *reader, size_t searched) {
    const char *data = reader->text.data;
    size_t from = reader->start + searched;
    reader->feed = size_max(reader->feed, from);
    const char *feed = memchr(data + reader->feed, '\n', reader->text.size - reader->feed);
    reader->feed = feed == NULL ? reader->text.size : (size_t)(feed - data);
    const char *back = memchr(data + from, '\r', reader->feed - from);
    return (back == NULL ? reader->feed : (size_t)(back - data)) - reader->start;
}

/* Has the next line and the byte after its ending in the buffer, or all of the file. */
static size_t load_line(LineReader *reader) {
    size_t length = find_ending(reader, 0);
    while (reader->start + length + 1 >= reader->text.size && !reader->at_end) {
        if (length > LIMIT_LINE_BYTES) {
            Place place = {reader->place.file, reader->place.line + (reader->place.line < INT_MAX)};
            reader->status =
                error_at(&reader->error, place, "the line is longer than the limit of %d MiB",
                         LIMIT_LINE_BYTES >> 20);
            break;
        }
        refill(reader);
        length = find_ending(reader, length);
    }
    return length;
}

bool lines_next(LineReader *reader, char **line, size_t *length) {
    size_t end = reader->status == STATUS_OK ? load_line(reader) : 0;
    if (reader->status != STATUS_OK || reader->start == reader->text.size) {
        return false;
    }
    end += reader->start;
    skip_mark(reader);
    char *ending = reader->text.data + end;
    *line = reader->text.data + reader->start;
    *length = end - reader->start;
    reader->place.line += !reader->continues_line && reader->place.line < INT_MAX;
    bool is_pair = ending[0] == '\r' && ending[1] == '\n';
    reader->continues_line = ending[0] == '\r' && !is_pair && !reader->counts_returns;
    reader->start = size_min(end + 1 + is_pair, reader->text.size);
    *ending = '\0';
    return true;
}

Place lines_place(const LineReader *reader) {
    return reader->place;
}

/* Makes the text valid UTF-8 with "\n" endings. It stops at a NUL, and returns how far it came. */
static size_t add_normalised(Buf *out, const char *text) {
    const char *at = text;
    while (*at != '\0') {
        const char *plain = at;
        while (*at != '\0' && *at != '\r' && (unsigned char)*at < 0x80) {
            at++;
        }
        buf_add(out, plain, (size_t)(at - plain));
        if (*at == '\r') {
            buf_add_char(out, '\n');
            at += at[1] == '\n' ? 2 : 1;
        } else if (*at != '\0') {
            uint32_t character = 0;
            at += utf8_read(at, &character);
            utf8_add(out, character);
        }
    }
    return (size_t)(at - text);
}

Status lines_read_rest(LineReader *reader, size_t limit_bytes, Arena *arena, const char **text,
                       Error *error) {
    while (!reader->at_end && reader->text.size - reader->start <= limit_bytes) {
        refill(reader);
    }
    if (reader->status != STATUS_OK) {
        *error = reader->error;
        return reader->status;
    }
    size_t size = reader->text.size - reader->start;
    if (size > limit_bytes) {
        return error_at(error, (Place){reader->place.file, 0},
                        "is larger than the limit of %zu bytes", limit_bytes);
    }
    Buf normal = {0};
    bool is_text = add_normalised(&normal, reader->text.data + reader->start) == size;
    buf_free(&reader->text);
    buf_add(&reader->text, "", 0);
    reader->start = reader->feed = 0;
    *text = buf_finish(&normal, arena);
    if (!is_text) {
        Place place = {reader->place.file, reader->place.line + 1};
        for (const char *at = *text; *at != '\0'; at++) {
            place.line += *at == '\n';
        }
        return error_at(error, place, "has a NUL byte, so it is not a text file");
    }
    return STATUS_OK;
}

Status lines_close(LineReader *reader, Error *error) {
    if (reader == NULL) {
        return STATUS_OK;
    }
    Status status = reader->status;
    if (status != STATUS_OK) {
        *error = reader->error;
    }
    close(reader->fd);
    buf_free(&reader->text);
    buf_free(&reader->peeked);
    free(reader);
    return status;
}

Status lines_read_file(const char *path, size_t limit_bytes, Arena *arena, const char **text,
                       Error *error) {
    LineReader *reader = NULL;
    Status status = lines_open(path, &reader, error);
    if (reader != NULL) {
        status = lines_read_rest(reader, limit_bytes, arena, text, error);
    }
    Status closing = lines_close(reader, error);
    return status == STATUS_OK ? closing : status;
}

size_t lines_drop_colours(char *line, size_t length) {
    char *to = memchr(line, '\033', length);
    if (to == NULL) {
        return length;
    }
    for (const char *from = to; *from != '\0';) {
        if (from[0] == '\033' && from[1] == '[') {
            from += 2 + strspn(from + 2, "0123456789;?");
            from += isalpha((unsigned char)*from) != 0;
        } else {
            *to++ = *from++;
        }
    }
    *to = '\0';
    return (size_t)(to - line);
}
