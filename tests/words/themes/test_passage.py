from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.errors import CardgenError
from cardgen.words.lists.wordlist import WordList
from cardgen.words.themes.passage import passage_wordlist

ENGLISH = """
The honey bee lives in a colony. The queen lays her eggs in cells of wax, and the workers feed the
young with pollen. Older workers leave the hive to visit flowers. They drink nectar and return to
the hive, where they dance to show other bees the way. In the comb the nectar slowly becomes honey.
In winter the bees don't fly; they huddle around the queen. It was Frisch who explained the dance.
See https://example.org/apiary for more.
"""
GERMAN = """
Die Biene lebt in einem Volk. Im Sommer fliegen die Bienen zu den Blüten und sammeln Nektar. Aus dem
Nektar wird im Stock der Honig. Der Imker beruhigt die Bienen mit Rauch und erntet den Honig.
"""
FRENCH = """
L'abeille vit dans une ruche. Les abeilles récoltent le nectar des fleurs et en font du miel.
L'apiculteur ouvre la ruche avec de la fumée, et il prend le miel de l'abeille.
"""
RUSSIAN = """
Пчела живёт в улье. Пчёлы собирают нектар с цветов и делают из него мёд. Когда пчела находит
нектар, она танцует. А потом пасечник приходит к ним и забирает мёд и воск.
"""
HINDI = """
मधुमक्खी छत्ते में रहती है। मधुमक्खी फूलों से रस लाती है और रस से शहद बनता है। किसान शहद को बेचता है।
"""
ICELANDIC = """
Býflugan býr í búi og býflugan safnar hunangi. Hún flýgur á blóm og hún fer á engi og á blóm.
"""


def pick(text, count, **options):
    return passage_wordlist(text, "notes", count, at_least=0, **options)


@pytest.mark.parametrize(
    ("text", "language", "wanted", "grammar"),
    [
        (ENGLISH, "en", "bee honey queen hive nectar", "the they don where"),
        (GERMAN, "de", "Biene Nektar Honig", "Die die einem wird"),
        (FRENCH, "fr", "abeille ruche miel", "dans les avec l'abeille"),
        (RUSSIAN, "ru", "пчела нектар мёд", "она когда него"),
        (HINDI, "hi", "मधुमक्खी शहद रस", "में है और"),
        (ICELANDIC, None, "býflugan blóm", "hún"),
    ],
)
def test_the_subject_comes_first_and_grammar_never_comes(text, language, wanted, grammar):
    top = pick(text, 8)
    assert top.language == language
    assert set(wanted.split()) <= set(top.words)
    assert set(pick(text, 100).words).isdisjoint(grammar.split())


@pytest.mark.parametrize(("text", "stem"), [(ENGLISH, "bee"), (GERMAN, "Biene"), (RUSSIAN, "пч")])
def test_the_forms_of_a_word_count_as_one(text, stem):
    assert sum(word.startswith(stem) for word in pick(text, 100).words) == 1


def test_english_plurals_become_singular_and_names_keep_their_capital():
    assert {"flower", "egg", "Frisch"} <= set(pick(ENGLISH, 100).words)


@pytest.mark.parametrize(
    ("language", "text", "nouns"),
    [
        (
            "es",
            "Las perras blancas comen en un viejo jardín. La niña riega las flores sin gafas.",
            "perra jardín niña flor gafas",
        ),
        (
            "fr",
            "Les chevaux noirs mangent en été. Ma grand-mère ferme la porte de la petite écurie.",
            "cheval grand-mère porte écurie",
        ),
        (
            "de",
            "Plötzlich bellen die Hunde. Kinder laufen schnell mit den Bällen in die Häuser.",
            "Hund Kind Ball Haus",
        ),
        (
            "it",
            "I cuochi stanchi comprano le mele e il sale. La nonna apre la porta con le chiavi.",
            "cuoco mela sale nonna porta chiave",
        ),
        (
            "pt",
            "Os animais famintos comem os pães. A lava desce e não chega à casa do pastor.",
            "animal pão lava casa pastor",
        ),
        (
            "pl",
            "Małe koty szybko piją mleko z miski, a potem się bawią w ogrodzie nad Wisłą.",
            "kot mleko miska ogród Wisła",
        ),
        (
            "ru",
            "Серые кошки быстро пьют воду из миски, а потом они спят на кровати или едут в метро.",
            "кошка вода миска кровать метро",
        ),
        (
            "ja",
            "うさぎは森で白い花と食べ物を探します。太陽が上がると、3匹の猫が静かにﾐﾙｸを飲みます。",
            "うさぎ 森 花 食べ物 太陽 猫 ミルク",
        ),
    ],
)
def test_only_nouns_are_picked_and_in_their_dictionary_form(language, text, nouns):
    wordlist = pick(text, 25)
    assert (wordlist.language, set(wordlist.words)) == (language, set(nouns.split()))


@pytest.mark.parametrize(
    ("language", "text", "wanted", "unwanted"),
    [
        ("ru", "Дети видят ёлку, а пчёлы летят к берёзам.", "ёлка пчела берёза", "елка пчёла"),
        (
            "ru",
            "Во дворе гуляют куры, а мы несём коньки.",
            "куры коньки",
            "кура конек",
        ),
        ("pl", "Rano piję mleko z tatą, a potem chcę myć sieć.", "tata sieć", "tato pić myć"),
        ("es", "Yo desayuno tostadas y compro pan, flores y leche.", "tostada flor", "compro"),
        ("en", "At dawn he leaves the farm, and she waters the roses.", "farm", "leaf water"),
    ],
)
def test_a_form_that_the_dictionary_misleads_on_is_put_right(language, text, wanted, unwanted):
    words = set(pick(text, 25, language=language).words)
    assert set(wanted.split()) <= words
    assert words.isdisjoint(unwanted.split())


STORY = """How Pilots Find Water
Mara Voss is a pilot. Mara Voss flies the plane to Red Rock Canyon with the cargo, and the engine
fails at the airport. Suddenly Tobin sees the Skrell, and the passengers run to the helicopter.
"""


def test_an_english_name_stays_whole_but_takes_in_no_heading_or_opening_word():
    words = pick(STORY, 50).words
    assert {word for word in words if " " in word} == {"Mara Voss", "Red Rock Canyon"}
    assert {"Voss", "Canyon"}.isdisjoint(words)


def test_a_texts_own_terms_come_before_its_ordinary_words():
    words = pick(STORY, 50).words
    assert words.index("Skrell") < words.index("cargo")


def test_other_words_are_added_only_to_reach_what_is_needed_and_are_named():
    nouns = pick(FRENCH, 50).words
    filled = passage_wordlist(FRENCH, "notes", 50, at_least=len(nouns) + 1)
    assert filled.words[:-1] == nouns
    assert filled.words[-1] in filled.notes[0]


def test_a_neighbouring_language_is_not_given_russian_forms():
    text = "Бджоли збирають нектар на квітах, а пасічник забирає його у вуликах та продає."
    assert "бджоли" in pick(text, 25, language="ru").words


def test_web_addresses_give_no_words():
    assert {"https", "apiary"}.isdisjoint(pick(ENGLISH, 100).words)


def test_a_non_joiner_stays_inside_its_word():
    word = "کتاب\u200cخانه"
    assert word in pick(f"{word} در شهر است و این {word} بزرگ است", 5, language="fa").words


def test_words_can_be_excluded_kept_easy_or_added_to_a_list():
    assert "bee" not in pick(ENGLISH, 10, exclude=["bees"]).words
    assert "colony" not in pick(ENGLISH, 100, kids=True).words
    grown = pick(ENGLISH, 5, grow=WordList("mine", ("Bees",), language="en")).words
    assert grown[0] == "Bees"
    assert len(grown) == 5
    assert "bee" not in grown


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("", {}, "no good words"),
        (GERMAN, {}, r"only \d+ good words"),
        ("蜜蜂从花朵上采集花蜜并带回蜂巢。", {}, "does not put spaces"),
        (GERMAN, {"kids": True}, "only in English"),
        (GERMAN, {"language": "Klingon"}, "not a language"),
    ],
)
def test_an_unusable_text_is_refused_with_the_cause(text, options, message):
    with pytest.raises(CardgenError, match=message):
        passage_wordlist(text, "notes", 50, **options)


@given(st.text(), st.sampled_from([None, "en", "tr", "ar", "xx", "fr", "de", "ja"]))
def test_any_text_gives_its_own_words_or_our_own_error(text, language):
    with suppress(CardgenError):
        assert all(word and word == word.strip() for word in pick(text, 5, language=language).words)
