/* Linked into sanitized programs, to keep libraries' leaks out of the reports and ours in. */
#include <dlfcn.h>

const char *__lsan_default_suppressions(void);

/* A leak's stack ends at its first frame in Open MPI, or in a libc function that keeps no frame
 * pointer. hipsweep does not call the one named here. HDF5 leaks on reading a damaged file. */
const char *__lsan_default_suppressions(void) {
    return "leak:libmpi.so\n"
           "leak:libopen-pal.so\n"
           "leak:libopen-rte.so\n"
           "leak:libpmix.so\n"
           "leak:libhwloc.so\n"
           "leak:libevent\n"
           "leak:/mca_\n"
           "leak:/pmix_mca_\n"
           "leak:/hwloc_\n"
           "leak:libmca_common\n"
           "leak:libhdf5\n"
           "leak:vasprintf\n";
}

/* A frame in a plug-in that has been unloaded has no name for a suppression to match. */
int dlclose(void *handle) {
    (void)handle;
    return 0;
}
