def drawn(marks):
    """Every mark that holds no others."""
    for mark in marks:
        yield from drawn(mark.marks) if hasattr(mark, "marks") else [mark]
