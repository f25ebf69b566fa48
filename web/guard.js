// Says what went wrong when the app cannot. Written in ES5, since it must run where nothing else does.
(function () {
  var started = false;

  /** @param {() => void} action */
  function whenParsed(action) {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", action);
    else action();
  }

  /** @param {string} id @param {boolean} shown */
  function display(id, shown) {
    whenParsed(function () {
      var element = document.getElementById(id);
      if (element && shown) element.removeAttribute("hidden");
      else if (element) element.setAttribute("hidden", "");
    });
  }

  /** @param {"old" | "download" | "panic"} trouble */
  function report(trouble) {
    display("trouble-" + trouble, true);
    display("loading", false);
    window.scrollTo(0, 0);
  }

  // A module with one table of externrefs: reference types are the newest WebAssembly feature that the page needs.
  var probe = [0, 97, 115, 109, 1, 0, 0, 0, 4, 4, 1, 111, 0, 0];
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(probe))) return report("old");
  display("loading", true);

  /** @param {unknown} error @param {boolean} ours */
  function failed(error, ours) {
    if (error instanceof WebAssembly.RuntimeError) report("panic");
    else if (ours && !started) report("download");
  }

  window.addEventListener("TrunkApplicationStarted", function () {
    started = true;
    display("trouble-download", false);
  });
  window.addEventListener("unhandledrejection", function (event) {
    failed(event.reason, true);
  });
  // Captured, because a script that fails to load does not bubble its error.
  window.addEventListener(
    "error",
    function (event) {
      failed(event.error, event.target === window || event.target instanceof HTMLScriptElement);
    },
    true
  );
})();
