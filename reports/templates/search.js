// A search keeps what holds each of its words, in any case and order.
const wordsOf = (text = "") => present(text.toLowerCase().split(/\s+/));
const searchable = (...texts) => present(texts).join("\n").toLowerCase();
const lastName = (dotted) => dotted.split(".").at(-1);

// Such as torch.nn.functional.conv2d, which the binding may call F.conv2d.
function namesFunction(word, { name, column }, op) {
  const framework = (name ?? column).split(":")[0].toLowerCase();
  return word.startsWith(`${framework}.`) && lastName(word) === lastName(op).toLowerCase();
}

// The group with only the variants that match.
function searched(data, finding, group, words) {
  if (!words.length) return group;
  const { example } = group;
  group.text ??= searchable(finding.backend, finding.verdict, finding.traits, group.op, group.native, group.rule, group.reason, group.link,
    example.message, example.further);
  const left = words.filter((word) => !group.text.includes(word) && !namesFunction(word, data.backendOf.get(finding.backend), group.op));
  if (!left.length) return group;
  const holdsAll = (id) => left.every((word) => id.includes(word));
  return { ...group, variants: group.variants.filter((variant) => holdsAll(idOf(data, variant).toLowerCase())) };
}
