// Every node is made here, and a string always becomes a text node: results never reach the HTML parser.
function h(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat(Infinity).filter(Boolean);
const own = (object, key) => (Object.hasOwn(object, key) ? object[key] : undefined);
const byId = (id) => document.getElementById(id);
const fill = (id, ...children) => byId(id).replaceChildren(...present(children));
const number = (n) => n.toLocaleString("en");
const plural = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
const distinct = (texts) => [...new Set(present(texts))].sort();
const someOf = (names, most) => (names.length <= most ? names.join(", ") : `${names.slice(0, most - 1).join(", ")} and ${number(names.length - most + 1)} more`);
const sum = (numbers) => numbers.reduce((total, n) => total + (n ?? 0), 0);

// Each kind of verdict has a sign as well as a colour.
const SIGNS = { fault: "✕", "bad-control": "!", divergent: "≠", unsupported: "○", pass: "✓" };
const kindOf = (verdict) => (verdict in SIGNS ? verdict : "fault");
const badge = (verdict) => h("span", { class: `badge ${kindOf(verdict)}` }, `${SIGNS[kindOf(verdict)]} ${verdict}`);

function copyable(text, what) {
  const block = h("pre", { tabindex: 0 }, text);
  async function copy({ target }) {
    try {
      await navigator.clipboard.writeText(text);
      target.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(block); // there is no clipboard over plain HTTP
      target.textContent = "Selected";
    }
  }
  const onblur = ({ target }) => (target.textContent = "Copy");
  return h("div", { class: "copyable" }, block, h("button", { "aria-label": `Copy the ${what}`, onclick: copy, onblur }, "Copy"));
}

function moveFocus(node) {
  const target = node.querySelector(":scope > summary") ?? node;
  if (!target.matches("summary")) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

// Shows a long list a page at a time, so that the page stays quick.
function paged(items, render, pageSize, firstSize = pageSize) {
  const list = h("div", {});
  const more = h("button", { class: "more", onclick: showMore });
  function showMore() {
    const next = list.childElementCount;
    show(pageSize);
    moveFocus(list.children[next]); // to what is new, since the button has moved or gone
  }
  function show(count) {
    const start = list.childElementCount;
    list.append(...items.slice(start, start + count).map(render));
    const left = items.length - list.childElementCount;
    more.textContent = `Show more (${number(left)} left)`;
    more.hidden = !left;
  }
  show(firstSize);
  return [list, more];
}
