import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.game.clues.judge import Ruling, Verdict, judge_clue
from tests.game.clues.clue_examples import random_verdicts, read_examples

VALID, DOUBTFUL, INVALID = Verdict
ITALIAN = ["CANE", "RIDE", "GATTO", "ALBERO", "FINESTRA", "CAVALLO", "PIOGGIA", "SCUOLA"]


def verdict(clue, *board, language="en"):
    return judge_clue(clue, board, language).verdict


def judged(examples, wanted, language):
    return [each for each in examples if verdict(each.clue, each.word, language=language) is wanted]


@pytest.mark.parametrize("language", ["en", None])
@pytest.mark.parametrize("name", ["rules", "tuning", "held-out", "everyday"])
def test_a_barred_clue_is_never_valid(name, language):
    assert judged(read_examples(name, barred=True), VALID, language) == []


@pytest.mark.parametrize("language", ["en", None])
@pytest.mark.parametrize("name", ["rules", "tuning", "held-out"])
def test_an_allowed_clue_is_never_invalid(name, language):
    assert judged(read_examples(name, barred=False), INVALID, language) == []


def test_most_clues_get_a_plain_answer():
    barred, allowed = (read_examples("held-out", barred=flag) for flag in (True, False))
    assert len(judged(barred + allowed, DOUBTFUL, "en")) < 0.2 * len(barred + allowed)


def test_fewer_than_one_common_word_in_twenty_is_questioned_on_a_core_board():
    assert random_verdicts(1000)[VALID] > 950


@pytest.mark.parametrize(
    ("clue", "word", "wanted", "reason"),
    [
        ("storm", "STORM", INVALID, "STORM is on the board."),
        ("mice", "MOUSE", INVALID, "The clue and MOUSE are forms of one word."),
        ("rain", "RAINBOW", INVALID, "The clue is part of RAINBOW."),
        ("rowboat", "ROW", INVALID, "The clue is built on ROW."),
        ("snowball", "SNOWMAN", INVALID, 'The clue and SNOWMAN share the part "snow".'),
        ("saw", "SEE", DOUBTFUL, "The clue and SEE may be forms of one word."),
        ("Snowden", "SNOWMAN", DOUBTFUL, 'The clue and SNOWMAN may share the part "snow".'),
        ("shoppe", "SHOP", DOUBTFUL, "The clue and SHOP may share a stem."),
    ],
)
def test_a_ruling_names_the_board_word_and_the_reason(clue, word, wanted, reason):
    assert judge_clue(clue, ["APPLE", word, "PIANO"], "en") == Ruling(wanted, word, reason)


def test_a_valid_clue_has_no_word_and_no_reason():
    assert judge_clue("weather", ["STORM"], "en") == Ruling(VALID, None, "")


def test_a_covered_word_may_be_a_clue():
    assert verdict("storm", "APPLE", "PIANO") is VALID


def test_a_certain_conflict_is_named_before_a_doubtful_one():
    assert judge_clue("saw", ["SEE", "JIGSAW"], "en").word == "JIGSAW"


@pytest.mark.parametrize("board", [["STORM"], []])
@pytest.mark.parametrize("language", ["en", "de", None])
@pytest.mark.parametrize("clue", ["prosthetic leg", "prosthetic\u00a0leg", "prosthetic\tleg"])
def test_two_words_are_invalid_on_any_board(clue, language, board):
    assert judge_clue(clue, board, language) == Ruling(INVALID, None, "A clue is one word.")


def test_spaces_round_a_clue_do_not_make_it_two_words():
    assert verdict("  weather ", "STORM") is VALID


@pytest.mark.parametrize("clue", [" ", ",", "?!", "+", "؟", "。"])
def test_a_clue_with_no_word_is_invalid(clue):
    assert judge_clue(clue, ["STORM"], "en") == Ruling(INVALID, None, "A clue needs a word.")


def test_words_joined_by_punctuation_are_for_the_table():
    assert verdict("prosthetic-leg", "STORM") is DOUBTFUL
    assert verdict("prosthetic_leg", "STORM") is DOUBTFUL


@pytest.mark.parametrize(("clue", "half"), [("x-ray", "RAY"), ("o'clock", "CLOCK")])
def test_x_ray_and_o_clock_are_invalid_on_no_board(clue, half):
    assert verdict(clue, "STORM") is VALID
    assert verdict(clue, half) is DOUBTFUL


def test_symbols_at_the_end_of_a_name_count_as_letters():
    assert verdict("c++", "C++") is INVALID
    assert verdict("c#", "C++") is not INVALID


@pytest.mark.parametrize("clue", ["pikachus", "pikachuish", "megapikachu"])
def test_a_word_that_no_dictionary_has_is_still_guarded(clue):
    assert verdict(clue, "PIKACHU") is DOUBTFUL


@pytest.mark.parametrize(
    ("language", "word", "same", "related", "unrelated"),
    [
        ("de", "FUSS", "Fuß", "Fußball", "Schuh"),
        ("de", "SCHNEEMANN", "Schneemann", "Schneeball", "Winter"),
        ("de", "HAUS", "Haus", "Häuser", "Maus"),
        ("es", "AÑO", "año", "años", "mes"),
        ("fr", "CHEVAL", "cheval", "chevaux", "selle"),
        ("tr", "KEDİ", "kedi", "kediler", "köpek"),
        ("ru", "КОШКА", "кошка", "кошки", "мышь"),
        ("el", "ΣΚΥΛΟΣ", "σκύλος", "σκύλοι", "γάτα"),
        ("el", "ΤΣΑΪ", "τσάι", "τσαγιέρα", "καφές"),
        ("ar", "كتاب", "كتاب", "الكتاب", "قلم"),
        ("hi", "किताब", "किताब", "किताबें", "कलम"),
        ("ja", "雪だるま", "雪だるま", "雪", "冬"),
        ("ko", "눈사람", "눈사람", "사람", "겨울"),
    ],
)
def test_without_word_forms_the_same_word_is_invalid_and_a_shared_stem_doubtful(
    language, word, same, related, unrelated
):
    verdicts = [verdict(clue, word, language=language) for clue in (same, related, unrelated)]
    assert verdicts == [INVALID, DOUBTFUL, VALID]


@pytest.mark.parametrize(
    ("language", "word", "clue"),
    [
        ("es", "AÑO", "ano"),
        ("de", "ÄGYPTEN", "aegypten"),
        ("de", "OEL", "Öl"),
        ("da", "ÅL", "aal"),
        ("fr", "ŒUF", "oeuf"),
        ("tr", "SIK", "sik"),
        ("ar", "مَلِك", "ملك"),
        ("ar", "أسد", "اسد"),
        ("ar", "قطة", "قطه"),
        ("he", "סֵפֶר", "ספר"),
        ("hi", "चाँद", "चांद"),
    ],
)
def test_a_word_that_differs_by_an_accent_is_not_the_same_word(language, word, clue):
    assert verdict(clue, word, language=language) is DOUBTFUL


def test_a_vietnamese_word_may_have_spaces():
    assert verdict("máy bay", "MÈO", language="vi") is DOUBTFUL


def test_a_board_of_unknown_language_gets_the_english_rules_if_it_looks_english():
    assert verdict("rode", "RIDE", "STORM", "PIKACHU", language=None) is INVALID


def test_english_lookalikes_on_a_foreign_board_are_never_invalid():
    assert verdict("rode", *ITALIAN, language=None) is DOUBTFUL
    assert verdict("rode", *ITALIAN, language="it") is VALID


def test_a_foreign_board_of_unknown_language_is_judged_by_stems():
    assert verdict("gatto", *ITALIAN, language=None) is INVALID
    assert verdict("gatti", *ITALIAN, language=None) is DOUBTFUL
    assert verdict("σκύλος", "ΣΚΥΛΟΣ", language=None) is INVALID


@given(st.text(), st.lists(st.text(min_size=1), max_size=3), st.sampled_from(["en", "tr", None]))
def test_any_text_gets_a_ruling_that_explains_itself(clue, board, language):
    ruling = judge_clue(clue, board, language)
    assert ruling.word in (*board, None)
    assert bool(ruling.reason) == (ruling.verdict is not VALID)


@given(st.text(min_size=1), st.sampled_from(["en", "tr", "el", None]))
def test_any_board_word_is_invalid_as_a_clue(word, language):
    assert verdict(word, "APPLE", word, language=language) is INVALID
