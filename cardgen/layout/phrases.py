"""A layout's printed phrases."""

import re
from collections.abc import Mapping
from typing import Any

from cardgen.errors import CardgenError, suggest
from cardgen.files.fields import FieldError

MAX_PHRASE_LENGTH = 4000
PLACEHOLDER = re.compile(r"\{(\w+)\}")

# Nothing prints these, but layouts and manifests may hold them.
_RETIRED = ("clues", "fronts", "backs")
# A layout that rewords a phrase, and not those that say the same elsewhere, rewords them too.
# So one that translates the rules never shows them in English.
_FOLLOWERS = {
    "duet_rules": ("duet_pencil_rules", "duet_short_rules"),
    "classic_rules": ("classic_pencil_rules", "classic_short_rules"),
    "finish_tent": ("fold_unseen", "cut_unseen"),
}


def checked_phrases(given: Mapping[str, Any], usual: Mapping[str, str]) -> dict[str, str]:
    """The phrases to print. The default layout's, the `usual` ones, say which there are."""
    phrases = {name: phrase for name, phrase in given.items() if name not in _RETIRED}
    for name, phrase in phrases.items():
        if name not in usual:
            raise FieldError("unknown", "phrases", name)
        if not isinstance(phrase, str):
            raise FieldError("wrong", "phrases", name)
        if refusal := _refusal(phrase, PLACEHOLDER.findall(usual[name])):
            raise FieldError("wrong", "phrases", name, refusal=refusal)
    return phrases | {
        follower: phrases[leader]
        for leader, followers in _FOLLOWERS.items()
        for follower in followers
        if phrases[leader].split() != usual[leader].split() and phrases[follower] == usual[follower]
    }


def _refusal(phrase: str, placeholders: list[str]) -> CardgenError | None:
    if unknown := [found for found in PLACEHOLDER.findall(phrase) if found not in placeholders]:
        fix = suggest(unknown[0], placeholders) if placeholders else "This phrase takes none."
        return CardgenError(f"there is no placeholder {{{unknown[0]}}}.", fix)
    if len(phrase) > MAX_PHRASE_LENGTH:
        return CardgenError(f"this is over {MAX_PHRASE_LENGTH:,} characters.", "Shorten it.")
    return None
