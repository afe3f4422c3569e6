name: logsumexp_backward
op: logsumexp
about: Backward over any dims, in aligned vectors.
order: 40
source: backward.hip
when: direction == "bwd"
tunables:
  WORKGROUP_SIZE: [256, 512, 128]
  # Vectors that a thread takes.
  LOADS: [1, 2, 4]
  # The widest load. Narrow loads spread a small case over more threads.
  VECTOR_BYTES: [16, 8, 4]
launch_only: [WORKGROUP_SIZE, VECTOR_BYTES]
let:
  # A large case is bound by bandwidth, and a small one by latency.
  large: elements * sizeof(dtype) > 32768 * compute_units
  max_vector: max(1, VECTOR_BYTES / sizeof(dtype))
  vector: "large ? max_vector : gcd(elements, max_vector)"
  slab: run * inner

  # The best period is whole rows and whole vectors, and at least 64 of those so that reads coalesce.
  exact_period: round_up(64 * vector, inner * vector / gcd(inner, vector))
  is_exact: slab >= exact_period * LOADS
  # With too few rows for that, a thread's vectors lie about a row apart and find y and dy in L1.
  has_long_rows: inner >= 64 * vector && 2 * run > LOADS
  by_rows: inner > 1 && LOADS > 1 && (is_exact || has_long_rows)
  row_period: "is_exact ? exact_period : round_up(inner, vector)"
  period: "by_rows ? row_period : 128 * vector"

  strip: "period * sizeof(dtype) > max(cache_bytes / 32, 65536) ? 1024 : period / vector"
  bands: >-
    by_rows ? elements / slab * ceil_div(slab, period * LOADS) : ceil_div(elements, period * LOADS)
constraints:
  # A small case gains nothing from several loads a thread, or from the smallest block.
  - large || LOADS == 1 && WORKGROUP_SIZE != 128
  # Narrow loads help only while all the threads are resident at once.
  - VECTOR_BYTES == 16 || (!large && elements * sizeof(dtype) <= 1024 * VECTOR_BYTES * compute_units)
defines:
  T: dtype
  INDEX: 'elements < 1 << 31 ? "u32" : "u64"'
  GROUPS: groups
  MAX_THREADS: max(WORKGROUP_SIZE, 512)
  VECTOR: vector
  PERIOD: period
  STRIP: strip
  SLAB: "by_rows ? slab : 0"
  UNALIGNED: "(by_rows ? slab : elements) % vector != 0"
launches:
  - entry: logsumexp_backward
    grid: ["ceil_div(bands * round_up(period / vector, strip), WORKGROUP_SIZE)"]
    block: [WORKGROUP_SIZE]
    args: [x, y, dy, dx, {i64: elements}]
