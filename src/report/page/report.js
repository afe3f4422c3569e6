// The page of `hipsweep report`.
const winners = data.winners;
const seriesKey = (row, program) => JSON.stringify([row.case_key, row.device, program]);
const histories = new Map(groupBy(data.history, (step) => seriesKey(step, step.program))
  .map((steps) => [seriesKey(steps[0], steps[0].program), steps]));
winners.forEach((winner, index) => {
  winner.spread = data.spreads[index];
  winner.failures = data.failures[index].map(([rank, ...positions]) => {
    const [kernel, config, status, reason, run, host, reproduce, log] = positions.map((at) => data.failure_texts[at]);
    return { winner, case: winner.case, kernel, config, status, reason, run, rank, host, reproduce, log };
  });
  winner.history = histories.get(seriesKey(winner, winner.spread.program)) ?? [];
  // With --group-by, a row is one of several for its case, and takes the change in its own run.
  const step = winner.group ? winner.history.find((own) => own.run === winner.run) : winner.history.at(-1);
  Object.assign(winner, { run_name: runName(winner.run), change: step?.change, change_ratio: step?.ratio });
});
const hasRoofs = winners.some((winner) => winner.roof_share != null);
const hasLibrary = winners.some((winner) => winner.baseline_kind === "library");
const hasLoads = varies(winners, "load");
const isMerged = data.runs.length > 1;

// With the marks that the totals' `baseline_note` explains.
function showSpeedup(speedup, winner) {
  if (winner.status !== "ok") return span("bad", "none");
  if (winner.baseline_status === "wrong") return `${showRatio(speedup)}!`;
  return `${showRatio(speedup)}${hasLibrary && overFirst(winner) ? "*" : ""}`;
}

function showShare(share, winner) {
  if (share == null) return "";
  const text = winner.above_roof ? span("bad", `${percent(share)}!`) : percent(share);
  return [text, bar("", [[Math.min(share, 1), winner.bound]]), subline(span(winner.bound, winner.bound))];
}

// The costliest first. Each value comes with the best time that it allows, over the best of all.
function effectsPart(effects) {
  const showValues = ({ name, values, count: total }) => {
    const showValue = ([value, time, charge]) => {
      const held = time / values[0][1];
      const isShared = held > 1.005 * (charge ?? 1);
      return `, ${value}\u00a0(${showRatio(held)}${isShared ? "\u2020" : ""})`;
    };
    return el("code", {}, `${name} `, el("b", {}, values[0][0]),
      span("soft", values.slice(1).map(showValue), total > values.length && `; ${total - values.length} more are counted but not listed`));
  };
  const weighed = effects.filter(({ effect }) => effect != null).sort((a, b) => b.effect - a.effect);
  const tangled = effects.filter(({ effect }) => effect == null);
  return el("div", { class: "effects" }, el("h3", {}, "What mattered"),
    plainTable(weighed.map((tunable) => [showRatio(tunable.effect), showValues(tunable)])),
    tangled.length > 0 && fact("Never changed alone, so not known", el("code", {}, tangled.map(({ name }) => name).join(", "))),
    subline("The first figure is what the wrong value costs. In brackets is the best time with each value, over the best time. ",
      "\u2020 means that other tunables may cause part of that loss, which is then not counted."));
}

// The steps that can share an axis with the latest: those timed by its method. If their loads differ,
// all of them give their time in bursts. A step that lost the case stays level with the one before.
function historyLine(winner) {
  const timed = winner.history.filter((step) => step.status === "ok" && step.time_us > 0);
  const steps = timed.filter((step) => step.timer === timed.at(-1).timer && step.cache === timed.at(-1).cache);
  const inBursts = varies(steps, "load");
  let level = 0;
  return winner.history.filter((step) => step.change === "lost" || steps.includes(step)).map((step) => {
    if (step.change !== "lost") level = (inBursts ? step.best_burst_us : step.time_us) / step.slowness;
    return { winner, step, inBursts, value: level };
  }).filter(({ value }) => value > 0);
}

function describeStep({ winner, step, inBursts }) {
  const time = inBursts ? `${duration(step.best_burst_us)} in bursts` : duration(step.time_us);
  const change = step.change && `, ${step.change.replace("_", " ")} (${showRatio(step.ratio)})`;
  const outcome = step.change === "lost" ? `no winner (${step.status})` : time + change;
  return `${winner.case}, run ${runName(step.lineage)}: ${outcome}. ${softwareOf(step)}`;
}

function historyPart(winner) {
  const line = historyLine(winner);
  return el("div", { class: "history" }, el("h3", {}, "History", line[0]?.inBursts && span("soft", ", by the times in bursts, as the loads differ")),
    line.length > 1 && historyChart([line], duration, describeStep),
    new Listing(winner.history, [
      { title: "Run", name: "started", show: (_, step) => runName(step.lineage) },
      { title: "Software", name: "toolchain", show: (_, step) => softwareOf(step) },
      { title: "Time", name: "time_us", kind: "number", show: (time, step) => [duration(time), subline(step.load)] },
      line[0]?.inBursts && { title: "Best in bursts", name: "best_burst_us", kind: "number", show: duration },
      { title: "Change", name: "ratio", kind: "number", show: (ratio, step) => step.change && [showRatio(ratio), subline(showChange(step.change))] },
      { title: "Winner", name: "kernel", kind: "long",
        show: (kernel, step) => (step.status === "ok" ? candidate(kernel, step.config) : span("bad", step.status)) },
    ]).node);
}

const showStatus = (status) => span(status === "unsupported" ? "soft" : "bad", status);

function failureList(failures, withCase) {
  const block = (text) => el("pre", { tabindex: 0 }, text);
  const detail = (failure) => [
    fact("Run", `${failure.run}, rank ${failure.rank} (${failure.host})`),
    withCase && el("button", { class: "link", click: () => listing.reveal(failure.winner) }, "Open the case"),
    failure.log && block(failure.log),
    failure.reproduce && [caption("To reproduce:"), block(failure.reproduce)],
  ];
  return el("div", { class: "failures" }, new Listing(failures, [
    withCase ? { title: "Case", name: "case", kind: "name" } : { title: "Status", name: "status", show: showStatus },
    { title: "Candidate", name: "config", kind: "long", show: (config, failure) => candidate(failure.kernel, config) },
    !withCase && { title: "Reason", name: "reason", kind: "long" },
  ], detail).node);
}

function caseDetail(winner) {
  const { spread, failures } = winner;
  return [
    ...winnerFacts(winner),
    spread.verified > 1 && el("div", { class: "grid" },
      part(`${count(spread.verified, "verified candidate")}, ${failures.length} failed`, spreadChart(winner)),
      part("Fastest before the final",
        plainTable(spread.leaders.map(([kernel, config, time]) => [duration(time), candidate(kernel, config)]))),
      spread.effects.length > 0 && effectsPart(spread.effects)),
    winner.history.length > 0 && historyPart(winner),
    failures.length > 0 && part(count(failures.length, "failure"), failureList(failures, false)),
  ];
}

const listing = new Listing([], [
  { title: "Case", name: "case", kind: "name",
    show: (name, winner) => [...showCase(name, winner), winner.failures.length > 0 && subline(span("bad", count(winner.failures.length, "failure")))] },
  varies(winners, "group") && { title: "Group", name: "group", show: runName },
  varies(winners, "device") && { title: "GPU", name: "device" },
  isMerged && { title: "Run", name: "run_name", kind: "run" },
  varies(winners, "count") && { title: "Calls", name: "count", kind: "number", show: grouped.format },
  { title: "Time", name: "time_us", kind: "number",
    show: (time, winner) => [duration(time), hasLoads && subline(winner.load)] },
  histories.size > 0 && { title: "Last change", name: "change_ratio", kind: "number",
    show: (ratio, winner) => winner.change && [showRatio(ratio), subline(showChange(winner.change))] },
  { title: "TFLOP/s", name: "tflops", kind: "number", show: number },
  { title: "GB/s", name: "gbps", kind: "number", show: number },
  { title: "Baseline", name: "baseline_us", kind: "number", show: (_, winner) => showBaseline(winner) },
  { title: "Speed-up", name: "speedup", kind: "number", show: showSpeedup },
  hasRoofs && { title: "Of roof", name: "roof_share", kind: "number", show: showShare },
  hasRoofs && { title: "To gain", name: "left_us", kind: "number", show: duration },
  { title: "Winner", name: "kernel", kind: "long", show: showWinner },
], caseDetail);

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
    totals.direction_note !== "" && el("p", {}, totals.direction_note),
    totals.baseline_note !== "" && caption(totals.baseline_note),
    leaders.length > 1 && el("p", {}, span("soft", "Most time left to gain: "), leaders.slice(0, 5).map(link)));
}

function rooflines(kept) {
  const plotted = kept.filter((winner) => winner.tflops > 0 && winner.intensity > 0);
  if (plotted.length === 0) return [];
  const chart = (cases) => el("div", {},
    el("h3", {}, cases[0].spread.math_type, span("soft", ` on ${cases[0].device}, ${count(cases.length, "case")}`)),
    roofline(cases, (winner) => listing.reveal(winner)));
  const legend = hasRoofs
    ? [["memory", "compute", "launch"].map((bound) => [legendKey(bound, `${bound}-bound`), " "]),
       plotted.some((winner) => winner.above_roof) && legendKey("bad", "above the roof"),
       plotted.some((winner) => !winner.bound) && legendKey("soft", "no roof for its type")]
    : ["This file holds no measured roofs for these types."];
  return [el("h2", {}, "Rooflines"), caption(...legend),
    el("div", { class: "grid" }, groupBy(plotted, (winner) => `${winner.device} ${winner.spread.math_type}`).map(chart))];
}

// How each case's time has changed since its first run, with a chart for each GPU model.
function trends(kept) {
  const lines = groupBy(kept, (winner) => winner.history).map(([winner]) => historyLine(winner))
    .filter((line) => line.length > 1)
    .map((line) => line.map((point) => ({ ...point, value: point.value / line[0].value })));
  if (lines.length === 0) return [];
  const showGrowth = (ratio) => `${ratio < 1 ? "" : "+"}${(100 * (ratio - 1)).toFixed(1)}%`;
  const chart = (own) => el("div", {},
    el("h3", {}, own[0][0].step.device, span("soft", `, ${count(own.length, "case")}`)),
    historyChart(own, showGrowth, describeStep, (point) => listing.reveal(point.winner)));
  return [el("h2", {}, "History"),
    caption(legendKey("bad", "slower than the run before"), " ", legendKey("good", "faster"), " ",
      lines.some((line) => line.some(({ step }) => step.change === "lost")) && [legendKey("bad lost", "no winner"), " "],
      "Each line is the change in a case's time since its first run.",
      lines.some((line) => line[0].inBursts) && " Where a case's loads differ, its times in bursts are plotted."),
    el("div", { class: "grid" }, groupBy(lines, (line) => line[0].step.device).map(chart))];
}

// An entry for each kernel and each way in which it failed.
function failureKinds(kept) {
  const failures = kept.flatMap((winner) => winner.failures);
  if (failures.length === 0) return [];
  const kinds = groupBy(failures, (failure) => JSON.stringify([failure.kernel, failure.status, failure.reason]))
    .map((own) => ({ ...own[0], own, times: own.length }));
  return [el("h2", {}, count(failures.length, "failure")), new Listing(kinds, [
    { title: "Status", name: "status", show: showStatus },
    { title: "Kernel", name: "kernel" },
    { title: "Times", name: "times", kind: "number", show: grouped.format },
    { title: "Reason", name: "reason", kind: "long" },
  ], (kind) => failureList(kind.own, true)).node];
}

function showRanges() {
  if (data.ranges.length === 0) return;
  const chart = (range) => el("div", {},
    el("h3", {}, range.case, span("soft", ` on ${range.device}`)), el("p", {}, range.loss), rangeChart(range));
  section("ranges", "Ranges",
    caption(legendKey("memory", "the rule, at a size that it was made from"), " ", legendKey("compute", "at a held-out size"), " ",
      "The dashed line is the baseline."),
    el("div", { class: "grid" }, data.ranges.map(chart)));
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
    rank.retired ? span("bad wraps", `retired: ${rank.retired}`) : span(speed < 0.95 ? "bad" : "", showRatio(speed));
  section("ranks", "Ranks", caption(...uses.map(([, kind, label]) => [legendKey(kind, label), " "]), "The rest is idle."),
    new Listing(data.ranks, [
      varies(data.ranks, "run") && { title: "Run", name: "run", kind: "run", show: runName },
      { title: "Rank", name: "rank" },
      { title: "Host", name: "host", kind: "name" },
      { title: "GPU", name: "device" },
      data.ranks.some((rank) => rank.speed || rank.retired) && { title: "Speed", name: "speed", kind: "number", show: showSpeed },
      { title: "Busy", name: "busy", kind: "number", show: percent },
      { title: "Time", name: "total_s", kind: "number", show: (seconds) => duration(1e6 * seconds) },
      { title: "Where the time went", name: "total_s", kind: "long", show: showUses },
    ]).node);
}

function showRoofs() {
  if (data.roofs.length === 0) return;
  const units = { memory: "GB/s", cache: "GB/s", launch: "\u00b5s", arithmetic: "TFLOP/s" };
  const amount = (value, roof) => (value == null ? "" : `${number(value)}\u00a0${units[roof.kind]}`);
  section("roofs", "Roofs", new Listing(data.roofs, [
    varies(data.roofs, "device") && { title: "GPU", name: "device" },
    { title: "Roof", name: "kind", show: (kind, roof) => (roof.unit ? `${roof.unit} ${roof.dtype}` : kind) },
    { title: "Probe", name: "probe" },
    { title: "Measured", name: "value", kind: "number",
      show: (value, roof) => (roof.above_peak ? span("bad", `${amount(value, roof)}, above the peak`) : amount(value, roof)) },
    { title: "Peak", name: "peak", kind: "number", show: amount },
  ]).node);
}

function showRuns() {
  section("runs", "Runs", new Listing(data.runs, [
    { title: "Run", name: "id", kind: "run", show: runName },
    { title: "Started, UTC", name: "started", kind: "date", show: (when) => when.slice(0, 16).replace("T", " ") },
    { title: "Took", name: "wall_s", kind: "number", show: (seconds) => (seconds ? duration(1e6 * seconds) : "") },
    { title: "Ranks", name: "ranks", kind: "number" },
    data.runs.some((run) => run.cluster) && { title: "Cluster", name: "cluster" },
    data.runs.some((run) => run.slurm_job) && { title: "Job", name: "slurm_job" },
    { title: "Version", name: "version" },
    { title: "Command", name: "command", kind: "long", show: (command) => el("code", {}, command) },
  ]).node);
}

main.append(caption(`hipsweep ${data.version}`));
if (!data.complete) {
  main.append(caveat(data.lacking ? `The file is not complete: it ${data.lacking}.` : "A run is going on or ended early, so some trials are missing."));
}
if (data.mixes_toolchains && !winners.some((winner) => winner.group)) {
  main.append(caveat("The file has several toolchains, so a winner may be an old one's. The option --toolchain chooses one."));
}
if (data.filters) main.append(el("p", { id: "options" }, "This page has only what these options keep: ", el("code", {}, data.filters)));
main.append(...data.totals.map(totalsPanel));
const filtered = Object.entries({ rooflines, history: trends, failures: failureKinds })
  .map(([id, draw]) => ({ node: el("section", { id }), draw }));
const filterFields = ["case", "group", "op", "dtype", "device", "kernel", "config", "status", "bound", "basis", "identity",
  "run", "run_name", "toolchain", "libraries", "change"];
main.append(filterBar(winners, filterFields, "the charts, winners and failures below", (kept) => {
  listing.show(kept);
  for (const { node, draw } of filtered) node.replaceChildren(...draw(kept));
}), el("div", { class: "charts" }, filtered[0].node, filtered[1].node));
showRanges();
section("winners", "Winners", caption("Open a row for its candidates, the tunables that mattered, its history and its failures."), listing.node);
main.append(filtered[2].node);
showRanks();
showRoofs();
showRuns();
