#include "store/journal.h"

#include "util/wire.h"

#include <endian.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

/* A frame is the mark, the payload's size and its CRC-32, both little-endian, and the payload. */
enum { MARK = 0xf5, HEAD_BYTES = 9 };
enum { TAG_START, TAG_SCHEMA, TAG_RECORD, MAX_SCHEMAS = 256 };

static const char signature[] = "hipsweep journal\n";

static uint32_t crc32_of(const char *data, size_t size) {
    return (uint32_t)crc32(0, (const Bytef *)data, (uInt)size);
}

static size_t frame_begin(Buf *out, int tag) {
    static const uint8_t head[HEAD_BYTES] = {MARK};
    size_t start = out->size;
    buf_add(out, head, sizeof head);
    wire_put_int(out, tag);
    return start;
}

static void frame_end(Buf *out, size_t start) {
    char *head = out->data + start;
    size_t size = out->size - start - HEAD_BYTES;
    uint32_t words[] = {htole32((uint32_t)size), htole32(crc32_of(head + HEAD_BYTES, size))};
    memcpy(head + 1, words, sizeof words);
}

void journal_put_start(Buf *out, bool stands_alone) {
    buf_add_text(out, signature);
    size_t start = frame_begin(out, TAG_START);
    wire_put_int(out, FORMAT_VERSION);
    wire_put_int(out, stands_alone);
    frame_end(out, start);
}

static FieldType stored_type(const Field *field) {
    return field->type == FIELD_BINDINGS ? FIELD_TEXT : field->type;
}

void journal_put_schemas(Buf *out) {
    for (RecordKind kind = 0; kind < RECORD_KIND_COUNT; kind++) {
        const Schema *schema = &schemas[kind];
        size_t start = frame_begin(out, TAG_SCHEMA);
        wire_put_int(out, kind);
        wire_put_text(out, schema->name);
        wire_put_size(out, schema->field_count);
        for (size_t i = 0; i < schema->field_count; i++) {
            wire_put_text(out, schema->fields[i].name);
            wire_put_int(out, stored_type(&schema->fields[i]));
        }
        frame_end(out, start);
    }
}

void journal_put_record(Buf *out, RecordKind kind, const void *record) {
    size_t start = frame_begin(out, TAG_RECORD);
    wire_put_int(out, kind);
    fields_write(out, schemas[kind].fields, schemas[kind].field_count, record);
    frame_end(out, start);
}

bool journal_get_records(Bytes frames, RecordAdder *add, Results *results) {
    const char *head = frames.data;
    for (size_t left = frames.size; left > 0;) {
        uint32_t words[2] = {0};
        memcpy(words, head + 1, left < HEAD_BYTES ? 0 : sizeof words);
        size_t size = le32toh(words[0]);
        if (left < HEAD_BYTES + size || crc32_of(head + HEAD_BYTES, size) != le32toh(words[1])) {
            return false;
        }
        WireReader in = wire_reader(head + HEAD_BYTES, size);
        bool is_record = wire_get_int(&in) == TAG_RECORD;
        RecordKind kind = (RecordKind)wire_get_below(&in, RECORD_KIND_COUNT);
        Arena arena = {0};
        Record record;
        memset(&record, 0, schemas[kind].size);
        fields_read(&in, &arena, schemas[kind].fields, schemas[kind].field_count, &record);
        if (is_record && !in.damaged) {
            add(results, kind, &record);
        }
        arena_free(&arena);
        if (!is_record || in.damaged) {
            return false;
        }
        head += HEAD_BYTES + size;
        left -= HEAD_BYTES + size;
    }
    return true;
}

/* Reads the frame at `at`, which is the file's current position. False unless it is intact. */
static bool read_frame(JournalReader *reader, off_t at) {
    uint32_t words[2];
    if (getc(reader->file) != MARK || fread(words, sizeof words, 1, reader->file) != 1) {
        return false;
    }
    size_t size = le32toh(words[0]);
    if (size == 0 || (off_t)size > reader->size - at - HEAD_BYTES) {
        return false;
    }
    Buf *payload = &reader->payload;
    if (size > payload->capacity) {
        payload->data = mem_resize(payload->data, size, 1);
        payload->capacity = size;
    }
    payload->size = fread(payload->data, 1, size, reader->file);
    if (payload->size != size || crc32_of(payload->data, size) != le32toh(words[1])) {
        return false;
    }
    reader->whole_size = at + HEAD_BYTES + (off_t)size;
    return true;
}

/* Looks past damage for the next whole frame, so that one bad block costs only its own records. */
static bool next_frame(JournalReader *reader) {
    off_t start = reader->whole_size;
    off_t at = start;
    while (!read_frame(reader, at)) {
        if (fseeko(reader->file, ++at, SEEK_SET) != 0) {
            return false;
        }
        for (int byte = 0; (byte = getc(reader->file)) != MARK; at++) {
            if (byte == EOF || at >= reader->size) {
                return false;
            }
        }
        ungetc(MARK, reader->file);
    }
    if (at > start && !reader->skims) {
        notice("%s: left out %lld damaged bytes at byte %lld", reader->path,
               (long long)(at - start), (long long)start);
    }
    return true;
}

Status journal_open(const char *path, JournalReader *reader, Error *error) {
    enum { START_BYTES = sizeof signature - 1 + HEAD_BYTES + 3 };
    SourceLoc loc = {path, 0};
    *reader = (JournalReader){.path = path, .file = fopen(path, "rbe")};
    struct stat about;
    if (reader->file == NULL || fstat(fileno(reader->file), &about) != 0) {
        bool absent = errno == ENOENT || errno == ENOTDIR;
        return absent ? STATUS_OK : error_at(error, loc, "%s", strerror(errno));
    }
    reader->size = about.st_size;
    char start[sizeof signature - 1];
    size_t size = fread(start, 1, sizeof start, reader->file);
    if (ferror(reader->file) || memcmp(start, signature, size) != 0) {
        return error_at(error, loc, "is not a hipsweep journal; move it away");
    }
    if (reader->size < START_BYTES) {
        journal_close(reader);
        return STATUS_OK;
    }
    bool whole = read_frame(reader, (off_t)size);
    WireReader in = wire_reader(reader->payload.data, reader->payload.size);
    if (!whole || wire_get_int(&in) != TAG_START) {
        return error_at(error, loc, "its start is damaged; move it away");
    }
    TRY(schema_check_version(path, wire_get_int(&in), error));
    reader->stands_alone = wire_get_int(&in) != 0;
    reader->start_size = reader->whole_size;
    return STATUS_OK;
}

/* What a schema frame said about the records that carry its number. */
typedef struct {
    bool known;
    bool is_guessed; /* no schema frame has named it yet */
    RecordKind kind;
    const Field *fields;
    size_t field_count;
} StoredSchema;

typedef struct {
    Record record;
    Samples discarded; /* receives each field that this release lacks; no field is larger */
} StoredRecord;

static Field find_field(const Schema *schema, const char *name, FieldType type) {
    for (size_t i = 0; i < schema->field_count; i++) {
        if (stored_type(&schema->fields[i]) == type && strcmp(schema->fields[i].name, name) == 0) {
            return schema->fields[i];
        }
    }
    return (Field){.type = type == FIELD_CHOICE ? FIELD_TEXT : type,
                   .offset = offsetof(StoredRecord, discarded)};
}

static StoredSchema get_schema(WireReader *in, Arena *arena) {
    const char *name = wire_get_text(in, arena);
    RecordKind kind = 0;
    while (kind < RECORD_KIND_COUNT && strcmp(schemas[kind].name, name) != 0) {
        kind++;
    }
    bool known = kind < RECORD_KIND_COUNT;
    size_t count = known ? wire_get_count(in) : 0;
    Field *fields = ARENA_NEW(arena, Field, count);
    for (size_t i = 0; i < count; i++) {
        const char *field = wire_get_text(in, arena);
        FieldType type = (FieldType)wire_get_below(in, FIELD_SAMPLES + 1);
        fields[i] = find_field(&schemas[kind], field, type);
    }
    return (StoredSchema){known, false, kind, fields, count};
}

static void get_record(WireReader *in, const StoredSchema *table, Migration *migration) {
    Arena arena = {0};
    StoredRecord stored;
    record_clear(&schemas[table->kind], &stored.record);
    /* A record of an older release lacks the last fields of a guessed schema. */
    for (size_t i = 0; i < table->field_count && !(table->is_guessed && in->left == 0); i++) {
        field_read(in, &arena, &table->fields[i], &stored);
    }
    if (!in->damaged && (!table->is_guessed || in->left == 0)) {
        migration_add(migration, table->kind, &stored.record);
    }
    in->damaged &= !table->is_guessed;
    arena_free(&arena);
}

Status journal_read(JournalReader *reader, RecordSink sink, Error *error) {
    SourceLoc loc = {reader->path, 0};
    Arena arena = {0};
    Migration migration = {.sink = sink};
    StoredSchema *tables = ARENA_NEW(&arena, StoredSchema, MAX_SCHEMAS);
    /* Until a schema frame is read, this release's is assumed. Otherwise damage to that one frame
     * would lose all the records of its table. */
    for (RecordKind kind = 0; kind < RECORD_KIND_COUNT; kind++) {
        tables[kind] =
            (StoredSchema){true, true, kind, schemas[kind].fields, schemas[kind].field_count};
    }
    Status status = STATUS_OK;
    while (status == STATUS_OK && reader->file != NULL && next_frame(reader)) {
        WireReader in = wire_reader(reader->payload.data, reader->payload.size);
        int64_t tag = wire_get_int(&in);
        if (tag == TAG_SCHEMA || tag == TAG_RECORD) {
            StoredSchema *table = &tables[wire_get_below(&in, MAX_SCHEMAS)];
            if (tag == TAG_SCHEMA) {
                *table = get_schema(&in, &arena);
            } else if (table->known) {
                get_record(&in, table, &migration);
            }
        }
        if (in.damaged) {
            status = error_at(error, loc,
                              "has a record that hipsweep %s cannot read; use a newer release",
                              HIPSWEEP_VERSION);
        }
    }
    if (status == STATUS_OK && reader->file != NULL && ferror(reader->file)) {
        status = error_at(error, loc, "%s", strerror(errno));
    }
    migration_free(&migration);
    arena_free(&arena);
    return status;
}

bool journal_skim(JournalReader *reader, RecordSink sink) {
    Error unused;
    reader->skims = true;
    Status status = journal_read(reader, sink, &unused);
    reader->skims = false;
    reader->whole_size = reader->start_size;
    return fseeko(reader->file, reader->start_size, SEEK_SET) == 0 && status == STATUS_OK;
}

void journal_close(JournalReader *reader) {
    if (reader->file != NULL) {
        fclose(reader->file);
    }
    buf_free(&reader->payload);
    reader->file = NULL;
}
