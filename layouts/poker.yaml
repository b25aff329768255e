extends: default
description: Words and keys on poker-size cards, to fit standard sleeves.

cards:
  word: 3.5 x 2.5in
  duet_key: 3.5 x 2.5in
  classic_key: 2.5 x 2.5in
