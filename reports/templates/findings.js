// The list of findings.
const PAGE_SIZE = 25;
const findingKey = (finding) => `${finding.backend} ${finding.id}`;

function findingRow(data, finding, open) {
  const count = finding.variants.length;
  const known = finding.known && (finding.known === count ? "known" : `${number(finding.known)} known`);
  const tag = ([name, { length }]) =>
    h("span", { class: "tag" }, CONTRASTS[name].toLowerCase(), length < count && `: ${number(length)}`);
  function ontoggle() {
    if (row.open && row.childElementCount === 1) row.append(evidence(data, finding));
    const linked = readState().open === findingKey(finding);
    if (row.isConnected && row.open !== linked) changeState({ open: row.open && findingKey(finding), at: "" });
  }
  const row = h("details", { class: "finding", open, ontoggle },
    h("summary", {},
      h("span", {}, badge(finding.verdict)),
      h("span", {}, h("b", {}, finding.ops.join(", ")), ` on ${finding.backend}`, finding.phase && h("span", { class: "hint" }, ` · ${finding.phase}`),
        Object.entries(finding.contrasts).map(tag)),
      h("span", { class: "hint" }, present([finding.ran_before && "unconfirmed", known, plural(count, "variant")]).join(" · ")),
      h("span", { class: "gist hint" }, present([...finding.traits, finding.summary]).join(" · "))));
  return row;
}

function showFindings(data) {
  const state = readState();
  const filters = Object.entries(FILTERS);
  const kept = data.findings.filter((finding) => filters.every(([name, { keeps }]) => keeps(finding, state[name] ?? "", data, state)));
  const opened = kept.findIndex((finding) => findingKey(finding) === state.open);
  const row = (finding) => findingRow(data, finding, finding === kept[opened]);
  fill("shown", data.findings.length ? `${number(kept.length)} of ${plural(data.findings.length, "finding")}` : "No findings.");
  fill("findings", paged(kept, row, PAGE_SIZE, Math.max(PAGE_SIZE, opened + 1)));
}
