const SAMPLE = "I can help you with that.";

// The voice button, and the sheet of personas and intensities that it opens.
class Picker {
  voices = h("div", { class: "voices", role: "radiogroup", "aria-label": "Voice" });
  levels = h("div", { class: "levels", role: "radiogroup", "aria-label": "Intensity" });
  samples = new Map();
  button = h(
    "button",
    { class: "voice", "aria-expanded": false, click: () => this.toggle(this.sheet.hidden) },
    "Voice",
  );

  constructor(choose) {
    const change = ({ target }) => choose({ [target.name]: target.value });
    const done = h("button", { class: "done", click: () => this.toggle(false, true) }, "Done");
    this.sheet = h(
      "div",
      { class: "sheet", hidden: true, change },
      this.voices,
      h("div", { class: "foot" }, h("span", {}, "Intensity"), this.levels, done),
    );
  }

  toggle(open, refocus) {
    this.sheet.hidden = !open;
    this.button.setAttribute("aria-expanded", open);
    if (refocus) this.button.focus();
    if (!open) return;
    this.voices.querySelector(":checked")?.focus();
    this.fillSamples();
  }

  show({ personas, intensities, persona, intensity }) {
    this.button.parentNode.hidden = personas.length < 2; // a bot with no personas has nothing to pick or reveal
    const shown = JSON.stringify([personas, persona, intensity]);
    if (`${personas}` !== `${[...this.samples.keys()]}`) {
      this.samples = new Map(personas.map((name) => [name, h("small", { "aria-hidden": true }, SAMPLE)]));
      const option = (name, position) =>
        radio("persona", name, badge(name, position), h("span", {}, titleOf(name), this.samples.get(name)));
      this.voices.replaceChildren(...personas.map(option));
      this.levels.replaceChildren(...intensities.map((name) => radio("intensity", name, titleOf(name))));
    }
    for (const input of this.sheet.querySelectorAll("input"))
      input.checked = input.value === { persona, intensity }[input.name];
    if (shown === this.shown) return;
    this.shown = shown;
    this.intensity = intensity;
    this.button.replaceChildren(
      badge(persona, personas.indexOf(persona)),
      h("span", {}, "Voice: ", h("b", {}, titleOf(persona))),
      icon("down"),
    );
    if (!this.sheet.hidden) this.fillSamples();
  }

  async fillSamples() {
    // Offline, the samples stay plain; the panel already says why.
    const answer = await ask("compare", { text: SAMPLE, intensity: this.intensity }).catch(() => null);
    for (const { persona, body } of answer?.voices ?? [])
      this.samples.get(persona)?.replaceChildren(...body.map(draw));
  }
}
