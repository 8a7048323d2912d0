// Each contested rule by backend: who keeps the rule, and who follows which alternative.
const MOST_OPS_NAMED = 8;

function contestedCell(backend, rule, ops, op) {
  const kinds = countsByKind(totalOver(ops, own(backend.rules, rule)));
  const alternatives = Object.entries(totalOver(ops, own(backend.alternatives, rule)));
  const parts = [
    ...alternatives.map(([name, count]) => ["divergent", name, count]),
    ["pass", "rule", kinds.pass],
    ["fault", "fault", kinds.fault],
    ["bad-control", "bad-control", kinds["bad-control"]],
  ].filter(([, , count]) => count).sort((one, other) => other[2] - one[2]);
  if (!parts.length) return absentCell(backend, kinds.unsupported ? `${SIGNS.unsupported} unsupported` : "not run");
  const lines = parts.map(([kind, name, count], n) =>
    h("span", {}, h(n ? "span" : "b", {}, `${SIGNS[kind]}\u00a0${name}`), " ", h("small", {}, number(count))));
  const linked = parts.some(([kind]) => kind !== "pass");
  const colour = alternatives.length ? "divergent" : parts[0][0]; // any difference matters to someone who ports
  return gridCell(backend, { class: colour }, countLink(linked, lines, { backend: backend.column, rule, op }));
}

const sourceText = (source) => source && h("cite", {}, ` Source: ${source}`);

function alternativeText([name, { text, followers, source }]) {
  return h("p", { class: "hint" },
    h("b", {}, `${SIGNS.divergent} ${name}`), ` ${text}`, followers?.length && ` (${followers.join(", ")})`, sourceText(source));
}

// With an op, the cells count its variants alone.
function contestedRow(data, { name, rule, ops }, op) {
  const counted = op ? [op] : ops;
  return h("tr", {},
    h("th", { scope: "row" },
      h("p", {}, h("b", {}, name), ` ${rule.text ?? ""}`, sourceText(rule.source)),
      Object.entries(rule.alternatives ?? {}).map(alternativeText),
      h("p", { class: "hint" }, h("code", {}, someOf(counted, MOST_OPS_NAMED)))),
    data.backends.map((backend) => contestedCell(backend, name, counted, op)));
}

function contestedRules(data) {
  return distinct(data.backends.map((backend) => Object.keys(backend.rules))).map((name) => {
    const rule = own(data.rules, name) ?? {};
    const ops = distinct(data.backends.map((backend) => Object.keys(own(backend.rules, name) ?? {})));
    const alternatives = Object.entries(rule.alternatives ?? {}).map(([key, each]) => [key, each.text, each.followers, each.source]);
    return { name, rule, ops, text: searchable(name, rule.text, rule.source, alternatives, ops) };
  });
}

function showContested(data) {
  const rules = contestedRules(data);
  const words = wordsOf(readState().about);
  const op = data.ops.map(({ name }) => name).find((name) => words.includes(name.toLowerCase()));
  const kept = rules.filter(({ ops, text }) => (!op || ops.includes(op)) && words.every((word) => text.includes(word)));
  byId("about").hidden = !rules.length;
  fill("contested", kept.length
    ? gridTable(op ? `Rule, for ${op} alone` : "Rule", data.backends, h("tbody", {}, kept.map((each) => contestedRow(data, each, op))))
    : h("p", {}, rules.length ? "No contested rule of this run matches." : "No variant of this run falls under a contested rule."));
}
