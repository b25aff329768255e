"""The reader's rules: a word is never changed without a note, and a doubt names its flag."""

import csv
import io
import json
import re
import shlex
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from cardgen.errors import CardgenError
from cardgen.words.lists.wordlist import load_wordlist

SAMPLES = Path(__file__).with_name("samples")


def sample(name, **options):
    return load_wordlist(SAMPLES / name, **options)


def lines_of(name):
    return tuple((SAMPLES / name).read_text(encoding="utf-8").splitlines())


def as_csv(entries):
    csv.writer(file := io.StringIO()).writerows([entry] for entry in entries)
    return file.getvalue().encode()


def as_workbook(entries):
    book = Workbook()
    for number, entry in enumerate(entries, 1):
        book.active.cell(number, 1, entry).data_type = "s"
    book.save(file := io.BytesIO())
    return file.getvalue()


WRITERS = {
    "": lambda entries: "\n".join(entries).encode(),
    ".md": lambda entries: "\n".join(entries).encode(),
    ".csv": as_csv,
    ".json": lambda entries: json.dumps(entries).encode(),
    ".yaml": lambda entries: yaml.safe_dump(entries, allow_unicode=True).encode(),
    ".xlsx": as_workbook,
}
PIECES = [
    *("cat", "dog", "Word", "words", "list", "x", "o", "a", "1", "2", "3", "é", "猫"),
    *("<b>", "</b>", "&amp;", "===", "---", "//", "```", "sep=", "\u00ad"),
    *" ,;:|-=*#'\"[]{}()./\\!&•_`>",
    *(" ", " ", " - ", ": ", " # ", "1. ", "2. ", "- ", "**"),
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=4).map("".join)
# A shape that all the entries share is what tempts a reader.
ENTRIES = st.builds(
    lambda before, middles, after, odd: [
        *(before.replace("1", str(n)) + middle + after for n, middle in enumerate(middles, 1)),
        *odd,
    ],
    TEXTS,
    st.lists(st.sampled_from(["ant", "bee", "cow", "elk", "ice cream", "word"]), unique=True),
    TEXTS,
    st.lists(TEXTS, max_size=2),
).map(lambda texts: [" ".join(text.split()) for text in texts if text.strip()])
ONLY_TELLING = ("note.kept-", "note.dropped-repeats")


@pytest.mark.parametrize("extension", WRITERS)
@settings(max_examples=250)
@given(entries=ENTRIES)
def test_entries_come_back_or_there_is_a_note_or_a_refusal(tmp_path_factory, extension, entries):
    path = tmp_path_factory.getbasetemp() / f"entries{extension}"
    path.write_bytes(WRITERS[extension](entries))
    try:
        wordlist = load_wordlist(path)
    except CardgenError:
        return
    changes = [note for note in wordlist.notes if not note.id.startswith(ONLY_TELLING)]
    assert [entry.word for entry in wordlist.entries] == entries or changes
    assert all(note.arguments["examples"] for note in changes)


@given(entries=ENTRIES)
def test_with_the_separator_line_every_line_is_as_typed(entries):
    entries = [entry for entry in entries if "\u00ad" not in entry] + ["end"]
    wordlist = load_wordlist("-", stdin=io.BytesIO("\n".join(entries).encode()), separator="line")
    assert [entry.word for entry in wordlist.entries] == entries


@pytest.mark.parametrize(
    "name",
    [
        *("articles-pt.txt", "numbers-in-words.txt", "ordinals-de.txt", "sums.txt"),
        *("suffixes.txt", "commas.txt", "films.csv", "titles.txt"),
    ],
)
def test_a_line_is_an_entry(read, name):
    assert sample(name).words == lines_of(name)
    assert read("\n".join(lines_of(name))).words == lines_of(name)


@pytest.mark.parametrize(
    ("name", "words", "note"),
    [
        ("sentence.txt", "apple/pear/plum/and fig.", '"apple, pear, plum, and fig." is'),
        ("headings.txt", "chat/chien/pain/猫", '"Animaux :", "Cuisine (facile):", "动物："'),
        ("label.txt", "ice cream/hot dog/pie/cat/dog/fish", 'headings: "Food:", "Pets:"'),
        ("tag.yaml", "apple/Room/pear", 'line 2: YAML cuts "!Kung", "Room #5"'),
        ("formats.xlsx", "apple/0.5/0.25/5", '"0.5", "0.25", "5" from numbers'),
        ("numbered.xlsx", "apple/pear/plum", '"1. apple" is "apple"'),
    ],
)
def test_a_change_is_told_with_an_example(name, words, note):
    wordlist = sample(name)
    assert wordlist.words == tuple(words.split("/"))
    assert note in wordlist.notes[0]


@pytest.mark.parametrize("extension", WRITERS)
def test_numbering_goes_in_every_format(read, extension):
    assert read(WRITERS[extension](["1. cat", "2. dog"]), f"a{extension}").words == ("cat", "dog")


def test_words_that_lack_their_dashes_are_not_joined():
    assert sample("nodash.yaml").words == ("apple", "pear", "plum")


def test_workbooks_as_excel_writes_them():
    assert len(sample("strict.xlsx").words) == 30
    assert sample("escapes.xlsx").words[:2] == ("apple", "ice cream")
    assert "09:30:00" in sample("escapes.xlsx").notes[0]


@pytest.mark.parametrize(
    ("name", "column", "first", "count"),
    [
        ("anki-guid.txt", "3", "der Anker", 26),
        ("anki-columns.csv", "Front", "der Anker", 26),
        ("deck-preamble.txt", "1", "anchor", 26),
        ("deck-preamble.txt", "Text 2", "der Anker", 26),
        ("two-tables.md", "German", "der Anker", 26),
        ("two-tables.md", "2", "anchor", 26),
        ("dash-pairs.md", "1", "anchor", 26),
        ("long-gloss.txt", "1", "Anker", 26),
        ("question-header.csv", "1", "der Anker", 26),
        ("two-columns.txt", "all", "apple", 4),
    ],
)
def test_columns_are_offered_and_then_read_clean(name, column, first, count):
    with pytest.raises(CardgenError, match="columns that could be its words") as refusal:
        sample(name)
    assert "q0Z" not in str(refusal.value)
    words = sample(name, column=column).words
    assert (words[0], len(words)) == (first, count)
    assert all(re.fullmatch(r"\w+( \w+)?", word) for word in words)


CARDS = [(f"term {letter}", f"Wort {letter}") for letter in "abcdefgh"]


def follow_advice(cardgen, *arguments):
    """Take the first flag that each refusal offers, as a shell would pass it on."""
    for _ in range(3):
        result = cardgen("words", "show", *arguments)
        if result.exit_code == 0:
            break
        flag = re.search(r"""--\w+ ("[^"]*"|'[^']*'|\w+)""", result.stderr)
        arguments += tuple(shlex.split(flag[0]))
    return result.stdout.splitlines()


@pytest.mark.parametrize("between_cards", ["\n", "\n\n", ";", "|||"])
@pytest.mark.parametrize("between_cells", ["\t", ",", " - ", "///", "=", "$$", " -> ", "~", "::"])
def test_quizlet_with_any_separators(cardgen, tmp_path, between_cells, between_cards):
    cards = [("cat", "Katze"), *CARDS]
    (tmp_path / "a.txt").write_text(between_cards.join(map(between_cells.join, cards)))
    assert follow_advice(cardgen, "a.txt") == [term for term, _ in cards]


def test_quizlet_with_a_line_for_each_cell(read):
    text = "cat\nKatze\n\ndog\nHund\n\n"
    assert read(text, separator="\\n", column="2").words == ("Katze", "Hund")


def test_a_doubt_shows_both_readings():
    with pytest.raises(CardgenError) as refusal:
        sample("custom-separator.txt")
    assert '--separator "///" ("red anchor", "a kind' in refusal.value.fix
    assert '--separator line ("red anchor///a kind' in refusal.value.fix
    assert len(sample("custom-separator.txt", separator="///").words) == 26


@pytest.mark.parametrize(
    ("text", "separator", "words"),
    [
        ("cat\ndog, cow\nhen", "comma", ("cat", "dog", "cow", "hen")),
        ("cat dog\ncow hen", "space", ("cat", "dog", "cow", "hen")),
        ("Lee, Ann\nRoy, Bo", "line", ("Lee, Ann", "Roy, Bo")),
        ("1. Mai\n2. Advent\n#hash", "line", ("1. Mai", "2. Advent", "#hash")),
    ],
)
def test_the_flag_settles_the_rest(cardgen, tmp_path, text, separator, words):
    (tmp_path / "a.txt").write_text(text)
    shown = cardgen("words", "show", "a.txt", "--separator", separator)
    assert tuple(shown.stdout.splitlines()) == words


def test_the_flag_reaches_a_run(cardgen, tmp_path):
    (tmp_path / "a.txt").write_text("\n".join(f"Lee, {chr(65 + n) * 3}" for n in range(25)))
    assert (
        cardgen("make", "game", "-w", "a.txt", "--separator", "line", "-o", "a.pdf").exit_code == 0
    )
    assert "LEE, AAA" in (tmp_path / "a.json").read_text(encoding="utf-8")


def test_ankis_markup_goes(read):
    fields = ['"<div class=""a"">ice</div>\n<div>cream</div>"', "<b>c</b>at&nbsp;[sound:c.mp3]"]
    fields += ["{{c1::dog::pet}}<img src=d.jpg>", "<ruby>猫<rt>ねこ</rt></ruby>"]
    notes = "".join(f"{field}\tback {at}\n" for at, field in enumerate(fields))
    for header in ("#separator:Tab\n#html:true\n", ""):
        assert read(header + notes, column="1").words == ("ice cream", "cat", "dog", "猫")


def test_markdown_gives_its_list_and_not_the_text_around_it(read):
    text = (
        "---\ntags: a\n---\n# Pets\n\nSome *text*.\n\n- [x] **cat**\n- [dog](a.html)\n  - `hen`\n"
    )
    wordlist = read(text, "a.md")
    assert [(entry.word, entry.line) for entry in wordlist.entries] == [
        ("cat", 8),
        ("dog", 9),
        ("hen", 10),
    ]
    assert "Some *text*." in wordlist.notes[1].arguments["examples"]


def test_a_later_table_may_have_its_columns_the_other_way_round(read):
    text = "|en|de|\n|-|-|\n|cat|Katze|\n\n|de|en|\n|-|-|\n|Hund|dog|\n"
    assert read(text, "a.md", column="en").words == ("cat", "dog")


def test_a_language_that_cardgen_does_not_know_can_head_a_column(read):
    wordlist = read("English, Icelandic\ncat, köttur\ndog, hundur", "a.csv", column="2")
    assert wordlist.words == ("köttur", "hundur")
    assert 'dropped the header "English, Icelandic"' in wordlist.notes[0]


def test_each_word_keeps_its_row(read):
    wordlist = read("word,hint\ncat,pet\nCAT,again\ndog,", "a.csv")
    assert wordlist.rows == {
        "cat": (("word", "cat"), ("hint", "pet")),
        "dog": (("word", "dog"), ("hint", "")),
    }
    assert sample("dash-pairs.md", column="2").rows["der Wald"][0] == ("1", "forest")


@pytest.mark.parametrize(
    "name",
    ["template-string.ts", "exported-object.js", "python-dict.py", "r-vector.R", "two-arrays.js"],
)
def test_source_code_is_refused_under_any_name(read, name):
    for saved_as in (name, "list.txt"):
        with pytest.raises(CardgenError, match="is source code"):
            read((SAMPLES / name).read_bytes(), saved_as)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.ts",
            "/* Pets */\nconst a: string[] = [\n'cat', // one\n'it\\'s',\n];\nexport default a;",
        ),
        ("a.js", 'module.exports = ["cat", "it\'s"]'),
        ("a.py", "# Pets\nWORDS: list[str] = ['cat', \"it's\"]\n"),
        ("a.json", "['cat', \"it's\",]"),
    ],
)
def test_a_script_that_is_one_array_is_a_list(read, name, text):
    assert read(text, name).words == ("cat", "it's")


def test_a_text_of_many_words_under_each_key_is_a_list_each(read):
    lists = {key: ", ".join(f"{key}{n}" for n in range(30)) for key in ("en", "de")}
    with pytest.raises(CardgenError, match='--column "de"'):
        read(json.dumps(lists), "a.json")
    assert len(read(json.dumps(lists), "a.json", column="de").words) == 30


def test_markdown_keeps_signs_that_are_part_of_a_word_and_words_above_a_rule(read):
    words = ("cake", "3. Oktober", "M*A*S*H", "ein*e Freund*in", "DJ")
    assert read("".join(f"- {word}\n" for word in words), "a.md").words == words
    assert read("cake\nballoon\n---\nDJ", "a.md").words == ("cake", "balloon", "DJ")


@pytest.mark.parametrize(
    ("name", "text", "column", "said"),
    [
        ("a.md", "|Hund|dog|\n|-|-|\n|Katze|cat|\n\n|Kuh|cow|\n|-|-|\n|Huhn|hen|", "1", "Kuh, cow"),
        ("a.txt", "a – b\nc – d\nMaus - mouse\ne – f\ng – h", "1", 'not "Maus - mouse"'),
        ("a.txt", "a – b\nc – d\nMaus - mouse\ne – f\ng – h", "2", 'with "Maus - mouse"'),
        ("a.csv", "cat,Katze\n1,000,tausend\ndog,Hund", "2", 'not "1,000,tausend"'),
        ("a.txt", "#html:true\n<b>Hund</b>\tdog\n<img src=a>\tcat", "1", 'with "cat"'),
        ("a.txt", "• a\n• b\nBasics 1\n• c\n• d", None, 'kept "Basics 1"'),
    ],
)
def test_a_row_unlike_the_others_is_named(read, name, text, column, said):
    assert any(said in note for note in read(text, name, column=column).notes)


def test_anki_may_say_that_it_has_no_html(read):
    assert read("#html:false\nR&amp;B\ta", column="1").words == ("R&amp;B",)


def test_the_flag_for_lines_leaves_a_chosen_csv_column_alone(read):
    assert read("en;de\ncat;Katze", "a.csv", column="de", separator="line").words == ("Katze",)


def test_advice_leads_to_a_column_of_one_list_among_several(cardgen, tmp_path):
    weeks = {week: [{"a": f"cat {week}", "b": "x"}, {"a": "dog", "b": "y"}] for week in "pq"}
    (tmp_path / "a.json").write_text(json.dumps(weeks))
    assert follow_advice(cardgen, "a.json") == ["cat p", "dog"]
