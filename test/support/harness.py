"""Times exported winners outside hipsweep, with the timer of hipsweep-torch. Needs PyTorch."""

import json
import re
import statistics

import yaml

import exported
import torch_script
from driver import ROOT

AGREEMENT = 0.04


def own_kernels(hipsweep, inputs):
    """The options of `run` that leave out the vendor's libraries, whose winners have no source."""
    ops = {case["op"] for case in hipsweep.rows("plan", *inputs)}
    paths = [path for op in ops for path in (ROOT / "kernels" / op).glob("*.yaml")]
    paths = [path for path in paths if path.stem != "reference"]
    descriptors = [yaml.safe_load(path.read_text()) for path in sorted(paths)]
    return [f"--kernel={kernel['name']}" for kernel in descriptors if "source" in kernel]


def exported_work(script, library, source, work):
    """`work` with the winner in PyTorch's place, once the two are seen to agree."""
    import torch

    name, arguments = re.search(r"Error_t hipsweep_(\w+)\((.*)\);", source).groups()
    inputs = re.findall(r"const void \*(\w+)_data", arguments)

    flat = {tensor: script.random_sets(*spec, 1)[0] for tensor, spec in work.inputs.items()}
    wanted = work.bind(**flat)()
    got = torch.full_like(wanted, torch.nan)
    exported.launcher(library, name, *(flat[tensor] for tensor in inputs), got)()
    error = (got.float() - wanted.float()).norm() / wanted.float().norm()
    assert error < 0.02, f"{name} differs from PyTorch by {error}"
    like = torch.empty_like(wanted, device="meta")
    workspace = exported.workspace(library, name)

    def bind(**tensors):
        arrays = [*(tensors[tensor] for tensor in inputs), torch.empty_like(like, device="cuda")]
        return exported.launcher(library, name, *arrays, scratch=workspace)

    return script.Work(work.inputs, work.output_bytes, bind)


def time_winners(hipsweep, result, inputs, with_peer=False, cache="cold", load="sustained"):
    """The rows of the result's report, with `exported_us` and, if asked for, PyTorch's `peer_us`.

    `inputs` are the arguments that chose the cases.
    """
    import torch

    script = torch_script.load()
    folder = hipsweep.folder / f"{result}.sources"
    hipsweep("export", result, "--to", "source", "-o", folder)
    library = exported.build(folder)
    sources = [path.read_text() for path in folder.iterdir() if path.suffix in (".cu", ".hip")]
    cases = json.loads(hipsweep("plan", *inputs, "--format", "json").stdout)
    cases = {case["case"]: case for case in cases}
    cache_bytes = int(hipsweep.rows("devices")[0]["cache_bytes"])
    rows = hipsweep.rows("report", result)
    with torch.no_grad(), torch.cuda.stream(torch.cuda.Stream()):
        timer = script.Timer(cache_bytes, cache == "cold", load == "sustained")
        for row in rows:
            case = cases[row["case"]]
            symbol = "hipsweep_" + re.sub(r"\W", "_", row["case"]) + "("
            (source,) = [text for text in sources if symbol in text]
            work = script.OPS[case["op"]](case)
            row["exported_us"] = timer.time_us(exported_work(script, library, source, work))
            if with_peer:
                row["peer_us"] = timer.time_us(work)
    return rows


def over_reported(row):
    return row["exported_us"] / float(row["time_us"])


def describe(row):
    return f"{float(row['time_us']):.2f} us reported, {over_reported(row):.3f} times that exported"


def agreement(rows):
    ratios = [over_reported(row) for row in rows]
    close = sum(abs(ratio - 1) <= AGREEMENT for ratio in ratios)
    spread = f"{min(ratios):.3f} to {max(ratios):.3f}, median {statistics.median(ratios):.3f}"
    return f"{close} of {len(rows)} within {AGREEMENT:.0%} ({spread})"
