"""The names that programs may rely on. Each is also an attribute of `cardgen` itself."""

from cardgen.errors import CardgenError
from cardgen.game.board import Card, Game
from cardgen.game.clues import judge_clue
from cardgen.game.code import decode, encode
from cardgen.game.keys import Identity, Key, Role, Rules
from cardgen.game.referee import play, start, summary
from cardgen.game.state import Options
from cardgen.kits.kit import (
    Kit,
    book_kit,
    box_kit,
    calibration_kit,
    deck_kit,
    game_kit,
    keys_kit,
)
from cardgen.kits.lost import piece_kit
from cardgen.kits.manifest import load_manifest, save
from cardgen.kits.printing import Printing, Printout, print_kit
from cardgen.verifier.scan import scan_file
from cardgen.words.mix import mix
from cardgen.words.themes import themed_wordlist
from cardgen.words.wordlist import WordList, load_wordlist

__all__ = [
    "Card",
    "CardgenError",
    "Game",
    "Identity",
    "Key",
    "Kit",
    "Options",
    "Printing",
    "Printout",
    "Role",
    "Rules",
    "WordList",
    "book_kit",
    "box_kit",
    "calibration_kit",
    "deck_kit",
    "decode",
    "encode",
    "game_kit",
    "judge_clue",
    "keys_kit",
    "load_manifest",
    "load_wordlist",
    "mix",
    "piece_kit",
    "play",
    "print_kit",
    "save",
    "scan_file",
    "start",
    "summary",
    "themed_wordlist",
]
