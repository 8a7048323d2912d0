// The headline and a card for each backend.
function countsByKind(counts) {
  const kinds = Object.fromEntries(Object.keys(SIGNS).map((kind) => [kind, 0]));
  for (const [verdict, count] of Object.entries(counts)) kinds[kindOf(verdict)] += count;
  return kinds;
}

const countLink = (count, text, filter) => (count ? h("a", { href: linkTo(filter) }, text) : h("span", {}, text));

function findingsBySeverity(backend) {
  return h("p", { class: "score" }, Object.entries(backend.findings).map(([severity, count]) =>
    countLink(count, [h("strong", { class: count > 0 && severity }, number(count)), ` ${severity}`], { backend: backend.column, severity })));
}

function sinceOlder(data, { column, older }) {
  const total = (only, shownIn) => {
    const count = sizeOf(groupsOf(data, shownIn).filter((group) => group.contrasts.includes(only)));
    return countLink(count, `${number(count)} ${only}`, { backend: column, only });
  };
  return older && h("p", { class: "changes" }, `Variants since ${older}: `, total("fixed", older), ", ", total("regressed", column));
}

function againstBaseline(data, { column, baseline }) {
  const links = breachesOf(data, groupsOf(data, column)).map(({ status, count }, n) =>
    [n && ", ", countLink(count, `${number(count)} ${status}`, { backend: column, status })]);
  return baseline && h("p", { class: "changes" }, "Against the baseline: ", links.length ? links : "no change");
}

function backendCard(data, backend) {
  const versions = Object.entries(backend.versions ?? {}).map((pair) => pair.join(" "));
  const warnings = [...backend.limits, backend.poisoned === false && "Unwritten memory may go unseen"];
  const row = (verdict) => h("li", {},
    countLink(verdict !== "pass", badge(verdict), { backend: backend.column, verdict }), number(backend.counts[verdict]));
  return h("article", { class: "card" },
    h("h3", {}, backend.column),
    h("p", { class: "hint" }, present([backend.version, backend.device, backend.scopes]).join(" · ")),
    findingsBySeverity(backend),
    againstBaseline(data, backend),
    sinceOlder(data, backend),
    h("div", { class: "bar", "aria-hidden": true },
      Object.entries(countsByKind(backend.counts)).map(([kind, count]) => count && h("span", { class: kind, style: `flex:${count}` }))),
    h("p", { class: "hint" }, plural(sum(Object.values(backend.counts)), "variant")),
    h("ul", {}, data.verdicts.filter((verdict) => backend.counts[verdict]).map(row)),
    h("p", { class: "hint" }, versions.join(" · ")),
    backend.notes.map((note) => h("p", { class: "hint" }, note)),
    present(warnings).map((warning) => h("p", { class: "warning" }, warning)));
}

function showOverview(data) {
  const total = sum(data.backends.flatMap((backend) => Object.values(backend.counts)));
  const found = data.headline ?? (data.gate.state === "passed" && total && "No faults");
  fill("headline",
    found && [h("strong", {}, found), " in "],
    `${plural(total, "result")}: ${plural(data.ops.length, "op")} on ${plural(data.backends.length, "backend")}.`,
    data.created && ` Run on ${data.created.slice(0, 10)}.`);
  fill("backends", data.backends.map((backend) => backendCard(data, backend)));
}
