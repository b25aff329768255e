"""The `cardgen` program."""

import atexit
import gc


def run() -> None:
    # Nearly all that a run allocates lives to its end, so looking for garbage while importing,
    # and again on the way out, is a tenth of a short run wasted.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    from cardgen.cli import main

    main(prog_name="cardgen")


if __name__ == "__main__":
    run()
