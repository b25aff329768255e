"""The PDF writer: the only code that knows reportlab, or PDF's operators."""
