const PHONE = matchMedia("(max-width: 520px), (max-height: 480px)");

// The launcher and the panel: the view of a Chat.
class Panel {
  log = new Log((payload, title) => {
    this.chat.say(payload, title);
    this.focus(); // the pressed button goes away
  });
  picker = new Picker((choice) => this.chat.enqueue({ choice }));
  status = h("p", { class: "status" }, "Connecting…");
  problem = h("div", { class: "problem", role: "alert" });
  announcer = h("div", { class: "unseen", "aria-live": "polite" });
  dots = h(
    "div",
    { class: "dots", hidden: true, role: "img", "aria-label": "The assistant is typing" },
    h("i"),
    h("i"),
    h("i"),
  );
  // Not live itself: a screen reader would read out the whole history at each reload.
  scroller = h(
    "div",
    { class: "log", role: "log", "aria-live": "off", "aria-label": "Conversation", tabindex: 0 },
    this.log.element,
    this.dots,
  );
  composer = new Composer((text) => this.chat.say(text));
  launcher = h(
    "button",
    { class: "launcher", part: "launcher", click: () => this.toggle(!this.isOpen()) },
    icon("chat"),
    icon("down"),
  );
  unread = 0;

  constructor({ title = "Assistant", greeting = "", suggestions = "", color, theme, persona, intensity }) {
    this.greeting = greeting;
    this.suggestions = suggestions
      .split("|")
      .map((text) => text.trim())
      .filter(Boolean);
    this.chat = new Chat(this, { persona, intensity });
    const reveal = h("input", {
      type: "checkbox",
      role: "switch",
      change: () => tabMemory("reveal", reveal.checked),
    });
    reveal.checked = tabMemory("reveal");
    this.dialog = h(
      "dialog",
      { part: "panel", "aria-label": title, keydown: (event) => this.key(event), close: () => this.mirror() },
      h(
        "div",
        { class: "head" },
        h("span", { class: "avatar" }, icon("chat")),
        h("div", {}, h("h2", { dir: "auto" }, title), this.status),
        iconButton("restart", "Start a new conversation", () => this.askToRestart()),
        iconButton("close", "Close chat", () => this.toggle(false)),
      ),
      h(
        "div",
        { class: "tools" },
        this.picker.button,
        h("label", { class: "reveal" }, "Show what changed", reveal),
      ),
      h("div", { class: "middle" }, this.picker.sheet, this.scroller),
      this.problem,
      this.composer.form,
    );
    this.root = h(
      "div",
      { class: "root", lang: "en", "data-theme": theme },
      this.launcher,
      this.dialog,
      this.announcer,
    );
    if (CSS.supports("color", color)) this.root.style.setProperty("--accent", color);
    // The page's shortcuts cannot tell that the visitor is typing.
    for (const type of ["keydown", "keypress", "keyup"])
      this.dialog.addEventListener(type, (event) => event.stopPropagation());
    for (const covered of [this.scroller, this.composer.form])
      covered.addEventListener("focusin", () => this.picker.toggle(false));
  }

  mount(startOpen) {
    const host = h("stylizer-chat");
    const styles = new CSSStyleSheet();
    styles.replaceSync(STYLES);
    host.attachShadow({ mode: "open" }).adoptedStyleSheets = [styles];
    host.shadowRoot.append(this.root);
    document.body.append(host);
    this.toTheEnd = followTheEnd(this.scroller);
    fitAboveKeyboard(this.root);
    this.greet();
    this.chat.outbox.filter(({ id }) => id).forEach((entry) => this.queued(entry));
    // On a phone the panel would cover the page, so there it opens only for the visitor.
    if (!PHONE.matches) this.dialog.open = tabMemory("open") ?? startOpen;
    else if (tabMemory("open")) this.dialog.showModal();
    this.mirror();
    if (this.chat.token && !this.isOpen()) this.chat.sync();
  }

  isOpen() {
    return this.dialog.open;
  }

  // On a phone the text box would raise the keyboard over the conversation.
  focus() {
    (PHONE.matches ? this.scroller : this.composer.input).focus();
  }

  toggle(open) {
    if (!open) this.dialog.close();
    else if (PHONE.matches) this.dialog.showModal();
    else this.dialog.show();
    this.mirror();
    (open ? this : this.launcher).focus();
    tabMemory("open", open);
  }

  mirror() {
    const open = this.isOpen();
    (open ? this.dialog : this.root).append(this.announcer); // a modal dialog silences what is outside it
    if (!open && tabMemory("open")) tabMemory("open", false);
    this.launcher.setAttribute("aria-expanded", open);
    this.count(open ? 0 : this.unread);
    if (!open) return;
    this.composer.resize();
    this.askForGreeting();
    this.chat.sync();
  }

  count(unread) {
    this.launcher.dataset.unread = this.unread = unread;
    this.launcher.ariaLabel = `Chat${unread ? `, ${unread} unread` : ""}`;
  }

  key(event) {
    if (event.key !== "Escape") return;
    event.preventDefault();
    if (this.picker.sheet.hidden) this.toggle(false);
    else this.picker.toggle(false, true);
  }

  greet() {
    const body = this.greeting && this.greeting[0] !== "/" ? [this.greeting] : null;
    const buttons = this.suggestions.map((title) => ({ title, payload: title }));
    this.log.element.prepend(this.log.row({ from: "bot", body, buttons }));
  }

  // A greeting such as "/greet" lets the bot speak first.
  askForGreeting() {
    const { token, outbox } = this.chat;
    if (this.greeting[0] === "/" && !token && !outbox.some(({ id }) => id)) this.chat.say(this.greeting, "");
  }

  askToRestart() {
    const answer = (label, yes) =>
      h(
        "button",
        {
          click: () => {
            this.warn();
            this.focus();
            if (yes) this.chat.enqueue({ restart: true });
          },
        },
        label,
      );
    this.warn("Clear this conversation?", answer("Clear", true), answer("Keep"));
    this.problem.lastChild.focus();
  }

  warn(text, ...buttons) {
    this.problem.replaceChildren(...(text ? [h("span", {}, text), ...buttons] : []));
  }

  announce(text) {
    const line = this.announcer.appendChild(h("p", {}, text));
    setTimeout(() => line.remove(), 5000);
  }

  arrived(row, { custom }) {
    if (custom) dispatchEvent(new CustomEvent("stylizer:custom", { detail: custom }));
    const parts = [...row.querySelectorAll(".said, .bubble > a, img, .card b, .replies > *")];
    if (!parts.length) return;
    this.announce(parts.map((part) => part.alt ?? (part.innerText || part.textContent)).join("\n"));
    if (!this.isOpen()) this.count(this.unread + 1);
  }

  // What follows is called by Chat.

  queued(entry) {
    if (!this.chat.failures) this.warn();
    this.picker.toggle(false);
    this.log.queue(entry);
    this.toTheEnd();
  }

  typing() {
    this.dots.hidden = false;
  }

  streamed(id, message) {
    this.arrived(this.log.stream(id, message), message);
  }

  update(state, isHistory) {
    const isGreeting = ({ text }) => text === this.greeting && text[0] === "/";
    const messages = state.messages.map((message) =>
      isGreeting(message) ? { ...message, text: "" } : message,
    );
    for (const [row, message] of this.log.merge(messages)) if (!isHistory) this.arrived(row, message);
    this.dots.hidden = true;
    if (!this.chat.outbox.some(({ choice }) => choice)) this.picker.show(state);
  }

  refused({ id, text, label }, reason) {
    this.log.rows.get(id)?.remove();
    if (text && text === label) this.composer.restore(text);
    this.connected(true);
    this.warn(reason);
  }

  cleared() {
    this.log.clear();
    this.greet();
    this.askForGreeting();
  }

  note(text) {
    this.log.append(h("p", { class: "note" }, text));
  }

  connected(online) {
    this.dots.hidden = true;
    this.status.textContent = online ? "Online" : "Offline";
    const changed = this.root.classList.contains("offline") === online;
    this.root.classList.toggle("offline", !online);
    const retry = () => {
      this.status.textContent = "Connecting…";
      this.focus();
      this.chat.sync();
    };
    if (changed) online ? this.warn() : this.warn("Connection lost.", h("button", { click: retry }, "Retry"));
  }
}
