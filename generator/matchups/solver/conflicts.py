"""Names the expectations that a search could not make hold together."""

from matchups.game import Expectation
from matchups.solver.search import Search


def conflicts_in(search: Search) -> list[list[Expectation]]:
    """Groups the expectations that are still broken with those that the search had to give up for them.

    A case that stays broken gains weight, until the search breaks others to fix it. So the cases that were
    broken in turn, and that turn on the same units, are in conflict. One that is alone has no fix at all.
    """
    findings = search.best.findings
    broken = search.standard.broken_in(search.best)
    waiting = sorted({*broken, *(place for stuck in search.stuck_on for place in stuck)})
    always_broken = set(broken).intersection(*search.stuck_on)
    groups: dict[object, list[Expectation]] = {}
    for start in broken:
        places = [start]
        if start not in always_broken:
            for place in places:
                deciders = set(findings[place].deciders)
                linked = [other for other in waiting if deciders.intersection(findings[other].deciders)]
                places += [other for other in linked if other not in places and other not in always_broken]
        of_each_case = [findings[place].case.expectation for place in sorted(places)]
        expectations = {id(expectation): expectation for expectation in of_each_case}
        groups[tuple(expectations)] = list(expectations.values())
    return list(groups.values())
