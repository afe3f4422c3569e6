"""PyTorch's names for hipsweep's floating-point types."""

TORCH_FLOATS = {
    "f64": "float64",
    "f32": "float32",
    "f16": "float16",
    "bf16": "bfloat16",
    "f8": "float8_e4m3fn",
    "bf8": "float8_e5m2",
    "f8_fnuz": "float8_e4m3fnuz",
    "bf8_fnuz": "float8_e5m2fnuz",
}
