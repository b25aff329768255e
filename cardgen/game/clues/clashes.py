"""Words that should not share a board, because a clue for one would give away the other."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from cardgen.game.clues.forms import is_english, makeup, tokens
from cardgen.game.clues.stems import ideographs
from cardgen.game.rules.board import MAX_WORD_LENGTH
from cardgen.game.spelling import bare, fold

# With no dictionary, shorter words turn up inside others mostly by chance.
_SHORTEST_INSIDE = 4
_SHORTEST_REST = 3
# A list may hold thousands of forms of one word, and nobody reads every pair of those.
MAX_PARTNERS = 20


class Clash(NamedTuple):
    """For `inside`, `first` is the word that is inside `second`."""

    kind: Literal["form", "inside"]
    first: str
    second: str
    reason: str


class _Profile(NamedTuple):
    """What a word is a form of, and what it contains."""

    stems: frozenset[str]
    parts: frozenset[str]


def clash(first: str, second: str, language: str | None) -> Clash | None:
    """MOUSE and MICE clash, as do SNOW and SNOWMAN. ANT and ELEPHANT do not."""
    one, other = _profile(first, language), _profile(second, language)
    is_form = not one.stems.isdisjoint(other.stems)
    if not is_form and one.stems.isdisjoint(other.parts) and other.stems.isdisjoint(one.parts):
        return None
    short, long = sorted((first, second), key=lambda word: (len(word), word))
    if is_form:
        return Clash("form", short, long, f"{short} and {long} are forms of one word.")
    if _profile(short, language).stems.isdisjoint(_profile(long, language).parts):
        short, long = long, short
    return Clash("inside", short, long, f"{short} is inside {long}.")


def find_clashes(words: Sequence[str], language: str | None) -> list[Clash]:
    """The clashing pairs, in the list's order. Each stem pairs its first `MAX_PARTNERS` words."""
    profiles = [_profile(word, language) for word in words]
    forms_of: defaultdict[str, list[int]] = defaultdict(list)
    for at, profile in enumerate(profiles):
        for stem in profile.stems:
            forms_of[stem].append(at)
    pairs = {
        (min(at, other), max(at, other))
        for at, profile in enumerate(profiles)
        for piece in profile.stems | profile.parts
        for other in forms_of.get(piece, [])[:MAX_PARTNERS]
        if other != at
    }
    clashes = (clash(words[one], words[other], language) for one, other in sorted(pairs))
    return [found for found in clashes if found]


@lru_cache(maxsize=1 << 15)
def _profile(word: str, language: str | None) -> _Profile:
    folded = fold(word, language)
    words = tokens(folded[:MAX_WORD_LENGTH]) or [folded]
    stems = {"".join(words)}
    count = len(words)
    parts = {"".join(words[at:end]) for at in range(count) for end in range(at + 1, count + 1)}
    # Accents tell words apart in other languages: Spanish AÑO is not ANO.
    if is_english(language) or (language is None and folded == bare(word)):
        made = makeup(word)
        stems.update(stem for stem, is_sure in made.stems.items() if is_sure)
        parts.update(part for part, is_sure in made.parts.items() if is_sure)
        if made.is_known:
            return _Profile(frozenset(stems), frozenset(parts))
    if len(words[-1]) > _SHORTEST_INSIDE:
        stems.add("".join(words).removesuffix("s"))
    if is_english(language):
        parts.update(makeup(word).parts)  # A coinage such as SNOWFORT has only guesses.
    else:
        parts.update(end for each in words for end in _ends(each))
    return _Profile(frozenset(stems), frozenset(parts))


def _ends(word: str) -> list[str]:
    """The starts and ends of a word that could be words of their own."""
    shortest, rest = (1, 1) if ideographs(word) else (_SHORTEST_INSIDE, _SHORTEST_REST)
    lengths = range(shortest, len(word) - rest + 1)
    return [end for length in lengths for end in (word[:length], word[-length:])]
