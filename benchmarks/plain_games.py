"""The peer for games: a manifest's boards and keys, by reportlab and qrcode with their defaults.

Usage: plain_games.py MANIFEST PDF
"""

import json
import sys
from pathlib import Path

import qrcode
from reportlab.lib.pagesizes import A4, landscape
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

FILLS = {"G": "#cfebd6", ".": "#f7efdf", "X": "#1d2330"}


def draw_code(canvas, text, x, y):
    code = qrcode.QRCode()
    code.add_data(text)
    canvas.setFillColor("black")
    for row, modules in enumerate(reversed(code.get_matrix())):
        for column, is_dark in enumerate(modules):
            if is_dark:
                canvas.rect(x + column * 0.6, y + row * 0.6, 0.6, 0.6, stroke=0, fill=1)


def draw_board(canvas, game, url):
    canvas.setPageSize(landscape(A4))
    canvas.scale(mm, mm)
    for place, word in enumerate(game["words"]):
        for turn in (0, 180):
            canvas.saveState()
            canvas.translate(32 + place % 5 * 46, 175 - place // 5 * 35)
            canvas.rotate(turn)
            if not turn:
                canvas.roundRect(-22, -16, 44, 32, 2)
            canvas.setFont("Helvetica-Bold", 6)
            canvas.drawCentredString(0, -12, word)
            canvas.setFont("Helvetica", 3)
            canvas.drawString(-20, -1, str(place + 1))
            canvas.restoreState()
    for token in range(11):
        canvas.circle(255 + token % 3 * 13, 140 - token // 3 * 13, 6)
    canvas.drawString(250, 170, game["id"])
    draw_code(canvas, f"{url}#{game['codes']['table']}", 248, 20)
    canvas.showPage()


def draw_key(canvas, game, url):
    canvas.setPageSize(A4)
    canvas.scale(mm, mm)
    canvas.translate(105, 148.5)
    for side, cells in (("a", range(25)), ("b", range(24, -1, -1))):
        for place, cell in enumerate(cells):
            x, y, letter = -90 + place % 5 * 27, -27 - place // 5 * 21, game["key"][side][cell]
            canvas.setFillColor(FILLS[letter])
            canvas.roundRect(x, y, 25, 19, 2, fill=1)
            canvas.setFillColor("white" if letter == "X" else "black")
            canvas.setFont("Helvetica-Bold", 4)
            canvas.drawString(x + 1, y + 15, str(cell + 1))
            canvas.drawCentredString(x + 12.5, y + 11, letter)
            canvas.drawCentredString(x + 12.5, y + 3, game["words"][cell])
        draw_code(canvas, f"{url}#{game['codes'][side]}", 50, -110)
        canvas.drawString(55, -20, game["id"])
        canvas.rotate(180)
    canvas.showPage()


manifest = json.loads(Path(sys.argv[1]).read_bytes())
pdf = Canvas(sys.argv[2])
for dealt in manifest["games"]:
    draw_board(pdf, dealt, manifest["url"])
    draw_key(pdf, dealt, manifest["url"])
pdf.save()
