// Op families, swept modules and further checks, by backends. A row opens to its ops.
function gridTable(corner, backends, bodies) {
  const head = h("tr", {}, h("th", { scope: "col" }, corner), backends.map((each) => h("th", { scope: "col" }, each.column)));
  return h("div", { class: "scroll", tabindex: 0 }, h("table", { class: "grid" }, h("thead", {}, head), bodies));
}

// A narrow screen has no columns, so there each cell shows its backend.
const gridCell = (backend, attributes, content) => h("td", { ...attributes, "data-backend": backend.column }, content);
const absentCell = (backend, text) => gridCell(backend, { class: "absent" }, h("span", {}, text));

// Adds up counts that are kept by op.
function totalOver(ops, byOp = {}) {
  const totals = new Map();
  for (const [key, count] of ops.flatMap((op) => Object.entries(own(byOp, op) ?? {}))) totals.set(key, (totals.get(key) ?? 0) + count);
  return Object.fromEntries(totals);
}

function heatCell(data, backend, ops, filter) {
  const counts = totalOver(ops, filter.check ? own(backend.checks, filter.check) : backend.ops);
  const kinds = countsByKind(counts);
  const found = Object.keys(kinds).filter((kind) => kinds[kind]);
  if (!found.length) return absentCell(backend, "not run");
  // Whatever is wrong sets the colour. Otherwise the commonest does, so that a few unsupported dtypes hide nothing.
  const wrong = ["fault", "bad-control"].find((kind) => kinds[kind]);
  const colour = wrong ?? found.reduce((most, kind) => (kinds[kind] > kinds[most] ? kind : most));
  const share = kinds.fault / (sum(Object.values(kinds)) - kinds.unsupported);
  const title = data.verdicts.filter((verdict) => counts[verdict]).map((verdict) => `${counts[verdict]} ${verdict}`).join(", ");
  const parts = [...new Set([colour, ...found])].map((kind) => h(kind === colour ? "b" : "small", {}, `${SIGNS[kind]} ${number(kinds[kind])}`));
  const href = linkTo({ backend: backend.column, ...filter, verdict: "any" });
  const label = `${Object.values(filter).join(" of ")} on ${backend.column}: ${title}`;
  return gridCell(backend, { class: colour, title, style: kinds.fault > 0 && `--heat:${Math.round(12 + 52 * Math.sqrt(share))}%` },
    found[0] === "pass" ? h("span", {}, parts) : h("a", { href, "aria-label": label }, parts));
}

function heatRows(data, backends, { name, ops, filter }) {
  const cells = (some, narrower) => backends.map((backend) => heatCell(data, backend, some, narrower));
  const opRow = (op) => h("tr", {}, h("th", { scope: "row", class: "op" }, op), cells([op], filter.check ? { ...filter, op } : { op }));
  function toggle() {
    const open = button.ariaExpanded === "false";
    button.ariaExpanded = open;
    if (open) body.append(...ops.map(opRow));
    else while (body.rows.length > 1) body.deleteRow(-1);
  }
  const button = h("button", { "aria-expanded": "false", onclick: toggle }, name);
  const body = h("tbody", {}, h("tr", {}, h("th", { scope: "row" }, button), cells(ops, filter)));
  return body;
}

// Only the backends that ran some of it have a column.
function heatTable(data, corner, rows, hasRun) {
  const backends = data.backends.filter(hasRun);
  return rows.length && gridTable(corner, backends, rows.map((row) => heatRows(data, backends, row)));
}

function familyTable(data, corner, ops) {
  const rows = distinct(ops.map((op) => op.family)).map((family) =>
    ({ name: family, filter: { family }, ops: ops.filter((op) => op.family === family).map((op) => op.name) }));
  return heatTable(data, corner, rows, (backend) => ops.some((op) => own(backend.ops, op.name)));
}

const checksOf = (data) => distinct(data.backends.map((backend) => Object.keys(backend.checks)));

function checkTable(data) {
  const rows = checksOf(data).map((check) =>
    ({ name: check, filter: { check }, ops: distinct(data.backends.map((backend) => Object.keys(own(backend.checks, check) ?? {}))) }));
  return heatTable(data, "Check", rows, (backend) => Object.keys(backend.checks).length);
}

function showHeatMap(data) {
  fill("matrix",
    h("p", { class: "chips" }, Object.keys(SIGNS).map(badge)),
    familyTable(data, "Family", data.ops.filter((op) => !op.swept)),
    checkTable(data),
    familyTable(data, "Swept module", data.ops.filter((op) => op.swept)));
}
