"""What the mixed words are shown as."""

from collections.abc import Mapping, Sequence

from cardgen.game.dealing.subjects import PLAIN, Subject
from cardgen.words.lists.case import upper
from cardgen.words.lists.glosses import glosses_of, no_glosses
from cardgen.words.lists.pictured import PictureList
from cardgen.words.lists.wordlist import WordList, spellings


def subjects_of(
    lists: Sequence[WordList],
    printed: Mapping[str, str],
    gloss: str | None,
    *,
    captions: bool,
    upper_case: bool,
) -> dict[str, Subject]:
    """By each word's `printed` form. One that is included as well has its list's gloss."""
    subjects: dict[str, Subject] = {}
    for wordlist in lists:
        words, language = wordlist.words, wordlist.language
        forms = dict(zip(spellings(list(printed), language), printed.values(), strict=True))
        glosses = glosses_of(wordlist, gloss) if gloss else {}
        names = wordlist.captions() if captions and isinstance(wordlist, PictureList) else {}
        for word, spelling in zip(words, spellings(words, language), strict=True):
            form, caption = printed.get(word) or forms.get(spelling), names.get(word, "")
            subject = Subject(
                gloss=glosses.get(word, ""),
                is_picture=isinstance(wordlist, PictureList),
                caption=upper(caption, language) if upper_case else caption,
            )
            if form and subject != PLAIN:
                subjects.setdefault(form, subject)
    if gloss and lists and not any(subject.gloss for subject in subjects.values()):
        raise no_glosses(lists[0], gloss)
    return subjects
