// The page of `hipsweep compare`.
const { pairs, geomeans } = data;
pairs.forEach((pair, index) => {
  const [ours, base] = data.pair_sides[index].map((at) => data.sides[at]);
  Object.assign(pair, { ours, base, baseline_us: ours?.baseline_us, params: (ours ?? base)?.params, identity: (ours ?? base)?.identity });
  pair.runs = [ours, base].map((side) => side && `${side.run} ${runName(side.run)} ${softwareOf(side)}`).join(" ");
  pair.in_bursts = Boolean(ours?.load && base?.load && ours.load !== base.load);
});
const amountOf = (change) => pairs.filter((pair) => pair.change === change).length;
const widest = pairs.reduce((most, pair) => Math.max(most, Math.abs(Math.log(pair.ratio || 1))), 0.1);

// A bar from the middle, on a logarithmic scale: to the right for faster.
function ratioBar(ratio, colour) {
  const share = Math.abs(Math.log(ratio)) / widest / 2;
  return bar("long", [[ratio < 1 ? 0.5 - share : 0.5, "blank"], [share, colour]]);
}

const hasModels = (name) => varies(pairs.filter((pair) => pair[name]), name);
const crossesModels = pairs.some((pair) => pair.base_device && pair.base_device !== pair.device);
const deviceColumns = [
  hasModels("device") && { title: "GPU", name: "device" },
  hasModels("base_device") && crossesModels && { title: "Base GPU", name: "base_device" },
];

const modelsOf = ({ device, base_device: base }) => (base && base !== device ? `${device} against ${base}` : device);

function totalsPanel() {
  const wholes = geomeans.filter((mean) => mean.op === "any");
  const alone = amountOf("only_new") + amountOf("only_base") + amountOf("unsolved");
  return el("div", { class: "panel" }, el("div", { class: "figures" },
    wholes.map((mean) => figure(showRatio(mean.geomean),
      `geomean of ${count(mean.cases, "case")}${wholes.length > 1 ? ` on ${modelsOf(mean)}` : ""}`)),
    ["faster", "within_noise", "slower", "lost"].filter((change) => amountOf(change) > 0).map((change) =>
      figure(span(changeColours[change], grouped.format(amountOf(change))), change.replace("_", " the "))),
    alone > 0 && figure(grouped.format(alone), "with nothing to compare")));
}

main.append(caption("The ratio is the base's time over the new one, so above 1 is faster."),
  ...data.caveats.map((text) => caveat(`Note: ${text}.`)), totalsPanel());
const showTime = (time, pair, side) =>
  [duration(time), pair.in_bursts && subline("in bursts"), side && subline(span("run-name", `run ${runName(side.run)}`))];

function pairDetail(pair) {
  const side = (title, winner, name, time, slowness) => {
    const absent = time == null ? "It has no time for this case." : `${name}: ${duration(time)}, from the CSV file.`;
    return part(title, ...(winner ? [fact("Name", name), ...winnerFacts(winner)] : [absent]),
      slowness > 1 && fact("Corrected", `its GPU was slow, so the time is divided by ${slowness.toFixed(2)}`));
  };
  return [
    pair.ratio > 0 && fact("Ratio", `${showRatio(pair.ratio)}; a change of up to ${(100 * pair.noise).toFixed(1)}% is noise`,
      pair.in_bursts && ". Only one side was timed under sustained load, so each side's best time in bursts is compared."),
    el("div", { class: "grid" },
      side("New", pair.ours, pair.case, pair.time_us, pair.slowness),
      side("Base", pair.base, pair.base_case, pair.base_us, pair.base_slowness)),
  ];
}

section("geomeans", "Geomeans", new Listing(geomeans, [
  ...deviceColumns,
  { title: "Op", name: "op" },
  { title: "Type", name: "dtype" },
  pairs.some((pair) => pair.direction) && { title: "Direction", name: "direction" },
  pairs.some((pair) => pair.dims) && { title: "Dims", name: "dims" },
  { title: "Cases", name: "cases", kind: "number" },
  { title: "Geomean", name: "geomean", kind: "number", show: (ratio) => el("b", {}, showRatio(ratio)) },
  { title: "Least", name: "min", kind: "number", show: showRatio },
  { title: "Most", name: "max", kind: "number", show: showRatio },
]).node);
const listing = new Listing([], [
  { title: "Case", name: "case", kind: "name", show: (name, pair) => showCase(name, pair.ours ?? pair.base) },
  ...deviceColumns,
  { title: "Base", name: "base_us", kind: "number", show: (time, pair) => showTime(time, pair, pair.base) },
  { title: "New", name: "time_us", kind: "number", show: (time, pair) => showTime(time, pair, pair.ours) },
  { title: "Ratio", name: "ratio", kind: "number",
    show: (ratio, pair) => [span(changeColours[pair.change], showRatio(ratio)), subline(showChange(pair.change))] },
  { title: "Slower, faster", name: "ratio",
    show: (ratio, pair) => ratio > 0 && ratioBar(ratio, changeColours[pair.change] ?? "soft") },
  { title: "New baseline", name: "baseline_us", kind: "number",
    show: (_, pair) => [...(showBaseline(pair.ours) || []), pair.in_bursts && subline(pair.ours.load)] },
  { title: "Winner", name: "kernel", kind: "long", show: (kernel, pair) => pair.ours && showWinner(kernel, pair.ours) },
], pairDetail);
const filterFields = ["case", "op", "dtype", "identity", "device", "base_device", "change", "kernel", "config", "runs"];
section("cases", "Cases", caption("Open a row for both sides' winners, baselines and software."),
  filterBar(pairs, filterFields, "the cases below", (kept) => listing.show(kept)), listing.node);
