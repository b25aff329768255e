"""A word list for any theme, in any language, from the user's model."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from babel import Locale, UnknownLocaleError

from cardgen.errors import CardgenError, collected_messages
from cardgen.game.rules.board import MAX_WORD_LENGTH
from cardgen.locales.messages import Message
from cardgen.locales.tags import language_code, language_tag
from cardgen.locales.wording import quoted
from cardgen.words.lists.wordlist import WordList
from cardgen.words.themes.model.answer import listed_entries, suits_card
from cardgen.words.themes.model.chat import ChatModel, ask_model
from cardgen.words.themes.selection import fill

# Repeats and clashes cost some words, so more are asked for.
_SPARE_SHARE, _SPARE_WORDS = 0.3, 5
# A small model has room for little more. The rest are left out of its answer afterwards.
_MOST_NAMED = 100
# Each is compared with every word that has been taken.
_MOST_ENTRIES = 5_000


def model_wordlist(
    model: ChatModel,
    start: WordList,
    theme: str,
    count: int,
    *,
    like: Sequence[str] = (),
    exclude: Sequence[str] = (),
    kids: bool = False,
    language: str | None = None,
) -> WordList:
    """`start`, filled up to `count` with the model's words, by default in the theme's language."""
    examples = like or start.words
    if not theme.strip() and not examples:
        raise CardgenError("There is no theme.", Message("fix.name-a-theme"))
    tag = language or start.language
    wanted = round((count - len(start.words)) * (1 + _SPARE_SHARE)) + _SPARE_WORDS
    prompt = _prompt(theme, wanted, examples, [*start.words, *exclude], kids, tag)
    start = replace(start, language=language_tag(tag) if tag else None)
    with collected_messages() as notes:
        words = _offered(model, prompt, wanted, notes)
        fix = Message("fix.ask-again")
        wordlist = fill(start, words, count, at_least=None, exclude=exclude, fix=fix)
    return replace(wordlist, notes=(*wordlist.notes, *notes))


def _offered(model: ChatModel, prompt: str, wanted: int, notes: list[Message]) -> Iterator[str]:
    """A generator, so that nothing is asked for a count that will be refused."""
    # A small model may never end a string; one that is stopped here is too long, and is dropped.
    word = {"type": "string", "maxLength": MAX_WORD_LENGTH + 1}
    # There is no least number of items, which would make it repeat itself.
    words = {"type": "array", "items": word, "maxItems": wanted}
    schema = {
        "type": "object",
        "properties": {"words": words},
        "required": ["words"],
        "additionalProperties": False,
    }
    entries = listed_entries(ask_model(model, prompt, schema))[:_MOST_ENTRIES]
    if not entries:
        raise CardgenError(
            f"The answer of {quoted(model.name)} is malformed, and holds no list of words.",
            Message("fix.ask-again"),
        )
    fit = [entry for entry in entries if suits_card(entry) and not model.endpoint.shows_key(entry)]
    if len(fit) < len(entries):
        notes.append(Message("note.unfit-entries", unfit=len(entries) - len(fit), of=len(entries)))
    yield from dict.fromkeys(fit)


def _prompt(
    theme: str,
    wanted: int,
    examples: Sequence[str],
    unwanted: Sequence[str],
    kids: bool,
    tag: str | None,
) -> str:
    tongue = _language_name(tag) if tag else "the language of the theme or the examples"
    lines = [
        f"List {wanted} different words for the cards of a word game like Codenames.",
        theme.strip() and f"The theme is: {theme.strip()}",
        examples and f"They should be like these examples: {_named(examples)}",
        f"Write them in {tongue}.",
        "Give well-known, family-friendly nouns or names, the most typical first.",
        "Each is one word in its dictionary form, with no article; a name may be a short phrase.",
        kids and "Use only easy words that a child of seven knows.",
        unwanted and f"Leave out these: {_named(unwanted)}",
        'Answer only with a JSON object whose key "words" holds an array of strings.',
    ]
    return "\n".join(line for line in lines if isinstance(line, str) and line)


def _named(words: Sequence[str]) -> str:
    return json.dumps(words[:_MOST_NAMED], ensure_ascii=False)


def _language_name(tag: str) -> str:
    """'Portuguese (Brazil)' for pt-BR."""
    code = language_code(tag)
    if not code:
        raise CardgenError(f"{quoted(tag)} is not a language.", "Give a code such as en, de or tr.")
    for name in (tag, language_tag(tag) or code, code):
        try:
            return Locale.parse(name.replace("-", "_")).english_name or code
        except (ValueError, UnknownLocaleError):
            continue
    return f"the language whose BCP 47 tag is {tag}"
