// Keeps a page up to date, and says when it cannot. It is written for Chromium 38, because a
// television's browser is seldom updated.
var PAUSE = 700;  // milliseconds between requests
var PATIENCE = 3000;  // milliseconds of silence before the page is doubted

// page.show is given each new <main>. page.doubt is given the reason to doubt it, or "".
function keepInTouch(page) {
  var version = "", heard = Date.now(), ended = false, failed = false, latest = null, timer;

  function checkContact() {
    if (!ended && !failed && Date.now() - heard < PATIENCE) return page.doubt("");
    var since = new Date(heard).toLocaleTimeString([], {hour: "numeric", minute: "2-digit"});
    var advice = ended ? "This link has ended: scan the new code." : "Still trying.";
    page.doubt("Out of touch since " + since + ", so this score may be old. " + advice);
  }

  // Only the latest request counts, so that a slow reply cannot put an old page over a new one.
  function send(form) {
    var request = latest = new XMLHttpRequest();
    clearTimeout(timer);
    request.open(form ? "POST" : "GET", location.pathname + (form ? "" : location.search));
    request.responseType = "document";
    request.timeout = form ? 2 * PATIENCE : PATIENCE;
    if (version && !form) request.setRequestHeader("If-None-Match", version);
    request.onloadend = function () {
      if (request !== latest) return;
      timer = setTimeout(function () { send(); }, PAUSE);
      var fresh = request.status === 200 && request.response && request.response.querySelector("main");
      if (fresh || request.status === 304) {
        heard = Date.now();
        failed = false;
      } else if (form) {
        // The tap may or may not have arrived. Only a whole new page can say which.
        failed = true;
        version = "";
      }
      if (request.status) ended = request.status === 404;
      if (fresh) {
        version = request.getResponseHeader("ETag");
        document.title = request.response.title;
        page.show(fresh, Boolean(form));
      }
      checkContact();
    };
    request.send(form || null);
  }

  document.addEventListener("visibilitychange", checkContact);
  setInterval(checkContact, 500);
  send();
  return send;
}
