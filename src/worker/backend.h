/* What a worker needs of its device and its compiler. Each worker executable links one
 * implementation of each half. All work goes to one stream, in order. */
#pragma once

#include "rpc/protocol.h"

/* The back ends and the vendor libraries are also built into libhipsweep, where they are guests in
 * a user's process (guest.h), and so leave its environment and its files alone. */
#ifdef HIPSWEEP_GUEST
#define IS_GUEST true
#else
#define IS_GUEST false
#endif

/* The compiler. It needs no GPU and no driver. */

extern const char backend_name[];
/* The text for `Device.compiler`. */
Status toolchain_identify(Arena *arena, const char **identity, Error *error);
/* STATUS_BAD_INPUT: the program does not compile, and `log` says why. STATUS_FAILED: the fault is
 * the machine's, so the result must not be cached. It may also kill the process. */
Status toolchain_compile(const Program *program, const char *arch, Buf *binary, Buf *log,
                         Error *error);

/* The device. STATUS_UNSUPPORTED is a refusal that leaves it usable (no memory, an invalid launch,
 * a missing entry); after STATUS_FAILED, it is lost. */

typedef struct Module Module;
typedef struct Function Function;
typedef struct Graph Graph;
typedef struct Event Event;

typedef struct {
    int64_t registers;
    int64_t static_shared_bytes;
    int64_t spill_bytes;
} FunctionResources;

/* What `pci` would be for each slot; it opens none of them. Empty if every slot is a device of its
 * own, as on the cpu worker by default. */
Status backend_list_devices(Arena *arena, StringList *addresses, Error *error);
/* Fills in enough of `device` to compile for it, and is quicker than opening it. */
Status backend_describe(Arena *arena, int64_t slot, Device *device, Error *error);
/* Fills all of `device` but `compiler` and `libraries`. */
Status backend_open(Arena *arena, int64_t slot, Device *device, int64_t *visible_devices,
                    Error *error);
void backend_close(void);
int64_t backend_free_bytes(void);
/* 0 if unknown. */
int64_t backend_clock_mhz(void);

/* Aligned to 256 bytes or more. */
Status backend_alloc(int64_t bytes, void **memory, Error *error);
void backend_release(void *memory);
/* These two wait for the stream and for the copy. */
Status backend_upload(void *to, const void *from, int64_t bytes, Error *error);
Status backend_download(void *to, const void *from, int64_t bytes, Error *error);
Status backend_copy(void *to, const void *from, int64_t bytes, Error *error);
Status backend_set(void *to, int byte, int64_t bytes, Error *error);
Status backend_wait(Error *error);

Status backend_load(Bytes binary, Module **module, Error *error);
/* Frees its functions too. */
void backend_unload(Module *module);
Status backend_find(Module *module, const char *entry, Function **function,
                    FunctionResources *resources, Error *error);
/* `buffers` is what the launch's `Arg.buffer` indexes. */
Status backend_launch(Function *function, const Launch *launch, void *const *buffers, Error *error);

/* Between begin and end, launches, sets and copies are recorded and not run. */
Status backend_graph_begin(Error *error);
Status backend_graph_end(Graph **graph, Error *error);
Status backend_graph_launch(Graph *graph, Error *error);
void backend_graph_free(Graph *graph);

/* Work queued after hold does not start until open, which hides the host's delays. */
Status backend_gate_hold(Error *error);
Status backend_gate_open(Error *error);

Status backend_event_make(Event **event, Error *error);
Status backend_event_record(Event *event, Error *error);
/* Waits for `end`. */
Status backend_event_elapsed_us(Event *start, Event *end, double *elapsed_us, Error *error);
void backend_event_free(Event *event);
