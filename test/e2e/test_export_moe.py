"""The MoE config files of vLLM and SGLang, and the winners of Triton's autotuners."""

import json

import pytest

from made_up import journal, records_of, typed_values

LAYER = {"experts": 8, "intermediate": 1792, "hidden": 4096}


def config_for(tokens):
    tiles = {"BLOCK_SIZE_M": tokens, "BLOCK_SIZE_N": 64, "BLOCK_SIZE_K": 128, "GROUP_SIZE_M": 1}
    return tiles | {"num_warps": 4, "waves_per_eu": 0}


def spell(values):
    return ",".join(f"{name}={value}" for name, value in values.items())


def write_result(hipsweep, layers, gpu="NVIDIA H100 80GB HBM3", dtype="bf16"):
    cases = [
        {"name": f"case{i}", "op": "custom", "dtype": dtype, "params": f"case={i}"}
        | {"param_values": typed_values(LAYER | layer), "times": {"moe": 5}}
        for i, layer in enumerate(layers)
    ]
    records = list(records_of(cases))
    trials = [fields for table, fields in records if table == "trials"]
    for trial, layer in zip(trials, layers):
        trial["config"] = spell(config_for(layer.get("tokens", 1)))
        trial["geometry"] = "moe torch=2.9.0+rocm6.4 triton=3.5.1 vllm=0.12.0"
    next(fields for table, fields in records if table == "devices")["name"] = gpu
    (hipsweep.folder / "live.journal").write_bytes(journal(records))
    hipsweep("merge", "live.h5", "-o", "moe.h5")


def export(hipsweep, server, *options):
    return hipsweep("export", "moe.h5", "--to", server, "-o", server, *options).stdout.splitlines()


def test_each_layer_has_a_file_with_its_token_counts_in_order(hipsweep):
    write_result(hipsweep, [{"tokens": 128}, {"tokens": 16}, {"tokens": 16, "experts": 64}])
    small, large = sorted(export(hipsweep, "vllm"), reverse=True)
    assert small == "vllm/E=8,N=1792,device_name=NVIDIA_H100_80GB_HBM3.json"
    assert large == "vllm/E=64,N=1792,device_name=NVIDIA_H100_80GB_HBM3.json"
    written = json.loads((hipsweep.folder / small).read_text())
    assert list(written.items()) == [("16", config_for(16)), ("128", config_for(128))]


BLOCKS = {"quantization": "fp8_w8a8", "block_shape": [128, 64]}
CHANNELS = {"quantization": "int8_w8a8", "per_channel_quant": 1}


@pytest.mark.parametrize(
    ("gpu", "dtype", "layer", "in_vllm", "in_sglang"),
    [
        ("NVIDIA H200 NVL", "f16", {}, "NVIDIA_H200", "NVIDIA_H200_NVL"),
        ("NVIDIA GH200 480GB", "f32", {}, *["NVIDIA_GH200_480GB,dtype=float32"] * 2),
        (
            "AMD Instinct MI300X VF",
            "bf16",
            BLOCKS,
            "AMD_Instinct_MI300X,dtype=fp8_w8a8,block_shape=[128,64]",
            "AMD_Instinct_MI300X_VF,dtype=fp8_w8a8,block_shape=[128, 64]",
        ),
        (
            "../A/B",
            "bf16",
            CHANNELS,
            ".._A_B,dtype=int8_w8a8",
            ".._A_B,dtype=int8_w8a8,per_channel_quant=True",
        ),
    ],
)
def test_each_server_gets_its_own_spelling(hipsweep, gpu, dtype, layer, in_vllm, in_sglang):
    write_result(hipsweep, [{"tokens": 1, **layer}], gpu, dtype)
    assert export(hipsweep, "vllm") == [f"vllm/E=8,N=1792,device_name={in_vllm}.json"]
    assert export(hipsweep, "sglang") == [
        f"sglang/configs/triton_3_5_1/E=8,N=1792,device_name={in_sglang}.json"
    ]


def test_layers_that_would_share_a_file_are_refused_and_other_cases_are_left_out(hipsweep):
    write_result(hipsweep, [{"tokens": 1}, {"tokens": 2, "hidden": 2048}, {}])
    done = hipsweep("export", "moe.h5", "--to", "vllm", "-o", "vllm", status=2)
    assert "cannot share E=8,N=1792" in done.stderr
    assert "left out case2" in done.stderr and "no parameter 'tokens'" in done.stderr
    assert len(export(hipsweep, "vllm", "--case", "case1")) == 1


def test_of_the_cases_with_one_autotuner_key_the_first_is_exported(hipsweep):
    records = list(records_of([{"name": name, "times": {"kernel": 5}} for name in "abc"]))
    trials = [fields for table, fields in records if table == "trials"]
    for block, (trial, key) in enumerate(zip(trials, ["[7]", "[7]", "[8]"])):
        trial |= {"config": f"B={block}", "log": json.dumps({"autotuner": "k", "keys": [key]})}
    (hipsweep.folder / "live.journal").write_bytes(journal(records))
    hipsweep("merge", "live.h5", "-o", "out.h5")
    done = hipsweep("export", "out.h5", "--to", "triton")
    entries = [(entry["key"], entry["config"]) for entry in json.loads(done.stdout)]
    assert entries == [("[7]", {"B": 0}), ("[8]", {"B": 2})]
    assert "left out b" in done.stderr and "does not tell it from a" in done.stderr
