import gzip

from matchups import limits
from support import edit, matchups, parsed


def test_a_site_past_a_hosts_limits_names_the_settings_that_shrink_it(game, monkeypatch):
    monkeypatch.setattr(limits, "HOST_BYTES", 1000)
    monkeypatch.setattr(limits, "HOST_FILE_BYTES", 100)
    said = matchups("build", game, "-o", site := game.parent / "site").output
    assert "GitHub Pages takes 1 GB" in said
    assert "25 MiB a file. In game.yaml, set 'exports: gzip'" in said
    export = (site / "export/matchups.csv").read_bytes()

    edit(game / "game.yaml", "title:", "exports: gzip\nlisted_matchups: 1\ntitle:")
    matchups("build", game, "-o", site)
    assert gzip.decompress((site / "export/matchups.csv.gz").read_bytes()) == export
    assert len(parsed(site / "unit/tank.html").findall(".//tbody/tr")) == 1
