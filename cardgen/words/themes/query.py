"""From a theme's phrase to the phrases in it that matter."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardgen.errors import CardgenError
from cardgen.game.clues.forms import makeup, uninflected
from cardgen.locales.messages import Message
from cardgen.locales.wording import quoted
from cardgen.words.themes.length import check_theme_length
from cardgen.words.themes.lexicon import ARTICLES, Topic, term_of, theme_words, topic_named
from cardgen.words.themes.named.directory import find_name
from cardgen.words.themes.vectors import load_index

_LONGEST_NAME = 9

_JOINERS = re.compile("and|or|plus|vs|versus|meets")
_PREPOSITIONS = re.compile("of|in|on|at|to|for|from|with|by|about|around|under|into|that|which")
_FILLERS = re.compile(
    f"{_PREPOSITIONS.pattern}|a|an|the|is|are|be|being"
    "|i|you|we|my|our|your|all|some|any|every|do|can|go|going|find|found|see|use|used|live|lives"
    "|things?|stuff|items?|objects?|words?|terms|lists?|themed?|related|kinds?|types?|sorts?"
    "|it|its|this|these|those|they|their|there|what|whats|where|who|how|have|has|might|would"
    "|ways|modes|forms"
    # These carry an everyday phrase and say little themselves: "getting a haircut".
    "|keep|keeping|get|getting|stay|staying|doing|having|taking|out"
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


def is_setting(term: str) -> bool:
    return bool(_SETTINGS.fullmatch(term.removesuffix("s")))


def split_theme(theme: str) -> list[list[str]]:
    """The parts joined by "and", each as its phrases: [[a, market, in, new york], [pirates]]."""
    check_theme_length(theme)
    parts: list[list[str]] = [[]]
    for phrase in _phrases(theme_words(theme)):
        if _JOINERS.fullmatch(phrase):
            parts.append([])
        elif _NEGATIONS.fullmatch(phrase):
            raise CardgenError(
                f"A theme cannot leave things out, as {quoted(phrase)} does here.",
                Message("fix.exclude-instead"),
            )
        else:
            parts[-1].append(phrase)
    return parts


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
        _FILLERS.fullmatch(words[start - 1]) and topic_named(" ".join(words[start:end]))
        for start in range(1, length)
        for end in range(length + 1, min(len(words), start + _LONGEST_NAME) + 1)
    )


def _is_name(words: Sequence[str]) -> bool:
    phrase = " ".join(words)
    # The directory ignores articles, and would take in any that stand beside a name.
    if topic_named(phrase) or (ARTICLES.isdisjoint((words[0], words[-1])) and find_name(phrase)):
        return True
    head = topic_named(words[-1])
    # The dictionary has "desert plant", but the lexicon knows better which plants those are.
    is_described = _FILLERS.fullmatch(words[0]) or (head and head.is_kind)
    return not is_described and any(form in load_index() for form in (phrase, *uninflected(phrase)))


def subject_of(phrases: Sequence[str]) -> list[str]:
    """The phrases that matter, with the head last: "animals of the desert" are desert animals."""
    cut = next((at for at, word in enumerate(phrases) if _PREPOSITIONS.fullmatch(word)), 0)
    phrases = [*phrases[cut:], *phrases[:cut]]
    content = [phrase for phrase in phrases if not _FILLERS.fullmatch(phrase)]
    plain = [phrase for phrase in content if not _ASIDES.fullmatch(phrase)]
    unframed = [phrase for phrase in plain if not _FRAMES.fullmatch(phrase) or _is_era(phrase)]
    return unframed or plain or content or [phrase for phrase in phrases if topic_named(phrase)]


def _is_era(phrase: str) -> bool:
    return phrase[0].isdigit() and bool(topic_named(phrase))
