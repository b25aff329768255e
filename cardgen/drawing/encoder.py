"""From a QR code's text to its modules, which is half the work of a long run."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

import qrcode
from qrcode.exceptions import DataOverflowError
from qrcode.util import QRData

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Trying all eight masks takes five times as long, and a code's data is already near random.
_MASK = 2


class QrText(NamedTuple):
    """What a QR code holds, and its level of error correction."""

    address: str
    code: str
    level: int

    @property
    def version(self) -> int | None:
        """The smallest that holds it, if any does."""
        return _smallest_version(self.address, len(self.code), self.level)


class Encoder:
    """Encodes each QR code when its rows are asked for, or ahead of that if it has help."""

    def __init__(self) -> None:
        self._pool: Executor | None = None

    def rows_later(self, text: QrText) -> Callable[[], list[bytes]]:
        if self._pool:
            return self._pool.submit(_rows, text, text.version).result
        return lambda: _rows(text, text.version)

    @contextmanager
    def helped_by(self, processes: int) -> Iterator[None]:
        from concurrent.futures import ProcessPoolExecutor

        # Some sandboxes have no semaphores, and so no pools.
        with suppress(OSError, NotImplementedError):
            self._pool = ProcessPoolExecutor(processes, initializer=_follow_parent)
        try:
            yield
        finally:
            if self._pool:
                self._pool.shutdown(cancel_futures=True)
            self._pool = None


def _follow_parent() -> None:
    """Ctrl-C is the parent's to answer. Should it be killed, nothing else would end a helper."""
    import multiprocessing
    import threading

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()


def _rows(text: QrText, version: int | None) -> list[bytes]:
    symbol = _filled(text, version)
    symbol.make(fit=False)
    return [bytes(row) for row in symbol.get_matrix()]


def _filled(text: QrText, version: int | None) -> "qrcode.QRCode[Any]":
    symbol: qrcode.QRCode[Any] = qrcode.QRCode(version, text.level, border=0, mask_pattern=_MASK)
    # Apart from the address, a code packs into the alphanumeric mode.
    for part in filter(None, (text.address, text.code)):
        symbol.add_data(QRData(part))
    return symbol


@cache
def _smallest_version(address: str, length: int, level: int) -> int | None:
    """qrcode encodes all the data to find it, and it is the same for all codes of one length."""
    try:
        return _filled(QrText(address, "A" * length, level), None).best_fit()
    except (DataOverflowError, ValueError):
        # qrcode 8.0 raises ValueError for data that no version holds.
        return None
