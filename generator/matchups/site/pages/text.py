"""Makes a page of each Markdown file in a data folder, with any unsafe HTML taken out."""

import re
from typing import NamedTuple

from markupsafe import Markup

from matchups.site.context import TITLE, Context, page_title

_LINK_TO_PAGE = re.compile(r'(<a href="[\w.-]+)\.md(?=["#])')


class TextPage(NamedTuple):
    title: str
    body: Markup


def text_page(context: Context, name: str) -> bytes:
    text = context.game.pages[name]
    return context.render("page.html", f"{name}.html", TextPage(page_title(name, text), _body(name, text)))


def _body(name: str, text: str) -> Markup:
    # Only the few processes that render these pages pay for the imports.
    import markdown
    import nh3

    if not TITLE.search(text):
        text = f"# {page_title(name, text)}\n\n{text}"
    extensions = ["tables", "fenced_code", "sane_lists", "toc"]
    html = markdown.markdown(
        text, extensions=extensions, extension_configs={"tables": {"use_align_attribute": True}}
    )
    attributes = {tag: set(names) for tag, names in nh3.ALLOWED_ATTRIBUTES.items()}
    attributes |= {f"h{level}": {"id"} for level in range(1, 7)}
    html = _LINK_TO_PAGE.sub(r"\1.html", nh3.clean(html, attributes=attributes))
    # A wide table must scroll by itself on a phone.
    html = html.replace("<table>", '<div class="scroll" tabindex="0"><table>')
    html = html.replace("</table>", "</table></div>")
    return Markup(html)
