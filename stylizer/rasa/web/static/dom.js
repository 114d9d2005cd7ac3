// Elements are built, never parsed: text stays text, and a strict Content-Security-Policy is met.
function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value != null && value !== false) element.setAttribute(name, value);
  }
  element.append(...children.filter(Boolean));
  return element;
}

// Draws a node of the server's markdown tree: text, or [tag, attributes, ...children].
function draw(node) {
  if (typeof node === "string") return node;
  const [tag, attributes, ...children] = node;
  const extra = {
    a: { target: "_blank", rel: "noopener noreferrer" },
    img: { referrerpolicy: "no-referrer" },
  };
  return h(tag, { ...extra[tag], ...attributes }, ...children.map(draw));
}

const titleOf = (name) => name.replace(/[-_]/g, " ").replace(/^./, (letter) => letter.toUpperCase());

// A voice's initial, in a hue that is far from its neighbours'.
function badge(name, position) {
  const [kind, initial] = name === "plain" ? ["badge none", "Aa"] : ["badge", ...titleOf(name)];
  const element = h("span", { class: kind, "aria-hidden": true }, initial);
  element.style.setProperty("--hue", 160 + position * 100);
  return element;
}

const radio = (name, value, ...label) => h("label", {}, h("input", { type: "radio", name, value }), ...label);
