"""Themes in other languages."""

import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.errors import CardgenError
from cardgen.words.lists.wordlist import WordList
from cardgen.words.themes.aligned.finding import topic_language, topic_names
from cardgen.words.themes.aligned.languages import TOPIC_LANGUAGES
from cardgen.words.themes.theme import themed_wordlist


def words(theme, language, count=25, **options):
    return themed_wordlist(theme, count, language=language, **options).words


def refusal(theme, language, count=25, **options):
    with pytest.raises(CardgenError) as caught:
        themed_wordlist(theme, count, language=language, **options)
    return caught.value


def test_la_casa_in_spanish_gives_spanish_words_for_the_house():
    found = themed_wordlist("la casa", 25, language="es")
    assert {"puerta", "ventana", "tejado", "cocina", "dormitorio"} <= set(found.words)
    assert (found.language, found.title, found.notes) == ("es", "la casa", ())


def test_a_word_carries_its_translations():
    rows = themed_wordlist("la cocina", 25, language="es").rows
    assert len(rows) == 25
    assert dict(rows["cuchara"]) == {
        "en": "spoon",
        "es": "cuchara",
        "fr": "cuillère",
        "de": "Löffel",
        "it": "cucchiaio",
        "pt": "colher",
        "pl": "łyżka",
        "ru": "ложка",
        "ja": "スプーン",
    }


@pytest.mark.parametrize(("theme", "english"), [("el cuerpo", "wrist"), ("juguetes", "doll")])
def test_a_word_with_two_meanings_is_translated_as_the_theme_means_it(theme, english):
    assert dict(themed_wordlist(theme, 60, language="es").rows["muñeca"])["en"] == english


def test_an_aligned_english_theme_has_translations_and_no_senses_in_brackets():
    found = themed_wordlist("computers", 25, aligned=True)
    assert found.language == "en"
    assert dict(found.rows["mouse"])["pl"] == "myszka"


@pytest.mark.parametrize("language", ["es", "ES", "es-MX", "es_ES.UTF-8", "spa", "Español"])
def test_a_language_is_taken_in_any_spelling(language):
    assert themed_wordlist("casa", 25, language=language).language == "es"


@pytest.mark.parametrize(
    ("language", "themes", "word"),
    [
        ("es", "la música; MUSICA; instrumento musical; vocabulario de música; music", "guitarra"),
        ("es", "los animales; animal; animales para niños; the animals", "perro"),
        ("fr", "l'école; l’École; ecole; à l'école; les écoles", "cahier"),
        ("fr", "les animaux; animal; un animal", "chien"),
        ("de", "die Küche; kuche; KUECHE; in der Küche; Küchen", "Gabel"),
        ("de", "das Haus; Häuser; mein Haus", "Dach"),
        ("it", "i giocattoli; giocattolo; GIOCHI; il gioco", "bambola"),
        ("pt", "as profissões; profissao; Profissão", "bombeiro"),
        ("pl", "szkoła; szkola; w szkole; szkoły", "zeszyt"),
        ("ru", "животные; ЖИВОТНОЕ; про животных", "собака"),
        ("ru", "учёба; учеба; в школе", "тетрадь"),
        ("ja", "動物; どうぶつ; ドウブツ; ﾄﾞｳﾌﾞﾂ; 動物たち; 動物の名前", "犬"),
    ],
)
def test_a_topic_is_found_however_its_name_is_typed(language, themes, word):
    for theme in themes.split("; "):
        assert word in words(theme, language), theme


@pytest.mark.parametrize(
    ("language", "theme", "first"),
    [
        ("es", "frutas y verduras", ("manzana", "zanahoria")),
        ("es", "frutas, verduras, y dulces", ("manzana", "zanahoria", "tarta")),
        ("es", "el cine y el teatro y la música", ("película", "guitarra")),
        ("fr", "fruits ET légumes", ("pomme", "carotte")),
        ("de", "Obst und Gemüse", ("Apfel", "Karotte")),
        ("it", "frutta e verdura", ("mela", "carota")),
        ("pt", "frutas e legumes", ("maçã", "cenoura")),
        ("pl", "owoce i warzywa", ("jabłko", "marchewka")),
        ("ru", "фрукты и овощи", ("яблоко", "морковь")),
        ("ja", "しごととやさい", ("先生", "にんじん")),
    ],
)
def test_joined_topics_give_words_in_turn(language, theme, first):
    assert words(theme, language)[: len(first)] == first


def test_an_alias_is_told_which_topic_it_got():
    assert themed_wordlist("colores", 25, language="es").notes == (
        "The words come from: los colores y las formas.",
    )


@pytest.mark.parametrize(
    ("language", "theme", "in_both", "in_one"),
    [
        ("de", "Tiere im Wald", "Frosch", "Baum"),
        ("de", "Waldtiere", "Frosch", "Baum"),
        ("ru", "лесные животные", "лягушка", "дерево"),
        ("es", "ropa de invierno", "bufanda", "camisa"),
        ("ja", "冬の服", "セーター", "雪"),
    ],
)
def test_a_phrase_of_two_topics_starts_with_what_they_share(language, theme, in_both, in_one):
    found = themed_wordlist(theme, 25, language=language)
    assert found.words.index(in_both) < found.words.index(in_one)
    assert [note.id for note in found.notes] == ["note.both-first"]


def test_two_topics_that_share_nothing_are_refused():
    assert "No topic" in refusal("ropa de dinosaurios", "es").cause


@pytest.mark.parametrize("theme", ["utensilios de cocina", "animales para niños"])
def test_no_part_of_a_theme_is_dropped_without_a_note(theme):
    assert themed_wordlist(theme, 25, language="es").notes


@pytest.mark.parametrize(
    ("language", "theme", "nearest"),
    [
        ("ru", "Новый год", "Рождество"),
        ("de", "Silvester", "Weihnachten"),
        ("es", "el carnaval", "el cumpleaños"),
        ("fr", "les bateaux", "les pirates"),
        ("es", "cosina", "la cocina"),
        ("es", "tenedores", "la cocina"),
        ("es", "gatos", "las mascotas"),
        ("it", "caso", "la casa"),
        ("de", "Pferde", "der Bauernhof"),
        ("ru", "кошки", "домашние животные"),
        ("ja", "猫", "ペット"),
        ("ja", "日本の歴史", "歴史"),
    ],
)
def test_an_uncovered_theme_is_refused_with_the_nearest_topic_first(language, theme, nearest):
    error = refusal(theme, language)
    assert f'covers "{theme}"' in error.cause
    assert error.fix.arguments["nearest"][0] == nearest


@pytest.mark.parametrize("theme", ["Qwertyland", "dentist", "la", ""])
def test_a_refusal_lists_the_topics_and_never_turns_to_english(theme):
    fix = refusal(theme, "es").fix
    assert all(name in fix for name in topic_names("es"))
    assert "la cocina" in fix


def test_a_refusal_names_the_part_that_is_not_covered():
    assert refusal("casa y dragones y ropa", "es").cause == 'No topic in Spanish covers "dragones".'


def test_a_language_without_topics_is_told_which_have_them_and_the_other_ways():
    error = refusal("huset", "Swedish")
    assert all(f"({code})" in error.cause for code in TOPIC_LANGUAGES)
    assert all(way in error.fix for way in ("--from FILE", "--endpoint URL --model", "--words"))


def test_what_is_no_language_is_refused():
    assert refusal("casa", "Klingonese").cause == '"Klingonese" is not a language.'


def test_the_advice_for_too_few_words_works():
    assert '"und"' in refusal("Obst", "de", 70, at_least=70).fix
    assert len(words("Obst und Gemüse", "de", 70, at_least=70)) == 70


@pytest.mark.parametrize(
    ("theme", "language"),
    [
        ("la cocina", "es"),
        ("la cucina", "it"),
        ("a casa", "pt"),
        ("Obst und Gemüse", "de"),
        ("космос", "ru"),
        ("どうぶつ", "ja"),
        ("kitchen", None),
        ("sport", None),
        ("Zelda", None),
        ("", None),
    ],
)
def test_a_theme_gives_its_language_away(theme, language):
    assert topic_language(theme) == language


def test_a_foreign_theme_with_no_language_is_told_which_to_add():
    assert "add --language es" in refusal("la cocina", None).fix


@pytest.mark.parametrize(
    ("theme", "code"), [("los animales", "es"), ("Les fruits", "fr"), ("die Länder", "de")]
)
def test_a_plainly_foreign_theme_is_refused_and_not_guessed_at(theme, code):
    assert f"add --language {code}" in refusal(theme, None).fix
    assert words(theme, code) != words(theme, "en", at_least=1)


@pytest.mark.parametrize("theme", ["bureau", "mare", "corps", "LA restaurants", "LA nature"])
def test_an_english_theme_is_not_refused_for_looking_foreign(theme):
    assert topic_language(theme)
    assert words(theme, None, at_least=1) == words(theme, "en", at_least=1)


@pytest.mark.parametrize("language", ["de", "el"])
def test_a_title_is_offered_in_english_with_the_languages_labels(language):
    fix = refusal("Harry Potter", language).fix
    assert "leave out --language" in fix
    assert f"--locale {language}" in fix
    assert "The topics are" not in fix


def test_english_is_offered_only_where_that_would_work():
    assert "English has" not in refusal("Qwertyland", "de").fix
    assert "--locale" not in refusal("Harry Potter", "fi").fix
    assert "no --gloss" in refusal("Harry Potter", "de", aligned=True).fix


@pytest.mark.parametrize("language", [None, "el"])
def test_a_language_without_topics_is_pointed_to_its_everyday_words(language):
    assert "no --theme, and --language el." in refusal("ζώα", language).fix


@pytest.mark.parametrize("theme", ["ζώα", "Eläimet"])
def test_a_theme_in_an_unknown_language_is_echoed_as_typed(theme):
    assert f'"{theme}"' in refusal(theme, None).cause


def test_excluded_words_stay_out():
    assert words("cocina", "es", 2, exclude=["Cucharas", "TENEDOR"]) == ("cuchillo", "plato")


def test_kids_get_only_easy_words_where_those_fill_a_board():
    found = themed_wordlist("animales", 60, language="es", kids=True)
    assert "perro" in found.words
    assert found.notes == ()
    assert "aguijón" in words("insectos", "es", 60)
    assert "aguijón" not in words("insectos", "es", 60, kids=True)


def test_kids_are_told_of_harder_words_that_fill_the_board():
    found = themed_wordlist("sentimientos", 60, language="es", kids=True)
    assert len(found.words) == 25
    assert [note.id for note in found.notes] == ["note.harder-words"]


def test_examples_choose_the_topic():
    assert {"guitarra", "piano"} <= set(words("", "es", like=["violines", "flauta"]))


def test_examples_bring_their_kind_to_the_front_of_a_theme():
    assert {"delfín", "tiburón"} <= set(words("animales", "es", 8, like=["ballena", "pulpo"]))


def test_an_unknown_example_is_refused():
    assert '"whale"' in refusal("animales", "es", like=["perro", "whale"]).cause


def test_a_list_grows_in_its_own_language_and_keeps_its_words():
    own = WordList("tiere", ("Kühe", "Schwein", "Berta"), language="de")
    grown = themed_wordlist("", 30, grow=own)
    assert grown.words[:3] == own.words
    assert (len(grown.words), grown.language) == (30, "de")
    assert "Schaf" in grown.words
    assert dict(grown.rows["Schwein"])["en"] == "pig"


def test_a_list_cannot_grow_in_another_language():
    error = refusal("casa", "es", grow=WordList("tiere", ("Hund",), language="de"))
    assert error.cause == "tiere is in the language de, so it cannot grow in es."


PIECES = st.sampled_from(["casa", "y", "la", ",", "und", "と", "家", "и", "дом", "the", "l'"])


@given(
    st.lists(PIECES | st.text(max_size=6), max_size=6).map(" ".join),
    st.sampled_from(list(TOPIC_LANGUAGES)),
)
def test_any_theme_gives_words_or_our_own_error(theme, language):
    with suppress(CardgenError):
        assert len(words(theme, language, 5, aligned=True)) == 5


@pytest.mark.parametrize(
    ("arguments", "unused"),
    [("'space', 25", "cardgen.words.themes.aligned"), ("'casa', 25, language='es'", "numpy")],
)
def test_neither_kind_of_theme_loads_the_others_data(arguments, unused):
    program = (
        "import sys; from cardgen.words.themes.theme import themed_wordlist; "
        f"themed_wordlist({arguments}); print({unused!r} in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
