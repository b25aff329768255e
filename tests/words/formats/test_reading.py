"""A list as people save it gives the same words as a clean one."""

import io
import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.errors import CardgenError
from cardgen.game.rules.board import is_word
from cardgen.words.formats.reading import MAX_ENTRIES
from cardgen.words.lists.wordlist import MAX_FILE_SIZE, load_wordlist

WORDS = (
    *("apple", "ice cream", "NO", "null", "007", "St. Patrick"),
    *("café", "1984", "T-shirt", "river", "O'Brien", "moon"),
)


def each(pattern, words=WORDS):
    return "".join(pattern.format(word=word, n=n, half=n % 2) for n, word in enumerate(words, 1))


def grid(separator, width=4):
    return "\n".join(separator.join(WORDS[at : at + width]) for at in range(0, len(WORDS), width))


TEXT = {
    "lines": each("{word}\n"),
    "windows": each("{word}\r\n") + "\x1a",
    "old mac": each("{word}\r"),
    "doubled carriage returns": each("{word}\r\r\n"),
    "unicode line breaks": each("{word}\u2028"),
    "blank lines": each("\n \n{word}\n"),
    "stray spaces": each("\u00a0 {word}\u200b \t\n").replace("ice ", "ice\u00a0 "),
    "indented": each("\t{word}\n"),
    "decomposed": unicodedata.normalize("NFD", each("{word}\n")),
    "files joined with their marks": each("\ufeff{word}\n"),
    "comments": "#My list, of things\n// more\n" + each("{word}  # number {n}, ok\n## Part\n"),
    "commas": ", ".join(WORDS),
    "semicolons": ";".join(WORDS) + ";",
    "tabs": "\t".join(WORDS),
    "ideographic commas": "、".join(WORDS),
    "wrapped commas": grid(", ", 5).replace("\n", ",\n"),
    "last commas": each("{word},\n"),
    "quoted": each('"{word}"\n'),
    "quoted with commas": each('"{word}",\n'),
    "numbered": each("{n}. {word}\n"),
    "numbered with brackets": each("({n}) {word}\n"),
    "numbered tightly": each("{n}){word}\n"),
    "numbered with spaces": each("{n} {word}\n"),
    "numbered with dashes": each("{n} - {word}\n"),
    "numbered with hashes": each("#{n} {word}\n"),
    "numbered by Word": each("{n}.\t{word}\n"),
    "numbered on one line": each("{n}. {word}, "),
    "lettered": "".join(f"{a}) {word}\n" for a, word in zip("abcdefghijkl", WORDS, strict=True)),
    "dashes": each("- {word}\n"),
    "bullets": each("•{word}\n"),
    "bullets by Word": each("\uf0b7\t{word}\n"),
    "tick boxes": each("- [ ] {word}\n"),
    "title over bullets": "Party\n=====\n\n" + each("* {word}\n"),
    "title": "Spelling words, week 3\n\n" + each("{word}\n"),
    "headings": "Easy:\n"
    + each("{word}\n", WORDS[:5])
    + "\nHard ones:\n"
    + each("{word}\n", WORDS[5:]),
    "labelled lines": f"Easy: {', '.join(WORDS[:6])}\nHard: {', '.join(WORDS[6:])}",
    "definitions": each("{word} - a thing, of the kind called {n}\n"),
    "counts": each("{word}\t{n}{n}0\n"),
    "grid": grid(","),
    "grid of tabs": grid("\t", 3),
    "aligned grid": grid("    "),
    "markdown table": "| # | Word |\n|---|:--|\n" + each("| {n} | {word} |\n"),
    "fenced": f"```json\n{json.dumps(WORDS)}\n```\n",
    "single quotes": each("'{word}',\n"),
    "bold": each("- **{word}**\n"),
    "title set apart": "Ocean animals\n\n" + each("{word}\n"),
    "underlined title": "Ocean\n=====\n" + each("{word}\n"),
    "comment block": "# One\n#\n# Two\n" + each("{word}\n"),
    "lettered grid": "A,B,C,D\n" + grid(","),
    "script": f"const words = {json.dumps(WORDS, indent=2)};\n",
    "python": "WORDS = [\n" + each("    {word!r},\n") + "]\n",
}
TABLES = {
    "one column": each("{word}\n"),
    "header": "Word\n" + each("{word}\n"),
    "header in German": "Wörter\n" + each("{word}\n"),
    "R vector": '"x"\n' + each('"{word}"\n'),
    "R frame": '"","word"\n' + each('"{n}","{word}"\n'),
    "pandas": ",0\n" + each("{n},{word}\n"),
    "index": each("{n},{word}\n"),
    "index with any header": "Nr.;Tier\n" + each("{n};{word}\n"),
    "hash header": "#,Thing,Category\n" + each("{n},{word},group {half}\n"),
    "hash header with tabs": "#\tThing\n" + each("{n}\t{word}\n"),
    "title": "Class 4b,,\n,,\nid,word,level\n" + each("{n},{word},easy\n") + ",,\n",
    "title and no header": "Class 4b\n" + each("{n},{word}\n"),
    "title over one column": "Class 4b\n\nword\n" + each("{word}\n"),
    "declared separator": "sep=;\nword;n\n" + each("{word};{n},5\n"),
    "empty columns": ",,word,,\n" + each(",,{word},,\n"),
    "categories": "category,name\n" + each("group {half},{word}\n"),
    "categories and no header": each("{word},group {half}\n"),
    "notes over lines": "word,note\n" + each('{word},"one, {n}\n""two"""\n'),
    "total": "id,word\n" + each("{n},{word}\n") + "Total,\n",
    "grid": grid(";"),
    "grid with a title": "Board one,,,\n" + grid(","),
}
JSON = {
    "array": WORDS,
    "object": {"name": "Mine", "tags": ["a", "b"], "words": WORDS},
    "one list": {"things": WORDS},
    "wrapped": {"data": {"words": WORDS}},
    "by index": dict(enumerate(WORDS)),
    "by word": dict.fromkeys(WORDS, 1),
    "records": [{"id": n, "word": word, "tags": ["x"]} for n, word in enumerate(WORDS)],
    "records with any key": [{"id": n, "thing": word} for n, word in enumerate(WORDS)],
    "pandas": {"word": dict(enumerate(WORDS))},
    "grid": [WORDS[:4], WORDS[4:8], WORDS[8:]],
    "groups": [{"name": "a", "words": WORDS[:5]}, {"name": "b", "words": WORDS[5:]}],
    "numbers and gaps": [1984 if word == "1984" else word for word in WORDS] + [None, ""],
}
YAML = {
    "sequence": "---\n" + each("- {word}\n"),
    "key": "title: Mine\nwords:\n" + each("  - {word}\n"),
    "flow": f"words: [{', '.join(WORDS)}]",
    "block": "words: |\n" + each("  {word}\n"),
    "records": "words:\n" + each("- word: {word}\n  level: {n}\n"),
    "bare lines": each("{word}\n"),
}


@pytest.mark.parametrize("shape", TEXT)
def test_text_gives_the_clean_words(read, shape):
    assert read(TEXT[shape]).words == WORDS


@pytest.mark.parametrize("shape", TABLES)
@pytest.mark.parametrize("name", ["list.csv", "list"])
def test_tables_give_the_clean_words(read, shape, name):
    assert read(TABLES[shape], name).words == WORDS


@pytest.mark.parametrize("shape", JSON)
@pytest.mark.parametrize("name", ["list.json", "list"])
def test_json_gives_the_clean_words(read, shape, name):
    assert read(json.dumps(JSON[shape], indent=1), name).words == WORDS


@pytest.mark.parametrize("shape", YAML)
@pytest.mark.parametrize("name", ["list.yml", "list"])
def test_yaml_gives_the_clean_words(read, shape, name):
    assert read(YAML[shape], name).words == WORDS


def test_json_lines_are_one_list(read):
    assert read(each('{{"word": "{word}"}}\n'), "list.jsonl").words == WORDS


def test_standard_input_is_read_like_a_file():
    wordlist = load_wordlist("-", stdin=io.BytesIO(TABLES["R frame"].encode("utf-16")))
    assert (wordlist.name, wordlist.words) == ("standard input", WORDS)


@pytest.mark.parametrize(
    "word",
    [
        *("<b>", '"', '"open', 'say "hi"', '"quoted"', "%", "100%", "C#", "#", "#1", "\\", "=1+1"),
        *("-5", "+44", "3.14", "7 Wonders", "1. FC Köln", "1,000", "AC/DC", "a|b", "[sic]", "'tis"),
        *("Washington, D.C.", "Mission: Impossible", "word", "کتاب\u200cها", "👨\u200d👩\u200d👧"),
    ],
)
@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
def test_an_odd_word_among_others_stays_as_typed(read, word, name):
    if name == "list.csv" and word == '"quoted"':
        word = "quoted"
    words = (*WORDS[:3], word, *WORDS[3:])
    assert read("\n".join(words), name).words == words


def test_a_colon_in_a_yaml_word_needs_no_quotes(read):
    words = ("Up", "Mission: Impossible", "Cars")
    assert read(each("- {word}\n", words), "list.yaml").words == words


def test_a_first_cell_that_may_be_a_header_is_kept_with_a_note(read):
    content = "Animal\n" + each("{word}\n").lower()
    assert 'give --column "Animal"' in read(content, "list.csv").notes[0]
    assert read(content, "list.csv", column="Animal").words[0] == "apple"


def test_a_line_break_in_a_cell_is_a_space(read):
    assert read('word\n"ice\ncream"\ncat', "list.csv").words == ("ice cream", "cat")


def test_words_that_share_a_number_keep_it(read):
    words = ("1 egg", "2 egg", "3 egg", "4 egg")
    assert read("\n".join(words)).words == words


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
def test_a_first_word_like_those_below_is_no_header(read, name):
    words = tuple(f"word{number}" for number in range(9))
    assert read("\n".join(words), name).words == words


def test_a_list_of_years_is_not_an_index(read):
    years = ("1066", "1492", "1789", "1969")
    assert read("\n".join(years), "list.csv").words == years
    assert read(each("{n},{word}\n", years), "list.csv").words == years


def test_a_grid_may_hold_words_that_could_be_headings(read):
    words = ("card", "name", "pig", "owl", "hat", "sun", "word", "cup", "fox", "jam")
    assert read(",".join(words[:5]) + "\n" + ",".join(words[5:]), "list.csv").words == words


def test_long_lines_of_single_words_are_split_at_spaces_with_a_note(read):
    words = tuple(f"{a}{b}" for a in ("sun", "moon", "star") for b in "abcdefghijklmnop")
    wordlist = read(" ".join(words[:20]) + "\n" + " ".join(words[20:]))
    assert wordlist.words == words
    assert 'split its lines at " "' in wordlist.notes[0]


def test_phrases_are_not_split_at_spaces(read):
    films = ("The Lord of the Rings", "Back to the Future", "Raiders of the Lost Ark", "Up")
    assert read("\n".join(films)).words == films


def test_prose_is_not_a_list(read):
    with pytest.raises(CardgenError, match=r"line 1: .* longer than the limit of 60"):
        read("It was a dark night. The rain fell on the old house by the sea. Nobody came.\n" * 3)


@pytest.mark.parametrize(
    ("content", "note"),
    [
        ("id,word\n1,cat\n2,dog", 'dropped the header "id, word"'),
        ("Week 3\n\ncat\ndog", 'dropped the title "Week 3"'),
        ("Pets:\ncat\ndog", 'dropped 1 heading: "Pets:"'),
        ("cat\ndog\nCAT \ncat", 'dropped 2 repeats: "CAT", "cat"'),
        ("cat\n#dog\ncow", 'took "#dog" for no words'),
        ("cat\ndog, cow\npig\nhen", 'kept "dog, cow" as one word'),
        ("word,other\ncat,Katze\ndog,Hund", 'read column "word" and left out 1 other'),
    ],
)
def test_whatever_is_dropped_or_guessed_is_said(read, content, note):
    assert any(f"list.txt: {note}" in sentence for sentence in read(content).notes)


def test_a_clean_list_gets_no_note(read):
    assert read(TEXT["lines"]).notes == ()


PAIRS = "cat,Katze\ndog,Hund\ncow,Kuh\n"


@pytest.mark.parametrize(
    ("name", "content", "column"),
    [
        ("list.csv", PAIRS, "2"),
        ("list.csv", PAIRS, "b"),
        ("list.csv", "Tom,Jana\n" + PAIRS, "jana"),
        ("list.csv", "English,German\n" + PAIRS, "2"),
        ("list.csv", "English,German,French\ncat,Katze,chat\ndog,Hund,chien\ncow,Kuh,vache", "B"),
        ("list.txt", PAIRS.replace(",", " = "), "2"),
        ("list.json", '{"en": ["cat"], "de": ["Katze", "Hund", "Kuh"]}', "de"),
        ("list.json", '{"cat": "Katze", "dog": "Hund", "cow": "Kuh"}', "values"),
        ("list.yaml", "- {a: cat, b: Katze}\n- {a: dog, b: Hund}\n- {a: cow, b: Kuh}", "b"),
    ],
)
def test_two_columns_of_words_need_the_flag_that_the_message_names(read, name, content, column):
    with pytest.raises(CardgenError, match="--column"):
        read(content, name)
    assert read(content, name, column=column).words == ("Katze", "Hund", "Kuh")


def test_columns_can_be_taken_together(read):
    both = ("cat", "Katze", "dog", "Hund", "cow", "Kuh")
    assert read("front,back\n" + PAIRS, column="all").words == both
    assert read("Tom,Jana\n" + PAIRS, column="Tom,Jana").words == both
    assert read('{"a": ["cat"], "b": ["dog"]}', column="all").words == ("cat", "dog")


def test_a_wrong_column_gets_the_right_ones(read):
    with pytest.raises(CardgenError, match=r'no column "Dutch"\.\nChoose with --column "English"'):
        read("English,German\n" + PAIRS, column="Dutch")


@pytest.mark.parametrize(
    ("content", "options"),
    [
        ("# title: Tiere\n# Language: de-AT\nKatze", {}),
        ("# title: Tiere\n# language: en\nKatze", {"language": "German"}),
        ('{"title": "Tiere", "lang": "DE", "words": ["Katze"]}', {}),
    ],
)
def test_a_list_can_state_its_title_and_language(read, content, options):
    wordlist = read(content, **options)
    assert (wordlist.title, wordlist.language, wordlist.words) == ("Tiere", "de", ("Katze",))


def test_a_heading_gives_the_language(read):
    assert read("English,German\n" + PAIRS, column="German").language == "de"


def test_an_unknown_language_is_refused_as_a_flag_and_noted_in_a_file(read):
    with pytest.raises(CardgenError, match="not a language"):
        read("cat", language="Elvish")
    assert 'ignored the language "Elvish"' in read("# language: Elvish\ncat").notes[0]


@pytest.mark.parametrize(
    ("name", "content", "lines"),
    [
        ("list.txt", "# note\r\n\r\ncat\r\ndog, cow, hen\r\npig", [3, 4, 5]),
        ("list.csv", 'word,note\ncat,"a\nb"\n\ndog,c', [2, 5]),
        ("list.json", '{"name": "cat",\n"words": [\n"caf\\u00e9",\n\n"cat"]}', [3, 5]),
        ("list.yaml", "name: cat\nwords:\n- dog\n\n- cat", [3, 5]),
        ("list.yaml", "name: cat\nwords: |\n  dog\n  cat", [3, 4]),
    ],
)
def test_entries_know_their_lines(read, name, content, lines):
    assert [entry.line for entry in read(content, name).entries] == lines


def test_a_bundled_name_wins_over_a_file_and_says_so(read):
    wordlist = read("cat", "core")
    assert wordlist.title
    assert "for your file, give ." in wordlist.notes[0]
    assert load_wordlist("./core").words == ("cat",)


@pytest.mark.parametrize(("typed", "meant"), [("cor", "core"), ("party", "party.csv")])
def test_a_mistyped_name_gets_the_nearest(read, typed, meant):
    read("cat", "party.csv")
    with pytest.raises(CardgenError, match=f"Did you mean {meant}"):
        load_wordlist(typed)


def test_a_header_does_not_count_towards_the_limit(read):
    words = "".join(f"w{number}\n" for number in range(MAX_ENTRIES))
    assert len(read("word\n" + words, "list.csv").words) == MAX_ENTRIES


ALIASES = "a: &a [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 10)}]\n"
    for old, new in zip("abcd", "bcde", strict=True)
)
REFUSED = {
    "empty": ("list.txt", "\n# nothing\n", "has no words"),
    "empty word column": ("list.csv", "id,word,level\n1,,easy\n2,,hard\n", "has no words"),
    "stray zero": ("list.txt", "apple\0\npear\nplum\n", "binary file"),
    "picture": ("list.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary file"),
    "pdf": ("list", b"%PDF-1.7\n1 0 obj\n", "a PDF"),
    "rich text": ("list.txt", b"{\\rtf1\\ansi cat\\par dog}", "rich-text"),
    "web page": ("list.txt", "<!DOCTYPE html>\n<p>cat", "HTML"),
    "escape": (
        "list.txt",
        "cat\nd\x1b[2Jog\n" + "hen\n" * 30,
        r'line 2: "d\\x1b\[2Jog" holds a control',
    ),
    "half a pair": ("list.json", '["\\ud83d"]', "control character"),
    "cut-off json": ("list", '["cat",\n"do', "line 2: this is not valid JSON"),
    "json without a comma": ("list.json", '["cat"\n"dog"]', "line 2: this is not valid JSON"),
    "bad yaml": ("list.yaml", "words:\n- a\n b: [", "not valid YAML"),
    "size": ("list.txt", b"a" * (MAX_FILE_SIZE + 1), "larger than the limit"),
    "entries": ("list.txt", "a\n" * (MAX_ENTRIES + 1), "limit of 100,000 entries"),
    "cells": ("list.txt", "a," * 600_000, "limit of 500,000 cells"),
    "word length": ("list.txt", "cat\n" + "a" * 61, "line 2: .* limit of 60 characters"),
    "json nesting": ("list.json", "[" * 21 + "]" * 21, "deeper than 20"),
    "endless json nesting": ("list.json", "[" * 100_000, "deeper than 20"),
    "yaml nesting": ("list.yaml", "- " * 30 + "a", "deeper than 20"),
    "yaml aliases": ("list.yaml", ALIASES, "aliases"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_is_no_list_is_refused_with_its_cause(read, case):
    name, content, cause = REFUSED[case]
    with pytest.raises(CardgenError, match=cause):
        read(content, name)


PIECES = [
    *(
        "\n",
        "\n",
        "\r",
        "\t",
        " ",
        "  ",
        ",",
        ";",
        '"',
        "'",
        "#",
        "|",
        "- ",
        ": ",
        "[",
        "]",
        "{",
        "}",
    ),
    *("1", "2", "3. ", "word", "words", "cat", "é", "\u200c", "\ufeff", "sep=", "&a ", "*a", "---"),
]
SCALARS = st.sampled_from(["cat", "", "word", "words", "1", "a, b", 7, None, True])
DOCUMENTS = st.recursive(
    SCALARS, lambda inner: st.lists(inner) | st.dictionaries(SCALARS.map(str), inner), max_leaves=12
)


@settings(max_examples=400)
@given(
    data=st.binary()
    | st.lists(st.sampled_from(PIECES), max_size=30).map(lambda pieces: "".join(pieces).encode())
    | DOCUMENTS.map(lambda document: json.dumps(document).encode()),
    extension=st.sampled_from(["", ".csv", ".json", ".yaml"]),
    column=st.sampled_from([None, None, "all", "2", "word"]),
)
def test_any_bytes_give_a_list_or_our_own_error(tmp_path_factory, data, extension, column):
    path = tmp_path_factory.getbasetemp() / f"any{extension}"
    path.write_bytes(data)
    try:
        words = load_wordlist(path, column=column).words
    except CardgenError as error:
        message = str(error)
    else:
        message = ""
        assert len(set(words)) == len(words) > 0
        assert all(is_word(w) and w == unicodedata.normalize("NFC", w.strip()) for w in words)
    assert all(map(is_word, message.replace("\n", "")))
