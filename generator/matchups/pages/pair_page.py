"""The page of one pair, which gives a shared link its preview."""

from collections.abc import Mapping

from markupsafe import Markup

from matchups.combat import Matchup
from matchups.pages import addresses
from matchups.pages.context import Context
from matchups.pages.pairs import Pair
from matchups.pages.stencil import Stencil, escape_all
from matchups.wording import preview
from matchups.wording.units import measure_name

_ROOT = "../../"
_ROW = '<tr><th scope="row">%s</th><td><strong>%s</strong> %s%s</td></tr>\n'
_WORKING = "<details><summary>Working</summary><p>%s</p></details>"
# It parts the lines of one text while that is escaped.
_BREAK = "\n"


class PairPages:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._labels = [measure_name(measure) for measure in context.measures[1:]]
        self._links = {unit.id: str(context.markup.link(unit, _ROOT)) for unit in context.roster.in_order}
        self._stencil: Stencil | None = None

    def page(self, matchup: Matchup, words: Pair) -> bytes:
        html = self._values(matchup, words)
        if self._context.has_own_templates:
            return self._render({name: Markup(value) for name, value in html.items()})
        self._stencil = self._stencil or Stencil(self._render, list(html))
        return self._stencil.fill(html)

    def _render(self, values: Mapping[str, Markup]) -> bytes:
        return self._context.render("pair.html", root=_ROOT, section="index.html", **values)

    def _values(self, matchup: Matchup, words: Pair) -> dict[str, str]:
        """As HTML, by the names that pair.html knows."""
        narrator, unit, other = self._context.narrator, matchup.unit, matchup.other
        line, other_line, end, left, other_left = words.chart
        values = zip(self._context.roster.costs, words.values, strict=True)
        texts = {
            "title": preview.title(matchup, narrator),
            "description": preview.description(matchup, narrator, words.verdict, words.range_note, values),
            "key": f"{narrator.name(unit)}: {unit.hit_points:,} → {left:,}",
            "other_key": f"{narrator.name(other)}: {other.hit_points:,} → {other_left:,}",
            "end": end,
            "caveats": _BREAK.join(words.caveats),
        }
        colours = [self._context.markup.side_class[u.side] * (unit.side != other.side) for u in (unit, other)]
        html = dict(zip(texts, escape_all(list(texts.values())), strict=True))
        return html | {
            "path": addresses.pair_page(unit.id, other.id),
            "comparison": addresses.comparison(unit, other),
            "unit_link": self._links[unit.id],
            "other_link": self._links[other.id],
            "rows": self._rows(matchup, words),
            "colour": colours[0],
            "other_colour": colours[1],
            "line": line,
            "other_line": other_line,
            "caveats": "".join([f"<li>{text}</li>" for text in html["caveats"].split(_BREAK) if text]),
        }

    def _rows(self, matchup: Matchup, words: Pair) -> str:
        narrator = self._context.narrator
        texts = [self._labels[0], words.verdict, words.range_note, ""]
        for label, value in zip(self._labels[1:], words.values, strict=True):
            texts += label, *value
        for attack in [matchup] if matchup.unit is matchup.other else [matchup, matchup.reversed()]:
            time, hits, working = narrator.attack(attack)
            lines = _BREAK.join([*narrator.armament(attack.armament).lines, working])
            texts += f"{narrator.name(attack.unit)} kills {narrator.name(attack.other)}", time, hits, lines
        html = escape_all(texts)
        html[3::4] = [lines and _WORKING % lines.replace(_BREAK, "</p><p>") for lines in html[3::4]]
        return _ROW * (len(html) // 4) % tuple(html)
