// Links within the page, and the Back button.
function showView(data, rows) {
  showFilters(data);
  showFindings(data, rows);
  byId("about").value = readState().about ?? "";
  showContested(data);
}

function goToTarget() {
  const { at, about, ...others } = readState();
  const section = at ?? (Object.keys(others).length ? null : about && "contested");
  const node = byId(`${section}-section`) ?? document.querySelector(".finding[open]") ?? byId("findings-section");
  node.scrollIntoView();
  moveFocus(node);
}

function followAddress(data) {
  const { scrollY, rows } = history.state ?? {};
  showView(data, rows);
  if (scrollY !== undefined) scrollTo(0, scrollY);
  else if (location.hash.length > 1) goToTarget();
}

function onClick(data, event) {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const keepsView = link.matches("nav a");
  const hash = keepsView ? linkTo({ ...readState(), at: new URLSearchParams(link.hash.slice(1)).get("at") }) : link.hash;
  if (hash !== location.hash) pushView(hash);
  if (!keepsView) showView(data);
  goToTarget();
}

function onRuleSearch(data, { target }) {
  typeState("about", { about: target.value, at: "contested" });
  showContested(data);
}
