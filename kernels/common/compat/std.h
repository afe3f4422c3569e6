/* Stands for <type_traits>, <utility>, <limits>, <algorithm> and <array> on a GPU: what kernels
 * commonly use of them. A name that the compiler has already put in `std` hides the one here.
 * Tunables are macros by now, so the names within are ones that no tunable would have. */
#ifndef HIPSWEEP_COMPAT_STD_H
#define HIPSWEEP_COMPAT_STD_H

#include "common/prelude/std_names.h"

#define HS_STD __device__ constexpr

namespace hs_std {

typedef decltype(nullptr) nullptr_t;

template <class _T, _T _V> struct integral_constant {
    static constexpr _T value = _V;
    typedef _T value_type;
    typedef integral_constant type;
    HS_STD operator _T() const { return _V; }
    HS_STD _T operator()() const { return _V; }
};
template <bool _V> using bool_constant = integral_constant<bool, _V>;
typedef bool_constant<true> true_type;
typedef bool_constant<false> false_type;

template <class _T> struct type_identity { typedef _T type; };
template <class...> using void_t = void;
template <class _T> __device__ _T &&declval();

template <bool, class _T = void> struct enable_if {};
template <class _T> struct enable_if<true, _T> : type_identity<_T> {};
template <bool _V, class _T = void> using enable_if_t = typename enable_if<_V, _T>::type;
template <bool, class _T, class _U> struct conditional : type_identity<_T> {};
template <class _T, class _U> struct conditional<false, _T, _U> : type_identity<_U> {};
template <bool _V, class _T, class _U> using conditional_t = typename conditional<_V, _T, _U>::type;

#define HS_CHANGE(name, ...)                                                                       \
    template <class _T> struct name : type_identity<__VA_ARGS__> {};                               \
    template <class _T> using name##_t = typename name<_T>::type;
#define HS_STRIP(name, ...) template <class _T> struct name<__VA_ARGS__> : type_identity<_T> {};
HS_CHANGE(remove_const, _T) HS_STRIP(remove_const, const _T)
HS_CHANGE(remove_volatile, _T) HS_STRIP(remove_volatile, volatile _T)
HS_CHANGE(remove_reference, _T) HS_STRIP(remove_reference, _T &) HS_STRIP(remove_reference, _T &&)
HS_CHANGE(remove_pointer, _T) HS_STRIP(remove_pointer, _T *) HS_STRIP(remove_pointer, _T *const)
HS_CHANGE(remove_extent, _T) HS_STRIP(remove_extent, _T[])
template <class _T, size_t _N> struct remove_extent<_T[_N]> : type_identity<_T> {};
HS_CHANGE(remove_cv, remove_const_t<remove_volatile_t<_T>>)
HS_CHANGE(remove_cvref, remove_cv_t<remove_reference_t<_T>>)
HS_CHANGE(add_const, const _T)
HS_CHANGE(add_pointer, remove_reference_t<_T> *)
HS_CHANGE(underlying_type, __underlying_type(_T))

template <class _T> __device__ _T decayed(_T);
HS_CHANGE(decay, decltype(hs_std::decayed(declval<_T>())))
template <> struct decay<void> : type_identity<void> {};

template <class _T, class... _U> struct common_type : decay<_T> {};
template <class _T, class _U, class... _W> struct common_type<_T, _U, _W...>
    : common_type<decltype(true ? declval<_T>() : declval<_U>()), _W...> {};
template <class... _T> using common_type_t = typename common_type<_T...>::type;

template <class, class> constexpr bool is_same_v = false;
template <class _T> constexpr bool is_same_v<_T, _T> = true;
template <class _T, class _U> struct is_same : bool_constant<is_same_v<_T, _U>> {};
template <class _T, class... _U> constexpr bool is_among = (is_same_v<remove_cv_t<_T>, _U> || ...);

#define HS_TRAIT(name, ...)                                                                        \
    template <class _T> constexpr bool name##_v = __VA_ARGS__;                                     \
    template <class _T> struct name : bool_constant<name##_v<_T>> {};
HS_TRAIT(is_void, is_among<_T, void>)
HS_TRAIT(is_floating_point, is_among<_T, float, double, long double>)
HS_TRAIT(is_unsigned, is_among<_T, bool, unsigned char, unsigned short, unsigned, unsigned long, unsigned long long>)
HS_TRAIT(is_signed, is_floating_point_v<_T> || is_among<_T, char, signed char, short, int, long, long long>)
HS_TRAIT(is_arithmetic, is_signed_v<_T> || is_unsigned_v<_T>)
HS_TRAIT(is_integral, is_arithmetic_v<_T> && !is_floating_point_v<_T>)
HS_TRAIT(is_const, !is_same_v<_T, remove_const_t<_T>>)
HS_TRAIT(is_reference, !is_same_v<_T, remove_reference_t<_T>>)
HS_TRAIT(is_pointer, !is_same_v<_T, remove_pointer_t<_T>>)
HS_TRAIT(is_array, !is_same_v<_T, remove_extent_t<_T>>)
HS_TRAIT(is_enum, __is_enum(_T))
HS_TRAIT(is_class, __is_class(_T))
HS_TRAIT(is_empty, __is_empty(_T))
HS_TRAIT(is_standard_layout, __is_standard_layout(_T))
HS_TRAIT(is_trivially_copyable, __is_trivially_copyable(_T))
HS_TRAIT(is_scalar, is_arithmetic_v<_T> || is_enum_v<_T> || is_pointer_v<_T>)

template <class _T, class _U> constexpr bool is_base_of_v = __is_base_of(_T, _U);
template <class _T, class _U> struct is_base_of : bool_constant<is_base_of_v<_T, _U>> {};
template <class _T, class _U, class = void> struct is_convertible : false_type {};
template <class _T, class _U>
struct is_convertible<_T, _U, void_t<decltype(hs_std::decayed<_U>(declval<_T>()))>> : true_type {};
template <class _T, class _U> constexpr bool is_convertible_v = is_convertible<_T, _U>::value;
template <class... _T> constexpr bool conjunction_v = (_T::value && ...);
template <class... _T> constexpr bool disjunction_v = (_T::value || ...);
template <class... _T> struct conjunction : bool_constant<conjunction_v<_T...>> {};
template <class... _T> struct disjunction : bool_constant<disjunction_v<_T...>> {};
template <class _T> struct negation : bool_constant<!_T::value> {};

#define HS_SIGNED(name, sign)                                                                      \
    HS_CHANGE(name, conditional_t<is_among<_T, long, unsigned long>, sign long,                    \
                    conditional_t<sizeof(_T) == 8, sign long long,                                 \
                    conditional_t<sizeof(_T) == 4, sign int,                                       \
                    conditional_t<sizeof(_T) == 2, sign short, sign char>>>>)
HS_SIGNED(make_signed, signed)
HS_SIGNED(make_unsigned, unsigned)

template <class _T> HS_STD remove_reference_t<_T> &&move(_T &&_x) { return static_cast<remove_reference_t<_T> &&>(_x); }
template <class _T> HS_STD _T &&forward(remove_reference_t<_T> &_x) { return static_cast<_T &&>(_x); }
template <class _T> HS_STD _T &&forward(remove_reference_t<_T> &&_x) { return static_cast<_T &&>(_x); }
template <class _T> HS_STD void swap(_T &_x, _T &_y) { _T _z = _x; _x = _y; _y = _z; }
template <class _T> HS_STD const _T &min(const _T &_x, const _T &_y) { return _y < _x ? _y : _x; }
template <class _T> HS_STD const _T &max(const _T &_x, const _T &_y) { return _x < _y ? _y : _x; }
template <class _T> HS_STD const _T &clamp(const _T &_x, const _T &_low, const _T &_high) {
    return hs_std::min(hs_std::max(_x, _low), _high);
}
using ::memcpy, ::memset;

template <class _T, class _U> struct pair { _T first; _U second; };
template <class _T, class _U> HS_STD pair<_T, _U> make_pair(_T _x, _U _y) { return {_x, _y}; }

template <class _T, _T... _V> struct integer_sequence {
    typedef _T value_type;
    static HS_STD size_t size() { return sizeof...(_V); }
};
template <class _T, class _Half, bool _IsOdd> struct Doubled;
template <class _T, _T... _V, bool _IsOdd> struct Doubled<_T, integer_sequence<_T, _V...>, _IsOdd>
    : conditional<_IsOdd, integer_sequence<_T, _V..., _T(sizeof...(_V) + _V)..., _T(2 * sizeof...(_V))>,
                  integer_sequence<_T, _V..., _T(sizeof...(_V) + _V)...>> {};
template <class _T, size_t _N> struct Counted : Doubled<_T, typename Counted<_T, _N / 2>::type, _N % 2 != 0> {};
template <class _T> struct Counted<_T, 0> : type_identity<integer_sequence<_T>> {};
template <class _T, _T _N> using make_integer_sequence = typename Counted<_T, _N>::type;
template <size_t... _V> using index_sequence = integer_sequence<size_t, _V...>;
template <size_t _N> using make_index_sequence = make_integer_sequence<size_t, _N>;
template <class... _T> using index_sequence_for = make_index_sequence<sizeof...(_T)>;

template <class _T, size_t _N> struct array {
    typedef _T value_type;
    _T _items[_N];
    HS_STD _T &operator[](size_t _i) { return _items[_i]; }
    HS_STD const _T &operator[](size_t _i) const { return _items[_i]; }
    HS_STD _T *data() { return _items; }
    HS_STD const _T *data() const { return _items; }
    HS_STD _T *begin() { return _items; }
    HS_STD const _T *begin() const { return _items; }
    HS_STD _T *end() { return _items + _N; }
    HS_STD const _T *end() const { return _items + _N; }
    HS_STD size_t size() const { return _N; }
    HS_STD void fill(const _T &_x) { for (_T &_item : _items) _item = _x; }
};

template <class _T> struct numeric_limits {
    static_assert(is_integral_v<_T>, "numeric_limits knows only the integers, float and double");
    static constexpr bool is_specialized = true, is_integer = true, has_infinity = false;
    static constexpr bool is_signed = is_signed_v<_T>;
    static constexpr int digits = is_among<_T, bool> ? 1 : 8 * sizeof(_T) - is_signed;
    static HS_STD _T max() { return _T(~0ULL >> (64 - digits)); }
    static HS_STD _T min() { return is_signed ? -max() - 1 : 0; }
    static HS_STD _T lowest() { return min(); }
    static HS_STD _T epsilon() { return 0; }
    static HS_STD _T infinity() { return 0; }
};
#define HS_LIMITS(Real, prefix, bits)                                                              \
    template <> struct numeric_limits<Real> {                                                      \
        static constexpr bool is_specialized = true, is_integer = false, has_infinity = true;      \
        static constexpr bool is_signed = true;                                                    \
        static constexpr int digits = bits;                                                        \
        static HS_STD Real max() { return prefix##_MAX; }                                          \
        static HS_STD Real min() { return prefix##_MIN; }                                          \
        static HS_STD Real lowest() { return -max(); }                                             \
        static HS_STD Real epsilon() { return prefix##_EPSILON; }                                  \
        static HS_STD Real infinity() { return INFINITY; }                                         \
        static HS_STD Real quiet_NaN() { return NAN; }                                             \
    };
HS_LIMITS(float, FLT, 24)
HS_LIMITS(double, DBL, 53)

} // namespace hs_std

namespace std { using namespace hs_std; }

#endif
