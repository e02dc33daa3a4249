// Show an element's `data-tip` beside it while it is pointed at or has the focus.

const TOOLTIP_MARGIN = 8;

function updateTooltip(node) {
  const tip = byId("tip");
  const target = node.closest?.("[data-tip]");
  tip.hidden = !target?.dataset.tip;
  if (tip.hidden) return;
  tip.textContent = target.dataset.tip;
  if (target.matches(".term, td")) target.setAttribute("aria-describedby", "tip");
  const box = target.getBoundingClientRect();
  const maxLeft = document.documentElement.clientWidth - tip.offsetWidth - TOOLTIP_MARGIN;
  const fitsBelow = box.bottom + tip.offsetHeight + TOOLTIP_MARGIN <= innerHeight;
  tip.style.left = `${Math.max(TOOLTIP_MARGIN, Math.min(box.left, maxLeft))}px`;
  const top = fitsBelow ? box.bottom + TOOLTIP_MARGIN : box.top - tip.offsetHeight - TOOLTIP_MARGIN;
  tip.style.top = `${top}px`;
}

function setUpTooltip() {
  document.addEventListener("mouseover", (event) => updateTooltip(event.target));
  document.addEventListener("focusin", (event) => updateTooltip(event.target));
  document.addEventListener("scroll", () => updateTooltip(document.activeElement), true);
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") byId("tip").hidden = true;
  });
}
