"""English prefixes and suffixes, and how a word is spelled when it takes one."""

import re
from collections.abc import Iterator

# Inflections, with the parts of speech that take them.
INFLECTIONS = {"s": "nv", "ed": "v", "ing": "v", "er": "ar", "est": "ar"}
# These leave the sound of their base alone.
NEUTRAL_SUFFIXES = frozenset(
    """s ed ing er est y ie ey o ly ness less ful ish like ment ship hood dom ward wards wise some
    able ably ally en let ling ery ry or ess ress ist ism ize ise age ette ee ous ster th fold most
    sy sie kin
    """.split()  # noqa: SIM905
)
# These move the stress, and may replace the last letters of their base.
LEARNED_SUFFIXES = frozenset(
    """al ial ual ar an ian ean ese ic ical ics tic atic ion tion ation ition ication ity ety ty cy
    acy ive ative itive ous ious eous uous ant ent ance ence ancy ency ary ory atory ure ature ate
    ify ist ism ize ise ible ine ite oid eer ier ia arian arium orium esque ade itude ular ology
    """.split()  # noqa: SIM905
)
SUFFIXES = NEUTRAL_SUFFIXES | LEARNED_SUFFIXES
REPLACED_ENDINGS = ("", "e", "y", "a", "o", "um", "us", "is", "ia", "ic", "ate", "te", "t", "s")
# Few speakers hear "plain" in "explain", so a link through one of these is never sure.
FADED_PREFIXES = frozenset({"ab", "ad", "com", "con", "ex", "para", "per", "pro", "sur"})
PREFIXES = FADED_PREFIXES | frozenset(
    """a anti be bi bio co de dis eco em en fore geo hyper il im in inter ir mal mega mid mis mono
    multi neo non on poly pre re semi sub tele trans tri ultra un uni
    """.split()  # noqa: SIM905
)
# Suffixes that began as the word they look like, so a table may count them as that word.
WORDLIKE_SUFFIXES = frozenset({"ship", "hood", "ward", "some", "less", "like", "wise", "fold"})

# Letters that a word has in one country or age, and what stands for them in another.
_RESPELLINGS = [
    pair.split(">")
    for pair in """our>or re>er is>iz ys>yz ae>e oe>e ll>l ce>se ey>ay ou>o ou>u y>i ie>y ph>f
    k>c e> ue> me> ugh> ugh>w que>ck""".split()  # noqa: SIM905
]
_SHORT_SYLLABLE = re.compile("(qu|y?[^aeiouy]*)[aeiou][^aeiouwxy]")
_MAY_DOUBLE = re.compile(".*(qu|[^aeiou])[aeiou][^aeiouwxy]")


def suffixed(base: str, suffix: str) -> set[str]:
    """The spellings that the usual rules allow: hop makes hopping, never hoping."""
    after_y = {base[:-1] + "i" + suffix} if re.search("[^aeiou]y$", base) else set()
    if suffix == "s":
        plurals = {base + "es"} if re.search("(s|x|z|ch|sh|o|i)$", base) else set()
        return plurals | {base + "s"} | {form[:-1] + "es" for form in after_y}
    if suffix[0] not in "aeiouy":
        shortened = {base[:-1] + "y"} if suffix == "ly" and base.endswith(("le", "ll")) else set()
        # Wisdom, truly, judgment.
        clipped = {base.removesuffix("e") + suffix} if suffix in ("dom", "ly", "ment") else set()
        return {base + suffix} | after_y | shortened | clipped
    if base.endswith("e"):
        kept = {base + suffix} if base[-2] in "eoycg" or suffix[0] in "ao" else set()
        return {base[:-1] + suffix} | kept
    doubled = {base + base[-1] + suffix} if _MAY_DOUBLE.fullmatch(base) else set()
    if base.endswith("c"):
        doubled.add(base + "k" + suffix)
    if _SHORT_SYLLABLE.fullmatch(base):
        return doubled or {base + suffix}
    return {base + suffix} | doubled | after_y


def neutral_bases(word: str) -> Iterator[tuple[str, str]]:
    """Each base and neutral suffix that would spell the word."""
    for cut in range(2, len(word)):
        if (suffix := word[cut:]) in NEUTRAL_SUFFIXES:
            stem = word[:cut]
            restored = (stem + "e", stem + "le", stem + "l", stem[:-1] + "y", stem[:-2] + "y")
            for base in {stem, stem[:-1], *restored}:
                if len(base) > 1 and word in suffixed(base, suffix):
                    yield base, suffix


def learned_bases(word: str) -> Iterator[str]:
    for cut in range(3, len(word)):
        if word[cut:] in LEARNED_SUFFIXES:
            yield from (word[:cut] + ending for ending in REPLACED_ENDINGS)


def is_respelling(first: str, second: str) -> bool:
    """Whether two synonyms differ only as colour and color do."""
    return any(
        word[:at] + new + word[at + len(old) :] == other
        for word, other in ((first, second), (second, first))
        for old, new in _RESPELLINGS
        for at in range(1, len(word))
        if word.startswith(old, at)
    )
