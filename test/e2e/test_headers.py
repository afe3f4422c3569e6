"""However a compiler finds a header, it is in the key, and export ships it or refuses."""

import pytest

import scripted
from toolchain import require_compiler

KERNEL = """
extern "C" __global__ void scripted(const float *x, float *y, int n) {
    for (int i = 0; i < n; i++) y[i] = 2 * x[i] + OFFSET;
}
"""
ANGLED = "#include <h.h>"
# The source's start, its flags, its environment, and whether export can put the header in.
WAYS = {
    "angled": (ANGLED, ["-I", "inc"], {}, True),
    "isystem": ('#include "h.h"', ["-isystem", "inc"], {}, True),
    "iquote": ('#include "h.h"', ["-iquoteinc"], {}, True),
    "idirafter": (ANGLED, ["-idirafter", "inc"], {}, True),
    "forced": ("", ["-include", "inc/h.h"], {}, True),
    "passed_on": (ANGLED, ["-Wp,-isystem,inc"], {}, True),
    "cpath": (ANGLED, [], {"CPATH": "none:inc"}, True),
    "cplus": (ANGLED, [], {"CPLUS_INCLUDE_PATH": "inc"}, True),
    "cxx": (ANGLED, [], {"CXX": "c++ -Iinc"}, True),
    "nested": ("#include <outer.h>", ["-Iinc"], {}, True),
    "macro": ("#define AT(n) <n.h>\n#include AT(h)", ["-Iinc"], {}, False),
    "comment": ("/* a */ #include /* b */ <h.h>", ["-Iinc"], {}, False),
    "next": (ANGLED, ["-Ifirst", "-Iinc"], {}, False),
    "imacros": ("", ["-imacros", "inc/h.h"], {}, False),
}
RUN = ["run", "sweep.yaml", "-o", "out.h5", "--backend", "cpu", "--no-roofs", "--resume"]
EXPORT = ["export", "out.h5", "--to", "source", "--sweep", "sweep.yaml"]


def prepare(hipsweep, start, flags, **more):
    hipsweep.write("k.hip", start + KERNEL)
    hipsweep.write("inc/h.h", "#define OFFSET 0\n")
    hipsweep.write("inc/outer.h", '#include "h.h"\n')
    hipsweep.write("first/h.h", "#include_next <h.h>\n")
    launch = {"entry": "scripted", **scripted.ONE_THREAD, "args": ["x", "y", {"i32": "n"}]}
    kernel = {"name": "k", "source": "k.hip", "flags": flags, "launches": [launch], **more}
    sweep = scripted.sweep(1, [kernel])
    reference = KERNEL.replace("scripted", "reference").replace("float *y", "double *y")
    sweep["reference"]["source"] = str(hipsweep.write("r.hip", reference.replace("OFFSET", "0")))
    hipsweep.write("sweep.yaml", sweep)
    hipsweep.env["HIPSWEEP_CPU_CLOCK"] = "virtual"


def key(hipsweep, *options):
    rows = hipsweep.rows("compile", "sweep.yaml", "--no-roofs", *(options or ("--backend", "cpu")))
    [row] = [row for row in rows if row["kernel"] == "k"]
    return row["key"]


@pytest.mark.parametrize("way", WAYS)
def test_an_edited_header_is_measured_again(hipsweep, way):
    start, flags, env, can_export = WAYS[way]
    prepare(hipsweep, start, flags)
    hipsweep.env.update(env)
    hipsweep(*RUN)
    if can_export:
        source = hipsweep(*EXPORT).stdout
        assert "#define OFFSET 0" in source
        assert "h.h" not in source.replace("math.h", "")
    else:
        assert "cannot be sure" in hipsweep(*EXPORT, status=2).stderr
    hipsweep.write("inc/h.h", "#define OFFSET 1\n")
    assert "has changed" in hipsweep(*EXPORT, status=2).stderr
    assert "1 wrong" in hipsweep(*RUN, status=1).stderr


def test_a_new_file_changes_the_key_only_if_it_can_be_found(hipsweep):
    prepare(hipsweep, f"{ANGLED}\n#if __has_include(<more.h>)\n#endif", ["-Inew", "-Iinc"])
    keys = [key(hipsweep)]
    for name in ("inc/unused.h", "new/h.h", "inc/more.h"):
        hipsweep.write(name, "#define OFFSET 1\n")
        keys.append(key(hipsweep))
    assert [keys.index(each) for each in keys] == [0, 0, 2, 3]


def test_a_candidates_macro_may_name_a_header(hipsweep):
    start = "#define TEXT(x) #x\n#define QUOTED(x) TEXT(x)\n#include QUOTED(NAME)"
    prepare(hipsweep, start, ["-Iinc"], defines={"NAME": "'table.txt'"})
    hipsweep.write("inc/table.txt", "#define OFFSET 0\n")
    before = key(hipsweep)
    hipsweep.write("inc/table.txt", "#define OFFSET 1\n")
    assert key(hipsweep) != before


@pytest.mark.no_sanitizer
@pytest.mark.parametrize("arch", ["sm_90a", "gfx90a"])
def test_the_gpu_compilers_see_an_edited_header(hipsweep, arch):
    require_compiler(arch)
    prepare(hipsweep, ANGLED, ["-Iinc"])
    key(hipsweep, "--arch", arch)
    hipsweep.write("inc/h.h", "#error edited\n")
    done = hipsweep("compile", "sweep.yaml", "--no-roofs", "--arch", arch, status=1)
    assert "edited" in done.stderr
