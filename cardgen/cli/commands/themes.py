"""`cardgen words new`: a word list for a theme."""

import os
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
        'words new "la cocina" --language es',
        'words new "Moomins" --endpoint http://localhost:8080/v1 --model NAME',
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
    help="Words to leave out: a,b,c, a file of them, or an earlier run's manifest.",
)
@click.option("--kids", is_flag=True, help="Keep to easy words.")
@click.option("--grow", metavar="LIST", help="Start from this list's words, and add to them.")
@click.option("--column", metavar="NAME", help="Where the words are in the --grow list.")
@click.option("--from", "text", metavar="FILE", help="Pick words from this text; - reads input.")
@click.option(
    "--language", metavar="TAG", help="The language of the theme or the --from text, such as de."
)
@separator_option
@click.option("--encoding", metavar="NAME", help="The encoding of the --from or --grow file.")
@click.option(
    "--endpoint",
    metavar="URL",
    help="Ask your own language model, at this server for the OpenAI chat protocol. "
    "A key is read from CARDGEN_API_KEY.",
)
@click.option("--model", metavar="NAME", help="The model to ask at the --endpoint.")
@click.option(
    "--timeout",
    type=float,
    default=180,
    show_default=True,
    metavar="SECONDS",
    help="How long to wait for the model's whole reply.",
)
def new(theme: tuple[str, ...], output: str | None, **fields: Any) -> None:
    """Make a word list for a theme, or from a text.

    THEME is any ordinary English phrase: a place, a job, a film, or two themes joined by "and".
    With --language it is an everyday topic in that language. A theme with few good words gives a
    shorter list, never a padded one.

    All this is offline. Only --endpoint asks a model, which takes any theme in any language.
    """
    from cardgen.app.lists.inventing import Wish, new_list

    wish = Wish(theme=" ".join(theme), output=output, is_saved=output != "-", **fields)
    wordlist, messages = new_list(wish, standard_input(), os.environ)
    say(messages)
    if not wish.is_saved:
        say_words(wordlist.words)
