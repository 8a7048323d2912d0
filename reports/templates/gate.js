// The gate's result and its reasons.
const GATE_STATES = {
  passed: ["pass", "✓ Passed"],
  failed: ["fault", "✕ Failed"],
  incomplete: ["bad-control", "! Incomplete"],
};

// For each way to differ from the baseline, how many of these variants do.
function breachesOf(data, groups) {
  return Object.keys(data.gate.breaches).flatMap((status) => [true, false].map((failing) =>
    ({ status, failing, count: sizeOf(groups.filter((group) => group.status === status && group.failing === failing)) }),
  )).filter(({ count }) => count);
}

// The advice has commands between backticks.
const adviceOn = (data, status) => data.gate.breaches[status].split("`").map((part, n) => (n % 2 ? h("code", {}, part) : part));

// One line for each reason, with the backends that it holds for.
function gateReasons(data, hasBaseline) {
  const backends = data.backends.filter((backend) => Boolean(backend.baseline) === hasBaseline);
  const groups = new Map(backends.map(({ column }) => [column, groupsOf(data, column)]));
  return breachesOf(data, [...groups.values()].flat()).map(({ status, failing, count }) => {
    const links = present([...groups].map(([backend, its]) => {
      const part = sizeOf(its.filter((group) => group.status === status && group.failing === failing));
      return part && h("a", { href: linkTo({ backend, status }) }, `${number(part)} on ${backend}`);
    }));
    return h("li", {},
      h("b", {}, `${number(count)} ${status}`), " (", links.map((link, n) => [n && ", ", link]), ")",
      !failing && ", tolerated by --fail-on regressions",
      h("span", { class: "hint" }, " · ", hasBaseline || status !== "new" ? adviceOn(data, status) : "no baseline applied, so each fault and difference counts"));
  });
}

function gateSummary({ gate, groups }) {
  const failing = sizeOf(groups.filter((group) => group.failing));
  const link = failing && h("a", { href: linkTo({ status: "failing" }) }, `${plural(failing, "variant")} ${failing === 1 ? "fails" : "fail"} the gate`);
  if (gate.state === "incomplete") return ["These results cannot pass, as some are missing.", link && [" So far, ", link, "."]];
  if (link) return [link, "."];
  if (gate.state === "failed") return "The run proves nothing.";
  if (groups.some((group) => group.status && group.status !== "known")) return "What differs from the baseline is tolerated.";
  return groups.some((group) => group.status) ? "Every failure is listed in a baseline." : "Nothing fails the gate.";
}

function showGate(data) {
  const [tone, title] = GATE_STATES[data.gate.state];
  fill("gate", h("div", { class: `gate ${tone}` },
    h("p", {}, h("strong", {}, title), " ", gateSummary(data)),
    h("ul", { id: "gaps" }, data.gate.gaps.map((gap) => h("li", {}, gap))),
    h("ul", {},
      data.gate.objections.map((objection) => h("li", {}, objection)),
      gateReasons(data, true),
      gateReasons(data, false))));
}
