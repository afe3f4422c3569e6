/* Undoes before_cuda_library.h. */
#pragma pop_macro("__all")
#pragma pop_macro("__any")
#undef intptr_t
#undef uintptr_t
