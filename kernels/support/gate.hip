/* Holds the stream until the host has queued what is to be timed. It gives up after about a tenth
 * of a second, a poll of host memory being a microsecond or more: a profiler, or a full queue,
 * makes the host wait for this kernel. */
extern "C" __global__ void gate_wait(const volatile unsigned *opened, int ticket) {
    for (int polls = 0; polls < 100000 && int(*opened - unsigned(ticket)) < 0; polls++) {
    }
}
