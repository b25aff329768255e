import pytest

from cardgen.errors import CardgenError
from cardgen.files.text import decode_text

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
    ("cp1253", "αστέρι βιβλίο βουνό γάτα δέντρο ήλιος θάλασσα μήλο νερό ποτάμι σπίτι ψωμί"),
    ("cp1255", "בית חתול כוכב כלב לחם מים נהר ספר עץ שולחן שמש תפוח"),
    ("cp1256", "باب بحر بيت تفاحة جبل شجرة شمس قطة قمر كتاب مدرسة نجمة"),
    ("cp932", "りんご さくら ねこ 学校 電車 時計 テレビ ピアノ 図書館 山 川 先生"),
    ("cp949", "사과 학교 고양이 바다 나무 하늘 자동차 시계 친구 가방 우산 기차"),
    ("gbk", "苹果 学校 电脑 飞机 火车 医生 老师 朋友 太阳 月亮 时间 国家 音乐 问题"),
    ("mac-roman", "château cœur école étoile fenêtre forêt gâteau hôpital maison oiseau rivière"),
    ("cp850", "Bär Brücke Fuß Käse Löwe Mühle Schlüssel Straße Tisch Würfel Zeitung Zwerg"),
]


def decoded(data, encoding=None):
    notes = []
    return decode_text(data, "list.txt", encoding, notes), notes


@pytest.mark.parametrize(("code_page", "words"), LEGACY)
def test_a_code_page_is_read_right_and_named(code_page, words):
    text = words.replace(" ", "\r\n")
    again, [note] = decoded(text.encode(code_page))
    assert again == text
    assert note.arguments["words"][0] in words.split()


@pytest.mark.parametrize(("code_page", "words"), LEGACY)
def test_a_pick_is_never_silent_and_the_flag_settles_it(code_page, words):
    data = words.upper().encode(code_page)
    text, [note] = decoded(data)
    assert data.decode(note.arguments["encoding"]) == text
    assert "--encoding" in note
    assert decoded(data, code_page) == (words.upper(), [])


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_needs_no_flag_and_no_note(encoding, mark):
    for words in [ENGLISH, "แมว บ้าน น้ำ ไฟ ทะเล ดาว ข้าว รถ", *(words for _, words in LEGACY)]:
        text = words.replace(" ", "\n")
        assert decoded((mark + text).encode(encoding)) == (text, [])


def test_one_accent_at_the_end_of_a_long_file_counts():
    text = "cat\ndog\n" * 40_000 + "café"
    assert decoded(text.encode()) == (text, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_the_flag_for_one_file_does_not_garble_a_unicode_file_beside_it(encoding):
    assert decoded("café\ncat\ndog".encode(encoding), "cp1251") == ("café\ncat\ndog", [])


def test_utf8_with_one_foreign_byte_is_not_garbled_in_silence():
    _, [note] = decoded("café\nBär\n".encode() + "piñata".encode("cp1252"))
    assert "--encoding" in note


def test_a_wrong_flag_gets_the_line():
    with pytest.raises(CardgenError, match="line 2: this is not utf-8"):
        decoded("cat\npiñata".encode("cp1252"), "utf-8")


@pytest.mark.parametrize("encoding", ["klingon", "base64", "utf\0"])
def test_an_unknown_encoding_is_refused(encoding):
    with pytest.raises(CardgenError, match="not a text encoding"):
        decoded(b"cat", encoding)


@pytest.mark.parametrize("command", ["layouts show", "make keys -n 1 --layout"])
def test_a_layout_in_a_code_page_is_read_with_a_note(cardgen, tmp_path, command):
    (tmp_path / "mine.yaml").write_bytes("description: Grüße für die Küche".encode("cp1252"))
    assert 'mine.yaml: read as cp1252 ("Grüße"' in cardgen(*command.split(), "mine.yaml").stderr
    settled = cardgen(*command.split(), "mine.yaml", "--encoding", "cp1250")
    assert (settled.exit_code, "read as" in settled.stderr) == (0, False)


def test_a_text_to_pick_words_from_gets_the_note_too(cardgen, tmp_path):
    (tmp_path / "a.txt").write_bytes(f"{ENGLISH} café.".encode("cp1252"))
    assert "read as cp1252" in cardgen("words", "new", "--from", "a.txt", "-n", "5").stderr
