// What cannot wait for the modules: the language, the worker, and why a page cannot even start.
// In ES5, since the oldest browsers need it most.
(function () {
  var NEEDS = {
    modules: "noModule" in document.createElement("script"),
    dialogs: "HTMLDialogElement" in window,
    workers: "Worker" in window,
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
    var text = window.TRANSLATION || JSON.parse(element("catalogue").textContent || "");
    element("boot-message").textContent = text[key];
    element("boot-retry").textContent = text["boot.retry"];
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

  var own = document.documentElement.lang.split("-")[0];

  /** @returns {{chosen?: string, answered?: boolean}} from the last table */
  function lastVisit() {
    var seat, view;
    try {
      // As in seats.js.
      seat = sessionStorage["pyramid:seat"] || localStorage["pyramid:@:seat"] || "pyramid:";
      view = JSON.parse(localStorage[seat + "table"]);
      return { chosen: view.table.settings.language, answered: view.prepared && !location.hash };
    } catch (_) {
      return {}; // there was none, or storage is blocked
    }
  }

  var last = lastVisit();

  /** The setting; else the address's; else the browser's. */
  function language() {
    var wanted = own === LANGUAGES[0] ? (navigator.languages || [navigator.language]).slice() : [];
    if (last.chosen) wanted.unshift(last.chosen);
    var codes = wanted.map(function (tag) {
      return String(tag).toLowerCase().split("-")[0];
    });
    return codes.filter(function (code) {
      return LANGUAGES.indexOf(code) >= 0;
    })[0];
  }

  var code = language();
  var here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  var folder = here.replace(/bridge\/guard\.js.*/, "");
  if (code && code !== own) {
    // Written, and not appended, so that it has run before any module asks for a word.
    document.write('<script src="' + folder + "text/" + code + '.js"></script>');
  }

  /** @param {string} address hosts add scripts of their own, and the game needs none of them */
  function isOurs(address) {
    return address.indexOf(folder) === 0;
  }

  var lacks = Object.keys(NEEDS).filter(function (name) {
    return !NEEDS[/** @type {keyof typeof NEEDS} */ (name)];
  });
  if (location.protocol === "file:") fail("boot.file");
  // A sandboxed frame has no origin, and so neither storage nor a worker.
  if (window.origin === "null") fail("boot.forbidden");
  document.addEventListener("securitypolicyviolation", function (event) {
    if (event.effectiveDirective !== "worker-src" || !isOurs(event.blockedURI)) return;
    document.documentElement.setAttribute("data-forbidden", "");
    fail("boot.forbidden");
  });
  if (lacks.length) {
    document.documentElement.setAttribute("data-lacks", lacks.join(", "));
    fail("boot.oldBrowser");
  }

  /** A worker needs this thread to get going, and the first paint would keep it waiting. */
  function startWorker() {
    var worker = new Worker(folder + "bridge/worker/main.js", { type: "module", name: "stored" });
    var missed = /** @type {Event[]} */ ([]);
    worker.onmessage = worker.onerror = missed.push.bind(missed);
    window.HEAD_START = { worker: worker, missed: missed };
  }

  try {
    // Only on a return whose first tap needs Python. Otherwise it would just hold up the table.
    if (!failed && !last.answered && navigator.serviceWorker.controller) startWorker();
  } catch (_) {
    // There is no service worker on plain HTTP, or where storage is blocked.
  }

  /** @param {ErrorEvent} event */
  function onError(event) {
    if (event.target instanceof HTMLScriptElement && isOurs(event.target.src))
      fail("boot.download");
    else if (event.error instanceof SyntaxError && isOurs(event.filename)) fail("boot.oldBrowser");
  }

  // A failed download does not bubble. Once the page is loaded, its own code reports errors.
  window.addEventListener("error", onError, true);
  window.addEventListener("load", function () {
    window.removeEventListener("error", onError, true);
  });
})();
