// Explains a page that cannot even start. In ES5, since the oldest browsers need it most.
(function () {
  var NEEDS = {
    modules: "noModule" in document.createElement("script"),
    dialogs: "HTMLDialogElement" in window,
    workers: "Worker" in window,
    DecompressionStream: "DecompressionStream" in window,
    "recent JavaScript": "toSorted" in Array.prototype,
    "WebAssembly exceptions": "WebAssembly" in window && "Tag" in WebAssembly,
  };
  var failed = false;

  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @param {string} key */
  function show(key) {
    document.body.setAttribute("data-engine", "failed");
    element("boot-message").textContent = JSON.parse(element("catalogue").textContent || "")[key];
    element("boot").removeAttribute("hidden");
    element("boot-retry").removeAttribute("hidden");
    element("boot-retry").onclick = function () {
      location.reload();
    };
  }

  /** @param {string} key */
  function fail(key) {
    if (failed) return;
    failed = true;
    if (document.readyState !== "loading") show(key);
    // This comes after the page's modules have run, so the message stays.
    document.addEventListener("DOMContentLoaded", function () {
      show(key);
    });
  }

  var lacks = Object.keys(NEEDS).filter(function (name) {
    return !NEEDS[/** @type {keyof typeof NEEDS} */ (name)];
  });
  if (location.protocol === "file:") fail("boot.file");
  if (lacks.length) {
    document.documentElement.setAttribute("data-lacks", lacks.join(", "));
    fail("boot.oldBrowser");
  }

  /** @param {ErrorEvent} event */
  function onError(event) {
    if (event.target instanceof HTMLScriptElement) fail("boot.download");
    else if (event.error instanceof SyntaxError) fail("boot.oldBrowser");
  }

  // A failed download does not bubble. Once the page is loaded, its own code reports errors.
  window.addEventListener("error", onError, true);
  window.addEventListener("load", function () {
    window.removeEventListener("error", onError, true);
  });
})();
