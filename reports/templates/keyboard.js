// Shortcuts. Everything else is a native control, reached with Tab.
function stepFinding(step) {
  const rows = [...document.querySelectorAll(".finding")];
  if (document.activeElement.matches("#findings > .more")) return step < 0 && rows.at(-1).querySelector("summary").focus();
  const current = rows.indexOf(document.activeElement.closest(".finding"));
  const next = current < 0 ? rows[0] : rows[current + step];
  if (next) next.querySelector("summary").focus();
  else if (step > 0) document.querySelector("#findings > .more").focus();
}

function closeFinding() {
  const row = document.activeElement.closest(".finding");
  row?.removeAttribute("open");
  row?.querySelector("summary").focus();
}

const SHORTCUTS = {
  "/": () => byId("filters").elements.text.focus(),
  j: () => stepFinding(1),
  k: () => stepFinding(-1),
  Escape: closeFinding,
};

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const typing = event.target.matches("input, select");
  const action = typing ? event.key === "Enter" && event.target.matches("#filters input") && SHORTCUTS.j : own(SHORTCUTS, event.key);
  if (!action) return;
  event.preventDefault();
  action();
}
