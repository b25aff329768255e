extends: default
description: Pocket-sized cards, and two game keys to a folded sheet.

sheet:
  bleed: 1mm
  gutter: 2mm

cards:
  word: 44 x 29mm
  token: 18 x 18mm
  duet_key: 76 x 48mm
  classic_key: 61 x 61mm
  duet_game_key: 150 x 62mm
  classic_game_key: 94 x 94mm

text:
  smallest: 5pt
