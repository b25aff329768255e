"""What `make` and `reprint` say about the QR codes: where they lead, and what they hold."""

from collections.abc import Iterator

from cardgen.game.codes.code import PREFIX, encode
from cardgen.game.rules.keys import Role
from cardgen.kits.kit import KitKind
from cardgen.kits.printing import Printout
from cardgen.phone.address import DEFAULT_PORT, is_loopback, needs_serve

_THIS_COMPUTER = f"http://127.0.0.1:{DEFAULT_PORT}/"


def address_lines(printout: Printout) -> Iterator[str]:
    kit, url = printout.kit, printout.printing.url
    is_served = url is None or needs_serve(url)
    if kit.games and printout.printing.qr and url:
        if is_served:
            yield (
                f"Its QR codes open {url} while `cardgen serve` runs. "
                "For a permanent address, see `cardgen publish --help`."
            )
        else:
            yield f"Its QR codes open {url}"
        if not is_served and _has_version_2(printout):
            yield "A verifier from cardgen 1.0 cannot read them all: if yours is one, update it."
    if kit.kind is KitKind.GAME:
        which = "the game" if len(kit.games) == 1 else "game 1"
        when = ", while `cardgen serve` runs" if is_served else ""
        yield f"To open {which} on this computer{when}:"
        yield f"  {_local_url(url)}#{encode(kit.games[0], Role.TABLE)}"


def _has_version_2(printout: Printout) -> bool:
    roles = printout.kit.readers or tuple(Role)
    printed = (code for codes in printout.codes for role, code in codes.items() if role in roles)
    return any(code.startswith(f"{PREFIX}2") for code in printed)


def _local_url(url: str | None) -> str:
    """Loopback outlasts a change of network, but only the usual port is known to be served."""
    is_usual = url is not None and needs_serve(url) and url.endswith(f":{DEFAULT_PORT}/")
    return _THIS_COMPUTER if url is None or is_usual else url


def code_notes(printout: Printout) -> Iterator[str]:
    """Which codes had to do without their words."""
    kit = printout.kit
    shortened = [
        {role for role, code in codes.items() if code != encode(game, role, in_order=kit.in_order)}
        for game, codes in zip(kit.games, printout.codes, strict=True)
    ]
    if kit.kind is KitKind.GAME:
        keys_only = [bool(roles) and Role.TABLE not in roles for roles in shortened]
        yield from _left_out("the key's QR codes", keys_only, " The board's code has the words.")
        yield from _left_out("all the QR codes", [Role.TABLE in roles for roles in shortened])
    else:
        yield from _left_out("the QR codes", [bool(roles) for roles in shortened])
    if any(game.board_id for game in kit.games):
        yield "this code has no words, so the key has none. The game's manifest has them."


def _left_out(codes: str, by_game: list[bool], then: str = "") -> Iterator[str]:
    if any(by_game):
        share = f" in {sum(by_game):,} of {len(by_game):,} games" if len(by_game) > 1 else ""
        yield (
            f"for want of room, the words are left out of {codes}{share}. From those, a phone "
            f"referees by cell numbers.{then}"
        )


def address_warnings(printout: Printout) -> Iterator[str]:
    kit, url = printout.kit, printout.printing.url
    if not (kit.games and printout.printing.qr):
        return
    if url is None:
        yield (
            "with no network address, the QR codes hold bare codes. Paste one into any cardgen "
            "verifier or `cardgen check`, or print again with --url."
        )
    elif is_loopback(url):
        yield f"a phone takes {url} to mean itself. Give --url an address that it can reach."
    is_kept = kit.kind in (KitKind.BOX, KitKind.BOOK) or not kit.games[0].has_board
    if url and is_kept and needs_serve(url):
        yield (
            "these pieces will outlive their QR codes, which work only while `cardgen serve` runs "
            "on this network. For codes that last, run `cardgen publish` and make them again, or "
            "give a permanent --url. For none, add --no-qr."
        )
