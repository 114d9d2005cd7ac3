const SCRIPT = document.currentScript;
const BASE = new URL(".", SCRIPT.src);

// The server's "no", which a retry would not change.
class Refusal extends Error {
  constructor(reason, status) {
    super(reason);
    this.status = status;
  }
}

// A POST of plain text needs no CORS preflight, and keeps the token out of access logs.
async function post(path, fields, seconds = 15) {
  const response = await fetch(new URL(path, BASE), {
    method: "POST",
    body: JSON.stringify(fields),
    signal: AbortSignal.timeout(seconds * 1000),
  });
  if (response.ok) return response;
  if (response.status >= 500) throw new Error(response.statusText);
  throw new Refusal((await response.json()).error, response.status);
}

const ask = async (path, fields) => (await post(path, fields)).json();

async function* jsonLines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; !(chunk = await reader.read()).done;) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}
