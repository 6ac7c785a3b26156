// Describes elements as plain values, and brings the page into line with them.
// Text only ever becomes text nodes, so a pupil's name cannot become markup.

const SVG = "http://www.w3.org/2000/svg";
const LIVE = new Set(["value", "checked"]);

/** h("button.primary", { onclick }, "Play"). A changed `key` makes a new element. */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes.map((name) => `gq-${name}`), props?.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || undefined }, children };
}

/** The names, as classes, of those conditions that hold. */
export function when(conditions) {
  return Object.keys(conditions).filter((name) => conditions[name]).map((name) => `gq-${name}`).join(" ");
}

function setProp(element, name, value) {
  if (name.startsWith("on") || LIVE.has(name)) {
    if (element[name] !== value) element[name] = value ?? null;
  } else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}

function create(node, parent) {
  if (!node.tag) return document.createTextNode("");
  const inSvg = node.tag === "svg" || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, node.tag) : document.createElement(node.tag);
}

function update(element, node, before) {
  element.described = node;
  if (!node.tag) {
    if (element.data !== node.text) element.data = node.text;
    return;
  }
  // An element with `mounted` looks after its own content.
  if (!node.props.mounted) patch(element, node.children);
  for (const name in { ...before?.props, ...node.props }) {
    const value = node.props[name];
    const changed = LIVE.has(name) || value !== before?.props[name];
    if (changed && name !== "key" && name !== "mounted") setProp(element, name, value);
  }
  if (!before && node.props.mounted) queueMicrotask(() => node.props.mounted(element));
}

export function patch(parent, children) {
  // An absent child keeps its place as empty text, so that its siblings are not rebuilt.
  const nodes = children.flat(Infinity).map((child) =>
    child?.tag ? child : { text: child == null || child === false ? "" : String(child) });
  nodes.forEach((node, place) => {
    const old = parent.childNodes[place];
    const before = old?.described;
    if (before && before.tag === node.tag && before.props?.key === node.props?.key) {
      update(old, node, before);
    } else {
      const element = create(node, parent);
      if (old) old.replaceWith(element);
      else parent.append(element);
      update(element, node, null);
    }
  });
  while (parent.childNodes.length > nodes.length) parent.lastChild.remove();
}
