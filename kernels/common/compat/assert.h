/* Stands for <cassert> on a GPU. A failed assertion makes its trial `crashed`. */
#undef assert
#ifdef NDEBUG
#define assert(...) ((void)0)
#else
#define assert(...) ((__VA_ARGS__) ? (void)0 : __trap())
#endif
