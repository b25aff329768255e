"""QR codes are as small as they can be, and the processes that help never outlive a run."""

import concurrent.futures
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest
import qrcode

from cardgen import Context, Request, make
from cardgen.drawing.encoder import QrText

LONG_RUN = """
import os, signal
from cardgen.__main__ import run
if __name__ == "__main__":
    # A test run in the background would hand down a deaf ear to Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    os.cpu_count = lambda: 2
    run()
"""


def busy_helpers(process):
    """They have started once they have done some work."""
    while process.poll() is None:
        children = psutil.Process(process.pid).children(recursive=True)
        if sum(child.cpu_times().user > 0.5 for child in children) == 2:
            return children
        time.sleep(0.05)
    pytest.fail("The run ended with no help.")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no process groups to signal")
@pytest.mark.parametrize("how", ["Ctrl-C", "kill"])
def test_a_stopped_run_leaves_no_process_no_file_and_no_traceback(tmp_path, how):
    command = [sys.executable, "-c", LONG_RUN, "make", "keys", "-n", "5000"]
    with subprocess.Popen(
        command, cwd=tmp_path, stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        busy_helpers(process)
        if how == "kill":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGINT)
        # The pipe stays open for as long as any of the processes lives.
        _, said = process.communicate(timeout=60)
    assert "Traceback" not in said
    assert process.returncode == (130 if how == "Ctrl-C" else -signal.SIGKILL)
    assert list(tmp_path.iterdir()) == []


def test_a_computer_that_allows_no_other_process_still_prints(monkeypatch):
    def refuse(*_, **__):
        raise PermissionError

    request = Request(count=30, seed="test")
    alone = make(request).pdf
    monkeypatch.setattr(concurrent.futures, "ProcessPoolExecutor", refuse)
    assert make(request, Context(processes=2)).pdf == alone


@pytest.mark.parametrize("level", [qrcode.ERROR_CORRECT_L, qrcode.ERROR_CORRECT_M])
@pytest.mark.parametrize("address", ["", "https://example.org/καρτες/#"])
def test_the_version_is_the_one_that_qrcode_finds_on_both_sides_of_every_step(address, level):
    def found(length):
        symbol = qrcode.QRCode(error_correction=level)
        for part in filter(None, (address, "A" * length)):
            symbol.add_data(qrcode.util.QRData(part))
        # qrcode 8.0 raises ValueError for data that no version holds.
        with suppress(qrcode.exceptions.DataOverflowError, ValueError):
            return symbol.best_fit()

    ours = {length: QrText(address, "A" * length, level).version for length in range(1, 4400)}
    steps = [length for length in range(2, 4400) if ours[length] != ours[length - 1]]
    assert ours[steps[-1]] is None
    for length in steps:
        assert (ours[length - 1], ours[length]) == (found(length - 1), found(length))
