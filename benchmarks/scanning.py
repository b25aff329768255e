"""How often our QR codes scan after simulated photos, beside qrcode's with its defaults.

Both get the same text, the same room on the card and the same photo.
Usage, with the test extra installed: python -m benchmarks.scanning
"""

import io
from random import Random

import pypdfium2
import qrcode
import zxingcpp
from PIL import Image

from cardgen.drawing.encoder import Encoder
from cardgen.drawing.marks import Page
from cardgen.drawing.qr import qr_code
from cardgen.export.pdf.writer import write_pdf
from cardgen.game.codes.code import encode
from cardgen.game.dealing.deal import deal_games
from cardgen.game.rules.keys import Role
from cardgen.game.rules.variants import Rules, variant_of
from cardgen.geometry.boxes import Size
from cardgen.words.lists.mix import mix
from cardgen.words.lists.wordlist import load_wordlist
from tests.scan.photos import ADDRESS, photo

CODES = 200
PIXELS_PER_MM = 24
# Each is hard enough that some photos fail, or the comparison would show nothing.
PHOTOS = {
    "tilt": lambda rng: {"tilt": rng.uniform(0.2, 0.5), "scale": 0.25, "blur": 0.6, "noise": 3},
    "blur": lambda rng: {"scale": 0.3, "blur": rng.uniform(1.2, 2.4), "noise": 3},
    "noise": lambda rng: {"scale": 0.25, "blur": 0.6, "light": 0.5, "noise": rng.uniform(8, 26)},
    "low resolution": lambda rng: {"scale": rng.uniform(0.1, 0.2), "blur": 0.4, "noise": 3},
}


def on_paper(code, room):
    paper = Image.new("L", [round(1.3 * room * PIXELS_PER_MM)] * 2, 255)
    paper.paste(code, [(paper.width - code.width) // 2] * 2)
    return paper


def ours(text, room):
    size = Size(room, room)
    pdf = write_pdf(
        [Page(size, [qr_code(ADDRESS, text.removeprefix(ADDRESS), size.box, Encoder())])], ""
    )
    with pypdfium2.PdfDocument(pdf) as document:
        return document[0].render(scale=PIXELS_PER_MM * 25.4 / 72).to_pil().convert("L")


def defaults(text, room):
    return (
        qrcode.make(text)
        .get_image()
        .convert("L")
        .resize([room * PIXELS_PER_MM] * 2, Image.Resampling.BOX)
    )


def scans(paper, text, settings):
    found = zxingcpp.read_barcodes(Image.open(io.BytesIO(photo(paper, **settings))))
    return [code.text for code in found] == [text]


def main():
    rng = Random(1)
    supply = mix([load_wordlist("core")])
    print(f"| code | photo | ours, of {CODES} | qrcode's defaults |\n|---|---|--:|--:|")
    for kind, words, room in (("game key", supply, 38), ("plain key", None, 27)):
        scanned = {name: [0, 0] for name in PHOTOS}
        for game in deal_games(variant_of(Rules.DUET), CODES, rng, words):
            text = ADDRESS + encode(game, Role.A)
            papers = [on_paper(draw(text, room), room) for draw in (ours, defaults)]
            for name, choose in PHOTOS.items():
                settings = choose(rng) | {"angle": rng.uniform(0, 360), "seed": rng.randrange(999)}
                for at, paper in enumerate(papers):
                    scanned[name][at] += scans(paper, text, settings)
        for name, (mine, theirs) in scanned.items():
            print(f"| {kind} | {name} | {mine} | {theirs} |", flush=True)


if __name__ == "__main__":
    main()
