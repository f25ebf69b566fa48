// Says what went wrong when the app cannot. Written in ES5, since it must run where nothing else does.
window.guard = (function () {
  // A module with one table of externrefs: reference types are the newest WebAssembly feature that the page needs.
  var PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 4, 4, 1, 111, 0, 0];
  var reported = false;

  /** @param {() => void} action */
  function whenParsed(action) {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", action);
    else action();
  }

  /** @param {string} id @param {boolean} shown */
  function display(id, shown) {
    var element = document.getElementById(id);
    if (element && shown) element.removeAttribute("hidden");
    else if (element) element.setAttribute("hidden", "");
  }

  /**
   * Only the first trouble is told, since the rest follow from it.
   * @param {"old" | "forbidden" | "cut" | "sandbox" | "download" | "panic"} trouble
   */
  function report(trouble) {
    if (reported) return;
    reported = true;
    whenParsed(function () {
      display("trouble-" + trouble, true);
      // Following the link would take the page from the cache. A reload asks the host.
      document.addEventListener("click", function (event) {
        if (!(event.target instanceof HTMLAnchorElement) || event.target.getAttribute("href") !== "") return;
        event.preventDefault();
        location.reload();
      });
      display("loading", false);
      window.scrollTo(0, 0);
    });
  }

  /** The page's policy allows `eval` for the sake of Safari 15. A second policy takes that back where it can. */
  function forbidEval() {
    // Every browser that has container queries also knows 'wasm-unsafe-eval'.
    if (!CSS.supports("container-type", "size")) return;
    var policy = document.createElement("meta");
    policy.httpEquiv = "Content-Security-Policy";
    policy.content = "script-src * blob: 'unsafe-inline' 'wasm-unsafe-eval'";
    document.head.appendChild(policy);
  }

  /** A host's own policy may forbid it. */
  function mayCompile() {
    try {
      return Boolean(new WebAssembly.Module(new Uint8Array(PROBE)));
      // ES5 cannot leave the name out.
      // eslint-disable-next-line no-unused-vars
    } catch (refusal) {
      return false;
    }
  }

  /** Other scripts may throw too, such as a chat app's own. A trap alone is taken as the page's. @param {unknown} error */
  function noteTrap(error) {
    if (error instanceof WebAssembly.RuntimeError) report("panic");
  }

  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(PROBE))) {
    report("old");
  } else {
    forbidEval();
    window.addEventListener("error", function (event) {
      noteTrap(event.error);
    });
    window.addEventListener("unhandledrejection", function (event) {
      noteTrap(event.reason);
    });
    whenParsed(function () {
      display("loading", !reported);
      if (!document.getElementById("end")) report("cut");
    });
  }

  return {
    /** @param {unknown} wasm the module's exports */
    started: function (wasm) {
      window.dispatchEvent(new CustomEvent("TrunkApplicationStarted", { detail: { wasm: wasm } }));
    },
    /** @param {unknown} error */
    failed: function (error) {
      console.error(error);
      if (reported) return;
      noteTrap(error);
      if (!mayCompile()) report("forbidden");
      else if (location.protocol === "file:") report("cut");
      // A sandboxed frame has no origin, so even the page's own files are foreign to it.
      else if (window.origin === "null") report("sandbox");
      else report("download");
    },
  };
})();
