#include "util/lines.h"

#include "util/limits.h"
#include "util/size.h"
#include "util/text.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

enum {
    CHUNK_BYTES = 1 << 16,
    GZIP_WINDOW_BITS = MAX_WBITS + 16, /* how zlib is asked for the gzip format */
    /* A log may have a stray byte anywhere, but a file that starts with several is not text. */
    CHECKED_START_BYTES = 256,
    MAX_STRAY_RUNS = 2,
};

struct LineReader {
    int fd;
    SourceLoc loc;
    bool at_end;
    bool had_ending;
    unsigned char raw[CHUNK_BYTES];
    z_stream stream; /* its input is what is left of `raw`, in a plain file too */
    bool is_gzip;
    bool in_gzip_member;
    Buf text;
    size_t start; /* of the text that is not yet consumed */
    /* A lone carriage return, as from a progress bar, ends a line but keeps its number, so that
     * numbers agree with grep and editors. */
    bool keeps_number;
    Status status;
    Error error;
};

static void fail(LineReader *reader, const char *cause) {
    if (reader->status == STATUS_OK) {
        reader->status = error_at(&reader->error, (SourceLoc){reader->loc.file, 0}, "%s", cause);
    }
    reader->at_end = true;
}

static void read_raw(LineReader *reader) {
    size_t size = 0;
    for (ssize_t got = 1; got != 0 && size < CHUNK_BYTES && !reader->at_end;) {
        got = read(reader->fd, reader->raw + size, CHUNK_BYTES - size);
        if (got >= 0) {
            size += (size_t)got;
        } else if (errno != EINTR) {
            fail(reader, strerror(errno));
        }
    }
    reader->stream.next_in = reader->raw;
    reader->stream.avail_in = (uInt)size;
}

/* gzread would be shorter, but it silently drops all that follows a member if the next member's
 * header is damaged, or if plain text was appended. */
static void inflate_chunk(LineReader *reader) {
    unsigned char chunk[CHUNK_BYTES];
    reader->stream.next_out = chunk;
    reader->stream.avail_out = CHUNK_BYTES;
    int code = inflate(&reader->stream, Z_NO_FLUSH);
    buf_add(&reader->text, chunk, CHUNK_BYTES - reader->stream.avail_out);
    reader->in_gzip_member = code != Z_STREAM_END;
    if (code == Z_STREAM_END) {
        inflateReset(&reader->stream);
    } else if (code != Z_OK) {
        fail(reader, "is a damaged or incomplete gzip file; zcat prints what is left of it");
    }
}

static void refill(LineReader *reader) {
    if (reader->start > 0) {
        buf_drop_front(&reader->text, reader->start);
        reader->start = 0;
    }
    z_stream *stream = &reader->stream;
    if (stream->avail_in == 0) {
        read_raw(reader);
    }
    if (stream->avail_in == 0 && !reader->in_gzip_member) {
        reader->at_end = true;
    } else if (reader->is_gzip) {
        inflate_chunk(reader);
    } else {
        buf_add(&reader->text, stream->next_in, stream->avail_in);
        stream->avail_in = 0;
    }
}

/* Files that were joined have a mark at the start of each part. */
static void skip_byte_order_mark(LineReader *reader) {
    static const char mark[] = "\xef\xbb\xbf";
    if (strncmp(reader->text.data + reader->start, mark, strlen(mark)) == 0) {
        reader->start += strlen(mark);
    }
}

static bool starts_as_text(const Buf *text) {
    size_t end = size_min(text->size, CHECKED_START_BYTES);
    size_t stray_runs = 0;
    for (size_t at = 0; at < end; at++) {
        size_t valid = text_valid_bytes(text->data + at);
        bool starts_run = valid > 0 || at == 0;
        at += valid;
        if (starts_run && at < end) {
            stray_runs++;
        }
    }
    return stray_runs <= MAX_STRAY_RUNS;
}

Status lines_refuse_encoding(SourceLoc loc, Error *error) {
    return error_at(error, loc,
                    "is not UTF-8 text. Convert another encoding with iconv, as in `iconv -f "
                    "UTF-16 -t UTF-8` or `iconv -f LATIN1 -t UTF-8`; unpack anything but gzip; "
                    "save a spreadsheet as CSV in UTF-8");
}

Status lines_open(const char *path, LineReader **reader, Error *error) {
    bool is_stdin = strcmp(path, "-") == 0;
    SourceLoc loc = {is_stdin ? "<stdin>" : path, 0};
    int fd = is_stdin ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0) : open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        return error_at(error, loc, "%s", strerror(errno));
    }
    LineReader *opened = mem_alloc(1, sizeof *opened);
    opened->fd = fd;
    opened->loc = loc;
    buf_add(&opened->text, "", 0);
    read_raw(opened);
    opened->is_gzip = memcmp(opened->raw, "\x1f\x8b", 2) == 0;
    if (opened->is_gzip && inflateInit2(&opened->stream, GZIP_WINDOW_BITS) != Z_OK) {
        fail(opened, "out of memory");
    }
    while (opened->text.size < CHUNK_BYTES && !opened->at_end) {
        refill(opened);
    }
    if (opened->status == STATUS_OK && !starts_as_text(&opened->text)) {
        opened->status = lines_refuse_encoding(loc, &opened->error);
    }
    if (opened->status != STATUS_OK) {
        return lines_close(opened, error);
    }
    skip_byte_order_mark(opened);
    *reader = opened;
    return STATUS_OK;
}

const char *lines_peek(const LineReader *reader) {
    return reader->text.data + reader->start;
}

/* The length of the next line, which is known to be at least `length`. */
static size_t find_ending(const LineReader *reader, size_t length) {
    const char *line = reader->text.data + reader->start;
    size_t size = reader->text.size - reader->start;
    length += strcspn(line + length, "\r\n");
    while (length < size && line[length] == '\0') {
        length += 1 + strcspn(line + length + 1, "\r\n");
    }
    return length;
}

static int next_number(const LineReader *reader) {
    int line = reader->loc.line;
    return reader->keeps_number || line == INT_MAX ? line : line + 1;
}

/* Buffers the next line and the byte after its ending, or else all of the file. */
static size_t load_line(LineReader *reader) {
    size_t length = find_ending(reader, 0);
    while (reader->start + length + 1 >= reader->text.size && !reader->at_end) {
        if (length > LIMIT_LINE_BYTES) {
            SourceLoc loc = {reader->loc.file, next_number(reader)};
            reader->status =
                error_at(&reader->error, loc, "the line is longer than the limit of %d MiB",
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
    skip_byte_order_mark(reader);
    char *ending = reader->text.data + end;
    *line = reader->text.data + reader->start;
    *length = end - reader->start;
    reader->loc.line = next_number(reader);
    bool is_crlf = ending[0] == '\r' && ending[1] == '\n';
    reader->keeps_number = ending[0] == '\r' && !is_crlf;
    reader->start = size_min(end + (is_crlf ? 2 : 1), reader->text.size);
    reader->had_ending = end < reader->text.size;
    *ending = '\0';
    return true;
}

bool lines_next_bytes(LineReader *reader, Bytes *bytes) {
    while (reader->start == reader->text.size && !reader->at_end) {
        refill(reader);
    }
    *bytes = (Bytes){reader->text.data + reader->start, reader->text.size - reader->start};
    reader->start = reader->text.size;
    return reader->status == STATUS_OK && bytes->size > 0;
}

bool lines_had_ending(const LineReader *reader) {
    return reader->had_ending;
}

SourceLoc lines_place(const LineReader *reader) {
    return reader->loc;
}

static void use_line_feeds(char *text) {
    char *to = strchrnul(text, '\r');
    for (const char *from = to; *from != '\0'; from++) {
        if (*from != '\r') {
            *to++ = *from;
        } else if (from[1] != '\n') {
            *to++ = '\n';
        }
    }
    *to = '\0';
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
    char *rest = reader->text.data + reader->start;
    size_t size = reader->text.size - reader->start;
    if (size > limit_bytes) {
        return error_at(error, (SourceLoc){reader->loc.file, 0},
                        "is larger than the limit of %zu bytes", limit_bytes);
    }
    size_t valid = text_valid_bytes(rest);
    if (valid < size) {
        SourceLoc loc = {reader->loc.file, next_number(reader)};
        for (size_t i = 0; i < valid; i++) {
            if (rest[i] == '\n') {
                loc.line++;
            }
        }
        return lines_refuse_encoding(loc, error);
    }
    use_line_feeds(rest);
    *text = arena_strdup(arena, rest);
    buf_free(&reader->text);
    buf_add(&reader->text, "", 0);
    reader->start = 0;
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
    if (reader->is_gzip) {
        inflateEnd(&reader->stream);
    }
    close(reader->fd);
    buf_free(&reader->text);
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
            if (isalpha((unsigned char)*from)) {
                from++;
            }
        } else {
            *to++ = *from++;
        }
    }
    *to = '\0';
    return (size_t)(to - line);
}
