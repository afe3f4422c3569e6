/* Blocks the stream until the host has queued all the launches that are to be timed, so that
 * they run back to back and the host's delays are not measured. It polls a counter in host
 * memory, which takes a microsecond or more, and gives up after about a tenth of a second.
 * Without that limit it would deadlock when a profiler or a full queue makes the host wait for
 * this kernel. */
extern "C" __global__ void gate_wait(const volatile unsigned *opened, int ticket) {
    for (int polls = 0; polls < 100000 && int(*opened - unsigned(ticket)) < 0; polls++) {
    }
}
