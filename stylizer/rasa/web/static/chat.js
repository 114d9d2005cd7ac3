// The chat still works where storage is blocked; it only forgets on reload.
function stored(area, name, ...value) {
  try {
    const key = `stylizer:${name}:${BASE}`;
    return value.length ? window[area].setItem(key, JSON.stringify(value[0])) : JSON.parse(window[area].getItem(key));
  } catch {
    return null;
  }
}
const browserMemory = (...entry) => stored("localStorage", ...entry);
const tabMemory = (...entry) => stored("sessionStorage", ...entry);

// Keeps a view in step with the server. What the visitor does waits in the outbox until it has arrived.
class Chat {
  token = browserMemory("token");
  outbox = tabMemory("outbox") ?? [];
  failures = 0;

  constructor(view, startingVoice) {
    this.view = view;
    this.startingVoice = startingVoice;
    for (const type of ["online", "visibilitychange"]) addEventListener(type, () => document.hidden || this.sync());
  }

  say(text, label = text) {
    const entry = { id: crypto.getRandomValues(new Uint32Array(3)).join("x"), text, label };
    this.view.queued(entry);
    this.enqueue(entry);
  }

  enqueue(entry) {
    this.outbox.push(entry);
    tabMemory("outbox", this.outbox);
    this.sync();
  }

  async sync() {
    if (this.busy) return;
    this.busy = true;
    clearTimeout(this.timer);
    let seconds;
    try {
      if (!this.state || !this.outbox.length) await this.refresh();
      while (this.outbox.length) await this.deliverNext();
      this.failures = 0;
      seconds = Math.min(this.view.isOpen() ? 5 : 30, (this.state.reminder_in ?? 30) + 0.5);
    } catch {
      seconds = Math.min(2 ** ++this.failures, 30);
    }
    this.busy = false;
    this.view.connected(!this.failures);
    if (this.token || this.failures) this.timer = setTimeout(() => document.hidden || this.sync(), seconds * 1000);
  }

  async refresh() {
    try {
      this.apply(await ask("state", { token: this.token, after: this.after }));
    } catch (error) {
      if (error.status !== 404 || !this.token) throw error;
      // The stored token stays until a new one replaces it: the tracker store may only be down.
      this.token = null;
      await this.refresh();
    }
  }

  apply(state) {
    const { persona, intensity } = this.startingVoice;
    if (!this.token) {
      if (state.personas.includes(persona)) state.persona = persona;
      else if (persona) console.warn(`stylizer: data-persona must be one of ${state.personas}`);
      if (state.intensities.includes(intensity)) state.intensity = intensity;
    }
    this.after = state.messages.at(-1)?.id ?? this.after;
    this.view.update(state, !this.state);
    this.state = state;
  }

  async deliverNext() {
    const [entry] = this.outbox;
    let state;
    try {
      state = await this.deliver(entry);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.status === 404 && this.token) return (this.token = null);
      this.view.refused(entry, error.message);
      state = { ...this.state, messages: [] };
    }
    this.outbox.shift();
    tabMemory("outbox", this.outbox);
    this.apply(state);
  }

  async deliver({ id, text, choice, restart }) {
    if (restart) {
      browserMemory("token", (this.token = this.after = null));
      this.view.cleared();
      return ask("state", {});
    }
    if (!this.token) await this.start();
    const place = { token: this.token, after: this.after };
    if (choice) return ask("choose", { ...place, ...choice });
    if (!this.failures) this.view.typing();
    for await (const line of jsonLines(await post("send", { ...place, id, text }, 120))) {
      if (line.error) throw new Refusal(line.error);
      if (line.state) return line.state;
      this.view.streamed(id, line.message);
    }
    throw new Error("The answer was cut short.");
  }

  async start() {
    const { persona, intensity } = this.startingVoice;
    const { token } = await ask("start", {
      persona: this.state.personas.find((name) => name === persona),
      intensity: this.state.intensities.find((name) => name === intensity),
    });
    if (this.after) this.view.note("The earlier conversation has ended. This is a new one.");
    this.after = null;
    browserMemory("token", (this.token = token));
  }
}
