"""Opening a user's picture, for printing or for scanning."""

import io
import re
import struct
from contextlib import suppress
from pathlib import Path

from PIL import ExifTags, Image, ImageOps

from cardgen.errors import CardgenError

# What Pillow's readers raise for a file that they cannot make sense of.
DAMAGE = (
    *(OSError, ValueError, SyntaxError, EOFError, TypeError, RuntimeError),
    *(LookupError, ArithmeticError, AssertionError, struct.error),
)

# EPS is drawn by an outside program, and IPTC may hold an EPS.
_BARRED = ("EPS", "IPTC")
_PNG_DEPTH_AT = 24
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_SIGNATURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|GIF8|II\*\0|MM\0\*|BM....\0\0|....ftyp(avif|%b)"
    % b"|".join(_HEIC_BRANDS),
    re.DOTALL,
)


def looks_like_a_picture(path: Path) -> bool:
    """Whether a file starts as a JPEG, PNG, WebP, HEIC, AVIF, GIF, TIFF or BMP does."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return bool(_SIGNATURE.match(file.read(16)))
    return False


def open_picture(data: bytes, name: str) -> Image.Image:
    """Only its header is read. Pillow warns of odd metadata and of large sizes."""
    if data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS:
        try:
            from pi_heif import register_heif_opener  # type: ignore[import-untyped]
        except ImportError:
            raise CardgenError(
                f"{name} is a HEIC photo, and its reader pi-heif has no build for this Python.",
                "Save it as a JPEG.",
            ) from None
        register_heif_opener()
    Image.init()
    image = Image.open(io.BytesIO(data), formats=[each for each in Image.ID if each not in _BARRED])
    if image.format == "PNG" and "transparency" in image.info:
        _rescale_transparency(image, bits=data[_PNG_DEPTH_AT])
    return image


def _rescale_transparency(image: Image.Image, bits: int) -> None:
    """Pillow brings a PNG's pixels to 8 bits, but not the colour that it names as transparent."""
    clear = image.info["transparency"]
    if image.mode == "L" and clear < 2**bits:
        image.info["transparency"] = clear * 255 // (2**bits - 1)
    elif image.mode == "RGB" and max(clear) > 255:
        image.info["transparency"] = tuple(level >> 8 for level in clear)


def orientation_of(image: Image.Image) -> int:
    """EXIF's number for the turn that it still needs. Pillow turns a TIFF as it reads it."""
    with suppress(*DAMAGE):
        orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
        if image.format != "TIFF" and orientation in range(1, 9):
            return int(orientation)
    return 1


def upright(image: Image.Image, orientation: int) -> Image.Image:
    """A copy without metadata. Shrink first: turning a whole photo is slow."""
    bare = Image.frombytes(image.mode, image.size, image.tobytes())
    bare.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(bare, in_place=True)
    return bare


def eight_bit(image: Image.Image) -> Image.Image:
    """The picture as L, LA, RGB, RGBA or CMYK, with any transparency in its alpha channel."""
    if image.mode.startswith(("I", "F")):
        return _from_deep_grey(image)
    mode = "CMYK" if image.mode == "CMYK" else "L" if image.mode in ("1", "L", "LA") else "RGB"
    mode += "A" if image.has_transparency_data else ""
    return image if image.mode == mode else image.convert(mode)


def _from_deep_grey(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips, where it should scale."""
    import numpy as np

    levels = np.asarray(image)
    white = 65535
    if not image.mode.startswith("I;16"):
        # 32 bits have no agreed white. It is the usual one that the levels do not far exceed.
        peak = levels.max(where=np.isfinite(levels), initial=0)
        white = next((usual for usual in (1, 255, 65535) if peak <= 2 * usual), 2**31)
    grey = np.empty(levels.shape, np.uint8)
    # By rows, since a large scan would not fit in memory as floats.
    for row, deep in zip(grey, levels, strict=True):
        row[:] = np.nan_to_num(deep * (255 / white) + 0.5).clip(0, 255)
    picture = Image.fromarray(grey)
    if "transparency" in image.info:
        picture.putalpha(Image.fromarray(levels != image.info["transparency"]))
    return picture
