#include "worker/process/library.h"

const Library *const backend_libraries[] = {NULL};
