"""A list's problems, judged on the layout that it would be printed in."""

from dataclasses import dataclass

from cardgen.app.lists.copying import ListSource, list_summary, save_copy
from cardgen.app.request import Request
from cardgen.app.settings.order import chosen_printing
from cardgen.kits.legibility import Proofreader
from cardgen.locales.messages import Message
from cardgen.words.lists.lint import Problem, check_wordlist, cleaned
from cardgen.words.lists.wordlist import WordList


@dataclass(frozen=True)
class Proof:
    """If `is_strict`, every problem is an error. `saved` tells of the `clean` copy's file."""

    wordlist: WordList
    problems: list[Problem]
    is_strict: bool
    clean: WordList
    saved: list[Message]

    @property
    def is_valid(self) -> bool:
        return "error" not in map(self.severity, self.problems)

    def severity(self, problem: Problem) -> str:
        return "error" if self.is_strict or problem.is_error else "warning"

    def as_json(self) -> dict[str, object]:
        return {
            "valid": self.is_valid,
            **list_summary(self.wordlist),
            "notes": self.wordlist.notes,
            "problems": [{"severity": self.severity(it), **vars(it)} for it in self.problems],
        }


def proof_list(source: ListSource, request: Request, *, strict: bool = False) -> Proof:
    """The `request` says how it would be printed, and its `output` is for a cleaned copy."""
    wordlist = source.read()
    reader = Proofreader(chosen_printing(request), wordlist.tag)
    problems = check_wordlist(wordlist, missing=reader.missing, fits=reader.is_legible)
    clean = cleaned(wordlist, problems, strict=strict)
    saved = (
        [save_copy(clean, source, request.output, force=request.force)] if request.output else []
    )
    return Proof(wordlist, problems, strict, clean, saved)
