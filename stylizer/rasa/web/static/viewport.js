// Stays at the newest message as images load and sizes change, unless the visitor scrolled up.
// Returns a function that takes up following again.
function followTheEnd(scroller) {
  const end = () => scroller.scrollHeight - scroller.clientHeight;
  let following = true;
  let top = 0;
  scroller.addEventListener("scroll", () => {
    if (end() - scroller.scrollTop < 40) following = true;
    else if (scroller.scrollTop < top) following = false;
    top = scroller.scrollTop;
  });
  const observer = new ResizeObserver(() => following && (top = scroller.scrollTop = end()));
  for (const element of [scroller, ...scroller.children]) observer.observe(element);
  return () => (following = true);
}

// A phone's keyboard shrinks only the visual viewport. So does zooming, which needs no help.
function fitAboveKeyboard(root) {
  const fit = () => {
    const { height, offsetTop, scale } = visualViewport;
    root.style.setProperty("--visible", scale > 1 ? "" : `${height}px`);
    root.style.setProperty("--hidden", scale > 1 ? "" : `${offsetTop}px`);
  };
  for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, fit);
}
