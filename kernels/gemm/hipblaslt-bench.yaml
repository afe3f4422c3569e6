name: hipblaslt-bench
op: gemm
about: Every solution of hipBLASLt, timed and verified by its own benchmark. ROCm 6.4 or later.
order: 200
on_request: true
program: hipblaslt-bench
device_flag: --device
has_baseline: true
# ROCm 7.2 knows no other block scales.
supports: [mixed_inputs, narrowed_f32, f4, mx]
# A transpose stands for a conjugate one here, which is right only for real types. Its blocks of
# scales run down the stored columns, which is along K only in TN.
when: >-
  a_type != "c32" && a_type != "c64" && c_type == d_type &&
  (scale_a != "mx" || trans_a == "T") && (scale_b != "mx" || trans_b == "N")
version: {args: [--version], pattern: 'hipBLASLt git version: *([^ ]*)'}
# These would change the library's own pick, or write to the user's files.
environment:
  HIPBLASLT_TUNING_OVERRIDE_FILE:
  HIPBLASLT_TUNING_FILE:
  HIPBLASLT_LOG_MASK:
  HIPBLASLT_LOG_LEVEL:
let:
  compute_name: >-
    compute == "tf32" ? "xf32" : compute == "f16" ? "f32_f16" :
    compute == "bf16" ? "f32_bf16" : compute
  # Calls for about 2 ms in a search and 20 ms in a final, at 1 TFLOP/s and 15 GB/s a compute unit.
  inputs_us: 2.0 * (m + n) * k * batch / 15e3
  guess_us: max(10.0, max(2e-6 * m * n * k * batch, inputs_us) / compute_units)
  calls: 'stage == "final" && !verify ? max(20, int(2e4 / guess_us)) : max(5, int(2e3 / guess_us))'
  has_8_bit_output: >-
    d_type == "f8" || d_type == "bf8" || d_type == "f8_fnuz" || d_type == "bf8_fnuz" || d_type == "i8"
  # The relative error that one matrix may have: a few roundings of D, or of the inputs where the
  # arithmetic narrows them.
  bound: >-
    d_type == "bf8" || d_type == "bf8_fnuz" ? 0.25 : d_type == "f8" || d_type == "f8_fnuz" ? 0.125 :
    compute == "bf16" ? 0.02 : d_type == "i8" || compute == "f16" || compute == "tf32" ? 0.01 :
    d_type == "bf16" ? 0.005 : d_type == "f16" ? 0.001 :
    d_type == "i32" ? 1e-4 : d_type == "f64" ? 1e-12 : 1e-5
args:
  - [-m, {m}, -n, {n}, -k, {k}, --batch_count, {batch}, --transA, {trans_a}, --transB, {trans_b}]
  - [--lda, {lda}, --ldb, {ldb}, --ldc, {ldc}, --ldd, {ldd}, --any_stride]
  - [--stride_a, {stride_a}, --stride_b, {stride_b}, --stride_c, {stride_c}, --stride_d, {stride_d}]
  - [--alpha, {alpha}, --beta, {beta}, --compute_type, "{compute_name}_r"]
  - [--a_type, "{a_type}_r", --b_type, "{b_type}_r", --c_type, "{c_type}_r", --d_type, "{d_type}_r"]
  - {when: bias, args: [--bias_vector, --bias_source, d, --bias_type, "{bias_type}_r"]}
  - {when: activation != "none", args: [--activation_type, {activation}]}
  - {when: scale_a != "none", args: [--scaleA, '{scale_a == "mx" ? 3 : scale_a == "vector" ? 2 : 1}']}
  - {when: scale_b != "none", args: [--scaleB, '{scale_b == "mx" ? 3 : scale_b == "vector" ? 2 : 1}']}
  - {when: solution != "", args: [--algo_method, index, --solution_index, {solution}]}
  - {when: solution == "", args: [--algo_method, '{stage == "search" ? "all" : "heuristic"}']}
  - [--initialization, '{a_type == "i8" ? "rand_int" : "hpl"}']
  - {when: cache == "cold", args: [--rotating, '{max(1, ceil_div(2 * cache_bytes, 1048576))}']}
  # What PyTorch lends the library, which passes over a solution that needs more.
  - [--workspace, 79691776]
  - [--iters, {calls}, --cold_iters, {calls}, --use_gpu_timer, --print_kernel_info]
  - {when: verify, args: [--verify]}
features:
  scale_c: [--scaleC, 1]
  scale_d: [--scaleD, 1]
  alpha_vector: [--scaleAlpha_vector]
  amax: [--amaxD]
  swizzle_a: [--swizzleA]
  swizzle_b: [--swizzleB]
output:
  begin: transA,transB,
  name: '--Solution index: *(-?[0-9]+)'
  time: {column: us}
  unit: us
  unsupported: '[Nn][Oo] solution found'
  # It compares each element, and prints this if even 0.1 is no bound, as one 8-bit rounding may be.
  failed: ',failed(,|$)'
  failed_when: '!has_8_bit_output'
  # It also prints the sum of its matrices' relative errors, and does not judge that. For 8-bit
  # outputs this is the only check, and a right matrix is far below its bound.
  error: {column: norm_error}
  tolerance: 'bound * (has_8_bit_output ? max(1.0, batch / 16.0) : batch)'
