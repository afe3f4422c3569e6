#include "worker/library.h"

const Library *const backend_libraries[] = {NULL};
