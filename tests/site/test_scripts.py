"""The joiner of scripts: a module means the same once joined, or the build stops with its line."""

import json
import shutil
import subprocess

import pytest

from matchups.errors import DataError
from matchups.game import TextFile
from matchups.site.scripts import joined

LIBRARY = "export const one = 1;\nconst hidden = 2;\n"
# Each case is a library, a page that imports it, and the value that the page must give to `show`.
WORKING = {
    "indented import": (LIBRARY, '  import { one } from "./lib.js";\nshow(one);', 1),
    "indented export": ("\t export const one = 1", 'import{one}from"./lib.js";show(one)', 1),
    "renamed": (LIBRARY, 'import {\r\n  one // why\r\n  as\tuno,\r\n} from "./lib.js"\r\nshow(uno)', 1),
    "import after use": (LIBRARY, 'show(one)\nimport { one } from "./lib.js";\n[0].at(0)', 1),
    "namespace": (LIBRARY, 'import * as all from "./lib.js"; show(all);', {"one": 1}),
    "bare import": ("show(3);", 'import "./lib.js";', 3),
    "destructuring": (
        "export const [a, b] = [1, 2];\nexport const { $c } = { $c: 3 }\nconst d = 4, e = 5;",
        'import * as all from "./lib.js"; show(all);',
        {"a": 1, "b": 2, "$c": 3},
    ),
    "functions and classes": (
        "export async function a() {}\nexport function *b() {}\nexport class C {}",
        'import * as all from "./lib.js"; show(Object.keys(all));',
        ["a", "b", "C"],
    ),
    "own scope": (
        "var x = 1; const modules = 0; export const get = () => x;",
        'import { get } from "./lib.js"; var x = 2; show(get());',
        1,
    ),
    "await": ("export const one = await 1;", 'import { one } from "./lib.js"; show(one);', 1),
    "template": (
        "",
        'show(`a\n  // b\n\nexport const c\nimport { d } from "e"\n${`${{ f: "`" }.f}`} \\` `);',
        'a\n  // b\n\nexport const c\nimport { d } from "e"\n` ` ',
    ),
    "string": ("", "show('/** @type {A} */ // \\\n  b');", "/** @type {A} */ //   b"),
    "comment": ("", "/*\nexport default `\n*/\nshow(1); // it's\n/** a */ // b", 1),
    "line break in a comment": ("", "show((() => { return /*\n*/ 1 })() ?? 2);", 2),
    "regular expression": ("", "if (1) /'/.test(''); show(/[/]\\/*`  \"/.source);", '[/]\\/*`  "'),
    "division": ("", "let a = { in: 8 }, b = 2; show([a.in / 2, (8) / 2, b++ / 2, '/']);", [4, 4, 1, "/"]),
    "keys": ("", "const a = { import: 1, export() { return 2 } }; show(a.import + a.export());", 3),
}


def join(library, page):
    sources = {"js/lib.js": TextFile("lib.js", library), "js/page.js": TextFile("page.js", page)}
    return joined(sources, "js/page.js")


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_a_joined_script_means_what_its_modules_meant():
    program = ["const shown = {};", "process.on('exit', () => console.log(JSON.stringify(shown)));"]
    for name, (library, page, _) in WORKING.items():
        program.append(f"{{ const show = (value) => shown[{name!r}] = value;\n{join(library, page)} }}")
    run = subprocess.run(["node"], input="\n".join(program).encode(), capture_output=True, check=True)
    assert json.loads(run.stdout) == {name: value for name, (_, _, value) in WORKING.items()}


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('import { hidden } from "./lib.js";', "does not export 'hidden'"),
        ('import one from "./lib.js";', "this form of import"),
        ('import { one } from "./lib.js" with { type: "json" };', "this form of import"),
        ('if (a) { import { one } from "./lib.js"; }', "this form of import"),
        ('await import("./lib.js");', "this form of import"),
        ("show(import.meta.url);", "this form of import"),
        ("import", "this form of import"),
        ("export const a = 1, b = 2;", "this form of export"),
        ("export const a = f(1, 2),\n  b = 2;", "this form of export"),
        ("export const { a: b } = c;", "this form of export"),
        ("export const [a = 1, ...b] = c;", "this form of export"),
        ("export let a = 1;", "this form of export"),
        ("  export var a = 1;", "this form of export"),
        ("export default function a() {}", "this form of export"),
        ("const a = 1; export { a };", "this form of export"),
        ('export * from "./lib.js";', "this form of export"),
        ('show("a);', 'this " is never closed'),
        ("show(`a);", "this ` is never closed"),
        ("/* a", "this /* is never closed"),
        ("if (a) {", "this { is never closed"),
        ("}", "this } has no partner"),
    ],
)
def test_what_cannot_be_joined_stops_with_its_line(line, fault):
    with pytest.raises(DataError) as raised:
        join(LIBRARY, f"/* The same words:\n{line.replace('/*', '')}*/\n".replace(",\n", ",") + line)
    assert "page.js:3: error" in str(raised.value)
    assert fault in str(raised.value)


def test_comments_and_indentation_are_left_out():
    assert "if (a)\nb( c);" in join("", "// Why.\nif (a) // So.\n\n\tb(/** @type {C} */ c);")
