extends: default
description: One card a page with 3 mm of bleed, and trim and bleed boxes.

sheet:
  card_per_page: yes
  bleed: 3mm
  crop_marks: no
