extends: default
description: Larger cards, larger words and stronger contrast.

cards:
  word: 92 x 58mm
  token: 36 x 36mm
  duet_key: 184 x 118mm
  classic_key: 160 x 160mm
  duet_game_key: 188 x 124mm
  classic_game_key: 124 x 124mm

text:
  scale: 1.45
  smallest: 9pt

colours:
  ink: "#000000"
  muted: "#2b303b"
  line: "#8f8366"
  agent: { accent: "#0f6b36", text: "#000000" }
  red: { accent: "#a8231a", text: "#000000" }
  blue: { accent: "#124c91", text: "#000000" }
  bystander: { accent: "#7d6238", text: "#000000" }
