// Finds controls by what they are and not by name, so that a new one is tested without being listed.

/** An init script. It gives the page `visibleControls()` and `nameOf(control)`. */
export function findControls() {
  const native = "a[href], button, input, select, summary, textarea";
  const points = (element) => getComputedStyle(element).cursor === "pointer";
  // A card or a row may be a plain element, known only by its cursor.
  const isControl = (element) => element.matches(native) || (points(element) && !points(element.parentElement));
  const isUsable = (element) => !element.closest(":disabled, [inert]");
  const isVisible = (element) => element.checkVisibility({ visibilityProperty: true }) && element.offsetWidth > 1;

  window.visibleControls = () => {
    const root = document.querySelector(":modal") ?? document.body;
    return [...root.querySelectorAll("*")].filter((element) => isControl(element) && isUsable(element) && isVisible(element));
  };
  window.nameOf = (control) => {
    const name = control.dataset.testid || control.name || control.ariaLabel || control.textContent.trim().slice(0, 30);
    return `${control.localName} “${name}”`;
  };
}
