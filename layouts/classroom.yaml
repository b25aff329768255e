extends: black-and-white
description: Two boards or three keys to a sheet, in black and white, with no skull.

sheet:
  bleed: 0mm
  gutter: 2mm
  half_boards: yes

cards:
  duet_game_key: 190 x 41.5mm
  classic_game_key: 94 x 94mm

text:
  smallest: 5pt

symbols:
  assassin: >-
    M6.2 14.5A4.7 4.7 0 0 1 5.7 5.2A6.2 6.2 0 0 1 17.3 4.9A4.8 4.8 0 0 1 17.8 14.5Z
    M10.2 15.7H14.8L12.9 18.2H15.8L9.2 23.8L11 20H8Z
