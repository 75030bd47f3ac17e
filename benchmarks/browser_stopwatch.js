// Times a click, up to the frame that first shows the next move.
// Chromium tells when a frame reached the screen only for text marked `elementtiming`,
// so a dot of such text joins the page in the same task as the move.
() => {
  window.timedClick = new Promise((resolve, reject) => {
    let clickedAt;
    setTimeout(
      () => reject(new Error(clickedAt ? "No move was painted." : "The tap missed.")),
      10000,
    );
    const dot = Object.assign(document.createElement("div"), { textContent: "." });
    dot.setAttribute("elementtiming", "move");
    dot.style.cssText = "position: fixed; top: 0; left: 0; z-index: 99";

    addEventListener(
      "click",
      (event) => {
        clickedAt = event.timeStamp;
      },
      { capture: true, once: true },
    );
    new MutationObserver((_, observer) => {
      observer.disconnect();
      document.body.append(dot);
    }).observe(document.querySelector("#table"), { attributeFilter: ["data-move"] });
    new PerformanceObserver((entries, observer) => {
      observer.disconnect();
      dot.remove();
      resolve(entries.getEntries()[0].renderTime - clickedAt);
    }).observe({ type: "element" });
  });
};
