name: logsumexp_backward
op: logsumexp
about: Backward over any dims, in aligned vectors.
order: 40
source: backward.hip
when: direction == "bwd"
tunables:
  WORKGROUP_SIZE: [256, 512, 128]
  LOADS: [1, 2, 4]
  VECTOR_BYTES: [16, 8, 4]
launch_only: [WORKGROUP_SIZE, VECTOR_BYTES]
let:
  large: elements * sizeof(dtype) > 32768 * compute_units
  widest: max(1, VECTOR_BYTES / sizeof(dtype))
  vector: "large ? widest : gcd(elements, widest)"
  slab: run * inner
  # Whole rows and whole vectors, and enough of them for coalesced reads.
  row_period: round_up(64 * vector, inner * vector / gcd(inner, vector))
  whole_rows: slab >= row_period * LOADS
  # Too few rows for that: a thread's vectors lie about a row apart, and find y and dy in L1.
  near_rows: inner >= 64 * vector && 2 * run > LOADS
  by_rows: inner > 1 && LOADS > 1 && (whole_rows || near_rows)
  period: "!by_rows ? 128 * vector : whole_rows ? row_period : round_up(inner, vector)"
  strip: "period * sizeof(dtype) > max(cache_bytes / 32, 65536) ? 1024 : period / vector"
  bands: >-
    by_rows ? elements / slab * ceil_div(slab, period * LOADS) : ceil_div(elements, period * LOADS)
constraints:
  - LOADS == 1 && WORKGROUP_SIZE != 128 || large
  - VECTOR_BYTES == 16 || (!large && elements * sizeof(dtype) <= 1024 * VECTOR_BYTES * compute_units)
defines:
  T: dtype
  INDEX: 'elements < 1 << 31 ? "u32" : "u64"'
  GROUPS: groups
  MOST_THREADS: max(WORKGROUP_SIZE, 512)
  VECTOR: vector
  PERIOD: period
  STRIP: strip
  SLAB: "by_rows ? slab : 0"
  RAGGED: "(by_rows ? slab : elements) % vector != 0"
launches:
  - entry: logsumexp_backward
    grid: ["ceil_div(bands * round_up(period / vector, strip), WORKGROUP_SIZE)"]
    block: [WORKGROUP_SIZE]
    args: [x, y, dy, dx, {i64: elements}]
