"""Writes HPI archives, for the reader to be tested on."""

import struct
import zlib

STORED, LZ77, ZLIB = 0, 1, 2
FOOTER = b"Copyright 1997 Cavedog Entertainment"


def lz77(data):
    items, at, last_seen = [], 0, {}
    while at < len(data):
        source, length = last_seen.get(data[at : at + 3], -5000), 0
        if at - source < 4000 and (source + 1) % 4096:
            while length < 17 and at + length < len(data) and data[source + length] == data[at + length]:
                length += 1
        last_seen[data[at : at + 3]] = at
        items.append(
            struct.pack("<H", (source + 1) % 4096 << 4 | length - 2) if length > 2 else data[at : at + 1]
        )
        at += length if length > 2 else 1
    items.append(b"\0\0")
    groups = [items[start : start + 8] for start in range(0, len(items), 8)]
    return b"".join(
        bytes([sum((len(item) - 1) << bit for bit, item in enumerate(g))]) + b"".join(g) for g in groups
    )


def packed(data, method):
    if method == STORED:
        return data
    chunks = []
    for start in range(0, len(data), 65536):
        piece = data[start : start + 65536]
        payload = lz77(piece) if method == LZ77 else zlib.compress(piece)
        payload = bytes(((byte ^ i) + i) & 0xFF for i, byte in enumerate(payload))
        chunks.append(
            struct.pack("<4sBBBIII", b"SQSH", 2, method, 1, len(payload), len(piece), sum(payload)) + payload
        )
    return b"".join([*(struct.pack("<I", len(chunk)) for chunk in chunks), *chunks])


def archive(files, method=ZLIB, key=0):
    tree = {}
    for path, data in files.items():
        *folders, name = path.split("/")
        node = tree
        for folder in folders:
            node = node.setdefault(folder, {})
        node[name] = data.encode("cp1252") if isinstance(data, str) else data
    out, records = bytearray(20), []

    def add_folder(node):
        entries = len(out) + 8
        out.extend(struct.pack("<II", len(node), entries) + bytes(9 * len(node)))
        for index, (name, child) in enumerate(node.items()):
            name_at = len(out)
            out.extend(name.encode("cp1252") + b"\0")
            struct.pack_into("<IIB", out, entries + 9 * index, name_at, len(out), isinstance(child, dict))
            if isinstance(child, dict):
                add_folder(child)
            else:
                records.append((len(out), child))
                out.extend(bytes(9))

    add_folder(tree)
    struct.pack_into("<4sIIII", out, 0, b"HAPI", 0x10000, len(out), key, 20)
    for at, data in records:
        struct.pack_into("<IIB", out, at, len(out), len(data), method)
        out.extend(packed(data, method))
    if key:
        out[20:] = bytes((byte ^ (key << 2 | key >> 6) ^ at) & 0xFF for at, byte in enumerate(out[20:], 20))
    return bytes(out) + FOOTER


def mutated(data, chance):
    """With a few bytes changed, cut out or repeated."""
    data = bytearray(data)
    for _ in range(chance.randint(1, 3)):
        at, length = chance.randrange(len(data)), chance.randint(1, 6)
        swaps = [b"", chance.randbytes(length), b"\xff" * length, bytes(length), data[at : at + length] * 3]
        data[at : at + length] = chance.choice([*swaps, bytes(chance.choices(b"[]{}=;/*-e9", k=length))])
    return bytes(data)
