"""A folder of the user's own pictures on paper."""

import io
import json
import shutil
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import ExifTags, Image

import cardgen as library
from tests import paper

HEIC = Path(__file__).parents[1] / "scan" / "samples" / "plain.heic"
RED, BLUE, GREEN = (220, 20, 20), (20, 20, 220), (20, 220, 20)


@pytest.fixture
def folder(cardgen):
    Path("photos").mkdir()
    return Path("photos")


def photo(size=(1600, 1200)):
    """Red above blue."""
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (0, 0, size[0], size[1] // 2))
    return picture


def fill(folder, count, size=(640, 480)):
    for number in range(count):
        Image.new("RGB", size, (number * 9, 90, 200)).save(folder / f"p{number:02}.jpg")


def card(**fields):
    result = library.make(library.Request(kind="deck", pictures=["photos"], seed="s", **fields))
    return paper.pages(result.faces[0].pdf())[0]


def where(page, colour):
    """The rows and the columns that have it."""
    return np.nonzero((abs(np.asarray(page).astype(int) - colour) < 40).all(axis=2))


@pytest.mark.parametrize("name", ["a.jpg", "a.JPEG", "a.png", "a.webp"])
@pytest.mark.parametrize(("orientation", "turn"), [(1, 0), (3, 180), (6, 90), (8, 270)])
def test_a_photo_is_printed_upright(folder, name, orientation, turn):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    photo().rotate(turn, expand=True).save(folder / name, exif=exif)
    page = card()
    assert where(page, RED)[0].max() < where(page, BLUE)[0].min()


def test_a_heic_photo_is_read(folder, make, manifest_of):
    shutil.copy(HEIC, folder / "IMG_0001.HEIC")
    path = make("deck", "--pictures", folder)
    assert (manifest_of(path)["words"], b"/Subtype /Image" in path.read_bytes()) == (
        ["IMG_0001"],
        True,
    )


@pytest.mark.parametrize("size", [(1600, 1200), (1200, 1600), (1200, 1200), (4000, 1000)])
def test_a_photo_keeps_its_shape_and_most_of_itself(folder, size):
    picture = photo(size)
    x, y = size[0] // 2, size[1] // 2
    picture.paste(GREEN, (x - 200, y - 200, x + 200, y + 200))
    picture.save(folder / "a.jpg")
    page = card(layout=["poker"])
    height, width = (np.ptp(axis) for axis in where(page, GREEN))
    assert width == pytest.approx(height, rel=0.04)
    rows, columns = np.concatenate([where(page, RED), where(page, BLUE)], axis=1)
    shown = np.ptp(rows) * np.ptp(columns) * (400 / width) ** 2 / (size[0] * size[1])
    assert 0.7 < shown < 1.05
    assert max(np.ptp(rows) / page.height, np.ptp(columns) / page.width) > 0.75


def test_a_drawing_is_never_cropped(folder):
    drawing = photo((800, 800))
    drawing.paste(GREEN, (0, 780, 800, 800))
    drawing.save(folder / "a.png")
    assert where(card(), GREEN)[0].size


def test_the_pdf_holds_300_dpi_and_no_file_holds_metadata(folder, make):
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "Secret Artist"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = "Secret Place"
    photo((4000, 3000)).save(folder / "a.jpg", exif=exif, comment="Secret Remark", xmp=b"Secret")
    path = make("deck", "--pictures", folder, "--layout", "print-shop")
    kit, _ = library.load_manifest("out.json")
    assert b"Secret" not in path.read_bytes() + kit.subjects["a"].photo
    assert not Image.open(io.BytesIO(kit.subjects["a"].photo)).getexif()
    with pypdfium2.PdfDocument(path) as document:
        (image,) = (it for it in document[0].get_objects() if isinstance(it, pypdfium2.PdfImage))
        pixels = image.get_px_size()[0]
    millimetres = np.ptp(where(paper.pages(path)[0], RED)[1]) / paper.PIXELS_PER_MM
    assert pixels / millimetres * 25.4 == pytest.approx(300, rel=0.03)


def test_every_photo_that_will_be_blurred_is_named(folder, cardgen):
    for number in range(7):
        photo((160, 120)).save(folder / f"tiny{number}.jpg")
    photo().save(folder / "sharp.jpg")
    warning = cardgen("make", "deck", "--pictures", folder).stderr
    assert (warning.count("tiny"), "sharp (" in warning) == (7, False)


def test_what_is_no_picture_is_named_and_skipped(folder, cardgen):
    fill(folder, 16)
    (folder / "notes.txt").write_text("hello")
    (folder / "fake.jpg").write_text("<html>")
    (folder / "empty.png").touch()
    (folder / "cut.jpg").write_bytes((folder / "p00.jpg").read_bytes()[:900])
    (folder / ".DS_Store").write_text("clutter")
    result = cardgen(
        "make", "game", "-n", 2, "--pictures", folder, "--grid", "4x4", "-o", "out.pdf"
    )
    assert [
        name
        for name in ("notes.txt", "fake.jpg", "empty.png", "cut.jpg")
        if result.stderr.count(name) != 1
    ] == []
    for game in json.loads(Path("out.json").read_bytes())["games"]:
        assert sorted(game["words"]) == [f"p{number:02}" for number in range(16)]


def test_any_file_names_give_different_words_and_captions(folder, make, manifest_of):
    (folder / "more").mkdir()
    names = [
        "Oma.jpg",
        "oma.png",
        "more/Oma.jpg",
        "Zoe\u0308_at_sea.jpg",
        "x" * 90 + ".jpg",
        "x" * 91 + ".jpg",
    ]
    for name in names:
        photo((640, 480)).save(folder / name)
    path = make("deck", "--pictures", folder, "--captions", "--back", "none")
    assert set(manifest_of(path)["words"]) == {
        "Oma",
        "Oma 2",
        "oma 3",
        "Zoë_at_sea",
        "x" * 60,
        "x" * 58 + " 2",
    }
    assert "ZOË AT SEA" in paper.texts(path)[0]


def test_a_name_that_no_font_has_stops_no_game(folder, make):
    fill(folder, 15)
    photo().save(folder / "odd\U000efffd.jpg")
    assert paper.scan(paper.pages(make("game", "--pictures", folder, "--grid", "4x4"))[0])


@pytest.mark.parametrize("kind", ["game --answers", "deck", "box -n 1", "book -n 1"])
def test_a_reprint_works_after_the_folder_has_gone(folder, make, cardgen, kind):
    fill(folder, 25)
    first = make(*kind.split(), "--pictures", folder)
    shutil.rmtree(folder)
    cardgen("reprint", "out.json", "-o", "again.pdf")
    assert Path("again.pdf").read_bytes() == first.read_bytes()
    assert first.read_bytes().count(b"/Subtype /Image") == 25


def test_a_black_and_white_layout_prints_photos_in_grey(folder):
    photo().save(folder / "a.jpg")
    assert paper.is_grey(card(layout=["classroom"]))
    assert not paper.is_grey(card(layout=["ink-saver"]))


@pytest.mark.parametrize(
    ("count", "source", "message"),
    [
        (0, "photos", "holds no pictures"),
        (1, "photos/p00.jpg", "is not a folder"),
        (20, "photos", "20 different pictures, and a board needs 25. They can fill"),
    ],
)
def test_too_few_photos_get_a_message(folder, cardgen, count, source, message):
    fill(folder, count)
    result = cardgen("make", "game", "--pictures", source)
    assert (result.exit_code, message in result.stderr, Path("output").exists()) == (2, True, False)


def test_the_advice_for_a_few_photos_puts_them_all_on_the_board(folder, cardgen):
    fill(folder, 9)
    advice = cardgen("make", "game", "--pictures", folder).stderr.rpartition(": ")[2]
    cardgen("make", "game", *advice.split(), "-o", "out.pdf")
    (game,) = json.loads(Path("out.json").read_bytes())["games"]
    assert (sum(word.startswith("p") for word in game["words"]), len(game["pictures"])) == (9, 25)


def test_the_advice_for_a_box_of_a_few_photos_only_tops_it_up(folder, cardgen):
    fill(folder, 9)
    advice = cardgen("make", "box", "--pictures", folder).stderr.rpartition(": ")[2]
    cardgen("make", "box", *advice.split(), "-o", "out.pdf")
    words = json.loads(Path("out.json").read_bytes())["words"]
    assert (sum(word.startswith("p") for word in words), len(words)) == (9, 50)


def test_a_photo_is_included_by_its_path_and_a_mistyped_one_is_refused(folder, cardgen):
    fill(folder, 1)
    command = ("make", "game", "--pictures", folder, "--pictures", "all", "--include")
    cardgen(*command, folder / "p00.jpg", "-o", "out.pdf")
    assert "p00" in json.loads(Path("out.json").read_bytes())["games"][0]["words"]
    assert "p00.jpeg is none of the pictures" in cardgen(*command, "p00.jpeg").stderr


def test_an_emoji_in_a_files_name_is_left_out_of_its_caption(folder, make):
    photo().save(folder / "Mia 🎂👍🏽 3.jpg")
    assert "MIA 3" in paper.texts(make("deck", "--pictures", folder, "--captions"))[0]
