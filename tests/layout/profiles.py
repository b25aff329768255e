"""Small ICC profiles whose colours can be worked out by hand."""

import struct
from itertools import product

D50 = (0.9642, 1.0, 0.8249)
# CIELAB of the sRGB colour below, which is far from the (0, 255, 255) of a plain conversion.
CYAN_INK_LAB, CYAN_INK = (55, -37, -50), (0, 151, 218)


def _xyz(*values):
    return b"XYZ \0\0\0\0" + struct.pack(">3i", *(round(value * 65536) for value in values))


def _gamma(power):
    return b"curv\0\0\0\0" + struct.pack(">IH2x", 1, round(power * 256))


def _profile(device, space, connection, **tags):
    tags["wtpt"] = _xyz(*D50)
    table, body = struct.pack(">I", len(tags)), b""
    start = 132 + 12 * len(tags)
    for name, data in tags.items():
        table += struct.pack(">4sII", name.encode(), start + len(body), len(data))
        body += data
    header = struct.pack(">I4xI", start + len(body), 0x02100000) + device + space + connection
    header += bytes(12) + b"acsp" + bytes(28) + _xyz(*D50)[8:]
    return header.ljust(128, b"\0") + table + body


def wide_gamut():
    """Adobe RGB's primaries and gamma."""
    primaries = {
        "rXYZ": _xyz(0.60974, 0.31111, 0.01947),
        "gXYZ": _xyz(0.20528, 0.62567, 0.06087),
        "bXYZ": _xyz(0.14919, 0.06322, 0.74457),
    }
    curves = dict.fromkeys(("rTRC", "gTRC", "bTRC"), _gamma(2.2))
    return _profile(b"mntr", b"RGB ", b"XYZ ", **primaries, **curves)


def linear_grey():
    return _profile(b"mntr", b"GRAY", b"XYZ ", kTRC=_gamma(1))


def press():
    """Bare paper is white, cyan is a printer's cyan, and any other ink is black."""
    colours = {(0, 0, 0, 0): (100, 0, 0), (1, 0, 0, 0): CYAN_INK_LAB}
    corners = (colours.get(inks, (0, 0, 0)) for inks in product((0, 1), repeat=4))
    grid = b"".join(bytes([round(light * 2.55), a + 128, b + 128]) for light, a, b in corners)
    identity, ramp = struct.pack(">9i", *[65536, 0, 0, 0] * 2, 65536), bytes(range(256))
    table = b"mft1\0\0\0\0" + bytes([4, 3, 2, 0]) + identity + ramp * 4 + grid + ramp * 3
    return _profile(b"prtr", b"CMYK", b"Lab ", A2B0=table)
