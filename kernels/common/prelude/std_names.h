/* Stands for <cstdint>, <cstddef> and <cmath>: the prelude's names, in namespace std. */
#ifndef HIPSWEEP_PRELUDE_STD_NAMES_H
#define HIPSWEEP_PRELUDE_STD_NAMES_H

namespace std {
using ::int16_t, ::int32_t, ::int64_t, ::int8_t, ::intptr_t, ::ptrdiff_t;
using ::size_t, ::uint16_t, ::uint32_t, ::uint64_t, ::uint8_t, ::uintptr_t;
using ::abs, ::fma, ::isfinite, ::isinf, ::isnan, ::ldexp;
#define HS_EXPORT(name) using ::name;
HS_MATH_OF_ONE(HS_EXPORT)
HS_MATH_OF_TWO(HS_EXPORT)
#undef HS_EXPORT
} // namespace std

#endif
