/* The worker as a module. PyTorch must share its process to use its memory and its stream, and only
 * the user's own interpreter is sure to find the user's packages. So Python is the program. */
#include "util/files.h"
#include "worker/python/call.h"
#include "worker/requests.h"

void hipsweep_serve_with_python(PythonHook hook, const char *folder) {
    path_set_programs(folder);
    python_attach(hook);
    serve_requests();
}
