extends: black-and-white
description: Two boards or three keys a sheet, in black and white, with no skull.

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
    M7.6 1.5H16.4L22.5 7.6V16.4L16.4 22.5H7.6L1.5 16.4V7.6Z
    M10.2 5.2H13.8L13.2 14H10.8Z M12 15.4A1.8 1.8 0 0 1 12 19A1.8 1.8 0 0 1 12 15.4Z
