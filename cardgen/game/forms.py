"""How English words are built."""

from pathlib import Path

FORMS_FILE = Path(__file__).with_name("forms-en.txt")
