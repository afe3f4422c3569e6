/* Hides the prelude's names that CUDA's C++ libraries have other meanings for. */
#pragma push_macro("__all")
#pragma push_macro("__any")
#undef __all
#undef __any
#define intptr_t hs_cuda_intptr_t
#define uintptr_t hs_cuda_uintptr_t
