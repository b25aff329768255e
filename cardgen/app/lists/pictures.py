"""What the bundled pictures are."""

from cardgen.art.sets import picture_sets
from cardgen.errors import CardgenError, suggest
from cardgen.words.lists.things import picture_names

_SAMPLES = 5


def picture_lines(name: str | None, language: str) -> list[str]:
    """A line for each set, or for each picture of the one that is named."""
    sets, names = picture_sets(), picture_names(language)
    if name is None:
        return [
            f"{each:10}{len(words):4}  {', '.join(names[word] for word in words[:_SAMPLES])}, ..."
            for each, words in sets.items()
        ]
    if name.lower() not in sets:
        raise CardgenError(f"There is no set of pictures called {name}.", suggest(name, sets))
    return [f"{word}\t{names[word]}" for word in sets[name.lower()]]
