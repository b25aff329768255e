"""A word list from the aligned topics, in which each word carries its translations."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from cardgen.errors import CardgenError
from cardgen.game.rules.variants import USUAL_CELL_COUNT
from cardgen.game.spelling import fold
from cardgen.locales.messages import Message
from cardgen.locales.wording import some
from cardgen.words.lists.wordlist import WordList, bundled_wordlists
from cardgen.words.themes.aligned.finding import (
    Naming,
    UncoveredThemeError,
    named_topics,
    topic_names,
    topics_holding,
)
from cardgen.words.themes.aligned.languages import TOPIC_LANGUAGES, TopicLanguage
from cardgen.words.themes.aligned.table import AlignedTopic, Meaning, all_meanings
from cardgen.words.themes.lexicon import interleave, load_lexicon
from cardgen.words.themes.selection import MAX_WORDS, empty_wordlist, fill


def aligned_wordlist(
    theme: str,
    count: int,
    code: str,
    *,
    at_least: int | None = None,
    like: Sequence[str] = (),
    exclude: Sequence[str] = (),
    kids: bool = False,
    grow: WordList | None = None,
) -> WordList:
    """As `themed_wordlist`, in the language with this code."""
    language = _with_topics(code)
    start = grow or empty_wordlist(theme.strip() or f"like {', '.join(like)}", code)
    related = _related(_known(like, language) or start.words, language)
    if theme.strip():
        namings = named_topics(theme, language)
        rankings = [_best_first(naming, related) for naming in namings]
        notes = _sources(namings, language)
        if language.is_for_children(theme) and not kids:
            notes.append(Message("note.not-only-easy"))
    elif related:
        topics = _leading(related)
        rankings = [[meaning for topic in topics for meaning in topic.meanings]]
        notes = [Message("note.from-topics", topics=[topic.title(code) for topic in topics])]
    else:
        fix = Message("fix.choose-a-topic", topics=topic_names(code))
        raise CardgenError("There is no theme.", fix)
    start = replace(start, language=code, notes=(*start.notes, *notes))
    words = interleave([meaning[code] for meaning in meanings] for meanings in rankings)
    chosen = [meaning for meanings in rankings for meaning in meanings]
    joiner = language.joiners.partition("|")[0]
    fix = Message("fix.join-or-harder-topics" if kids else "fix.join-topics", joiner=joiner)
    if kids:
        easy = {meaning[code] for meaning in chosen if _is_easy(meaning)}
        words = _for_kids(words, easy, code, exclude)
    wordlist = fill(start, words, count, at_least=at_least, exclude=exclude, fix=fix)
    if kids and (harder := [it for it in wordlist.words[len(start.words) :] if it not in easy]):
        note = Message("note.harder-words", words=harder)
        wordlist = replace(wordlist, notes=(*wordlist.notes, note))
    return _with_rows(wordlist, code, chosen)


def _with_topics(code: str) -> TopicLanguage:
    if code not in TOPIC_LANGUAGES:
        known = [f"{it.name} ({it.code})" for it in TOPIC_LANGUAGES.values()]
        fix = Message("fix.language-without-topics")
        if code in {wordlist.language for wordlist in bundled_wordlists()}:
            fix = Message("fix.hint-first", hint=Message("fix.no-theme-in", codes=[code]), fix=fix)
        raise UncoveredThemeError(
            f"There are no themes in the language {code}, only in {', '.join(known)}.", fix
        )
    return TOPIC_LANGUAGES[code]


def _sources(namings: Sequence[Naming], language: TopicLanguage) -> list[Message]:
    """Notes that name the topics, unless the theme is just their titles: an alias may be less."""
    code = language.code
    notes = [
        Message("note.both-first", topic=it.topic.title(code), other=it.narrowing.title(code))
        for it in namings
        if it.narrowing
    ]
    if any(not it.narrowing and not _is_title(it, language) for it in namings):
        notes.append(Message("note.from-topics", topics=[it.topic.title(code) for it in namings]))
    return notes


def _is_title(naming: Naming, language: TopicLanguage) -> bool:
    name, title = map(language.terms, (naming.name, naming.topic.title(language.code)))
    return bool(language.forms(name) & language.forms(title))


def _known(examples: Sequence[str], language: TopicLanguage) -> Sequence[str]:
    if unknown := [word for word in examples if not topics_holding(word, language)]:
        raise CardgenError(
            f"No topic in {language.name} holds the example {some(unknown)}.",
            Message("fix.everyday-examples", language=language.name),
        )
    return examples


def _related(examples: Sequence[str], language: TopicLanguage) -> Counter[AlignedTopic]:
    """How many of the examples each topic holds."""
    return Counter(topic for word in examples for topic in topics_holding(word, language))


def _leading(related: Counter[AlignedTopic]) -> list[AlignedTopic]:
    """The topics that hold more than half as many examples as the best one."""
    most = max(related.values())
    return [topic for topic, held in related.most_common() if 2 * held > most]


def _best_first(naming: Naming, related: Counter[AlignedTopic]) -> list[Meaning]:
    """What both named topics hold, and within that what shares the examples' topics."""
    others, shared = [(other.meanings, held) for other, held in related.items()], naming.shared
    return sorted(
        naming.topic.meanings,
        key=lambda it: (it not in shared, -sum(held for has, held in others if it in has)),
    )


def _for_kids(words: list[str], easy: set[str], code: str, exclude: Sequence[str]) -> list[str]:
    """The easy words, and if they are too few for a board, the most typical of the others."""
    easiest_first = sorted(words, key=lambda word: word not in easy)
    start = empty_wordlist("", code)
    usable = fill(start, easiest_first, MAX_WORDS, at_least=0, exclude=exclude, fix="").words
    return [word for at, word in enumerate(usable) if word in easy or at < USUAL_CELL_COUNT]


def _is_easy(meaning: Meaning) -> bool:
    """A child who knows a thing's name in English would know it in another language."""
    easy = load_lexicon().easy
    return all(word in easy or word.removesuffix("s") in easy for word in meaning["en"].split())


def _with_rows(wordlist: WordList, code: str, chosen: Sequence[Meaning]) -> WordList:
    """A word with two meanings takes the theme's. A grown list keeps the rows that it had."""
    meanings = {fold(it[code]): it for it in reversed([*chosen, *all_meanings().values()])}
    found = ((word, meanings.get(fold(word))) for word in wordlist.words)
    rows = {word: tuple(meaning.items()) for word, meaning in found if meaning}
    return replace(wordlist, rows={**rows, **wordlist.rows})
