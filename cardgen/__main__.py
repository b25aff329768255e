"""The `cardgen` program."""

import atexit
import gc
import os


def run() -> None:
    # Nearly all that a run allocates lives to its end, so looking for garbage while importing,
    # and again on the way out, is a tenth of a short run wasted.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    # numpy's OpenBLAS reserves memory for every core, and exits with 1 if it gets none.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from cardgen.cli import main

    main(prog_name="cardgen")


if __name__ == "__main__":
    run()
