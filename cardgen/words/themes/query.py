"""From a theme's phrase to the ideas in it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache

from cardgen.errors import CardgenError
from cardgen.game.clues.forms import makeup, uninflected
from cardgen.locales.messages import Message
from cardgen.locales.wording import quoted
from cardgen.words.themes.lexicon import Topic, load_lexicon, term_of
from cardgen.words.themes.vectors import load_index

MAX_THEME_LENGTH = 200
_LONGEST_NAME = 6

_JOINERS = re.compile("and|or|plus|vs|versus|meets")
_PREPOSITIONS = re.compile("of|in|on|at|to|for|from|with|by|about|around|under|into|that|which")
_FILLERS = re.compile(
    f"{_PREPOSITIONS.pattern}|a|an|the|is|are|be|being"
    "|i|you|we|my|our|your|all|some|any|every|do|can|go|going|find|found|see|use|used|live|lives"
    "|things?|stuff|items?|objects?|words?|terms|lists?|themed?|related|kinds?|types?|sorts?"
    "|it|its|this|these|those|they|their|there|what|whats|where|who|how|have|has|might|would"
    "|ways|modes|forms"
)
_NEGATIONS = re.compile("no|not|without|except|excluding")
# These say whom a list is for, or praise it: history for kids is about history.
_ASIDES = re.compile(
    "kids|children|boys?|girls?|lovers?|fans?"
    "|fun|famous|favou?rite|common|popular|classic|basic|great|best|cool|little|first"
)
# These frame a theme and are not its subject: a pirate party is about pirates.
_FRAMES = re.compile(
    "party|day|night|week|weekend|time|times|era|age|life|world|class|lesson|unit|club|trip|visit"
    "|vocabulary|culture|traditional|modern|grade|year|season|equipment|gear|supplies|making|parts"
    "|history|[0-9].*|month|morning|afternoon|evening|skills|facts|ideas|basics|study|studies"
    "|project|topic|gone|learning|intro|introduction|everyday|vacation|getaway|lessons|practice"
    "|living|rides?"
)
# These set the scene for a narrower idea: a ski village is mostly about skiing.
_SETTINGS = re.compile(
    "village|town|city|street|country|kingdom|land|house|home|room|building|school|cent(er|re)"
    "|museum|shop|store|market|factory|workshop|lab|park|camp|fair|festival|celebration|show"
    "|competition|contest|game|journey|holiday|tour|travel|expedition|adventure|story|tale|work"
)


@dataclass(frozen=True)
class Idea:
    """A term of the index, and the topic that it names if there is one."""

    term: str
    topic: Topic | None = None

    @property
    def is_setting(self) -> bool:
        return bool(_SETTINGS.fullmatch(self.term.removesuffix("s")))


def parse_theme(theme: str) -> list[list[Idea]]:
    """The parts joined by "and", each as its ideas: [[medieval, market], [pirates]]."""
    if len(theme) > MAX_THEME_LENGTH:
        raise CardgenError(
            f"The theme is longer than the limit of {MAX_THEME_LENGTH} characters.",
            Message("fix.shorter-theme"),
        )
    parts: list[list[str]] = [[]]
    for phrase in _phrases(term_of(re.sub("[,;&+/]", " and ", theme)).split()):
        if _JOINERS.fullmatch(phrase):
            parts.append([])
        elif _NEGATIONS.fullmatch(phrase):
            raise CardgenError(
                f"A theme cannot leave things out, as {quoted(phrase)} does here.",
                Message("fix.exclude-instead"),
            )
        else:
            parts[-1].append(phrase)
    subjects = [subject for part in parts if (subject := _subject(part))]
    if not subjects:
        raise _unknown(theme)
    return [[_idea(phrase) for phrase in subject] for subject in subjects]


def known_term(phrase: str) -> str | None:
    """The phrase as the index has it, or else the word that it is a form of."""
    term = term_of(phrase)
    # The longest base first: "races" is from race, and not from rac.
    bases = sorted(uninflected(term), key=lambda base: -len(base))
    forms = (term, *bases, *makeup(term).stems, term.replace(" ", ""))
    return next((form for form in forms if form in load_index()), None)


def _phrases(words: Sequence[str]) -> Iterator[str]:
    """The words, with those that make one name kept together: new york, rock and roll."""
    while words:
        lengths = range(min(len(words), _LONGEST_NAME), 1, -1)
        length = next((n for n in lengths if _is_name(words[:n]) and not _steals(words, n)), 1)
        yield " ".join(words[:length])
        words = words[length:]


def _steals(words: Sequence[str], length: int) -> bool:
    """Whether the first words cut into a topic's name, as "the wild" does in "the wild west"."""
    return any(
        _FILLERS.fullmatch(words[start - 1]) and _topic(" ".join(words[start:end]))
        for start in range(1, length)
        for end in range(length + 1, min(len(words), start + _LONGEST_NAME) + 1)
    )


def _is_name(words: Sequence[str]) -> bool:
    phrase = " ".join(words)
    if _topic(phrase):
        return True
    head = _topic(words[-1])
    # The dictionary has "desert plant", but the lexicon knows better which plants those are.
    is_described = _FILLERS.fullmatch(words[0]) or (head and head.is_kind)
    return not is_described and any(form in load_index() for form in (phrase, *uninflected(phrase)))


def _subject(phrases: Sequence[str]) -> list[str]:
    """The phrases that matter, with the head last: "animals of the desert" are desert animals."""
    cut = next((at for at, word in enumerate(phrases) if _PREPOSITIONS.fullmatch(word)), 0)
    phrases = [*phrases[cut:], *phrases[:cut]]
    content = [phrase for phrase in phrases if not _FILLERS.fullmatch(phrase)]
    plain = [phrase for phrase in content if not _ASIDES.fullmatch(phrase)]
    unframed = [phrase for phrase in plain if not _FRAMES.fullmatch(phrase) or _is_era(phrase)]
    return unframed or plain or content or [phrase for phrase in phrases if _topic(phrase)]


def _is_era(phrase: str) -> bool:
    return phrase[0].isdigit() and bool(_topic(phrase))


def _idea(phrase: str) -> Idea:
    topic, term = _topic(phrase), known_term(phrase)
    if topic:
        return Idea(term or term_of(topic.name), topic)
    if term:
        return Idea(term)
    raise _unknown(phrase)


def _topic(phrase: str) -> Topic | None:
    plurals = (f"{phrase}s", f"{phrase}es", re.sub("y$", "ies", phrase))
    singulars = uninflected(phrase) if phrase.endswith("s") else []
    forms = (form.replace(" ", "") for form in (phrase, *singulars, *plurals))
    topics = _topics_by_letters()
    return next((topics[form] for form in forms if form in topics), None)


@cache
def _topics_by_letters() -> dict[str, Topic]:
    """People write super heroes and fairytales too."""
    return {name.replace(" ", ""): topic for name, topic in _topics_by_name().items()}


@cache
def _topics_by_name() -> dict[str, Topic]:
    topics = load_lexicon().topics
    return {term_of(name): topic for topic in topics for name in topic.names}


def _unknown(phrase: str) -> CardgenError:
    nearest = get_close_matches(phrase, _topics_by_name(), n=1, cutoff=0.8)
    return CardgenError(
        f"cardgen does not know the theme {quoted(phrase)}.",
        f"Did you mean {nearest[0]}?" if nearest else Message("fix.other-theme"),
    )
