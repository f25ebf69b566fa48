// A browser's translator swaps text nodes for <font> elements, after which Yew would update nodes that are gone.
// The app asks not to be translated, since it has two languages of its own. This undoes the work of any that do anyway.
(function () {
  var app = document.getElementById("app");
  if (!app || !window.MutationObserver) return;

  /** @param {MutationRecord} change */
  function addsFont(change) {
    return Array.prototype.some.call(change.addedNodes, function (/** @type {Node} */ node) {
      return node.nodeName === "FONT";
    });
  }

  /** @param {MutationRecord} change */
  function undo(change) {
    change.addedNodes.forEach(function (node) {
      change.target.removeChild(node);
    });
    change.removedNodes.forEach(function (node) {
      change.target.insertBefore(node, change.nextSibling);
    });
  }

  new MutationObserver(function (changes, observer) {
    if (!changes.some(addsFont)) return;
    changes.reverse().forEach(undo);
    observer.takeRecords();
  }).observe(app, { childList: true, subtree: true });
})();
