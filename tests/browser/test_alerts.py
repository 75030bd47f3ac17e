"""Under a sub-path. No test lets the browser ask a real push service."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import NAMING, NO_PIXELS
from tests.browser.playing import HOME_SERVER
from tests.support.balancer import free_port
from tests.support.chromium import find
from tests.support.receiver import HOST, Receiver, Subscriber
from tests.support.server import ApiRoom, Server, eventually

SUB_PATH = "/play"

OWN_PUSH_SERVICE = """
PushManager.prototype.subscribe = async () => ({ toJSON: () => (%s) });
"""
IPHONE = """
Object.defineProperty(navigator, "userAgent", { value: "iPhone" });
Object.defineProperty(navigator, "standalone", { value: %s });
"""
SHOWN = """async () => {
  const shown = await (await navigator.serviceWorker.ready).getNotifications();
  return shown.map(({ title, body, actions }) => [title, body, actions[0].title]);
}"""
PRESS_STOP = """async () => {
  const [notification] = await registration.getNotifications();
  await stopMessages(notification);
}"""
# A browser lets a worker open or focus a window only after a real tap.
TAP = """async (tags) => {
  const done = [];
  WindowClient.prototype.focus = function () { done.push(["focus", this.url.split("#")[0]]); };
  clients.openWindow = (url) => done.push(["open", url]);
  for (const tag of tags) await showTable({ tag, close() {} });
  return done;
}"""


@pytest.fixture(scope="module")
def chromium(launched):
    """The whole browser, since the headless shell refuses all notifications."""
    flags = (NAMING, NO_PIXELS)
    browser = launched(*flags).browser_type.launch(executable_path=find(), args=flags)
    yield browser
    browser.close()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("alerts"), free_port()
    settings = {"notify_hosts": HOST, "public_url": f"http://127.0.0.1:{port}{SUB_PATH}"}
    server = Server(f"sqlite:///{folder / 'questroom.sqlite3'}", folder, **settings)
    server.port = port
    with server:
        yield server


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


def game_over_days(server):
    body = {"game": "cauldron-quest", "players": ["Ann", "Ben"], "tempo": "days"}
    return ApiRoom(server.http, server.http.post("/api/rooms", json=body).json())


def seat_over_days(server):
    return game_over_days(server).created["seats"][1]["url"]


def own_push_service(endpoint, subscriber):
    keys = {"p256dh": subscriber.p256dh, "auth": subscriber.auth}
    return OWN_PUSH_SERVICE % json.dumps({"endpoint": endpoint, "keys": keys})


def with_push(screen, receiver):
    subscriber = Subscriber()
    screen.page.add_init_script(own_push_service(receiver.url("/push"), subscriber))
    screen.page.context.grant_permissions(["notifications"])
    return subscriber


def deliver(page, push):
    """As the push service would."""
    tools, registrations = page.context.new_cdp_session(page), []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda update: registrations.extend(update["registrations"]),
    )
    tools.send("ServiceWorker.enable")
    (registration, *_) = eventually(lambda: page.wait_for_timeout(10) or registrations)
    tools.send(
        "ServiceWorker.deliverPushMessage",
        {
            "origin": page.evaluate("origin"),
            "registrationId": registration["registrationId"],
            "data": json.dumps(push),
        },
    )


def test_push_from_the_offer_to_the_stop_on_a_notification(server, receiver, new_screen):
    ben = new_screen()
    page, subscriber = ben.page, with_push(ben, receiver)
    ben.open(seat_over_days(server))
    page.locator("#alerts-offer").click()
    page.get_by_label("Notify me on this device").check()
    expect(page.locator("#own-alerts[data-pushed]")).to_be_attached()

    # The next table needs no second choice.
    ben.open(seat_over_days(server) + "#alerts")
    ben.press("Send me a test")
    push = subscriber.read(eventually(lambda: receiver.posts)[0])
    deliver(page, push)
    assert eventually(lambda: page.evaluate(SHOWN)) == [[push["title"], push["body"], "Stop these"]]

    worker, other = page.context.service_workers[0], page.url.replace(push["tag"], "other")
    assert worker.evaluate(TAP, [push["tag"], "other"]) == [["focus", page.url], ["open", other]]

    worker.evaluate(own_push_service(receiver.url("/renewed"), subscriber) + "renew()")
    ben.press("Send me a test")
    eventually(lambda: receiver.at("/renewed"))

    worker.evaluate(PRESS_STOP)
    expect(page.get_by_label("Notify me on this device")).not_to_be_checked()
    expect(page.locator("#own-alerts[data-stopped-push]:not([data-pushed])")).to_be_attached()
    page.get_by_label("Notify me on this device").check()
    expect(page.locator("#own-alerts[data-pushed]")).to_be_attached()
    expect(page.locator('[data-device="push"]')).to_be_visible()
    assert page.evaluate("caches.keys()") == []


def test_without_https_an_address_is_offered_and_a_forgotten_tab_says_so(
    server, receiver, new_screen
):
    ben, reports = new_screen(phone=True), []
    page = ben.page
    page.clock.install()
    page.on("websocket", lambda socket: socket.on("framesent", lambda f: reports.append(f)))

    def looking():
        page.wait_for_timeout(10)
        return [json.loads(frame)["looking"] for frame in reports if '"looking"' in frame]

    room = game_over_days(server)
    ben.open(room.created["seats"][1]["url"].replace("127.0.0.1", HOME_SERVER))
    expect(page.locator("#alerts-offer")).to_be_visible()
    ben.open(page.url)
    expect(page.locator("#alerts-offer")).to_be_hidden()
    page.evaluate("location.hash = 'alerts'")
    expect(page.get_by_text("only for a secure (https) address")).to_be_visible()
    field = page.locator("#alert-address")
    expect(field).to_have_value(f"https://ntfy.sh/{page.locator('[data-topic]').text_content()}")
    assert looking() == []

    field.fill(receiver.url())
    field.press("Enter")
    expect(page.get_by_text("Messages go to your address")).to_be_visible()
    assert eventually(looking) == [True]
    page.clock.fast_forward("02:01")
    eventually(lambda: looking()[-1] is False)
    room.play_until(lambda document: document["waiting_for"] == [1])
    assert eventually(lambda: receiver.posts)[0].json["seats"] == [1]
    page.keyboard.press("Shift")
    eventually(lambda: looking()[-1] is True)

    ben.open(seat_over_days(server).replace("127.0.0.1", HOME_SERVER) + "#alerts")
    page.get_by_role("button", name="Stop", exact=True).click()
    expect(page.locator("#own-alerts[data-stopped-address]")).to_be_attached()


def test_an_iphone_is_led_to_the_home_screen_and_the_seat_comes_along(server, receiver, new_screen):
    safari, app = new_screen(phone=True), new_screen(phone=True)
    safari.page.add_init_script(IPHONE % "false")
    safari.open(seat_over_days(server) + "#alerts")
    table = safari.page.url
    safari.page.get_by_label("Notify me on this device").click()
    expect(safari.page.get_by_text("Add to Home Screen")).to_be_visible()

    tools = safari.page.context.new_cdp_session(safari.page)
    tools.send("Emulation.setUserAgentOverride", {"userAgent": "iPhone AppleWebKit/605"})
    manifest = tools.send("Page.getAppManifest")
    assert manifest["errors"] == []

    app.page.add_init_script(IPHONE % "true")
    with_push(app, receiver)
    app.page.goto(manifest["manifest"]["startUrl"])
    app.page.get_by_label("Notify me on this device").check()
    expect(app.page.locator("#own-alerts[data-seated][data-pushed]")).to_be_attached()
    expect(safari.open(table).page.locator("#own-alerts[data-seated]")).to_be_attached()
