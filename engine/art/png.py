"""Palette PNGs, compressed with ISA-L, which is three times as fast as Pillow's zlib for the same size."""

import struct

from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes([8, 3, 0, 0, 0])


def encoded(image: Image.Image) -> bytes:
    width, height = image.size
    # Each row starts with its filter, and 0 is none, which is what cropping past the left edge adds.
    rows = image.crop((-1, 0, width, height)).tobytes()
    chunks = {
        b"IHDR": struct.pack(">II", width, height) + _EIGHT_BIT_PALETTE,
        b"PLTE": bytes(image.getpalette() or ()),
        b"IDAT": isal_zlib.compress(rows, 1),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )
