// The page of `hipsweep report`.
const winners = data.winners;
winners.forEach((winner, index) => (winner.spread = data.spreads[index]));
const hasRoofs = winners.some((winner) => winner.roof_share != null);
const hasLibrary = winners.some((winner) => winner.baseline_kind === "library");
const wide = "number wide";

function showWinner(kernel, winner) {
  if (winner.status !== "ok") return span("bad", `${winner.status}: ${winner.reason}`);
  const ties = winner.ties ? winner.ties.split("; ").length : 0;
  return [
    candidate(kernel, winner.config),
    ties > 0 && span("tag", count(ties, "tie")),
    winner.basis === "provisional" && span("tag", "provisional"),
  ];
}

const overFirst = (winner) => winner.baseline_kind === "first_candidate";

// With the marks that the totals' `baseline_note` explains.
function showSpeedup(speedup, winner) {
  if (winner.status !== "ok") return span("bad", "none");
  if (winner.baseline_status === "wrong") return `${showRatio(speedup)}!`;
  return `${showRatio(speedup)}${hasLibrary && overFirst(winner) ? "*" : ""}`;
}

function showShare(share, winner) {
  if (share == null) return "";
  const text = winner.above_roof ? span("bad", `${percent(share)}!`) : percent(share);
  return [text, bar("", [[Math.min(share, 1), winner.bound]])];
}

function plainTable(rows) {
  const cell = (content, index) => el("td", { class: index === 0 ? "number" : null }, content);
  return el("table", {}, rows.map((row) => el("tr", {}, row.map(cell))));
}

// Sorts the tunables by how much they matter: the best time with their worst value, divided by the
// best time with their best value.
function factorRows(factors) {
  const weighed = factors
    .filter((row) => row.length > 2)
    .map(([name, ...bests]) => ({ name, bests, cost: bests.at(-1)[1] / bests[0][1] }));
  return weighed.sort((a, b) => b.cost - a.cost).map(({ name, bests, cost }) => [
    showRatio(cost),
    el("code", {}, `${name} `, el("b", {}, bests[0][0]),
      span("soft", bests.slice(1).map(([value, time]) => `, ${value}\u00a0(${showRatio(time / bests[0][1])})`))),
  ]);
}

function caseDetail(winner) {
  const { spread } = winner;
  const fact = (label, ...content) => el("div", {}, span("soft", `${label}: `), ...content);
  const part = (title, ...content) => el("div", {}, el("h3", {}, title), ...content);
  const factors = factorRows(spread.factors);
  const solved = winner.status === "ok";
  return [
    fact(solved ? "Winner" : "No winner", showWinner(winner.kernel, winner)),
    winner.ties && fact("Tied with", winner.ties.split("; ").flatMap((tie, index) => {
      const [kernel, ...config] = tie.split(" ");
      return [index > 0 && "; ", ...candidate(kernel, config.join(" "))];
    })),
    solved && fact("Baseline", candidate(winner.baseline_kernel, winner.baseline_config), `, ${duration(winner.baseline_us)}`,
      overFirst(winner) ? ", the first candidate" : ", the library's first pick",
      winner.baseline_status === "wrong" && span("bad", ", which is wrong: it misses the tolerance")),
    fact("Case", el("code", {}, `${winner.op} ${winner.params.replaceAll(",", ", ")}`)),
    winner.geometry && fact("Launch", el("code", {}, winner.geometry),
      winner.registers > 0 && `; ${winner.registers} registers, ${winner.spill_bytes} bytes spilled`),
    solved && fact("Timed", spread.program ? `by ${spread.program} itself` : `${winner.timer} timer, ${winner.cache} cache`,
      `, \u00b1${(100 * winner.noise).toFixed(1)}%, `,
      `on rank ${winner.rank} (${winner.host}, ${winner.device})`),
    winner.metrics && fact("Metrics", el("code", {}, winner.metrics)),
    spread.verified > 1 && el("div", { class: "grid", style: "margin-top:12px" },
      part(`${count(spread.verified, "verified candidate")}, ${spread.failed} failed`, spreadChart(winner)),
      part("Fastest before the final",
        plainTable(spread.leaders.map(([kernel, config, time]) => [duration(time), candidate(kernel, config)]))),
      factors.length > 0 && part("What mattered: the best time with each value", plainTable(factors))),
  ];
}

const listing = new Listing(winners, [
  varies(winners, "group") && { title: "Group", name: "group" },
  { title: "Case", name: "case", kind: "name" },
  varies(winners, "device") && { title: "GPU", name: "device" },
  varies(winners, "count") && { title: "Calls", name: "count", kind: wide, show: grouped.format },
  { title: "Time", name: "time_us", kind: "number", show: duration },
  { title: "TFLOP/s", name: "tflops", kind: wide, show: number },
  { title: "GB/s", name: "gbps", kind: wide, show: number },
  { title: "Speed-up", name: "speedup", kind: "number", show: showSpeedup },
  hasRoofs && { title: "Of roof", name: "roof_share", kind: "number", show: showShare },
  hasRoofs && { title: "Bound", name: "bound", kind: "wide", show: (bound) => span(bound, bound) },
  hasRoofs && { title: "To gain", name: "left_us", kind: wide, show: duration },
  { title: "Winner", name: "kernel", kind: "wide", show: showWinner },
], {
  search: ["case", "group", "op", "dtype", "device", "kernel", "config", "status", "bound", "basis", "params"],
  detail: caseDetail,
});

function totalsPanel(totals) {
  const leaders = winners
    .filter((winner) => winner.device === totals.device && winner.group === totals.group)
    .filter((winner) => winner.spread.program === totals.program && winner.left_us > 0)
    .sort((a, b) => b.left_us - a.left_us);
  const link = (winner, index) => [
    index > 0 && ", ",
    el("button", { class: "link", click: () => listing.reveal(winner) }, winner.case),
    ` ${duration(winner.left_us)}`,
  ];
  return el("div", { class: "panel" },
    el("h3", {}, totals.group && `${totals.group}: `, totals.device, totals.program && `, timed by ${totals.program} itself`),
    el("div", { class: "figures" },
      figure(span(totals.solved < totals.cases ? "bad" : "", `${grouped.format(totals.solved)} of ${grouped.format(totals.cases)}`), "cases have a winner"),
      totals.solved > 0 && [
        figure(duration(totals.time_us), "total, by call count"),
        figure(showRatio(totals.baseline_us / totals.time_us), `over the baseline (geomean ${showRatio(totals.geomean)})`),
      ],
      totals.roof_share != null && figure(percent(totals.roof_share), "of the roof")),
    totals.baseline_note !== "" && caption(totals.baseline_note),
    leaders.length > 1 && el("p", {}, span("soft", "Most time left to gain: "), leaders.slice(0, 5).map(link)));
}

function showRooflines() {
  const plotted = winners.filter((winner) => winner.tflops > 0 && winner.intensity > 0);
  if (plotted.length === 0) return;
  const chart = (cases) => el("div", {},
    el("h3", {}, cases[0].spread.math_type, span("soft", ` on ${cases[0].device}, ${count(cases.length, "case")}`)),
    roofline(cases, (winner) => listing.reveal(winner)));
  const legend = hasRoofs
    ? [["memory", "compute", "launch"].map((bound) => [legendKey(bound, `${bound}-bound`), " "]),
       plotted.some((winner) => winner.above_roof) && legendKey("bad", "above the roof"),
       plotted.some((winner) => !winner.bound) && legendKey("soft", "no roof for its type")]
    : ["This file holds no measured roofs for these types."];
  section("rooflines", "Rooflines", caption(...legend),
    el("div", { class: "grid" }, groupBy(plotted, (winner) => `${winner.device} ${winner.spread.math_type}`).map(chart)));
}

function showFailures() {
  if (data.failure_total === 0) return;
  const listed = data.failure_counts.reduce((a, b) => a + b, 0);
  const item = (failure, index) => el("details", {},
    el("summary", {}, span(failure.status === "unsupported" ? "soft" : "bad", failure.status),
      ` ${failure.kernel || failure.case}: ${failure.reason}`,
      data.failure_counts[index] > 1 && span("tag", count(data.failure_counts[index], "time"))),
    el("p", {}, `${failure.case}: `, candidate(failure.kernel, failure.config), ` on rank ${failure.rank} (${failure.host})`),
    failure.log && el("pre", {}, failure.log),
    failure.reproduce && [caption("To reproduce:"), el("pre", {}, failure.reproduce)]);
  section("failures", count(data.failure_total, "failure"),
    listed < data.failure_total && caption(`These cover ${grouped.format(listed)}; hipsweep report --failures lists all.`),
    data.failures.map(item));
}

function showRanks() {
  if (data.ranks.length === 0) return;
  const uses = [
    ["timing_s", "memory", "timing"], ["verify_s", "good", "verifying"], ["reference_s", "launch", "references"],
    ["compile_wait_s", "compute", "waiting for compilers"], ["startup_s", "soft", "starting"],
  ];
  for (const rank of data.ranks) {
    rank.total_s = uses.reduce((sum, [name]) => sum + rank[name], rank.idle_s ?? 0);
    rank.busy = rank.total_s > 0 ? (rank.timing_s + rank.verify_s + rank.reference_s) / rank.total_s : null;
    rank.speed = rank.relative_time > 0 ? 1 / rank.relative_time : null;
  }
  const showUses = (total, rank) => total > 0 && bar("long", uses.map(([name, kind]) => [rank[name] / total, kind]));
  const showSpeed = (speed, rank) =>
    rank.retired ? el("span", { class: "bad", title: rank.retired }, "retired") : span(speed < 0.95 ? "bad" : "", showRatio(speed));
  section("ranks", "Ranks", caption(...uses.map(([, kind, label]) => [legendKey(kind, label), " "]), "The rest is idle."),
    new Listing(data.ranks, [
      varies(data.ranks, "run") && { title: "Run", name: "run", kind: "wide" },
      { title: "Rank", name: "rank" },
      { title: "Host", name: "host", kind: "name" },
      { title: "GPU", name: "device", kind: "wide" },
      data.ranks.some((rank) => rank.speed || rank.retired) && { title: "Speed", name: "speed", kind: "number", show: showSpeed },
      { title: "Busy", name: "busy", kind: "number", show: percent },
      { title: "Time", name: "total_s", kind: wide, show: (seconds) => duration(1e6 * seconds) },
      { title: "Where the time went", name: "total_s", show: showUses },
    ]).node);
}

function showRoofs() {
  if (data.roofs.length === 0) return;
  const units = { memory: "GB/s", cache: "GB/s", launch: "\u00b5s", arithmetic: "TFLOP/s" };
  const amount = (value, roof) => (value == null ? "" : `${number(value)}\u00a0${units[roof.kind]}`);
  section("roofs", "Roofs", new Listing(data.roofs, [
    varies(data.roofs, "device") && { title: "GPU", name: "device" },
    { title: "Roof", name: "kind", show: (kind, roof) => (roof.unit ? `${roof.unit} ${roof.dtype}` : kind) },
    { title: "Probe", name: "probe", kind: "wide" },
    { title: "Measured", name: "value", kind: "number",
      show: (value, roof) => (roof.above_peak ? span("bad", `${amount(value, roof)}, above the peak`) : amount(value, roof)) },
    { title: "Peak", name: "peak", kind: "number", show: amount },
  ]).node);
}

function showRuns() {
  section("runs", "Runs", new Listing(data.runs, [
    { title: "Started, UTC", name: "started", kind: "date", show: (when) => when.slice(0, 16).replace("T", " ") },
    { title: "Took", name: "wall_s", kind: "number", show: (seconds) => (seconds ? duration(1e6 * seconds) : "") },
    { title: "Ranks", name: "ranks", kind: "number" },
    data.runs.some((run) => run.cluster) && { title: "Cluster", name: "cluster", kind: "wide" },
    data.runs.some((run) => run.slurm_job) && { title: "Job", name: "slurm_job", kind: "wide" },
    { title: "Version", name: "version", kind: "wide" },
    { title: "Command", name: "command", show: (command) => el("code", {}, command) },
  ]).node);
}

main.append(caption(`hipsweep ${data.version}`,
  !data.complete && span("bad", ". A run is going on or ended early, so some trials are missing.")));
main.append(...data.totals.map(totalsPanel));
showRooflines();
section("winners", "Winners", caption("Open a row for its candidates, its ties and the tunables that mattered."), listing.node);
showFailures();
showRanks();
showRoofs();
showRuns();
