// Make each curve one stop for the Tab key, and let the arrow keys move between its points.

const ARROW_STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function setUpCurves() {
  for (const curve of document.querySelectorAll(".curve")) {
    const points = [...curve.querySelectorAll(".point")];
    points.forEach((point, index) => point.setAttribute("tabindex", index ? -1 : 0));
    curve.addEventListener("keydown", (event) => {
      if (!(event.key in ARROW_STEPS) || event.altKey) return;
      event.preventDefault();
      points.at((points.indexOf(event.target) + ARROW_STEPS[event.key]) % points.length).focus();
    });
  }
}
