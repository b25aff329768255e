"""Refusing a theme that cardgen has no words for, with the nearest that it has."""

from difflib import get_close_matches

from cardgen.errors import CardgenError
from cardgen.locales.messages import Message
from cardgen.locales.wording import quoted
from cardgen.words.themes.lexicon import load_lexicon, term_of, topic_named, topics_by_name
from cardgen.words.themes.named.directory import find_name, name_directory, name_key
from cardgen.words.themes.named.entries import names_holding
from cardgen.words.themes.vectors import load_index

_MOST_OFFERED = 4
_LEAST_LIKENESS = 0.85


def unknown_theme(phrase: str) -> CardgenError:
    """The error for a phrase, which is spelled as `term_of` gives it."""
    name = find_name(phrase)
    ways_on = Message("fix.other-theme")
    if nearest := name.nearest if name else _related(phrase):
        fix = Message("fix.nearest-themes", nearest=nearest[:_MOST_OFFERED], fix=ways_on)
    elif meant := _respelled(phrase):
        fix = Message("fix.respelled-theme", theme=meant, fix=ways_on)
    else:
        fix = Message("fix.no-near-theme", fix=ways_on)
    if name:
        return CardgenError(f"cardgen has no list for {quoted(name.title)}.", fix)
    return CardgenError(f"cardgen does not know the theme {quoted(phrase)}.", fix)


def _related(phrase: str) -> tuple[str, ...]:
    """The lists and topics that hold the phrase, and those that it lies in or mentions."""
    index = load_index()
    names = names_holding([phrase])
    holders = [name.title for name in names if name.kind == "place"]
    for topic in load_lexicon().topics:
        if not topic.is_kind and phrase in map(str.lower, topic.words):
            holders.append(topic.name)
    terms = [*sorted(index.links(phrase)), *phrase.split()]
    # A place's links are its country, but also "city" and "river".
    wider = [_covered(term) for term in terms if index.is_name(term) or find_name(term)]
    # Tasmania is in the list of Looney Tunes, but is nearer to Australia.
    related = [*holders, *filter(None, wider)] or [name.title for name in names]
    return tuple(dict.fromkeys(related))


def _covered(term: str) -> str | None:
    if topic := topic_named(term):
        return topic.name
    name = find_name(term)
    return name.title if name and name.has_list and not name.is_ordinary else None


def _respelled(phrase: str) -> str | None:
    themes = {key: name.title for key, name in name_directory().items() if name.has_list}
    themes |= {name_key(name): term_of(name) for name in topics_by_name()}
    close = get_close_matches(name_key(phrase), themes, n=1, cutoff=_LEAST_LIKENESS)
    return themes[close[0]] if close else None
