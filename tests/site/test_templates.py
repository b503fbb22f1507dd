"""A data folder's own templates and scripts."""

import pytest

from support import ROOT, SAMPLE, contents, matchups, write_files

PAGES = [path.name for path in (ROOT / "templates").glob("*.html") if "{% extends" in path.read_text("utf-8")]


def built(folder, files, status=0):
    write_files(folder / "game", {"game.yaml": f"extends: {SAMPLE}"} | files)
    return matchups("build", folder / "game", "--strict", "-o", folder / "site", status=status).output


def test_extending_a_page_with_nothing_changes_nothing(tmp_path):
    built(tmp_path / "plain", {})
    built(tmp_path, {f"templates/{name}": f'{{% extends "default/{name}" %}}' for name in PAGES})
    assert contents(tmp_path / "site") == contents(tmp_path / "plain/site")


def test_a_variable_that_is_gone_is_named_with_its_line(tmp_path):
    own = '{% extends "default/unit.html" %}\n{% block content %}\n{{ victims }}{% endblock %}'
    said = built(tmp_path, {"templates/unit.html": own}, status=1)
    assert "unit.html:3: error" in said
    assert "'victims' is undefined" in said


def test_a_site_has_no_empty_script(sample_site):
    assert min(path.stat().st_size for path in sample_site.rglob("*.js")) > 500


def test_a_module_is_replaced_in_every_script_that_imports_it(tmp_path):
    source = (ROOT / "templates/js/ui/elements.js").read_text("utf-8")
    built(tmp_path, {"templates/js/ui/elements.js": source + 'console.log("ours");\n'})
    scripts = tmp_path.glob("site/assets/js/pages/*")
    assert {'console.log("ours")' in path.read_text("utf-8") for path in scripts} == {True}


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('import { a } from "./gone.js";', "'./gone.js' does not exist"),
        ('import { notice } from "./elements.js";', "imports this file"),
        ("export default 1;", "this form of export"),
    ],
)
def test_a_script_that_cannot_be_joined_is_named_with_its_line(tmp_path, line, fault):
    said = built(tmp_path, {"templates/js/ui/elements.js": f"// Ours.\n{line}\n"}, status=1)
    assert "elements.js:2: error" in said
    assert fault in said
