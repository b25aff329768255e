"""What each part of a theme asks for: the list of a name, or words for some ideas.

Only a topic or a list that is asked for by its name goes without a note.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.locales.messages import Message
from cardgen.words.themes.lexicon import ARTICLES, term_of, topic_named
from cardgen.words.themes.named.directory import Name, find_name
from cardgen.words.themes.query import Idea, is_setting, known_term, split_theme, subject_of
from cardgen.words.themes.refusal import unknown_theme
from cardgen.words.themes.vectors import load_index

# What people call each kind of title: "Cars movie", "the Friends TV show".
_MEDIA = {
    "book": re.compile("(comic )?books?|novels?|comics?"),
    "film": re.compile("films?|movies?"),
    "game": re.compile("(video )?games?"),
    "show": re.compile("(tv )?(shows?|series)|tv|sitcom|cartoons?|anime|manga"),
}
# Beside a title, these ask for nothing narrower than the title.
_ABOUT_A_TITLE = re.compile(
    "|".join(medium.pattern for medium in _MEDIA.values())
    + "|characters|names|universe|franchise|saga|trilogy|fandom|quiz|trivia|birthday( party)?"
)


@dataclass(frozen=True)
class Part:
    """One of the themes that "and" joins. It has a `name` or else `ideas`."""

    name: Name | None = None
    ideas: tuple[Idea, ...] = ()
    note: Message | None = None


def read_theme(theme: str) -> list[Part]:
    """Zelda and haunted castles are two parts: a name, and the ideas haunted and castles."""
    parts = [phrases for phrases in split_theme(theme) if subject_of(phrases)]
    if not parts:
        raise unknown_theme(term_of(theme))
    if parts[1:]:
        return [_read_part(phrases, " ".join(phrases)) for phrases in parts]
    return [_read_part(parts[0], theme, has_capital=theme != theme.lower())]


def _read_part(phrases: Sequence[str], typed: str, *, has_capital: bool = False) -> Part:
    subject = subject_of(phrases)
    is_whole = len(subject) == sum(phrase not in ARTICLES for phrase in phrases)
    core = [phrase for phrase in subject if not _ABOUT_A_TITLE.fullmatch(phrase)] or subject
    name = _name_meant(core, subject, stands_out=has_capital and is_whole and not subject[1:])
    if name is None:
        ideas = _ideas(subject)
        return Part(ideas=ideas, note=_general_note(ideas, subject, typed, is_whole=is_whole))
    if not name.has_list:
        raise unknown_theme(name.title)
    # Hannah Montana is not about Montana.
    if any(_is_stranger(phrase) for phrase in core):
        raise unknown_theme(" ".join(core))
    return Part(name, note=_named_note(name, core, typed))


def _name_meant(core: Sequence[str], subject: Sequence[str], *, stands_out: bool) -> Name | None:
    """The last name among the phrases, unless it is meant as ordinary words: "frozen food"."""
    names = {phrase: name for phrase in core if (name := find_name(phrase))}
    for phrase, name in reversed(names.items()):
        if topic_named(phrase):
            # Cars, "cars movie" and "Pixar cars" are the film, and cars are not.
            is_marked = stands_out or _has_medium(name, subject) or len(names) > 1
            is_meant = name.has_list and is_marked and len(names) == len(core)
        elif name.kind == "place" and _is_plain_subject(core[-1]):
            # The place only describes Kenya animals and Brussels sprouts.
            is_meant = not known_term(phrase)
        else:
            is_meant = not name.is_ordinary or len(names) == len(core)
        if is_meant:
            return name
    return None


def _has_medium(name: Name, subject: Sequence[str]) -> bool:
    return name.kind in _MEDIA and any(map(_MEDIA[name.kind].fullmatch, subject))


def _is_plain_subject(phrase: str) -> bool:
    term = known_term(phrase)
    return bool(term and not (find_name(phrase) or load_index().is_name(term) or is_setting(term)))


def _is_stranger(phrase: str) -> bool:
    """Whether the phrase is unknown, or a name that has neither a topic nor a list."""
    term = known_term(phrase)
    is_covered = topic_named(phrase) or find_name(phrase)
    return not is_covered and (not term or load_index().is_name(term))


def _ideas(subject: Sequence[str]) -> tuple[Idea, ...]:
    ideas = []
    for phrase in subject:
        topic, term = topic_named(phrase), known_term(phrase)
        if topic:
            ideas.append(Idea(term or term_of(topic.name), topic))
        elif term:
            ideas.append(Idea(term))
        else:
            raise unknown_theme(" ".join(subject))
    # With no topic to hold on to, a place would get its neighbours' words.
    if load_index().is_unguessable(ideas[-1].term) and not any(idea.topic for idea in ideas):
        raise unknown_theme(" ".join(subject))
    return tuple(ideas)


def _general_note(
    ideas: Sequence[Idea], subject: Sequence[str], typed: str, *, is_whole: bool
) -> Message | None:
    """Any phrase may be a title, so say so wherever general words could pass for its own."""
    if ideas[1:] or not ideas[0].topic:
        return Message("note.no-topic", theme=typed)
    name = find_name(subject[0])
    if name and name.has_list:
        return Message("note.also-a-title", theme=typed, title=name.title, kind=name.kind)
    if name:
        return Message("note.title-without-list", title=name.title)
    return None if is_whole else Message("note.general-topic", theme=typed, topic=subject[0])


def _named_note(name: Name, core: Sequence[str], typed: str) -> Message | None:
    if core[1:]:
        return Message("note.whole-list", theme=typed, title=name.title)
    if not name.is_ordinary or name.kind not in _MEDIA:
        return None
    note = "note.also-a-topic" if topic_named(core[0]) else "note.also-a-word"
    return Message(note, theme=typed, title=name.title, kind=name.kind, word=core[0])
