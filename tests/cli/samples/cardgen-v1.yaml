url: https://example.org/cardgen/
paper: letter
layout: ink-saver
sides: short-edge
drift: -3,0.5
