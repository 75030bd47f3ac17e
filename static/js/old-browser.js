// Shows a notice in a browser that lacks what the pages need. It has to run there, so it keeps to
// ES5.

(function () {
  function isRecentEnough() {
    try {
      return (
        CSS.supports("selector(:has(a))") && // Firefox 121, Safari 15.4
        CSS.supports("height", "1dvh") && // Chrome 108
        "showModal" in HTMLDialogElement.prototype &&
        "replaceChildren" in Element.prototype &&
        "at" in Array.prototype &&
        Boolean(WebSocket && ResizeObserver)
      );
    } catch (_missing) {
      return false;
    }
  }

  if (!isRecentEnough()) document.getElementById("old-browser").removeAttribute("hidden");
})();
