"""Which HIP runtime the hip worker opens."""

import csv
import re
import subprocess

import pytest

from driver import BINARY, mpmd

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


# A card in CPX mode whose partitions all have one address and UUID. It shows SEEN of them, and
# leads the worker's look-ups in /sys and /dev/dri to the folder MACHINE.
PARTITIONED = r"""
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int hipGetDeviceCount(int *count) { *count = atoi(getenv("SEEN")); return 0; }
int hipDeviceGet(int *device, int ordinal) { *device = ordinal; return 0; }
int hipDeviceGetPCIBusId(char *id) { strcpy(id, "0000:C1:00.0"); return 0; }
const char *hipGetErrorName(void) { return "a stand-in"; }
const char *hipGetErrorString(void) { return "a stand-in"; }
FILE *fopen(const char *path, const char *mode) {
    char moved[4096];
    int is_moved = strncmp(path, "/sys/", 5) == 0 || strncmp(path, "/dev/dri/", 9) == 0;
    snprintf(moved, sizeof moved, "%s%s", is_moved ? getenv("MACHINE") : "", path);
    return ((FILE *(*)(const char *, const char *))dlsym(RTLD_NEXT, "fopen"))(moved, mode);
}
"""
DESCRIBING = r"hip(Init|SetDevice|Device|GetDeviceProp|Runtime|StreamCreate)"


def partitions_taken(hipsweep, ranks, has_sysfs=True):
    """Each rank is (the partitions that its cgroup allows, its mask). The stand-in runs no kernel,
    but `health` has a row with the address of each GPU that a rank took."""
    names = {name.decode() for name in re.findall(rb"(?<!\w)hip[A-Z]\w+", WORKER.read_bytes())}
    rest = [
        f"int {name}(void) {{ return {0 if re.match(DESCRIBING, name) else 100}; }}"
        for name in names
        if f"{name}(" not in PARTITIONED
    ]
    source = hipsweep.write("rocm/lib/runtime.c", PARTITIONED + "\n".join(rest))
    library = source.with_name("libamdhip64.so")
    subprocess.run(["cc", "-shared", "-fPIC", source, "-o", library, "-ldl"], check=True)
    for major in MAJORS:
        library.with_suffix(f".so.{major}").symlink_to(library)

    programs = []
    for rank, (allowed, mask) in enumerate(ranks):
        if has_sysfs:
            card = f"{rank}/sys/bus/pci/devices/0000:c1:00.0"
            hipsweep.write(f"{card}/current_compute_partition", "CPX\n")
            nodes = f"{rank}/sys/class/kfd/kfd/topology/nodes"
            hipsweep.write(f"{nodes}/0/properties", "cpu_cores_count 96\ndrm_render_minor 0\n")
            for part in range(4):
                text = f"simd_count 152\ndrm_render_minor {128 + part}\n" * (part in allowed)
                hipsweep.write(f"{nodes}/{1 + part}/properties", text)
                hipsweep.write(f"{rank}/dev/dri/renderD{128 + part}", "")
        variables = [f"MACHINE={rank}", f"SEEN={len(mask.split(',') if mask else allowed)}"]
        variables += [f"ROCR_VISIBLE_DEVICES={mask}"] * bool(mask)
        programs.append((variables, ["health", "--backend", "hip", "--format", "csv"]))
    env = {"ROCM_PATH": "rocm", "HIPSWEEP_WRAPPER": f"LD_PRELOAD={library}"}
    done = hipsweep(command=mpmd(*programs), env=env, status=1)
    return [row["pci"] for row in csv.DictReader(done.stdout.splitlines())]


@pytest.mark.no_sanitizer
@pytest.mark.skipif(not WORKER.exists(), reason="this build has no hip worker")
@pytest.mark.parametrize(
    "ranks, parts",
    [
        ([([2], "0"), ([0], "0")], [2, 0]),
        ([(range(4), "3"), (range(4), "1")], [3, 1]),
        ([([0, 1], "0,1"), ([2, 3], "0,1")] * 2, [0, 2, 1, 3]),
        ([([1], "0"), (range(4), "1")], [1, 1]),
    ],
    ids=["cgroups", "masks", "closest", "the same one"],
)
def test_partitions_are_told_apart(hipsweep, ranks, parts):
    assert partitions_taken(hipsweep, ranks) == [f"0000:c1:00.0/renderD{128 + p}" for p in parts]


@pytest.mark.no_sanitizer
@pytest.mark.skipif(not WORKER.exists(), reason="this build has no hip worker")
def test_without_sysfs_partitions_are_told_apart_by_their_order(hipsweep):
    assert len(set(partitions_taken(hipsweep, [(range(4), "")] * 2, has_sysfs=False))) == 2
