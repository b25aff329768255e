"""`cardgen words new`: a word list for a theme."""

from pathlib import Path

import click

from cardgen.cli.lists import echo_notes, echo_words, split_at_commas, standard_input
from cardgen.cli.options import examples
from cardgen.errors import CardgenError
from cardgen.locales.wording import counted

DEFAULT_COUNT = 50
MODEL_WRITTEN = "Chosen by cardgen from its model-written lexicon."


@click.command(
    epilog=examples(
        'words new "ocean animals" -n 50',
        'words new "pirates and space" --kids --exclude skull,rum',
        "words new --like whale,reef -o -",
        "words new --grow ocean-animals.txt -n 70 -o more.txt",
        'words new "chapter 3" --from chapter-3.txt',
    )
)
@click.argument("theme", nargs=-1, metavar="[THEME]")
@click.option(
    "-n",
    "--count",
    type=click.IntRange(min=1),
    metavar="COUNT",
    help=f"Words in the list.  [default: {DEFAULT_COUNT}, or that many more with --grow]",
)
@click.option(
    "-o", "--output", metavar="FILE", help="Where to write; - prints.  [default: THEME.txt]"
)
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
@click.option(
    "--like", multiple=True, callback=split_at_commas, metavar="WORDS", help="Examples: a,b,c."
)
@click.option(
    "--exclude",
    multiple=True,
    callback=split_at_commas,
    metavar="WORDS",
    help="Words to leave out: a,b,c.",
)
@click.option("--kids", is_flag=True, help="Keep to easy words.")
@click.option("--grow", metavar="LIST", help="Start from this list's words, and add to them.")
@click.option("--column", metavar="NAME", help="Where the words are in the --grow list.")
@click.option("--from", "source", metavar="FILE", help="Pick words from this text; - reads input.")
@click.option("--language", metavar="CODE", help="The language of the --from text, such as de.")
@click.option("--encoding", metavar="NAME", help="The encoding of the --from or --grow file.")
def new(
    theme: tuple[str, ...],
    count: int | None,
    output: str | None,
    force: bool,
    like: list[str],
    exclude: list[str],
    kids: bool,
    grow: str | None,
    column: str | None,
    source: str | None,
    language: str | None,
    encoding: str | None,
) -> None:
    """Make a word list for a theme, offline.

    THEME is any ordinary English phrase: a place, a job, a holiday, or two themes joined by "and".
    A theme with few good words gives a shorter list, never a padded one.
    """
    from cardgen.words.lists.save import save_wordlist
    from cardgen.words.lists.wordlist import load_wordlist

    phrase = " ".join(theme)
    start = None
    if grow:
        start = load_wordlist(grow, column=column, encoding=encoding, stdin=standard_input())
    count = count or DEFAULT_COUNT + len(start.words if start else ())
    if source:
        from cardgen.words.themes.passage import passage_wordlist

        if like:
            raise CardgenError(
                "--like picks from cardgen's words, and --from from your text's.", "Give only one."
            )
        wordlist = passage_wordlist(
            _read_text(source, encoding),
            phrase or ("text" if source == "-" else Path(source).stem),
            count,
            exclude=exclude,
            kids=kids,
            language=language,
            grow=start,
        )
    else:
        from cardgen.locales.tags import language_code
        from cardgen.words.themes.theme import LANGUAGE, themed_wordlist

        if language and language_code(language) != LANGUAGE:
            raise CardgenError(
                "Themes give English words.", "For another language, give a text with --from FILE."
            )
        wordlist = themed_wordlist(phrase, count, like=like, exclude=exclude, kids=kids, grow=start)

    echo_notes(wordlist)
    if len(wordlist.words) < count:
        found = counted(len(wordlist.words), "good word")
        click.echo(f"Found {found}, not {count:,}; more would be padding.", err=True)
    if output == "-":
        echo_words(wordlist)
        return
    # A list's own file and the text often have the theme's name, and must stay.
    ending = "-grown" if grow else "-words" if source else ""
    path = Path(output or f"{Path(wordlist.name).stem}{ending}.txt")
    save_wordlist(wordlist, path, force=force, comment="" if source or grow else MODEL_WRITTEN)
    click.echo(f"Wrote {path}: {counted(len(wordlist.words), 'word')}.")


def _read_text(source: str, encoding: str | None) -> str:
    from cardgen.files.disk import read_file
    from cardgen.words.formats.encoding import decode_text
    from cardgen.words.lists.wordlist import MAX_FILE_SIZE, STANDARD_INPUT, read_standard_input

    if source == "-":
        return decode_text(read_standard_input(standard_input()), STANDARD_INPUT, encoding)
    return decode_text(read_file(Path(source), MAX_FILE_SIZE), source, encoding)
