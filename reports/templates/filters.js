// The filters. A filter's key is its name in the URL. One with no choices in these results is not shown.
const CONTRASTS = { alone: "Only this backend fails", regressed: "Regressed", fixed: "Fixed" };

const FILTERS = {
  backend: {
    unset: "All backends",
    choices: (data) => data.backends.map((backend) => backend.column),
    keeps: (finding, value) => !value || finding.backend === value,
  },
  family: {
    unset: "All families",
    choices: (data) => [...new Set(data.familyOf.values())].sort(),
    keeps: (finding, value, data) => !value || finding.ops.some((op) => data.familyOf.get(op) === value),
  },
  op: {
    unset: "All ops",
    choices: (data) => data.ops.map((op) => op.name),
    keeps: (finding, value) => !value || finding.ops.includes(value),
  },
  verdict: {
    unset: "All but unsupported",
    choices: (data) => ["any", "fault", ...data.verdicts.filter((verdict) => verdict !== "pass")],
    keeps(finding, value, data, state) {
      // A call that stops being supported has regressed, so `only` overrides the default.
      if (!value) return finding.verdict !== "unsupported" || Boolean(state.only);
      return ["any", finding.verdict, kindOf(finding.verdict)].includes(value);
    },
  },
  phase: {
    unset: "All phases",
    choices: (data) => data.phases,
    keeps: (finding, value) => !value || finding.phase === value,
  },
  dtype: {
    unset: "All dtypes",
    choices: (data) => [...new Set(data.findings.flatMap((finding) => finding.dtypes))].sort(),
    keeps: (finding, value) => !value || finding.dtypes.includes(value),
  },
  rule: {
    unset: "All rules",
    choices: (data) => present([...new Set(data.findings.flatMap((finding) => finding.rules))]).sort(),
    keeps: (finding, value) => !value || finding.rules.includes(value),
  },
  only: {
    unset: "No comparison",
    labels: new Map(Object.entries(CONTRASTS)),
    choices: ({ backends }) => present([
      backends.some((backend) => backend.has_peers) && "alone",
      backends.some((backend) => backend.older) && ["regressed", "fixed"],
    ]),
    keeps: (finding, value) => !value || Object.hasOwn(finding.contrasts, value),
  },
  status: {
    unset: "New and known",
    choices: () => ["new", "known"],
    keeps: (finding, value) => !value || (value === "known" ? finding.known > 0 : finding.known < finding.variants.length),
  },
  text: {
    keeps(finding, value, data) {
      const holds = (text) => text.toLowerCase().includes(value.toLowerCase());
      return !value || [finding.message, ...finding.traits].some(holds) || finding.variants.some((variant) => holds(idOf(data, variant)));
    },
  },
};

function showFilters(data) {
  const state = readState();
  const control = ([name, { unset, choices, labels }]) => {
    const value = state[name] ?? "";
    function oninput({ target }) {
      changeState({ [name]: target.value, open: "", at: "" });
      showFindings(data);
    }
    const common = { name, "aria-label": name, oninput };
    if (!choices) return h("input", { ...common, type: "search", value, placeholder: "Search ids and messages" });
    // A value from a link is offered even if these results lack it, or it would filter unseen.
    const offered = present([...new Set([...choices(data), value])]);
    return offered.length && h("select", common, h("option", { value: "" }, unset),
      offered.map((choice) => h("option", { value: choice, selected: choice === value }, labels?.get(choice) ?? choice)));
  };
  fill("filters", Object.entries(FILTERS).map(control), h("a", { class: "clear", href: linkTo({ at: "findings" }) }, "Clear filters"));
}
