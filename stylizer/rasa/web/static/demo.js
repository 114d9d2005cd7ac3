const element = (id) => document.getElementById(id);
let seed = 0;
let latestRequest = 0;
let pause;

function voiceCard({ persona, body, reason }, position) {
  return h(
    "article",
    {},
    h("h2", {}, badge(persona, position + 1), titleOf(persona)), // the picker's first place is plain's
    h("div", { dir: "auto" }, ...body.map(draw)),
    reason && h("p", { class: "hint" }, `Left plain: ${reason}`),
  );
}

async function compare() {
  const request = ++latestRequest;
  const text = element("sentence").value.trim();
  const intensity = element("intensities").querySelector(":checked")?.value;
  let answer = { voices: [] };
  let problem = "";
  try {
    if (text) answer = await ask("compare", { text, intensity, seed: `${seed}` });
  } catch (error) {
    problem = error instanceof Refusal ? error.message : "The bot cannot be reached.";
  }
  if (request !== latestRequest) return; // a newer sentence is on its way
  element("problem").textContent = problem;
  element("voices").replaceChildren(...answer.voices.map(voiceCard));
  if (answer.intensities && !intensity) {
    element("intensities").append(
      ...answer.intensities.map((name) => radio("intensity", name, titleOf(name))),
    );
    element("intensities").querySelector(`[value=${answer.intensity}]`).checked = true;
  }
}

element("sentence").addEventListener("input", () => {
  clearTimeout(pause);
  pause = setTimeout(compare, 150);
});
element("intensities").addEventListener("change", compare);
element("again").addEventListener("click", () => {
  seed += 1;
  compare();
});
element("examples").addEventListener("click", ({ target }) => {
  if (!target.value) return;
  element("sentence").value = target.value;
  compare();
});
element("snippet").textContent = `<script src="${BASE}widget.js" defer></script>`;
compare();
