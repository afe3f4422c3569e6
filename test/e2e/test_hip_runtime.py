"""Which HIP runtime the hip worker opens."""

import re
import subprocess

import pytest

from driver import BINARY

WORKER = BINARY.with_name("hipsweep-worker-hip")
MAJORS = range(5, 9)


def build_runtime(hipsweep, folder, major):
    """A runtime that has every function and no GPU, named as in a PyTorch wheel."""
    bodies = {
        name.decode(): "int {}(void) {{ return 100; }}"
        for name in re.findall(rb"(?<!\w)hip[A-Z]\w+", WORKER.read_bytes())
    }
    for name in ("hipGetErrorName", "hipGetErrorString"):
        bodies[name] = 'const char *{}(void) {{ return "from the wheel"; }}'
    bodies["hipRuntimeGetVersion"] = f"int {{}}(int *v) {{{{ *v = {major}0100000; return 0; }}}}"
    text = "\n".join(body.format(name) for name, body in bodies.items())
    source = hipsweep.write(f"{folder}/lib/runtime.c", text)
    library = source.with_name("libamdhip64.so")
    subprocess.run(["cc", "-shared", "-fPIC", "-nostdlib", source, "-o", library], check=True)
    return library


def complaint(hipsweep, folder):
    env = {"ROCM_PATH": folder, "HIP_VISIBLE_DEVICES": "-1"}
    return hipsweep("devices", "--backend", "hip", env=env, status=1).stderr


@pytest.mark.skipif(not WORKER.exists(), reason="this build has no hip worker")
def test_rocm_path_may_name_a_wheel_of_the_workers_major_version(hipsweep):
    said = {}
    for major in MAJORS:
        library = build_runtime(hipsweep, f"torch{major}", major)
        said[major] = complaint(hipsweep, f"torch{major}")
    (own,) = (major for major in MAJORS if "from the wheel" in said[major])
    for major in set(MAJORS) - {own}:
        assert f"has HIP {major}, but this worker was built for HIP {own}" in said[major]

    # An installed ROCm of another major version is passed over.
    library.symlink_to(library.rename(f"{library}.99"))
    assert "ROCM_PATH has" not in complaint(hipsweep, f"torch{MAJORS[-1]}")
