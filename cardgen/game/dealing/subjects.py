"""What a dealt word is shown as."""

from typing import NamedTuple


class Subject(NamedTuple):
    """A word may have a `gloss` under it, or be the name of a picture, perhaps with a `caption`.

    A picture is the bundled one of that emoji, unless it has a `photo`: a JPEG's or a PNG's bytes.
    """

    gloss: str = ""
    is_picture: bool = False
    caption: str = ""
    photo: bytes = b""

    @property
    def is_art(self) -> bool:
        """Whether it is a bundled picture."""
        return self.is_picture and not self.photo


PLAIN = Subject()
