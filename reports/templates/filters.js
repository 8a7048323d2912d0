// The filters. A filter's key is its name in the URL. One with no choices in these results is not shown.
const CONTRASTS = { alone: "Only this backend fails", regressed: "Regressed", fixed: "Fixed" };
const NO_CHECK = "none";

// A name such as paddle stands for each of its versions.
function backendsNamed(data, value) {
  const exact = data.backendOf.get(value);
  return exact ? [exact] : data.backends.filter((backend) => backend.name === value.split("@")[0]);
}

const facet = (name, unset) => ({
  unset,
  choices: (data) => distinct(data.groups.map((group) => group[name])),
  keeps: (value, { group }) => group[name] === value,
});

const FILTERS = {
  backend: {
    unset: "All backends",
    choices: ({ backends }) => distinct(backends.map((backend) => [backend.column, backend.older && backend.name])),
    // What a version fixed is a finding of the version before.
    keeps: (value, { finding, data, state }) => backendsNamed(data, value).some(({ column, older }) =>
      finding.backend === ((state.only === "fixed" && older) || column)),
  },
  severity: {
    unset: "All severities",
    choices: (data) => data.severities,
    keeps: (value, { finding }) => finding.severity === value,
  },
  status: {
    unset: "Any status",
    labels: new Map([["failing", "Fails the gate"]]),
    choices: (data) => ["failing", ...distinct(data.groups.map((group) => group.status))],
    keeps: (value, { group }) => (value === "failing" ? group.failing : group.status === value),
  },
  family: {
    unset: "All families",
    choices: (data) => distinct([...data.familyOf.values()]),
    keeps: (value, { group, data }) => data.familyOf.get(group.op) === value,
  },
  op: facet("op", "All ops"),
  check: {
    unset: "All checks",
    labels: new Map([[NO_CHECK, "Calls and gradients"]]),
    choices: (data) => (checksOf(data).length ? [NO_CHECK, ...checksOf(data)] : []),
    keeps: (value, { group }) => (group.check ?? NO_CHECK) === value,
  },
  verdict: {
    unset: "All but unsupported",
    choices: (data) => ["any", "fault", ...data.verdicts.filter((verdict) => verdict !== "pass")],
    keeps: (value, { finding }) => ["any", finding.verdict, kindOf(finding.verdict)].includes(value),
    // A call that stops being supported is no longer a mere gap.
    keepsUnset: ({ finding, group, state }) => finding.verdict !== "unsupported" || group.status === "lost" || Boolean(state.only),
  },
  phase: { ...facet("phase", "All phases"), choices: (data) => data.phases },
  dtype: facet("dtype", "All dtypes"),
  rule: facet("rule", "All rules"),
  only: {
    unset: "No comparison",
    labels: new Map(Object.entries(CONTRASTS)),
    choices: ({ backends }) => present([
      backends.some((backend) => backend.has_peers) && "alone",
      backends.some((backend) => backend.older) && ["regressed", "fixed"],
    ]),
    keeps: (value, { group }) => group.contrasts.includes(value),
  },
};

// The finding's variants that pass every filter and the search, and the one to show. Undefined if there are none.
function matchOf(data, finding, state) {
  const words = wordsOf(state.text);
  const passes = (subject) => Object.entries(FILTERS).every(([name, { keeps, keepsUnset }]) =>
    (state[name] ? keeps(state[name], subject) : keepsUnset?.(subject) ?? true));
  const groups = finding.groups
    .filter((group) => passes({ data, state, finding, group }))
    .map((group) => searched(data, finding, group, words))
    .filter((group) => group.variants.length);
  if (!groups.length) return undefined;
  const variants = groups.flatMap((group) => group.variants);
  // One id may be the start of others, and then it is the one that was asked for.
  const named = state.text?.includes("/") ? variants.find((each) => idOf(data, each) === state.text.trim()) : undefined;
  const variant = named ?? groups.find((group) => group.variants.includes(group.example.variant))?.example.variant ?? variants[0];
  const group = groups.find((each) => each.variants.includes(variant));
  return { finding, groups, group, variant, isWhole: variant === group.example.variant };
}

function showFilters(data) {
  const state = readState();
  const select = ([name, { unset, choices, labels }]) => {
    const value = state[name] ?? "";
    function oninput({ target }) {
      changeState({ [name]: target.value, open: "", at: "" });
      showFindings(data);
    }
    // A value from a link is offered even if these results lack it, or it would filter unseen.
    const offered = present([...new Set([...choices(data), value])]);
    return offered.length && h("select", { name, "aria-label": name, oninput }, h("option", { value: "" }, unset),
      offered.map((choice) => h("option", { value: choice, selected: choice === value }, labels?.get(choice) ?? choice)));
  };
  function oninput({ target }) {
    typeState("text", { text: target.value, open: "", at: "" });
    showFindings(data);
  }
  fill("filters",
    h("input", { name: "text", "aria-label": "text", type: "search", value: state.text, oninput, placeholder: "Search ops, calls, ids, errors and reasons" }),
    Object.entries(FILTERS).map(select),
    h("a", { class: "clear", href: linkTo({ at: "findings" }) }, "Clear filters"));
}
