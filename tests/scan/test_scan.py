import io
import json
import sys
import zlib
from contextlib import suppress
from pathlib import Path
from random import Random

import numpy as np
import pytest
import zxingcpp
from PIL import ExifTags, Image, ImageDraw, ImageOps
from reportlab.pdfgen.canvas import Canvas

from cardgen.errors import CardgenError
from cardgen.game import base32
from cardgen.game.codes.code import encode
from cardgen.game.dealing.deal import deal_games
from cardgen.game.rules.keys import Role
from cardgen.game.rules.variants import Rules, variant_of
from cardgen.scan import files as scan
from cardgen.scan.files import scan_file
from tests.game.referee.referees import CODES
from tests.scan.photos import ADDRESS, photo, qr_image, sheet

FACE_A, FACE_B = (ADDRESS + CODES[f"duet face {side}"] for side in "ab")
PLAIN = ADDRESS + CODES["plain duet face b"]
FOREIGN = "https://example.org/menu"
NEWER = "CG3A0123" + base32.from_number(zlib.crc32(b"CG3A0123"), 7)

NEEDS_HEIC_READER = pytest.mark.skipif(sys.version_info >= (3, 15), reason="pi-heif has no build")


@pytest.fixture
def texts(tmp_path):
    def read(data):
        (tmp_path / "file").write_bytes(data)
        return [sighting.text for sighting in scan_file(tmp_path / "file").sightings]

    return read


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def heic(name):
    """Stored, since our reader of HEIC cannot write it."""
    return (Path(__file__).parent / "samples" / f"{name}.heic").read_bytes()


def blank_pdf(pages=1, **options):
    canvas = Canvas(io.BytesIO(), **options)
    for _ in range(pages):
        canvas.showPage()
    return canvas.getpdfdata()


def smudged(text):
    code = qr_image(text)
    ImageDraw.Draw(code).rectangle([code.width * share for share in (0.3, 0.3, 0.75, 0.75)], 255)
    return code


def on_transparent_black(code):
    return Image.merge("LA", [Image.new("L", code.size, 0), ImageOps.invert(code)]).convert("RGBA")


def in_16_bits(code):
    return Image.fromarray(np.asarray(code, np.uint16) * 200 + 4000)


@pytest.mark.parametrize(
    "save",
    [
        saved,
        pytest.param(lambda _: heic("face-a"), marks=NEEDS_HEIC_READER),
        lambda code: saved(code.convert("CMYK"), "JPEG"),
        lambda code: saved(code, "WEBP"),
        lambda code: saved(code.convert("1"), "TIFF"),
        lambda code: saved(on_transparent_black(code)),
        lambda code: saved(in_16_bits(code)),
        lambda code: saved(ImageOps.invert(code)),
        lambda code: saved(ImageOps.mirror(code)),
    ],
    ids=["png", "heic", "cmyk", "webp", "tiff", "clear", "16-bit", "negative", "mirrored"],
)
def test_a_picture_is_read_however_it_was_saved(texts, save):
    assert texts(save(qr_image(FACE_A))) == [FACE_A]


def test_without_its_reader_a_heic_photo_is_refused_with_a_way_out(texts, monkeypatch):
    monkeypatch.setitem(sys.modules, "pi_heif", None)
    with pytest.raises(CardgenError, match=r"HEIC photo.*\nSave it as a JPEG"):
        texts(heic("face-a"))


def test_codes_come_in_the_reading_order_of_the_upright_photo(texts):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 3
    upside_down = sheet([FACE_A, FACE_B, PLAIN]).rotate(180)
    assert texts(saved(upside_down, "JPEG", exif=exif)) == [FACE_A, FACE_B, PLAIN]


@pytest.mark.parametrize(
    "faults",
    [
        {"angle": 33, "tilt": 0.3, "scale": 0.6},
        {"angle": 190, "scale": 0.6, "blur": 1.8, "noise": 2},
        {"angle": 5, "scale": 0.6, "light": 0.15, "shadow": 0.5, "noise": 1.5},
        {"angle": 12, "scale": 0.3, "blur": 0.5},
        {"angle": 80, "tilt": 0.2, "scale": 0.6, "blur": 1.3, "light": 0.3, "noise": 2},
    ],
    ids=["tilted", "blurred", "dim", "distant", "everything"],
)
def test_both_faces_are_found_in_a_poor_photo(texts, faults):
    assert set(texts(photo(sheet([FACE_A, FACE_B], module=8), **faults))) == {FACE_A, FACE_B}


def test_retouching_reads_photos_that_the_reader_alone_cannot(texts):
    paper = sheet([PLAIN], module=8, columns=1)
    photos = [photo(paper, angle=seed * 25, scale=0.4, blur=1.6, seed=seed) for seed in range(6)]
    missed = [jpeg for jpeg in photos if not zxingcpp.read_barcodes(Image.open(io.BytesIO(jpeg)))]
    assert missed
    assert [texts(jpeg) for jpeg in missed] == [[PLAIN]] * len(missed)


def test_every_code_is_found_on_a_page_crowded_with_half_millimetre_modules(texts):
    codes = [
        ADDRESS + encode(game, Role.A)
        for game in deal_games(variant_of(Rules.DUET), 108, Random(1))
    ]
    page = sheet(codes, module=4, columns=9, gap=8).convert("1")
    assert texts(saved(page, "PDF", resolution=8 * 25.4)) == codes


@pytest.mark.parametrize("kind", ["PDF", "TIFF"])
def test_a_scanners_pages_are_numbered(tmp_path, kind):
    pages = [qr_image(FACE_A), Image.new("L", (200, 200), 255), qr_image(FACE_B)]
    pages[0].save(tmp_path / "scan", kind, save_all=True, append_images=pages[1:], resolution=200)
    found = [(sighting.page, sighting.text) for sighting in scan_file(tmp_path / "scan").sightings]
    assert found == [(1, FACE_A), (3, FACE_B)]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: saved(Image.new("L", (1, 1))), "Found no QR code"),
        (lambda: photo(Image.new("L", (600, 400), 255), noise=20), "Found no QR code"),
        (blank_pdf, "Found no QR code"),
        (lambda: saved(qr_image(FOREIGN)), "not a cardgen code"),
        (lambda: saved(qr_image(NEWER)), "newer version"),
        (lambda: saved(qr_image(FACE_A[:-4])), "damaged or cut off"),
        (lambda: saved(smudged(FACE_A)), "too blurred or damaged"),
        (lambda: blank_pdf()[:300], "damaged PDF"),
        (lambda: blank_pdf(encrypt="secret"), "encrypted"),
        (lambda: blank_pdf(pagesize=(14_000, 100)), "2,000 mm"),
        (lambda: saved(qr_image(FACE_A), "JPEG")[:2000], "damaged picture"),
        (lambda: saved(Image.new("1", (12_000, 11_000))), "120 million pixels"),
        (lambda: b"", "not a PDF or a picture"),
        (lambda: b"%!PS-Adobe-3.0 EPSF-3.0\n", "not a PDF or a picture"),
    ],
)
def test_each_failure_has_its_own_message(cardgen, tmp_path, make, message):
    (tmp_path / "input").write_bytes(make())
    result = cardgen("check", "input")
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert result.stderr.count("Error:") == 1


@pytest.mark.parametrize("limit", ["MAX_PAGES", "MAX_FILE_SIZE"])
def test_a_file_past_a_limit_is_refused(texts, monkeypatch, limit):
    monkeypatch.setattr(scan, limit, 2)
    with pytest.raises(CardgenError, match="limit"):
        texts(blank_pdf(pages=3))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "TIFF", "WEBP", "GIF", "PDF", "HEIC"])
def test_a_corrupted_file_gives_its_code_or_our_own_error(texts, kind):
    code, rng = qr_image(PLAIN, module=2), Random(kind)
    for _ in range(12):
        data = bytearray(heic("plain") if kind == "HEIC" else saved(code, kind))
        data[rng.randrange(200)] ^= 1 << rng.randrange(8)
        with suppress(CardgenError):
            assert texts(data[: rng.choice([len(data), len(data) // 2])]) == [PLAIN]


def test_photos_of_a_front_and_a_back_are_compared(cardgen, tmp_path):
    for name, text in {"front.png": FACE_A, "back.png": FACE_B, "other.png": PLAIN}.items():
        qr_image(text).save(tmp_path / name)
    assert cardgen("check", "front.png", "back.png").stdout.endswith("P3N1 belong together.\n")
    mixed = cardgen("check", "front.png", "other.png")
    assert mixed.exit_code == 1
    assert "do not belong together" in mixed.stdout


def test_other_codes_and_files_do_not_hide_a_verdict(cardgen, tmp_path):
    picture = sheet([FOREIGN, FACE_A, FACE_B], columns=3)
    picture.paste(smudged(FACE_B), (picture.width - 40 - qr_image(FACE_B).width, 40))
    picture.save(tmp_path / "table.png")
    result = cardgen("check", "table.png")
    assert result.exit_code == 0
    assert "not from cardgen" in result.stderr
    assert "may be a blurred" in result.stderr
    result = cardgen("check", "missing.png", "table.png")
    assert result.exit_code == 2
    assert "face A: valid" in result.stdout


def test_guesses_need_a_file_of_one_game(cardgen, tmp_path):
    sheet([FACE_A, FACE_B]).save(tmp_path / "one.png")
    sheet([FACE_A, PLAIN]).save(tmp_path / "two.png")
    assert "BOOT (3) on side A: agent" in cardgen("check", "one.png", "--side", "a", "3").stdout
    assert "2 games" in cardgen("check", "two.png", "--side", "a", "3").stderr


def test_every_code_of_a_printed_run_is_found(cardgen):
    cardgen("make", "game", "-n", 2, "--url", "https://example.org/", "-o", "games.pdf")
    result = cardgen("check", "games.pdf", "--json")
    found = [json.loads(line) for line in result.stdout.splitlines()]
    assert sorted(card["role"] for card in found) == ["a", "a", "b", "b", "table", "table"]
    assert all(card["valid"] and card["faces_match"] and card["board_matches"] for card in found)
    assert result.exit_code == 0
