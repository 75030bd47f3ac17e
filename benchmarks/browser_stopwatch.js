// Times a click, up to the frame that acknowledges it and the one that first shows the next move.
// Chromium tells when a frame reached the screen only for an event, or for text marked
// `elementtiming`. So a dot of such text joins the page in the same task as the move.
() => {
  // A quicker event is not reported.
  const LEAST_MS = 16;

  window.timedClick = new Promise((resolve, reject) => {
    let clickedAt;
    let acknowledged = LEAST_MS;
    const fail = (why) => reject(new Error(why));
    setTimeout(() => fail(clickedAt ? "No move was painted." : "The tap missed."), 10000);
    const dot = Object.assign(document.createElement("div"), { textContent: "." });
    dot.setAttribute("elementtiming", "move");
    dot.style.cssText = "position: fixed; top: 0; left: 0; z-index: 99";

    function onClick(event) {
      clickedAt = event.timeStamp;
      requestAnimationFrame(() => {
        const isShown = dot.isConnected || document.querySelector("[data-ui-sent]");
        if (!isShown) fail("The next frame did not acknowledge the tap.");
      });
    }
    addEventListener("click", onClick, { capture: true, once: true });

    const events = new PerformanceObserver((entries) => {
      acknowledged = entries.getEntriesByName("click")[0]?.duration ?? acknowledged;
    });
    events.observe({ type: "event", durationThreshold: LEAST_MS });

    new MutationObserver((_, observer) => {
      observer.disconnect();
      document.body.append(dot);
    }).observe(document.querySelector("#table"), { attributeFilter: ["data-move"] });

    new PerformanceObserver((entries, observer) => {
      const painted = entries.getEntries()[0].renderTime - clickedAt;
      observer.disconnect();
      // If one frame shows both, the click's entry may be the later of the two.
      setTimeout(() => {
        events.disconnect();
        dot.remove();
        resolve([acknowledged, painted]);
      }, 50);
    }).observe({ type: "element" });
  });
};
