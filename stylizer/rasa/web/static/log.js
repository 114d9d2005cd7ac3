// The list of messages. Those not yet sent stay at its end.
class Log {
  element = h("div", { class: "messages" });
  rows = new Map();
  early = []; // bubbles shown while their turn still ran, so with no id yet

  constructor(say) {
    this.say = say;
  }

  append(row) {
    return this.element.insertBefore(row, this.element.querySelector(".unsent"));
  }

  clear() {
    this.element.replaceChildren(...this.element.querySelectorAll(".unsent"));
    for (const [id, row] of this.rows) if (!row.parentNode) this.rows.delete(id);
  }

  queue({ id, label }) {
    this.rows.set(id, this.element.appendChild(this.row({ from: "user", text: label })));
    this.rows.get(id).classList.add("unsent");
  }

  stream(id, message) {
    this.rows.get(id).classList.remove("unsent");
    const row = this.append(this.row(message));
    this.early.push({ row, content: JSON.stringify(message) });
    return row;
  }

  // Puts the tracker's messages in order among those on screen. Returns the bot's that are new.
  merge(messages) {
    const arrived = [];
    for (const { id } of messages) this.rows.get(id)?.classList.remove("unsent");
    let next = this.element.querySelector(".unsent");
    for (const { id, time, ...message } of messages.toReversed()) {
      const match = this.early.findLastIndex(({ content }) => content === JSON.stringify(message));
      let row = this.rows.get(id) ?? (match < 0 ? null : this.early.splice(match, 1)[0].row);
      if (!row) {
        row = this.element.insertBefore(this.row(message), next);
        if (message.from === "bot") arrived.unshift([row, message]);
      }
      row.title = new Date(time * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      this.rows.set(id, (next = row));
    }
    for (const { row } of this.early.splice(0)) row.remove();
    return arrived;
  }

  row({ from, text, body, plain, image, link, cards, buttons }) {
    const bubble = (...content) => h("div", { class: "bubble", dir: "auto" }, ...content);
    const picture = (src, alt) => src && draw(["img", { src, alt }]);
    const original = plain && h("div", { class: "plain" }, h("b", {}, "Plain reply"), ...plain.map(draw));
    const card = ({ title, subtitle, image, buttons }) =>
      h(
        "div",
        { class: "card" },
        picture(image, ""),
        h("b", {}, title),
        h("p", {}, subtitle),
        this.buttons(buttons),
      );
    return h(
      "div",
      { class: `row ${from}` },
      h("span", { class: "unseen" }, from === "user" ? "You said: " : "Assistant said: "),
      text && bubble(text),
      body && bubble(h("div", { class: "said" }, ...body.map(draw)), original),
      picture(image, "Image from the assistant"),
      link && bubble(draw(["a", { href: link }, "Open the attachment"])),
      cards &&
        h("div", { class: "cards", tabindex: 0, role: "group", "aria-label": "Cards" }, ...cards.map(card)),
      buttons && this.buttons(buttons),
    );
  }

  buttons(buttons) {
    const button = ({ title, payload, url }) =>
      url ? draw(["a", { href: url }, title]) : h("button", { click: () => this.say(payload, title) }, title);
    return h("div", { class: "replies" }, ...buttons.map(button));
  }
}
