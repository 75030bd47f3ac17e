"""A page whose clock moves only when told, so that the gap between two taps is exact under load."""

STEP_MS = 50

_PING = """async () => {
  const room = document.querySelector("script[src$='/room.js']");
  const { send } = await import(new URL("connection.js", room.src));
  await new Promise((resolve) => {
    document.addEventListener("room:reply", ({ detail }) => detail.done === "ping" && resolve());
    send({ do: "ping" });
  });
}"""


def offering(label):
    return lambda document: any(action["label"].startswith(label) for action in document["actions"])


def seated(new_screen, room, seat, **how):
    screen = new_screen(**how)
    screen.page.clock.install(time=0)
    screen.open(room.created["seats"][seat]["url"])
    for card in screen.page.locator("[data-dismisses]:visible").all():
        card.dispatch_event("click")
    screen.page.clock.pause_at(screen.page.evaluate("Date.now()") / 1000 + 5)
    return screen


def run_until(page, selector):
    for _ in range(400):
        if page.locator(selector).count():
            return
        page.clock.run_for(STEP_MS)
    raise AssertionError(f"{selector} never shows")


def moves_made(screen, room):
    """Once all that the page has sent is answered."""
    screen.page.evaluate(_PING)
    return room.read()["move"]
