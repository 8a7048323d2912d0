// The inside of a finding.
const BASES = {
  standard: "the Array API standard",
  contested: "a choice on which frameworks differ",
  agreement: "the agreement of the major frameworks",
};

function comparisonTable(comparison) {
  const cell = (text) => h("td", {}, text ? h("code", {}, text) : h("span", { class: "hint" }, "none"));
  return comparison?.length && h("table", { class: "comparison" },
    h("tr", {}, h("td", {}), h("th", { scope: "col" }, "Expected"), h("th", { scope: "col" }, "Observed")),
    comparison.map(([name, expected, observed]) => h("tr", {},
      h("th", { scope: "row" }, name), cell(expected), cell(observed))));
}

function ruleText(data, name, followed) {
  const rule = own(data.rules, name);
  if (!rule) return name;
  const alternative = own(rule.alternatives ?? {}, followed);
  return [
    h("p", {}, h("code", {}, name), " ", rule.text),
    h("p", { class: "hint" }, `Basis: ${own(BASES, rule.basis) ?? rule.basis}.`, sourceText(rule.source)),
    alternative && h("p", {}, "It follows the listed alternative ", h("code", {}, followed), `: ${alternative.text}`, sourceText(alternative.source)),
  ];
}

function controlText(control) {
  return control && [
    h("p", {}, badge(control.verdict), " ", h("code", {}, control.id)),
    h("p", { class: "hint" }, control.verdict === "pass" ? "A call with nothing empty works." : control.message),
  ];
}

function otherBackends(data, finding, variant) {
  const others = data.backends.filter((backend) => backend.column !== finding.backend);
  return others.length && h("p", { class: "chips" }, others.map((backend) => {
    const verdict = verdictOf(data, backend, variant);
    return h("span", {}, `${backend.column} `, verdict ? badge(verdict) : h("span", { class: "hint" }, "not run"));
  }));
}

function baselineText({ listed, reason, link }, pinned) {
  const expects = present(Object.values(pinned ?? {})).join("; ");
  return listed && [
    h("p", {}, `Listed as ${listed}`, expects && ` (${expects})`, reason && `: ${reason}`),
    link && h("p", {}, /^https?:\/\//.test(link) ? h("a", { href: link, rel: "noreferrer" }, link) : link),
  ];
}

// As in the terminal, a character that could drive one becomes a question mark.
const shellWord = (text) => (/^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'"'"'`).replace(/\p{C}/gu, "?")}'`);
const command = ([before, after], id) => `${before} ${shellWord(id)} ${after}`;

function runText({ commands }, id) {
  return [
    copyable(command(commands.run, id), "command"),
    commands.apart && h("p", { class: "hint" }, "If the framework has an environment of its own, write ", h("code", {}, `-b ${commands.apart}@PYTHON`), "."),
  ];
}

const variantLink = (finding, id) =>
  h("a", { href: linkTo({ backend: finding.backend, verdict: "any", text: id, open: findingKey(finding) }) }, h("code", {}, id));

function scriptText(finding, group, { id, script }) {
  if (script) return copyable(script, "script");
  const scripted = finding.groups.find((each) => each.example.script);
  return finding.verdict !== "unsupported" && [
    h("p", { class: "hint" }, "This prints it:"),
    copyable(command(group.commands.repro, id), "command that prints the script"),
    scripted && h("p", { class: "hint" }, "This page has the script of ", variantLink(finding, scripted.example.id)),
  ];
}

// The groups are those that the filters keep. If `isWhole` is false, a search chose a variant whose result is not here.
function evidence(data, { finding, groups, group, variant, isWhole }) {
  const shown = isWhole ? group.example : { id: idOf(data, variant) };
  const lines = (items, line) => paged(items, (item) => h("p", {}, line(item)), 200, 5);
  const links = (variants) => lines(variants, (each) => variantLink(finding, idOf(data, each)));
  const variantsOf = (keeps) => groups.filter(keeps).flatMap((each) => each.variants);
  const listOf = (keeps, text) => {
    const some = variantsOf(keeps);
    return some.length && [h("p", {}, `${plural(some.length, "variant")} `, text, ":"), links(some)];
  };
  const contrast = (name, text) => listOf((each) => each.contrasts.includes(name), text);
  const breaches = distinct(breachesOf(data, groups).map(({ status }) => status));
  const others = variantsOf(() => true).filter((each) => each !== variant);
  const { older, newer, baseline } = data.backendOf.get(finding.backend);
  const rows = {
    Variant: h("code", {}, shown.id),
    Call: present([shown.call && h("p", {}, h("code", {}, shown.call)), group.native && h("p", { class: "hint" }, h("code", {}, group.native))]),
    Problem: isWhole
      ? present([shown.message, shown.further]).map((text) => h("p", { class: "message" }, text))
      : h("p", {}, "Run it to see its outcome. It probably has the same cause as ", variantLink(finding, group.example.id)),
    Where: shown.where && h("code", {}, shown.where),
    Pattern: finding.traits.join("; "),
    Outcome: comparisonTable(shown.comparison),
    Baseline: baselineText(group, shown.pinned),
    Gate: baseline && breaches.map((status) => listOf((each) => each.status === status, [`${status} (`, adviceOn(data, status), ")"])),
    Script: scriptText(finding, group, shown),
    "Run it alone": runText(group, shown.id),
    "Bug report": shown.issue && h("div", { class: "brief" }, copyable(shown.issue, "bug report")),
    Rule: group.rule && ruleText(data, group.rule, shown.alternative),
    Control: controlText(shown.control),
    Elsewhere: otherBackends(data, finding, variant),
    Regressed: contrast("regressed", `did better on ${older}`),
    Fixed: contrast("fixed", `passed on ${newer}`),
    "Ran before": shown.ran_before && lines(shown.ran_before, (id) => h("code", {}, id)),
    Log: shown.log && h("pre", { tabindex: 0 }, shown.log),
    "Fails here alone": groups.some((each) => !each.contrasts.includes("alone")) && contrast("alone", "failed on no other backend"),
    "Other variants": others.length && links(others),
  };
  return h("dl", {}, Object.entries(rows).map(([name, body]) => present([body]).length && [h("dt", {}, name), h("dd", {}, body)]));
}
