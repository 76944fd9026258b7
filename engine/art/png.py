"""Palette PNGs, compressed with ISA-L, which is three times as fast as Pillow's zlib for the same size."""

import struct

import numpy as np
from isal import isal_zlib

from engine.art.palette import Palette, Pixels

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes([8, 3, 0, 0, 0])


def encoded(pixels: Pixels, palette: Palette) -> bytes:
    height, width = pixels.shape
    rows = np.hstack([np.zeros((height, 1), np.uint8), pixels])  # Each starts with its filter: 0 is none.
    chunks = {
        b"IHDR": struct.pack(">II", width, height) + _EIGHT_BIT_PALETTE,
        b"PLTE": palette.channels,
        b"IDAT": isal_zlib.compress(rows.data, 1),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )
