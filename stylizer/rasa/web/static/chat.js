// The chat still works where storage is blocked; it only forgets on reload.
function stored(area, name, ...value) {
  try {
    const key = `stylizer:${name}:${BASE}`;
    return value.length
      ? window[area].setItem(key, JSON.stringify(value[0]))
      : JSON.parse(window[area].getItem(key));
  } catch {
    return null;
  }
}
const browserMemory = (...entry) => stored("localStorage", ...entry);
const tabMemory = (...entry) => stored("sessionStorage", ...entry);

// Keeps a view in step with the server. What the visitor does waits in the outbox until it has arrived.
class Chat {
  token = browserMemory("token");
  storedToken = this.token;
  outbox = tabMemory("outbox") ?? [];
  failures = 0;

  constructor(view, attributes) {
    this.view = view;
    this.attributes = attributes;
    const wake = () => document.hidden || ((this.state || this.failures) && this.sync());
    for (const type of ["online", "visibilitychange"]) addEventListener(type, wake);
  }

  remember(token) {
    this.token = token;
    this.after = null;
    browserMemory("token", token);
    this.storedToken = browserMemory("token");
  }

  // Another tab may have begun or cleared the conversation.
  followOtherTabs() {
    const token = browserMemory("token");
    if (token !== this.storedToken) {
      this.remember(token);
      this.state = null;
      this.view.cleared();
    }
    this.token ??= token;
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
      this.followOtherTabs();
      if (!this.state || !this.outbox.length) await this.refresh();
      while (this.outbox.length) await this.deliverNext();
      this.failures = 0;
      seconds = Math.min(this.view.isOpen() ? 5 : 30, (this.state.reminder_in ?? 30) + 0.5);
    } catch {
      seconds = Math.min(2 ** ++this.failures, 10);
    }
    this.busy = false;
    this.view.connected(!this.failures);
    if (this.token || this.failures)
      this.timer = setTimeout(() => document.hidden || this.sync(), seconds * 1000);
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

  // As much of the page's starting voice as the bot offers.
  offeredVoice({ personas, intensities }) {
    const voice = {};
    for (const [name, choices] of [
      ["persona", personas],
      ["intensity", intensities],
    ]) {
      const value = this.attributes[name]?.toLowerCase();
      if (choices.includes(value)) voice[name] = value;
      else if (value) console.warn(`stylizer: data-${name} must be one of ${choices.join(", ")}`);
    }
    return voice;
  }

  apply(state) {
    if (!this.token) Object.assign(state, this.offeredVoice(state));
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
      this.remember(null);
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
    const { token } = await ask("start", this.offeredVoice(this.state));
    if (this.after) this.view.note("The earlier conversation has ended. This is a new one.");
    this.remember(token);
  }
}
