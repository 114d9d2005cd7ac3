function start() {
  if (!document.querySelector("stylizer-chat")) new Panel(SCRIPT.dataset).mount("open" in SCRIPT.dataset);
}

if (document.readyState === "loading") addEventListener("DOMContentLoaded", start);
else start();
