import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.playing import HOME_SERVER, Screen
from tests.support.chromium import NOT_FOUND, find

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=20_000)


def chromium_path():
    return find() or pytest.skip(NOT_FOUND)


# Not for the whole session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="package")
def chromium():
    found = chromium_path()
    with sync_playwright() as playwright:
        naming = f"--host-resolver-rules=MAP {HOME_SERVER} 127.0.0.1"
        yield playwright.chromium.launch(executable_path=found, args=[naming])


@pytest.fixture
def new_screen(chromium):
    """Each screen is a separate browser profile. None may meet a script error or another host."""
    screens = []

    def new_screen(phone=False, motion="reduce", locale="en-GB"):
        context = chromium.new_context(
            **(PHONE if phone else DESKTOP),
            reduced_motion=motion,
            locale=locale,
            # The proxy in the tests signs its own certificate.
            ignore_https_errors=True,
        )
        screens.append(Screen(context.new_page(), phone))
        return screens[-1]

    yield new_screen
    for screen in screens:
        screen.page.context.close()
    assert [fault for screen in screens for fault in screen.faults] == []
