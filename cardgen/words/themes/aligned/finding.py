"""From a theme as it was typed to the topics that it names."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from cardgen.errors import CardgenError
from cardgen.game.spelling import spelled_out
from cardgen.locales.messages import Message
from cardgen.locales.wording import quoted
from cardgen.words.themes.aligned.languages import TOPIC_LANGUAGES, TopicLanguage, plain_text
from cardgen.words.themes.aligned.table import AlignedTopic, Meaning, aligned_topics
from cardgen.words.themes.length import MAX_THEME_LENGTH, check_theme_length

_ENGLISH = TOPIC_LANGUAGES["en"]
_STEADY_LETTERS = 3
_MOST_NEAREST = 4
_LEAST_LIKENESS = 0.75
# Two topics that share fewer words have only a chance in common.
_FEWEST_SHARED = 5
_MOST_TERMS_OF_PAIR = 4

_Terms = tuple[str, ...]


class UncoveredThemeError(CardgenError):
    """No topic of the language covers the theme."""


class Naming(NamedTuple):
    """A topic, and the `name` that it was found by. A second topic may be its `narrowing`."""

    topic: AlignedTopic
    name: str
    narrowing: AlignedTopic | None = None

    @property
    def shared(self) -> list[Meaning]:
        """The meanings that are in both topics."""
        others = self.narrowing.meanings if self.narrowing else []
        return [meaning for meaning in self.topic.meanings if meaning in others]


def topic_names(language: str) -> list[str]:
    """Every topic's usual name, in alphabetical order but for articles."""
    titles = (topic.title(language) for topic in aligned_topics())
    return sorted(titles, key=TOPIC_LANGUAGES[language].terms)


def named_topics(theme: str, language: TopicLanguage) -> list[Naming]:
    """The topic that the theme names, or those that it joins with "and"."""
    check_theme_length(theme)
    topics, rest = _read(theme, language)
    if rest is None:
        return topics
    topics, rest_in_english = _read(theme, _ENGLISH)
    if rest_in_english is None:
        return topics
    joints = language.joints(rest) if language.has_spaces else []
    part = rest[: joints[0].start()] if joints else rest
    raise _uncovered(part.strip() or theme, language)


def topic_language(theme: str) -> str | None:
    """The language of a theme such as "la cocina"; None if it names no topic, or an English one.

    Of several, it is the first that has the very name, article and all.
    """
    if len(theme) > MAX_THEME_LENGTH:
        return None
    codes = [code for code, it in TOPIC_LANGUAGES.items() if _read(theme, it)[1] is None]
    if _ENGLISH.code in codes:
        return None
    exact = (code for code in codes if plain_text(theme) in _plain_names(TOPIC_LANGUAGES[code]))
    return next(exact, codes[0]) if codes else None


def topics_holding(word: str, language: TopicLanguage) -> list[AlignedTopic]:
    """The topics that have the word or a form of it, first those of which it is most typical."""
    forms = language.forms(language.terms(word))
    places = [found for form in forms for found in _places(language).get(form, ())]
    places.sort(key=lambda found: (found[0], found[1].title(language.code)))
    return list(dict.fromkeys(topic for _, topic in places))


def _read(theme: str, language: TopicLanguage) -> tuple[list[Naming], str | None]:
    """The topics at the start of the theme, and whatever follows them that names none."""
    if naming := _named(theme, language):
        return [naming], None
    # The longest name first, since one may hold an "and" of its own.
    for joint in reversed(language.joints(theme)):
        if naming := _named(theme[: joint.start()], language):
            rest = theme[joint.end() :]
            others, unread = _read(rest, language) if rest.strip() else ([], None)
            return [naming, *others], unread
    return [], theme


def _named(phrase: str, language: TopicLanguage) -> Naming | None:
    # An umlaut that was typed counts first: Küchen are not Kuchen.
    spellings = dict.fromkeys(map(language.terms, (spelled_out(phrase), phrase)))
    whole = (_with_terms(terms, language) for terms in spellings if terms)
    return next(filter(None, whole), None) or _pair(phrase, language)


def _pair(phrase: str, language: TopicLanguage) -> Naming | None:
    """Two topics with no "and" between them, which share some words: ropa de invierno."""
    terms = language.terms(phrase)
    if not language.has_spaces:
        terms = tuple(filter(None, "".join(terms).split("の")))
    if len(terms) > _MOST_TERMS_OF_PAIR or (language.has_spaces and language.joints(phrase)):
        return None
    for cut in range(1, len(terms)):
        first, second = _with_terms(terms[:cut], language), _with_terms(terms[cut:], language)
        if first and second and first.topic is not second.topic:
            pair = first._replace(narrowing=second.topic)
            if len(pair.shared) >= _FEWEST_SHARED:
                return pair
    return None


def _with_terms(terms: _Terms, language: TopicLanguage) -> Naming | None:
    # Endings leave a word's start alone, and parsing every name would slow English themes down.
    start, names = terms[0][:_STEADY_LETTERS], _plain_names(language)
    namings = {language.terms(name): it for name, it in names.items() if start in name}
    forms = language.forms(terms)
    inflected = (it for name, it in namings.items() if forms & language.forms(name))
    return namings.get(terms) or next(inflected, None)


@cache
def _plain_names(language: TopicLanguage) -> dict[str, Naming]:
    """Küche is there as kuche and as kueche."""
    titled = {topic.title(_ENGLISH.code): topic for topic in aligned_topics()}
    plain: dict[str, Naming] = {}
    for topic in aligned_topics():
        names = topic.names[language.code]
        namings = [Naming(topic, it, titled.get(topic.narrowings.get(it, ""))) for it in names]
        row = ",".join(names)
        for spelling in dict.fromkeys((row.lower(), spelled_out(row))):
            plain.update(zip(plain_text(spelling).split(","), namings, strict=True))
    return plain


@cache
def _places(language: TopicLanguage) -> dict[_Terms, list[tuple[int, AlignedTopic]]]:
    """For each form of a word, its place in each topic that has it."""
    places: dict[_Terms, list[tuple[int, AlignedTopic]]] = {}
    for topic in aligned_topics():
        for place, meaning in enumerate(topic.meanings):
            for form in language.forms(language.terms(meaning[language.code])):
                places.setdefault(form, []).append((place, topic))
    return places


def _nearest(phrase: str, language: TopicLanguage) -> Iterator[AlignedTopic]:
    """Topics that border on the phrase, hold it, are spelled like it, or suit a word of it."""
    names = _plain_names(language)
    by_name = {" ".join(language.terms(name)): it.topic for name, it in names.items()}
    terms = language.terms(phrase)
    text = " ".join(terms)
    for topic in aligned_topics():
        near = map(language.terms, topic.neighbours[language.code])
        if any(language.forms(terms) & language.forms(name) for name in near):
            yield topic
    yield from topics_holding(phrase, language)
    yield from (by_name[name] for name in get_close_matches(text, by_name, cutoff=_LEAST_LIKENESS))
    if not language.has_spaces:
        terms = tuple(name for name in by_name if name in text)
    yield from (it.topic for term in terms if (it := _named(term, language)))
    yield from (topic for term in terms for topic in topics_holding(term, language))


def _uncovered(phrase: str, language: TopicLanguage) -> UncoveredThemeError:
    code = language.code
    nearest = [topic.title(code) for topic in dict.fromkeys(_nearest(phrase, language))]
    fix = Message("fix.choose-a-topic", topics=topic_names(code))
    if nearest:
        fix = Message("fix.nearest-topics", nearest=nearest[:_MOST_NEAREST], fix=fix)
    kind = "with translations" if language is _ENGLISH else f"in {language.name}"
    return UncoveredThemeError(f"No topic {kind} covers {quoted(phrase)}.", fix)
