import os
import shutil

NOT_FOUND = "Chromium is not on the PATH. Install it, or set QUESTROOM_TEST_CHROMIUM."


def find() -> str | None:
    return os.environ.get("QUESTROOM_TEST_CHROMIUM") or shutil.which("chromium")
