"""Makes a flat, square map in the engine's own format."""

import struct
from itertools import accumulate

MAP_NAME = "Matchups flat 1"
MAP_WIDTH = 10_240
_SQUARE_WIDTH = 8
_SQUARES = MAP_WIDTH // _SQUARE_WIDTH
_DRY_HEIGHT = 100
_FLOODED_HEIGHT = -100
_HIGHEST = 200
_TEXELS_PER_SQUARE = 8
_TILE_TEXELS = 32
_TILE_BYTES = 680
_MINIMAP_BYTES = 699_048
_HEADER = struct.Struct("<16s7i2f7i")
_INFO = """return {
  name = "Matchups flat",
  version = "1",
  modtype = 3,
  mapfile = "maps/flat.smf",
  depend = { "Map Helper v1" },
  gravity = 130,
  notDeformable = true,
  teams = { [0] = { startPos = { x = 100, z = 100 } }, [1] = { startPos = { x = 10100, z = 10100 } } },
}
"""


def map_files(*, is_flooded: bool) -> dict[str, bytes]:
    """The files of the map's archive, by their paths in it."""
    tiles = struct.pack("<16s4i", b"spring tilefile", 1, 1, _TILE_TEXELS, 1) + bytes(_TILE_BYTES)
    return {
        "mapinfo.lua": _INFO.encode(),
        "maps/flat.smf": _ground(_FLOODED_HEIGHT if is_flooded else _DRY_HEIGHT),
        "maps/flat.smt": tiles,
    }


def _ground(height: int) -> bytes:
    """Every point is at the map's lowest height, so nearly all of the file is zeros."""
    heights = bytes(2 * (_SQUARES + 1) ** 2)
    terrain_types = bytes((_SQUARES // 2) ** 2)
    one_tile_everywhere = struct.pack("<3i", 1, 1, 1) + b"flat.smt\0" + bytes(4 * (_SQUARES // 4) ** 2)
    metal = bytes((_SQUARES // 2) ** 2)
    no_features = bytes(8)
    blocks = [heights, terrain_types, one_tile_everywhere, bytes(_MINIMAP_BYTES), metal, no_features]
    offsets = accumulate(map(len, blocks[:-1]), initial=_HEADER.size)
    version_and_id = (1, 1)
    sizes = (_SQUARES, _SQUARES, _SQUARE_WIDTH, _TEXELS_PER_SQUARE, _TILE_TEXELS)
    extra_headers = 0
    header = _HEADER.pack(
        b"spring map file", *version_and_id, *sizes, height, _HIGHEST, *offsets, extra_headers
    )
    return header + b"".join(blocks)
