// What both pages say about a winner, which is a row of `report`'s JSON.
const overFirst = (winner) => winner.baseline_kind === "first_candidate";
const spaced = (params) => params.replaceAll(",", ", ");

// The op, the type, and the parameters that differ from their defaults.
function showCase(name, winner) {
  if (!winner) return name;
  const shape = winner.identity.split(",").filter((param) => param !== `dtype=${winner.dtype}`).join(", ");
  return [span("own", name), subline(`${winner.op} ${winner.dtype} ${shape}`)];
}

function showWinner(kernel, winner) {
  if (winner.status !== "ok") return span("bad", `${winner.status}: ${winner.reason}`);
  const ties = winner.ties ? winner.ties.split("; ").length : 0;
  return [
    candidate(kernel, winner.config),
    ties > 0 && span("tag", count(ties, "tie")),
    winner.basis === "provisional" && span("tag", "provisional"),
  ];
}

const showBaseline = (winner) =>
  winner?.status === "ok" && [duration(winner.baseline_us), subline(winner.baseline_kernel)];

function winnerFacts(winner) {
  const solved = winner.status === "ok";
  const method = winner.load ? `${winner.timer} timer, ${winner.cache} cache, ${winner.load} load` : "by the program itself";
  return [
    fact(solved ? "Winner" : "No winner", showWinner(winner.kernel, winner)),
    winner.ties && fact("Tied with", winner.ties.split("; ").flatMap((tie, index) => {
      const [kernel, ...config] = tie.split(" ");
      return [index > 0 && "; ", ...candidate(kernel, config.join(" "))];
    })),
    solved && fact("Baseline", candidate(winner.baseline_kernel, winner.baseline_config), `, ${duration(winner.baseline_us)}`,
      overFirst(winner) ? ", the first candidate" : ", the library's first pick",
      winner.baseline_status === "wrong" && span("bad", ", which is wrong: it misses the tolerance")),
    fact("Case", el("code", {}, `${winner.op} ${spaced(winner.params)}`)),
    winner.geometry && fact("Launch", el("code", {}, winner.geometry),
      winner.registers > 0 && `; ${winner.registers} registers, ${winner.spill_bytes} bytes spilled`),
    solved && fact("Time", `${duration(winner.time_us)} \u00b1${(100 * winner.noise).toFixed(1)}%, ${method}`,
      winner.load === "sustained" && `; ${duration(winner.burst_us)} in bursts`),
    fact("Run", `${winner.run}, rank ${winner.rank} (${winner.host}, ${winner.device})`),
    (winner.toolchain || winner.libraries) && fact("Software", softwareOf(winner)),
    winner.metrics && fact("Metrics", el("code", {}, winner.metrics)),
  ];
}

const softwareOf = (winner) => [winner.toolchain, spaced(winner.libraries)].filter(Boolean).join("; ");
