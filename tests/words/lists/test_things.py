from pathlib import Path

import pytest
import regex
from babel import Locale

from cardgen.art.sets import picture_sets
from cardgen.errors import CardgenError
from cardgen.files.resources import bundled
from cardgen.locales.tags import language_code
from cardgen.words.lists.save import save_wordlist
from cardgen.words.lists.things import picture_names, thing_languages, things_gloss
from cardgen.words.lists.wordlist import WordList, load_wordlist, usual_list

CORE_LANGUAGES = ["es", "fr", "de", "it", "pt", "nl", "pl", "cs", "sv", "tr", "el", "ru", "uk"]
CORE_LANGUAGES += ["ar", "he", "hi", "zh", "ja", "ko"]


def test_things_have_names_in_55_languages_and_in_all_that_have_a_core_list():
    assert len(set(map(language_code, thing_languages()))) >= 55
    assert {"en", "zh-Hant", *CORE_LANGUAGES} <= set(thing_languages())


@pytest.mark.parametrize("language", thing_languages())
def test_a_language_names_every_picture_and_credits_its_source(language):
    names = picture_names(language)
    assert set(picture_sets()["all"]) <= set(names) == set(picture_names("en"))
    wordlist = load_wordlist(f"things-{language}")
    assert (wordlist.tag, bool(wordlist.title)) == (language, True)
    assert set(wordlist.words) < set(names.values())
    most_spaces = 1 if language == "vi" else 0
    assert max(word.count(" ") for word in wordlist.words) <= most_spaces
    path = bundled("wordlists") / "things" / f"{wordlist.name}.tsv"
    assert "© Unicode, Inc." in path.read_text(encoding="utf-8")
    assert "UNICODE LICENSE" in path.with_name("LICENSE").read_text(encoding="utf-8")


@pytest.mark.parametrize("language", ["ar", "el", "he", "hi", "ja", "ko", "ru", "th", "uk", "zh"])
def test_a_list_in_another_script_has_no_latin_letters(language):
    for name in {f"things-{language}", usual_list(language)}:
        assert not regex.search(r"\p{Latin}", "".join(load_wordlist(name).words))


@pytest.mark.parametrize(
    ("language", "lion", "apple"),
    [
        ("en", "lion", "apple"),
        ("es", "león", "manzana"),
        ("fr", "lion", "pomme"),
        ("pl", "lew", "jabłko"),
        ("ru", "лев", "яблоко"),
        ("zh", "狮子", "苹果"),
    ],
)
def test_a_thing_has_its_plain_name_and_not_a_description(language, lion, apple):
    names = picture_names(language)
    assert (names["🦁"], names["🍎"]) == (lion, apple)


def test_a_name_is_not_cut_down_to_another_thing():
    assert picture_names("fr")["🥔"] == "pomme de terre"
    assert picture_names("en")["🌭"] == "hot dog"
    assert picture_names("uk")["🏊"] != "людина"


@pytest.mark.parametrize("language", ["la", "Klingonese", "", "zh-Latn"])
def test_a_language_without_names_is_refused_with_a_fix(language):
    with pytest.raises(CardgenError) as refusal:
        picture_names(language)
    assert "cardgen words list" in refusal.value.fix


def test_every_word_of_a_things_list_has_a_gloss():
    german = load_wordlist("things-de")
    glosses = things_gloss(german, "Spanish")
    assert tuple(glosses) == german.words
    assert (glosses["Hund"], glosses["Kartoffel"]) == ("perro", "patata")


def test_other_lists_have_no_gloss_even_under_a_bundled_name():
    assert things_gloss(load_wordlist("core-de"), "en") is None
    assert things_gloss(WordList("things-de", ("Hund", "Steuererklärung")), "en") is None


@pytest.mark.parametrize("language", CORE_LANGUAGES)
def test_a_language_is_played_with_its_core_list(language):
    wordlist = load_wordlist(usual_list(language))
    assert (wordlist.name, wordlist.language) == (f"core-{language}", language)
    assert len(wordlist.words) >= 420


@pytest.mark.parametrize(
    ("name", "languages"),
    [
        ("core", [None, "en", "en-GB", "English"]),
        ("core-pt", ["pt-BR", "pt_PT", "português"]),
        ("core-zh", ["zh-Hans", "zh-CN", "中文"]),
        ("things-zh-hant", ["zh-Hant", "zh-TW", "zh-HK"]),
        ("things-no", ["no", "nb", "nb_NO.UTF-8"]),
        ("things-sr", ["sr", "Serbian"]),
        ("things-sr-latn", ["sr-Latn"]),
    ],
)
def test_the_usual_list_follows_the_language_and_its_script(name, languages):
    assert set(map(usual_list, languages)) == {name}


@pytest.mark.parametrize("language", ["la", "ru-Latn"])
def test_no_list_stands_in_for_another_language_or_script(language):
    with pytest.raises(CardgenError, match="--words FILE"):
        usual_list(language)


@pytest.mark.parametrize("code", sorted(set(map(language_code, thing_languages()))))
def test_a_language_is_known_by_its_english_name_and_its_own(code):
    locale = Locale.parse(code)
    assert language_code(locale.english_name) == language_code(locale.display_name) == code


@pytest.mark.parametrize("extension", ["txt", "csv", "xlsx", "json", "yaml"])
def test_a_saved_list_keeps_its_script(tmp_path, extension):
    things, path = load_wordlist("things-zh-hant"), tmp_path / f"copy.{extension}"
    save_wordlist(things, path)
    again = load_wordlist(path)
    assert (again.words, again.language, again.script) == (things.words, "zh", "Hant")


def test_in_a_file_the_name_of_a_rarer_language_stays_a_word(tmp_path):
    path = Path(tmp_path, "languages.csv")
    path.write_text("Welsh\nIrish\nBasque\nTamil\n", encoding="utf-8")
    wordlist = load_wordlist(path)
    assert (wordlist.words, wordlist.language) == (("Welsh", "Irish", "Basque", "Tamil"), None)
