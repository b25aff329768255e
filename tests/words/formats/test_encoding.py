import pytest

from cardgen.errors import CardgenError
from cardgen.words.formats.encoding import decode_text, decode_with_notes

ENGLISH = "apple river window garden castle bridge candle forest hammer pirate rabbit mountain"
LEGACY = [
    ("cp1252", f"{ENGLISH} café piñata"),
    ("cp1252", f"{ENGLISH} Valentine’s"),
    ("cp1252", "acqua bosco caffè città fiume gatto ghiaccio scoiattolo spiaggia stella tribù"),
    ("cp1252", "Bär Brücke Fuß Käse Löwe Mühle Schlüssel Straße Tisch Würfel Zeitung Zwerg"),
    ("cp1252", "château cœur école étoile fenêtre forêt gâteau hôpital maison oiseau rivière"),
    ("cp1252", "árbol araña avión caballo corazón jardín lápiz montaña música perro ventana"),
    ("cp1250", "chleb gwiazda jabłko księżyc łódź mąka niedźwiedź pająk słońce wąż źródło żaba"),
    ("cp1250", "čaj dům hvězda jablko kočka kůň měsíc moře pták řeka srdce žába zvíře"),
    ("cp1254", "ağaç balık çiçek deniz güneş ışık kaşık kedi köpek kuş şeker yıldız"),
    ("cp1251", "вода город дерево дом звезда книга кошка лес море река солнце яблоко"),
    ("koi8-r", "вода город дерево дом звезда книга кошка лес море река солнце яблоко"),
    ("cp1253", "αστέρι βιβλίο βουνό γάτα δέντρο ήλιος θάλασσα μήλο νερό ποτάμι σπίτι ψωμί"),
    ("cp1255", "בית חתול כוכב כלב לחם מים נהר ספר עץ שולחן שמש תפוח"),
    ("cp1256", "باب بحر بيت تفاحة جبل شجرة شمس قطة قمر كتاب مدرسة نجمة"),
    ("cp932", "りんご さくら ねこ 学校 電車 時計 テレビ ピアノ 図書館 山 川 先生"),
    ("cp949", "사과 학교 고양이 바다 나무 하늘 자동차 시계 친구 가방 우산 기차"),
    ("gbk", "苹果 学校 电脑 飞机 火车 医生 老师 朋友 太阳 月亮 时间 国家 音乐 问题"),
    ("mac-roman", "château cœur école étoile fenêtre forêt gâteau hôpital maison oiseau rivière"),
    ("cp850", "Bär Brücke Fuß Käse Löwe Mühle Schlüssel Straße Tisch Würfel Zeitung Zwerg"),
]


@pytest.mark.parametrize("case", [str, str.upper])
@pytest.mark.parametrize(("code_page", "words"), LEGACY)
def test_a_code_page_is_read_right_and_named(code_page, words, case):
    text = case(words).replace(" ", "\r\n")
    decoded, [note] = decode_with_notes(text.encode(code_page), "list.txt", None)
    assert decoded == text
    assert text.encode(code_page).decode(note.arguments["encoding"]) == text
    assert "--encoding" in note


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["cat\ndog\ncafé\n", "猫\n一\n犬\n", "кошка,дом,лес"])
def test_unicode_needs_no_flag_and_no_note(text, encoding, mark):
    assert decode_with_notes((mark + text).encode(encoding), "list.txt", None) == (text, [])


def test_a_byte_order_mark_beats_the_flag():
    assert decode_text("é".encode("utf-32"), "list.txt", "cp1251") == "é"


def test_an_encoding_that_cannot_be_told_gets_the_flag_that_settles_it():
    # One letter alone is as good in Greek as in Russian or Hebrew.
    with pytest.raises(CardgenError, match=r"cannot be told(.|\n)*--encoding \S+ \(") as refusal:
        decode_text(b"\xe4", "list.txt", None)
    assert refusal.value.fix.count("--encoding") > 1
    assert decode_text(b"\xe4", "list.txt", "cp1253") == "δ"


def test_utf8_with_one_foreign_byte_is_not_taken_for_a_code_page():
    with pytest.raises(CardgenError, match="line 3: this is not UTF-8"):
        decode_text("café\nBär\n".encode() + "piñata".encode("cp1252"), "list.txt", None)


def test_a_flag_that_garbles_utf8_is_obeyed_with_a_note():
    text, [note] = decode_with_notes("é".encode(), "list.txt", "cp1252")
    assert text == "Ã©"
    assert "looks like UTF-8" in note


@pytest.mark.parametrize("encoding", ["klingon", "base64", "utf\0"])
def test_an_unknown_encoding_is_refused(encoding):
    with pytest.raises(CardgenError, match="not a text encoding"):
        decode_text(b"cat", "list.txt", encoding)
