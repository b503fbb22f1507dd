import threading
from contextlib import ExitStack, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from chromium import launch

SUB_PATH = "/some/where"
expect.set_options(timeout=10_000)


class StaticHost(SimpleHTTPRequestHandler):
    """Serves a site under a sub-path, with its 404.html, as free hosts do."""

    def translate_path(self, path):
        return super().translate_path(
            path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "/outside"
        )

    def send_error(self, code, *_):
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write((Path(self.directory) / "404.html").read_bytes())

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def hosting(site):
    with Server(("127.0.0.1", 0), partial(StaticHost, directory=site)) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}/"
        server.shutdown()


@pytest.fixture
def host():
    with ExitStack() as stack:
        yield lambda site: stack.enter_context(hosting(site))


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with launch(playwright) as browser:
        yield browser


@pytest.fixture(scope="session")
def plain_context(browser):
    """Shared, because a new context takes five times as long as a new page."""
    return browser.new_context()


@pytest.fixture
def new_page(browser, plain_context, host):
    """Any console error or uncaught exception fails the test, unless `allow` is part of its text.

    It asks for `host` so that pages close before their server does.
    """
    errors = []
    with ExitStack() as stack:

        def make(allow=None, **options):
            def heard(text):
                if not (allow and allow in text):
                    errors.append(text)

            context = stack.enter_context(browser.new_context(**options)) if options else plain_context
            page = stack.enter_context(context.new_page())
            page.on("console", lambda message: message.type == "error" and heard(message.text))
            page.on("pageerror", lambda error: heard(str(error)))
            return page

        yield make
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def disk(ta_site):
    return ta_site.as_uri() + "/"


@pytest.fixture
def served(ta_site, host):
    return host(ta_site)
