"""Chromium, for the tests of pages."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from support import skip_without


@contextmanager
def chromium():
    if not (program := shutil.which("chromium")):
        skip_without("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@contextmanager
def checked_page(browser, **options):
    """A page on which a script's error, or a dialog, fails the test."""
    faults = []
    with browser.new_context(viewport={"width": 1366, "height": 800}, **options) as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.accept()))
        yield page
    assert not faults
