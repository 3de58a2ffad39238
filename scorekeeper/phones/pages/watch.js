var SMALLEST_NEWS = 0.026;  // of the window's height: 28 pixels on a television

// On a television, make the news smaller until it fits, but never too small to read from a sofa.
function fitNews() {
  var news = document.getElementById("news");
  if (!news) return;
  news.style.fontSize = "";
  var size = parseFloat(getComputedStyle(news).fontSize);
  while (news.scrollHeight > news.clientHeight + 1 && size * 0.95 >= innerHeight * SMALLEST_NEWS) {
    size *= 0.95;
    news.style.fontSize = size + "px";
  }
}

keepInTouch({
  show: function (fresh) {
    document.body.replaceChild(fresh, document.querySelector("main"));
    fitNews();
  },
  doubt: function (reason) {
    var contact = document.getElementById("contact");
    if (contact.textContent !== reason) contact.textContent = reason;
  }
});
addEventListener("resize", fitNews);
fitNews();
