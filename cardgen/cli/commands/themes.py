"""`cardgen words new`: a word list for a theme."""

from typing import Any

import click

from cardgen.cli.listoptions import separator_option, split_at_commas
from cardgen.cli.options import examples
from cardgen.cli.terminal.console import say, say_words, standard_input
from cardgen.defaults import USUAL_THEME_WORDS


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
    help=f"Words in the list.  [default: {USUAL_THEME_WORDS}, or that many more with --grow]",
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
@click.option("--from", "text", metavar="FILE", help="Pick words from this text; - reads input.")
@click.option("--language", metavar="CODE", help="The language of the --from text, such as de.")
@separator_option
@click.option("--encoding", metavar="NAME", help="The encoding of the --from or --grow file.")
def new(theme: tuple[str, ...], output: str | None, **fields: Any) -> None:
    """Make a word list for a theme, offline.

    THEME is any ordinary English phrase: a place, a job, a holiday, or two themes joined by "and".
    A theme with few good words gives a shorter list, never a padded one.
    """
    from cardgen.app.lists.inventing import Wish, new_list

    wish = Wish(theme=" ".join(theme), output=output, is_saved=output != "-", **fields)
    wordlist, messages = new_list(wish, standard_input())
    say(messages)
    if not wish.is_saved:
        say_words(wordlist.words)
