"""The hip worker declares what it uses of ROCm's libraries. These must match the real headers."""

import re
import subprocess

import pytest

from driver import ROOT

# Each library's real header, and our types that stand for its own.
LIBRARIES = {
    "hipblaslt": (
        "hipblaslt/hipblaslt-ext.hpp",
        {
            "HipLtAlgo": ("hipblasLtMatmulAlgo_t", ["max_workspace_bytes"]),
            "HipLtResult": ("hipblasLtMatmulHeuristicResult_t", ["algo", "workspaceSize", "state"]),
        },
    ),
    "miopen": (
        "miopen/miopen.h",
        {"MiopenSolution": ("miopenConvSolution_t", ["workspace_size", "solution_id"])},
    ),
    "rocblas": ("rocblas/rocblas.h", {}),
}
# Two types are passed alike if both are addresses, or both integers of one size.
PASSED_ALIKE = """
#include <cstddef>
#include <cstdint>
#include <type_traits>
template <class T> constexpr int passed_as() {
    if constexpr (std::is_pointer_v<T> || std::is_reference_v<T>) return -1;
    else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) return sizeof(T);
    else return -2;
}
template <class R, class... A, class S, class... B>
constexpr bool alike(R (*)(A...), S (*)(B...)) {
    return passed_as<R>() == passed_as<S>() && ((passed_as<A>() == passed_as<B>()) && ...);
}
"""


def check_program(library, ours):
    header, types = LIBRARIES[library]
    (table,) = re.findall(r"^} (\w+Api);", ours, re.M)
    constants = re.findall(r"^    (\w+) = ", ours, re.M)
    functions = re.findall(r"\(\*(\w+)\)\(", ours)
    assert constants and functions
    lines = [PASSED_ALIKE, f"#include <{header}>", "namespace hipblaslt_ext {}"]
    lines += ["using namespace hipblaslt_ext;", f"namespace ours {{\n{ours}\n}}"]
    checks = [f"(long)ours::{name} == (long)::{name.removeprefix('LT_')}" for name in constants]
    checks += [f"alike(ours::{table}{{}}.{name}, &{name})" for name in functions]
    for name, (real, members) in types.items():
        checks += [f"sizeof(ours::{name}) == sizeof({real})"]
        checks += [f"offsetof(ours::{name}, {m}) == offsetof({real}, {m})" for m in members]
    lines += [f"static_assert({check});" for check in checks]
    return "\n".join([*lines, *(f"auto *use_{name} = &{name};" for name in functions)])


@pytest.mark.no_sanitizer
@pytest.mark.parametrize("library", LIBRARIES)
def test_our_declarations_match_the_librarys(rocm, tmp_path, library):
    ours = (ROOT / "src/worker/libraries" / library / "api.h").read_text()
    (tmp_path / "check.cpp").write_text(check_program(library, ours.replace("#pragma once", "")))
    flags = ["-std=c++17", "-w", "-D__HIP_PLATFORM_AMD__", "-DROCBLAS_BETA_FEATURES_API"]
    command = ["c++", *flags, "-isystem", rocm / "include", "-c", "check.cpp"]
    subprocess.run(command, cwd=tmp_path, check=True)

    used = subprocess.check_output(["nm", "-u", "check.o"], cwd=tmp_path, text=True).split()
    joined = re.sub(r'"\s*\\\n\s*"', "", ours)
    assert set(re.findall(r'"(_Z\w+)"', joined)) == {
        name for name in used if "hipblaslt_ext" in name
    }


def test_miopen_has_the_cxx_functions_that_the_worker_binds(rocm):
    binding = (ROOT / "src/worker/libraries/miopen/binding.c").read_text()
    wanted = set(re.findall(r'"(_ZN\w+)"', binding))
    listing = subprocess.check_output(["nm", "-D", rocm / "lib/libMIOpen.so.1"], text=True)
    assert wanted and wanted <= set(re.findall(r" T (\w+)", listing))
