// The list of findings. A row tells only of the variants that the filters keep.
const PAGE_SIZE = 25;
const MOST_OPS_IN_A_ROW = 4;
const findingKey = (finding) => `${finding.backend} ${finding.id}`;

function findingTags(data, { finding, groups }) {
  const total = sizeOf(groups);
  // With no baseline anywhere every finding is new, which says nothing.
  const isTelling = ({ status }) => status !== "new" || data.backends.some((backend) => backend.baseline);
  const breach = ({ status, failing, count }) =>
    h("span", { class: failing ? "tag failing" : "tag" }, `${number(count)} ${status}`, !failing && ", tolerated");
  const contrast = ([name, text]) => {
    const count = sizeOf(groups.filter((group) => group.contrasts.includes(name)));
    const label = name === "fixed" ? `fixed in ${data.backendOf.get(finding.backend).newer}` : text.toLowerCase();
    return count && h("span", { class: "tag" }, label, count < total && `: ${number(count)}`);
  };
  return [breachesOf(data, groups).filter(isTelling).map(breach), Object.entries(CONTRASTS).map(contrast)];
}

function amountText({ finding, groups }) {
  const total = sizeOf(groups);
  const known = sizeOf(groups.filter((group) => group.status === "known"));
  const amount = `${total < finding.count ? `${number(total)} of ` : ""}${plural(finding.count, "variant")}`;
  return present([known && (known === total ? "known" : `${number(known)} known`), amount]).join(" · ");
}

function findingRow(data, match, open) {
  const { finding, groups, group } = match;
  const ops = [...new Set([group, ...groups].map((each) => each.op))];
  const where = present([finding.severity, group.check, group.phase]).map((text) => ` · ${text}`);
  function ontoggle() {
    if (row.open && row.childElementCount === 1) row.append(evidence(data, match));
    const linked = readState().open === findingKey(finding);
    if (row.isConnected && row.open !== linked) changeState({ open: row.open && findingKey(finding), at: "" });
  }
  const row = h("details", { class: group.failing ? "finding failing" : "finding", open, ontoggle },
    h("summary", {},
      h("span", {}, badge(finding.verdict)),
      h("span", {}, h("b", {}, someOf(ops, MOST_OPS_IN_A_ROW)), ` on ${finding.backend}`, h("span", { class: "hint" }, where), findingTags(data, match)),
      h("span", { class: "hint" }, amountText(match)),
      h("span", { class: "gist hint" }, present([...finding.traits, group.example.summary]).join(" · "))),
    open && evidence(data, match));
  return row;
}

function showFindings(data, rows = 0) {
  const state = readState();
  const kept = present(data.findings.map((finding) => matchOf(data, finding, state)));
  const opened = kept.findIndex(({ finding }) => findingKey(finding) === state.open);
  const row = (match) => findingRow(data, match, match === kept[opened]);
  const variants = plural(sizeOf(kept.flatMap(({ groups }) => groups)), "variant");
  fill("shown", data.findings.length ? `${number(kept.length)} of ${plural(data.findings.length, "finding")}, with ${variants}` : "No findings.");
  fill("findings", paged(kept, row, PAGE_SIZE, Math.max(PAGE_SIZE, opened + 1, rows)));
}
