"""Runs `buglab fix`, and holds what it wrote against what it said."""

import json
import struct
import subprocess
from pathlib import Path

from stored_maps import MAP_LUMPS, check_blocks, check_segs, directory_of, lumps_of, map_in, rows

FLAGS = {"impassable": 1, "blocks-monsters": 2}
SPLIT_LUMPS = {"LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS", "SSECTORS", "NODES", "BLOCKMAP", "GL_SEGS", "GL_SSECT"}


def fix(buglab: Path, file: Path, output: Path, *options: str | Path, status: int = 0) -> list[dict]:
    """The report's maps."""
    command = [buglab, "fix", file, "-o", output, "--force", "--json", *options]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == status, f"status {done.returncode}: {done.stderr}{done.stdout}"
    return json.loads(done.stdout)["maps"]


def fixes_in(report: dict) -> list[dict]:
    return [each for cause in report["causes"] for each in cause["fixes"]]


def with_fields_set(lumps: dict[str, bytes], fixes: list[dict]) -> dict[str, bytes]:
    things, lines, sectors = (bytearray(lumps[name]) for name in ("THINGS", "LINEDEFS", "SECTORS"))
    for each in fixes:
        match each["kind"]:
            case "nudge":
                struct.pack_into("<hh", things, 10 * each["thing"], each["x"], each["y"])
            case "retype":
                struct.pack_into("<H", things, 10 * each["thing"] + 6, each["type"])
            case "delete":
                things[10 * each["thing"] + 8] &= ~7
            case "ceiling":
                struct.pack_into("<h", sectors, 26 * each["sector"] + 2, each["height"])
            case "flag":
                for line in each["lines"]:
                    lines[14 * line + 4] |= FLAGS[each["flag"]]
    return lumps | {"THINGS": bytes(things), "LINEDEFS": bytes(lines), "SECTORS": bytes(sectors)}


def check_map_changes(before: dict[str, bytes], after: dict[str, bytes], fixes: list[dict]) -> None:
    meant = with_fields_set(before, fixes)
    split = {line for each in fixes if each["kind"] == "split" for line in each["lines"]}
    for name in meant.keys() - (SPLIT_LUMPS if split else set()):
        assert after[name] == meant[name], f"{name} is not as the report says"
    if split:
        lines = zip(rows("<7H", meant["LINEDEFS"]), rows("<7H", after["LINEDEFS"]), strict=False)
        assert {i for i, (old, new) in enumerate(lines) if old != new} == split
        assert after["VERTEXES"].startswith(meant["VERTEXES"])
        check_segs(meant, after)
        check_blocks(meant, after)


def check_changes(before: bytes, after: bytes, reports: list[dict]) -> None:
    """No byte of a WAD may differ but those of the lumps that the fixes need, and of their places in the directory."""
    changed = {report["name"]: fixes_in(report) for report in reports if fixes_in(report)}
    for name, fixes in changed.items():
        check_map_changes(map_in(before, name), map_in(after, name), fixes)
    restored, marker = bytearray(after[: len(before)]), ""
    directory = struct.unpack_from("<I", before, 8)[0]
    for i, ((name, old), (_, new)) in enumerate(zip(lumps_of(before), lumps_of(after), strict=True)):
        marker = marker if name in MAP_LUMPS or name.startswith("GL_") else name
        if old != new:
            assert marker in changed and name != marker, f"{name} after {marker} has changed"
            for at, size in (directory_of(before)[i][:2], (directory + 16 * i, 8)):
                restored[at : at + size] = before[at : at + size]
    assert restored == before, "bytes outside the changed lumps differ"
