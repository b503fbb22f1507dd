"""A game's Lua is a stranger's program."""

import sys

import pytest

from support import write_files

POST = "gamedata/unitdefs_post.lua"


def test_it_sees_nothing_outside_the_game(toy, tmp_path, imported):
    write_files(tmp_path, {"secret.lua": "return 1"})
    if sys.platform != "win32":
        (toy / "link.lua").symlink_to(tmp_path / "secret.lua")
    code = f"""
for _, environment in ipairs({{ _G, getfenv(0), getfenv(VFS.Include), getfenv(loadstring("")) }}) do
  for name in ("io os debug package require dofile loadfile load python newproxy"):gmatch("%S+") do
    assert(environment[name] == nil, name)
  end
end
for _, path in ipairs({{ "../secret.lua", "link.lua", [[{tmp_path / "secret.lua"}]] }}) do
  assert(not VFS.LoadFile(path) and not VFS.FileExists(path) and not pcall(VFS.Include, path), path)
end
assert(#VFS.DirList("..", "*") == 0 and string.dump == nil and not loadstring("\\27Lua"))
for _, library in ipairs({{ _G, VFS, Spring, Encoding, math }}) do
  for name, value in pairs(library) do
    assert(type(value) ~= "userdata", name)
    local is_ours = library ~= _G and type(value) == "function"
    for _, argument in ipairs(is_ours and {{ "=", {{}}, 0 / 0 }} or {{}}) do
      assert(type(select(2, pcall(value, argument)) or nil) ~= "userdata", name)
    end
  end
end
UnitDefs.redlab.maxdamage = 5"""
    assert imported(write_files(toy, {POST: code})).roster.units["redlab"].hit_points == 5


@pytest.mark.parametrize(
    ("file", "code", "message"),
    [
        (POST, "\nlocal x = nil + 1", "unitdefs_post.lua:2: attempt to perform arithmetic"),
        (POST, "\n\nif then", "unitdefs_post.lua:3: unexpected symbol"),
        (POST, "error({})", "an error that is not text"),
        (POST, "local function f() return 1 + f() end f()", "stack overflow"),
        (POST, "VFS.Include('gamedata/unitdefs_post.lua')", "unitdefs_post.lua:1: "),
        ("modinfo.lua", "\nwhile true do end", "modinfo.lua:2: the game's code runs for over"),
        (
            "units/a.lua",
            "while true do pcall(function() while true do end end) end",
            "a.lua:1: the game's code runs",
        ),
        (
            "units/a.lua",
            "local s = 'x' while true do s = s .. s end",
            "a.lua: the game's code needs over 16 MB",
        ),
        (POST, "local t = {} for i = 1, 1e9 do t[i] = {} end", "post.lua: the game's code needs over 16 MB"),
        (POST, "local t = {} for i = 1, 99 do t[i] = t end UnitDefs.redlab.x = t", "hold over 9,999 values"),
    ],
)
def test_bad_code_is_stopped_and_placed(toy, refused, monkeypatch, in_this_process, file, code, message):
    for limit, value in {
        "SECONDS": 0.5 if "runs" in message else 60,
        "MEMORY": 16 << 20,
        "VALUES": 9999,
    }.items():
        monkeypatch.setattr(f"matchups.importers.spring.sandbox.MOST_{limit}", value)
    assert message in refused(write_files(toy, {file: code}))


@pytest.mark.parametrize(
    "code",
    ["('a'):rep(9999):find(('.-'):rep(9) .. 'b')", "coroutine.wrap(function() while true do end end)()"],
)
def test_code_that_no_hook_reaches_still_ends_the_command(toy, refused, monkeypatch, code):
    monkeypatch.setattr("matchups.importers.isolation.MOST_SECONDS", 2)
    assert "takes over 2 s to read" in refused(write_files(toy, {POST: code}))
