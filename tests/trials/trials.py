"""Crashes and measures a server of its own on loopback, under `cuelock load`."""

import argparse
import signal
import sys
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True
import capacity
import outages
import stage

parser = argparse.ArgumentParser(prog="scripts/trials", description=__doc__)
parser.add_argument("programs", type=lambda text: Path(text).resolve(), help="such as build/bin")
trials = parser.add_subparsers(required=True)

crash = trials.add_parser("crash", help="SIGKILLs under load")
crash.add_argument("--kills", type=int, default=200)
crash.add_argument("--matches", type=int, default=30)
crash.add_argument("--seed", type=int, default=1, help="of the moments to kill at")
crash.set_defaults(trial=outages.crash)

disk = trials.add_parser("disk", help="a full disk under load")
disk.add_argument("--matches", type=int, default=10)
disk.add_argument("--no-mount", action="store_true", help="limit the size of files, as is done where mounting fails")
disk.set_defaults(trial=outages.disk)

bench = trials.add_parser("bench", help="the figures of docs/internals/capacity.md")
bench.add_argument("--matches", type=int, default=5000)
bench.add_argument("--pace", type=float, default=10)
bench.add_argument("--duration", type=float, default=300, help="of the longest run, in seconds")
bench.add_argument("--age", type=int, default=30, help="actions for each match before the restart")
bench.add_argument("--only", action="append", choices=capacity.PARTS)
bench.set_defaults(trial=capacity.bench)

options = parser.parse_args()
sys.stdout.reconfigure(line_buffering=True)
signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
# Beside the programs, since /tmp may be in memory, where a commit costs nothing.
with tempfile.TemporaryDirectory(prefix="trial-", dir=options.programs.parent) as folder:
    try:
        options.trial(options, Path(folder))
    finally:
        stage.end_all()
