"""From a QR code's text to its modules, which is half the work of a long run."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from math import ceil
from typing import TYPE_CHECKING, Any, NamedTuple

import qrcode
from qrcode.util import (
    BIT_LIMIT_TABLE,
    MODE_8BIT_BYTE,
    MODE_ALPHA_NUM,
    QRData,
    mode_sizes_for_version,
)

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

# Trying all eight masks takes five times as long, and a code's data is already near random.
_MASK = 2
_MODE_BITS = 4
_BATCH_SIZE = 6


class QrText(NamedTuple):
    """What a QR code holds, and its level of error correction."""

    address: str
    code: str
    level: int

    @property
    def version(self) -> int | None:
        """The smallest that holds it, if any does."""
        return _smallest_version(self.address, len(self.code), self.level)


class _Batch:
    """Codes that go to a helper together, as each trip takes time."""

    def __init__(self) -> None:
        self.texts: list[QrText] = []
        self.encoded: Future[dict[QrText, list[bytes]]] | None = None

    def rows(self, text: QrText) -> list[bytes]:
        """A run's last few codes fill no batch, and are encoded here."""
        return self.encoded.result()[text] if self.encoded else _rows(text)


class Encoder:
    """Encodes each QR code when its rows are asked for, or ahead of that if it has help."""

    def __init__(self) -> None:
        self._pool: Executor | None = None
        self._batch = _Batch()

    def rows_later(self, text: QrText) -> Callable[[], list[bytes]]:
        if not self._pool:
            return partial(_rows, text)
        batch = self._batch
        batch.texts.append(text)
        if len(batch.texts) == _BATCH_SIZE:
            batch.encoded = self._pool.submit(_rows_of_each, batch.texts)
            self._batch = _Batch()
        return partial(batch.rows, text)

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
    import signal
    import threading

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()


def _rows_of_each(texts: list[QrText]) -> dict[QrText, list[bytes]]:
    return {text: _rows(text) for text in texts}


def _rows(text: QrText) -> list[bytes]:
    """As `Modules` has them."""
    symbol: qrcode.QRCode[Any] = qrcode.QRCode(
        text.version, text.level, border=0, mask_pattern=_MASK
    )
    # Apart from the address, a code packs into the alphanumeric mode.
    for part in filter(None, (text.address, text.code)):
        symbol.add_data(QRData(part))
    symbol.make(fit=False)
    return list(map(bytes, symbol.get_matrix()))


@cache
def _smallest_version(address: str, length: int, level: int) -> int | None:
    """By counting bits. qrcode's `best_fit` would encode all the data to count them."""
    for version, room in enumerate(BIT_LIMIT_TABLE[level][1:], 1):
        length_bits: dict[Any, int] = mode_sizes_for_version(version)
        # The alphanumeric mode packs two characters into 11 bits.
        bits = _MODE_BITS + length_bits[MODE_ALPHA_NUM] + ceil(length * 11 / 2)
        if address:
            bits += _MODE_BITS + length_bits[MODE_8BIT_BYTE] + 8 * len(address.encode())
        if bits <= room:
            return version
    return None
