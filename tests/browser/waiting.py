"""Waits for a page's answer."""


def wait_for_answer(page, selector):
    """Returns on the frame in which this part of the page has its answer.

    A locator looks less and less often, in the end twice a second, which adds up over many slow answers.
    """
    page.wait_for_function("(done) => document.querySelector(done)", arg=f"{selector}[aria-busy=false]")
