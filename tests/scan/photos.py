"""Sheets of QR codes, and what a careless phone photo does to them."""

import io

import numpy as np
import qrcode
from PIL import Image, ImageFilter

ADDRESS = "http://192.168.1.20:8765/#"


def qr_image(text, module=4):
    """A code with its quiet zone, at `module` pixels a module."""
    code = qrcode.QRCode(box_size=module, mask_pattern=0)
    code.add_data(text)
    return code.make_image().get_image().convert("L")


def sheet(texts, module=4, columns=2, gap=40):
    """The codes in reading order on white paper."""
    codes = [qr_image(text, module) for text in texts]
    step = max(code.width for code in codes) + gap
    paper = Image.new("L", (gap + columns * step, gap + -(-len(codes) // columns) * step), 255)
    for at, code in enumerate(codes):
        paper.paste(code, (gap + at % columns * step, gap + at // columns * step))
    return paper


def photo(paper, *, angle=0, tilt=0, scale=1, blur=0, light=1, shadow=0, noise=0, seed=0):
    """The paper on a table, as a JPEG.

    `tilt` is the share by which the far edge is narrower, and `shadow` the share of the light
    that one side loses. `blur` is in the photo's pixels, and `noise` in its grey levels.
    """
    image = paper.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=120)
    width, height = image.size
    grow = 1 / (1 - tilt)
    keystone = (grow, (grow - 1) * width / 2 / height, (1 - grow) * width / 2, 0, grow, 0, 0)
    image = image.transform(
        image.size,
        Image.Transform.PERSPECTIVE,
        (*keystone, (grow - 1) / height),
        Image.Resampling.BICUBIC,
        fillcolor=120,
    )
    image = image.resize((round(width * scale), round(height * scale)), Image.Resampling.BOX)
    pixels = 30 + 0.8 * np.asarray(image.filter(ImageFilter.GaussianBlur(blur)), dtype=float)
    pixels *= light * np.linspace(1, 1 - shadow, image.width)
    pixels += np.random.default_rng(seed).normal(0, noise, pixels.shape)
    jpeg = io.BytesIO()
    Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()
