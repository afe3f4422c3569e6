// The page of `hipsweep compare`.
const { pairs, geomeans } = data;
const colours = { faster: "good", slower: "bad", lost: "bad" };
const amountOf = (change) => pairs.filter((pair) => pair.change === change).length;
const widest = pairs.reduce((most, pair) => Math.max(most, Math.abs(Math.log(pair.ratio || 1))), 0.1);

// A bar from the middle, on a logarithmic scale: to the right for faster.
function ratioBar(ratio, colour) {
  const share = Math.abs(Math.log(ratio)) / widest / 2;
  return bar("long", [[ratio < 1 ? 0.5 - share : 0.5, "blank"], [share, colour]]);
}

const deviceColumns = [
  varies(geomeans, "device") && { title: "GPU", name: "device" },
  varies(geomeans, "base_device") && { title: "Base GPU", name: "base_device" },
];

function totalsPanel() {
  const wholes = geomeans.filter((mean) => mean.op === "any");
  const alone = amountOf("only_new") + amountOf("only_base") + amountOf("unsolved");
  return el("div", { class: "panel" }, el("div", { class: "figures" },
    wholes.map((mean) => figure(showRatio(mean.geomean),
      `geomean of ${count(mean.cases, "case")}${wholes.length > 1 ? ` on ${mean.device}` : ""}`)),
    ["faster", "within_noise", "slower", "lost"].filter((change) => amountOf(change) > 0).map((change) =>
      figure(span(colours[change], grouped.format(amountOf(change))), change.replace("_", " the "))),
    alone > 0 && figure(grouped.format(alone), "with nothing to compare")));
}

main.append(caption("The ratio is the base's time over the new one, so above 1 is faster."), totalsPanel());
section("geomeans", "Geomeans", new Listing(geomeans, [
  ...deviceColumns,
  { title: "Op", name: "op" },
  { title: "Type", name: "dtype" },
  pairs.some((pair) => pair.direction) && { title: "Direction", name: "direction" },
  pairs.some((pair) => pair.dims) && { title: "Dims", name: "dims" },
  { title: "Cases", name: "cases", kind: "number wide" },
  { title: "Geomean", name: "geomean", kind: "number", show: (ratio) => el("b", {}, showRatio(ratio)) },
  { title: "Least", name: "min", kind: "number wide", show: showRatio },
  { title: "Most", name: "max", kind: "number wide", show: showRatio },
]).node);
section("cases", "Cases", new Listing(pairs, [
  { title: "Case", name: "case", kind: "name" },
  ...deviceColumns,
  { title: "Base", name: "base_us", kind: "number", show: duration },
  { title: "New", name: "time_us", kind: "number", show: duration },
  { title: "Ratio", name: "ratio", kind: "number",
    show: (ratio, pair) => span(colours[pair.change], pair.change === "lost" ? "lost" : showRatio(ratio)) },
  { title: "Slower, faster", name: "ratio", kind: "wide",
    show: (ratio, pair) => ratio > 0 && ratioBar(ratio, colours[pair.change] ?? "soft") },
  { title: "Change", name: "change", kind: "wide", show: (change) => span(colours[change] ?? "soft", change.replace("_", " ")) },
  { title: "Winner", name: "kernel", kind: "wide", show: (kernel, pair) => candidate(kernel, pair.config) },
], { search: ["case", "op", "dtype", "direction", "dims", "device", "change", "kernel", "config"] }).node);
