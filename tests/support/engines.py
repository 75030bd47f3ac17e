"""WebKitGTK and Firefox under Selenium, each with a page of an exact size."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.support.server import eventually

PHONE = (390, 664)
DESKTOP = (1440, 900)

# The toolbar's padding would keep WebKit's window wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; }"


def program(name):
    return shutil.which(name) or pytest.skip(f"{name} is not on PATH. See docs/development.md.")


@contextmanager
def virtual_display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1600x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(folder, size=PHONE):
    """`folder` takes the browser's settings and caches."""
    driver_path = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    (folder / "gtk-3.0").mkdir(parents=True, exist_ok=True)
    (folder / "gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)
    homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
    with virtual_display() as display:
        environment = os.environ | homes | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        if os.geteuid() == 0:
            # Its sandbox cannot start as root.
            environment["WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS"] = "1"
        service = WebKitService(driver_path, env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            fit_window(driver, size)
            yield driver


@contextmanager
def firefox(folder, size=PHONE):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    options.enable_bidi = True
    service = webdriver.FirefoxService(
        program("geckodriver"), service_args=["--profile-root", str(folder)]
    )
    with webdriver.Firefox(options, service) as driver:
        # Its window cannot be as narrow as a phone, but the page inside it can.
        driver.browsing_context.set_viewport(
            context=driver.current_window_handle, viewport={"width": size[0], "height": size[1]}
        )
        yield driver


def page_size(driver):
    return tuple(driver.execute_script("return [innerWidth, innerHeight]"))


def fit_window(driver, size):
    """Sizes the window so that the page inside it has this size."""
    window = driver.get_window_size()
    toolbars = window["height"] - page_size(driver)[1]
    driver.set_window_size(size[0], size[1] + toolbars)
    eventually(lambda: page_size(driver) == size)
