// The text box. Its draft survives a reload.
class Composer {
  input = h("textarea", {
    rows: 1,
    dir: "auto",
    placeholder: "Write a message…",
    "aria-label": "Message",
    enterkeyhint: "send",
    input: () => this.edited(),
    keydown: (event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && this.submit(event),
  });
  form = h("form", { submit: (event) => this.submit(event) }, this.input, iconButton("send", "Send"));

  constructor(say) {
    this.say = say;
    this.input.value = tabMemory("draft") ?? "";
  }

  edited() {
    tabMemory("draft", this.input.value);
    this.resize();
  }

  resize() {
    this.input.style.height = "auto";
    this.input.style.height = `${this.input.scrollHeight}px`;
  }

  restore(text) {
    this.input.value = [text, this.input.value].filter(Boolean).join("\n");
    this.edited();
  }

  submit(event) {
    event.preventDefault();
    const text = this.input.value.trim();
    if (!text) return;
    this.input.value = "";
    this.edited();
    this.say(text);
    this.input.focus();
  }
}
