// The first thing in every page. It sees that the rest arrives and runs, and otherwise says what
// to do. It is written for browsers far older than the rest is, so that it can tell them so.

(function () {
  /** This long with nothing new, and a download is taken to have died. */
  var SILENCE_MS = 5000;
  var RETRY_MS = 1500;

  var root = document.documentElement;
  var isFetching = false;

  /** `page.html` has the words for each. @param {"loading" | "stalled" | "old" | "broken" | "running"} stage */
  function show(stage) {
    root.className = stage;
  }

  function hasArrived() {
    return document.getElementById("end-of-page") !== null;
  }

  /**
   * Fetches the whole page into the browser's cache, and only then reloads. A reload while the
   * network is down would leave the browser's own error page, which may never try again.
   */
  function fetchAgain() {
    if (hasArrived()) return;
    show("stalled");
    var attempt = new AbortController();
    var silence = 0;
    function expectMore() {
      clearTimeout(silence);
      silence = setTimeout(attempt.abort.bind(attempt), SILENCE_MS);
    }
    /** @param {ReadableStreamDefaultReader} reader @returns {Promise<void>} */
    function readAll(reader) {
      expectMore();
      return reader.read().then(function (piece) {
        if (!piece.done) return readAll(reader);
        if (!hasArrived()) location.reload();
      });
    }
    expectMore();
    fetch(location.pathname + location.search, { cache: "reload", signal: attempt.signal })
      .then(function (reply) {
        return readAll(/** @type {ReadableStream} */ (reply.body).getReader());
      })
      .catch(function () {
        setTimeout(fetchAgain, RETRY_MS);
      });
  }

  /** The first download goes on meanwhile, since it may be only slow. */
  function recover() {
    if (!isFetching) fetchAgain();
    isFetching = true;
  }

  // Each of the oldest browsers that we support was the first to have one of these.
  if (!("HTMLDialogElement" in window && "hasOwn" in Object)) return show("old");

  show("loading");
  setTimeout(recover, SILENCE_MS);
  document.addEventListener("readystatechange", recover);
  addEventListener("error", function (event) {
    // What has no error is the browser's own remark, or comes from an extension.
    if (event.error) show("broken");
  });
  addEventListener("unhandledrejection", function () {
    show("broken");
  });
  addEventListener("click", function (event) {
    var target = /** @type {Element} */ (event.target);
    if (target.closest("#notice-reload")) location.reload();
    if (target.closest("#notice-close") && document.querySelector("#app > *")) show("running");
  });
})();
