const ICONS = {
  chat: "M12 4c5 0 9 3.3 9 7.5S17 19 12 19q-1.3 0-2.6-.3L4.5 20.5l1.1-3.7C4 15.4 3 13.6 3 11.5 3 7.3 7 4 12 4zM8.5 12.5q3.5 3 7 0",
  close: "M6 6l12 12M18 6L6 18",
  down: "M6 9.5l6 6 6-6",
  restart: "M4.5 13A7.6 7.6 0 1 0 7 6.3L4.5 8.8M4.5 4v4.8h4.8",
  send: "M12 19V5M6 11l6-6 6 6",
};

function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", true);
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

const iconButton = (name, label, click) =>
  h("button", { class: name, "aria-label": label, title: label, click }, icon(name));
