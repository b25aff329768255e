"""A user's photos, from their files to the copies that a kit keeps."""

import os
import warnings
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from cardgen.errors import CardgenError
from cardgen.files.disk import MEGABYTE, read_file
from cardgen.geometry.boxes import Size
from cardgen.kits.plan import Printing, layout_of
from cardgen.layout.printable import printable_picture
from cardgen.layout.units import parse_paper
from cardgen.progress import Progress

MAX_PHOTO_BYTES = 100 * MEGABYTE
MAX_PHOTO_PIXELS = 120_000_000

# In millimetres at 300 dpi: enough for a reprint in any bundled layout, on paper of up to A3.
_LEAST_SIDE = 63
_CELLS_DOWN_A_SHEET = 5
# Each holds a whole photo in memory.
_MOST_THREADS = 3


def kept_side(printing: Printing) -> float:
    """The length that a copy's shorter side must cover."""
    cell = parse_paper(printing.paper).width / _CELLS_DOWN_A_SHEET
    return max(_LEAST_SIDE, cell, layout_of(printing).cards.word.height)


def read_photos(
    files: Sequence[Path], side: float, progress: Progress
) -> Mapping[Path, bytes | None]:
    """Each upright, without metadata and no larger than it must be; None if it is no picture."""
    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    # The filters are shared, so they are put back only once every thread has finished.
    with warnings.catch_warnings(action="ignore"):
        pool = ThreadPoolExecutor(threads)
        try:
            copies = pool.map(partial(_copy, Size(side, side)), files)
            return dict(zip(progress(files), copies, strict=True))
        finally:
            pool.shutdown(cancel_futures=True)


def _copy(size: Size, path: Path) -> bytes | None:
    try:
        return printable_picture(read_file(path, MAX_PHOTO_BYTES), size, MAX_PHOTO_PIXELS)
    except CardgenError:
        return None
