// The view is in the URL's hash, so that a link shows the same thing.
const readState = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const linkTo = (state) => `#${new URLSearchParams(Object.entries(state).filter(([, value]) => value))}`;

// The view that is left remembers how far it was read, for the Back button.
function pushView(hash) {
  history.replaceState({ scrollY, rows: document.querySelectorAll(".finding").length }, "");
  history.pushState(null, "", hash);
}

const changeState = (changes) => pushView(linkTo({ ...readState(), ...changes }));

// All that is typed into a box at one go is one step back.
function typeState(name, changes) {
  if (history.state?.typing !== name) changeState({});
  history.replaceState({ typing: name }, "", linkTo({ ...readState(), ...changes }));
}

async function loadData() {
  const text = atob(byId("data").textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const data = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
  data.familyOf = new Map(data.ops.map((op) => [op.name, op.family]));
  data.backendOf = new Map(data.backends.map((backend) => [backend.column, backend]));
  data.groups = data.findings.flatMap((finding) => finding.groups);
  return data;
}

// A group is those of a finding's variants that no filter tells apart. It has one whole result, its example.
const groupsOf = (data, column) => data.findings.flatMap((finding) => (finding.backend === column ? finding.groups : []));
const sizeOf = (groups) => sum(groups.map((group) => group.variants.length));

// Undefined if the backend did not run the variant.
const verdictOf = (data, backend, variant) => data.verdicts[backend.letters.charCodeAt(variant) - "a".charCodeAt(0)];

// An id is stored as the number of parts that it shares with the one before, and the rest.
function idOf({ packed_ids: { shared, rests } }, variant) {
  let id = rests[variant];
  for (let n = variant - 1, missing = shared[variant]; missing > 0; n--) {
    if (shared[n] >= missing) continue;
    id = `${rests[n].split("/", missing - shared[n]).join("/")}/${id}`;
    missing = shared[n];
  }
  return id;
}
