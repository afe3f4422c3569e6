/* How a binary of the cpu worker describes a kernel or a constant that has a C++ name. Both C and
 * C++ read this. */
#ifndef HIPSWEEP_COMPAT_CPU_SYMBOL_H
#define HIPSWEEP_COMPAT_CPU_SYMBOL_H

typedef struct {
    void *data; /* of a constant */
    unsigned long bytes;
    /* Calls a kernel. Argument i is at `arguments + offsets[i]`. */
    void (*call)(const char *arguments, const unsigned long *offsets);
    unsigned long parameter_count;
    const unsigned long *parameter_bytes;
    int is_alone; /* the binary has no other kernel */
} HsCpuSymbol;

#ifdef __cplusplus
namespace hs {

template <int... I> struct Places {};
template <int N, int... I> struct PlacesBelow : PlacesBelow<N - 1, N - 1, I...> {};
template <int... I> struct PlacesBelow<0, I...> : Places<I...> {};

template <class Value> struct Argument {
    alignas(Value) char bytes[sizeof(Value)];
    Argument(const char *from) { memcpy(bytes, from, sizeof bytes); }
    Value &get() { return *(Value *)bytes; }
};

template <auto Kernel, class... Values> struct Entry {
    static constexpr unsigned long bytes[] = {sizeof(Values)..., 0};
    template <int... I> static void spread(const char *from, const unsigned long *at, Places<I...>) {
        Kernel(Argument<Values>(from + at[I]).get()...);
    }
    static void call(const char *from, const unsigned long *at) {
        spread(from, at, PlacesBelow<sizeof...(Values)>());
    }
};

template <auto Kernel, class... Values>
constexpr HsCpuSymbol describe_entry(void (*)(Values...), bool is_alone) {
    typedef Entry<Kernel, Values...> Found;
    return {nullptr, 0, Found::call, sizeof...(Values), Found::bytes, is_alone};
}

template <class Data> constexpr HsCpuSymbol describe_constant(Data *data) {
    return {data, sizeof *data};
}

} // namespace hs

/* Only the descriptions are exported. The loader would make an exported template's `__shared__`
 * arrays one and the same in every binary. */
#undef __global__
#define __global__
#define HS_CPU_SYMBOL(name, ...)                                                                   \
    extern "C" { __attribute__((visibility("default"))) HsCpuSymbol name = __VA_ARGS__; }
#endif

#endif
