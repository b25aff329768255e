"""Waiting for a condition, which WebDriver leaves to its clients."""

import time

SECONDS_TO_START = 90
SECONDS_TO_ACT = 15


def until(condition, what, seconds=SECONDS_TO_ACT):
    """The first true value that `condition()` gives."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}")
        time.sleep(0.02)
    return value
