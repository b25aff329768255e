# Your cardgen settings. `cardgen config` rewrites this file, without other comments.
drift: -3,0.5
paper: letter
url: https://example.org/cardgen/
