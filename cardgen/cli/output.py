"""Drawing a kit, saving it and saying so: the end of `make` and of `reprint`."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgen.cli.options import Options

if TYPE_CHECKING:
    from cardgen.kits.kit import Kit
    from cardgen.kits.printing import Printing

OUTPUT_FOLDER = Path("output")


def unused_name(stem: str) -> Path:
    """For runs with no seed to tell their files apart."""
    path, number = OUTPUT_FOLDER / f"{stem}.pdf", 1
    while any(os.path.lexists(path.with_suffix(suffix)) for suffix in (".pdf", ".json", ".png")):
        number += 1
        path = OUTPUT_FOLDER / f"{stem}-{number}.pdf"
    return path


def write_kit(kit: "Kit", printing: "Printing", default_path: Path, options: Options) -> None:
    from cardgen.cli.report import report
    from cardgen.cli.terminal.progress import progress
    from cardgen.files.disk import refuse_existing
    from cardgen.kits.manifest import companions, save
    from cardgen.kits.printing import print_kit

    path = options["output"] or default_path
    *_, pdf = companions(path)
    if not options["force"]:
        refuse_existing([pdf])
    printout = print_kit(kit, printing, partial(progress, label="Drawing"))
    save(printout, path, force=options["force"], preview=options["preview"])
    report(printout, path, preview=options["preview"])
    if options["drift"] and not printout.two_sided_sheets:
        click.echo("Warning: no sheet has a back, so --drift did nothing. See --sides.", err=True)
