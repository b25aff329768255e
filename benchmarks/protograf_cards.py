"""The peer for decks and plain keys: a manifest's two-sided cards, by protograf 0.6.

Usage: protograf_cards.py MANIFEST PDF
"""

import json
import sys
from pathlib import Path

# protograf reads the command line itself.
manifest_path, pdf_path = sys.argv.pop(1), sys.argv.pop(1)

from protograf import Card, CardBack, Create, Data, Deck, Save, T, qrcode, rectangle, text  # noqa: E402

FILLS = {"G": "#cfebd6", ".": "#f7efdf", "X": "#1d2330"}


def deck(words):
    Data(data_list=[["front", "back"], *map(list, zip(words[::2], words[1::2], strict=True))])
    Deck(width=6, height=3.8, spacing=0.4, grid_marks=True)
    for face, column in ((Card, "front"), (CardBack, "back")):
        word = f"{{{{ {column} }}}}"
        face(
            "*",
            rectangle(x=0.35, y=0.35, width=5.3, height=1.3, rounding=0.2),
            rectangle(x=0.35, y=2.15, width=5.3, height=1.3, rounding=0.2),
            text(text=T(word), x=3, y=3, font_size=18),
            text(text=T(word), x=3, y=0.8, font_size=18, rotation=180),
            text(text="Word cards", x=3, y=2, font_size=6),
        )


def keys(games, url):
    Deck(cards=len(games), width=9, height=5.8, spacing=0.4, grid_marks=True)
    for number, game in enumerate(games, 1):
        for face, side, cells in ((Card, "a", range(25)), (CardBack, "b", range(24, -1, -1))):
            link = f"{url}#{game['codes'][side]}"
            shapes = [
                text(text=game["id"], x=7.3, y=1.5, font_size=12),
                qrcode(f"{number}{side}.png", text=link, x=5.9, y=2.4, width=2.8, height=2.8),
            ]
            for place, cell in enumerate(cells):
                x, y, letter = 0.4 + place % 5, 0.4 + place // 5, game["key"][side][cell]
                label = f"{cell + 1} {letter}"
                shapes.append(
                    rectangle(
                        x=x,
                        y=y,
                        width=0.95,
                        height=0.95,
                        fill=FILLS[letter],
                        label=label,
                        label_size=6,
                    )
                )
            face(str(number), *shapes)


manifest = json.loads(Path(manifest_path).read_bytes())
Create(filename=pdf_path, margin=0.8, cache_directory=str(Path(pdf_path).absolute().parent))
if manifest["words"]:
    deck(manifest["words"])
else:
    keys(manifest["games"], manifest["url"])
Save()
