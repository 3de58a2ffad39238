// The page works without this script. With it, a tap needs no reload, and other people's show.
var contact = document.getElementById("contact");
var sending = false;  // a tap is on its way, and no other is taken until it has been answered

function textOf(selector) {
  var part = document.querySelector(selector);
  return part ? part.innerText : "";
}

// Out of touch, the buttons are off. Nothing is queued, since the question may have moved on.
function switchButtons() {
  var off = sending || contact.textContent !== "";
  document.querySelectorAll("main button").forEach(function (button) {
    if (button.type === "button") button.hidden = false;  // it needs a script, which it now has
    else button.disabled = off || button.hasAttribute("data-off");
  });
}

// Somebody else's change must not close a menu, or lose what is being typed.
function carryOver(old, fresh) {
  var oldMenu = old.querySelector("#more"), menu = fresh.querySelector("#more");
  if (oldMenu && menu && old.classList[0] === fresh.classList[0]) menu.open = oldMenu.open;
  var oldBox = old.querySelector("input[name=line]"), box = fresh.querySelector("input[name=line]");
  if (oldBox && box && oldBox.getAttribute("aria-label") === box.getAttribute("aria-label")) {
    box.value = oldBox.value;
    if (oldBox === document.activeElement) return box;
  }
  return null;
}

// Without this, a page whose last row of buttons is just out of sight would look whole.
function markWhetherItGoesOn() {
  var below = document.documentElement.scrollHeight - innerHeight - scrollY;
  document.body.classList.toggle("goes-on", below > 12);
}

function show(fresh, afterATap) {
  var old = document.querySelector("main"), oldMiddle = old.querySelector("#middle");
  var scrolled = oldMiddle ? oldMiddle.scrollTop : 0, said = textOf("#said");
  var isPicking = old.querySelector("#deck") && old.dataset.number === fresh.dataset.number;
  var isSame = !afterATap && old.dataset.number === fresh.dataset.number;
  var focus = afterATap ? fresh.querySelector("[aria-expanded=true]") || fresh.querySelector("#prompt") : carryOver(old, fresh);
  if (isSame) fresh.classList.add("same-question");
  old.replaceWith(fresh);
  sending = false;
  switchButtons();
  if (isSame && oldMiddle) fresh.querySelector("#middle").scrollTop = scrolled;
  else if (!isPicking) scrollTo(0, 0);
  markWhetherItGoesOn();
  if (focus) focus.focus({preventScroll: true});
  // A screen reader reads the prompt when it gets the focus, and everything else from here.
  if (!isSame || said !== textOf("#said")) {
    var spoken = [textOf(".saved"), textOf("#picked"), textOf("#said"), afterATap ? "" : textOf("#prompt")];
    document.getElementById("spoken").textContent = spoken.join(" ");
  }
}

var send = keepInTouch({
  show: show,
  doubt: function (reason) {
    if (reason && sending) reason += " Your last tap may not have arrived.";
    if (contact.textContent === reason) return;
    contact.textContent = reason;
    switchButtons();
  }
});

document.addEventListener("submit", function (event) {
  if (!("submitter" in event)) return;  // an older browser sends the form by itself
  event.preventDefault();
  if (sending || contact.textContent) return;
  var fields = new URLSearchParams(new FormData(event.target)), button = event.submitter;
  if (button && button.name) fields.set(button.name, button.value);
  if (button) button.classList.add("sending");
  var progress = document.getElementById("progress");
  progress.className = "";
  progress.textContent = "Sending";
  sending = true;
  switchButtons();
  send(fields);
});

// The newer way to copy is refused on a page that is not encrypted.
document.addEventListener("click", function (event) {
  if (!event.target.matches(".copy")) return;
  var text = event.target.previousElementSibling;
  text.select();
  text.setSelectionRange(0, text.value.length);
  event.target.textContent = document.execCommand("copy") ? "Copied" : "Hold the text to copy it";
});

["scroll", "resize", "toggle"].forEach(function (kind) {
  addEventListener(kind, markWhetherItGoesOn, true);
});
switchButtons();
