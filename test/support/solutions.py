"""Results that look like those of the BLAS libraries, made by the cpu worker."""

import made_up
import scripted

# A right f32 GEMM with a transposed A, which takes as long as it is told to.
SOURCE = """
extern "C" __global__ void gemm(const float *a, const float *b, const float *c, float *d, int m,
                                int n, int k, float beta, double time_us) {
    hs_cpu_spend_us(time_us);
    for (int i = 0; i < m * n; i++) {
        float sum = beta == 0 ? 0 : beta * c[i];
        for (int j = 0; j < k; j++) {
            sum += a[i % m * k + j] * b[i / m * k + j];
        }
        d[i] = sum;
    }
}
"""
BUILDS = {"hipblaslt": "hipblaslt=1.2.2-1a2b3c4d", "rocblas": "rocblas=5.2.0.5e6f"}


def kernel(hipsweep, name, configs, time_us, **more):
    """`configs` has the other settings of each solution. The first is the library's own pick."""
    hipsweep.write("solutions.hip", SOURCE)
    tunables = {}
    constraints = []
    for solution, settings in configs.items():
        for key, value in settings.items():
            tunables[key] = list(dict.fromkeys([*tunables.get(key, []), value]))
            constraints.append(f"SOLUTION != {solution} || {key} == {value}")
    tunables["SOLUTION"] = list(configs)
    args = ["a", "b", "c", "d", *({"i32": x} for x in "mnk"), {"f32": "beta"}, {"f64": time_us}]
    descriptor = {
        "name": name,
        "op": "gemm",
        "source": "solutions.hip",
        "tunables": tunables,
        "constraints": constraints,
        "launch_only": list(tunables),
        "launches": [{"entry": "gemm", **scripted.ONE_THREAD, "args": args}],
    }
    return str(hipsweep.write(f"{name}.yaml", descriptor | more))


def tune(hipsweep, kernels, cases):
    defaults = {"n": 3, "k": 5, "trans_a": "T"}
    hipsweep.write(
        "sweep.yaml", {"op": "gemm", "defaults": defaults, "kernels": kernels, "cases": cases}
    )
    flags = ["--backend", "cpu", "--wave-size", 64, "--cache", "hot", "--no-roofs"]
    hipsweep("run", "sweep.yaml", "-o", "r.h5", *flags, env={"HIPSWEEP_CPU_CLOCK": "virtual"})
    return hipsweep.folder / "r.h5"


def disguise(result, picks):
    """Gives the kernels that are named after libraries their builds, and marks their picks."""

    def order(row):
        pick = f"SOLUTION={picks.get(row['kernel'])}"
        is_pick = pick in row["config"].split(",")
        return list(picks).index(row["kernel"]) - len(picks) if is_pick else row["order"]

    for table in ("trials", "finals"):
        made_up.edit_column(result, table, "order", order)
        made_up.edit_column(result, table, "source", lambda row: BUILDS.get(row["kernel"], ""))


def favour(hipsweep, name, key):
    """Copies a result of one case, with a made-up final that the trial with this key wins."""
    result = hipsweep.folder / name
    trials = [row for row in scripted.table(result, "trials") if row["status"] == "ok"]
    (case,) = scripted.table(result, "cases")
    records = [
        ("runs", {"id": "later", "lineage": "later", "started": "2999-01-01T00:00:00Z"}),
        ("cases", {name: case[name] for name in ("key", "name", "op", "params", "identity")}),
    ]
    for row in trials:
        final = {name: row[name] for name in ("key", "case_key", "device", "kernel", "config")}
        final |= {"method": row["method"], "source": row["source"], "order": int(row["order"])}
        final |= {"kind": "final", "run": "later", "final": 1, "entrants": len(trials)}
        final |= {"status": "ok", "time_us": 1.0 if row["key"] == key else 2.0}
        records.append(("trials", final))
    for row in scripted.table(result, "devices")[:1]:
        gpu = {name: row[name] for name in ("device", "arch", "compiler", "libraries")}
        records.append(("devices", {"run": "later", "rank": 0, **gpu}))
    (hipsweep.folder / "later.journal").write_bytes(made_up.journal(records))
    hipsweep("merge", name, "later.h5", "-o", "favoured.h5")
    return "favoured.h5"
