#include "kernel/kernel_wire.h"

#include "core/call_wire.h"
#include "kernel/rules.h"
#include "util/yaml_wire.h"

void kernel_write(Buf *out, const Kernel *kernel) {
    yaml_wire_write(out, kernel->rules->descriptor);
    wire_put_text(out, kernel->rules->folder);
    wire_put_optional_text(out, kernel->is_inline ? kernel->op : NULL);
    source_write(out, &kernel->source);
}

Status kernel_read(WireReader *in, Arena *arena, const Kernel **kernel, Error *error) {
    const YamlNode *descriptor = yaml_wire_read(in, arena);
    Source source;
    DescriptorOrigin origin = {.folder = wire_get_text(in, arena), .source = &source};
    origin.op = wire_get_optional_text(in, arena);
    source_read(in, arena, &source);
    return rules_read_descriptor(arena, descriptor, origin, kernel, error);
}
