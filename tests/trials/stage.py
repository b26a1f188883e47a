"""A real server on loopback, and the load generator against it."""

import json
import os
import resource
import signal
import sqlite3
import subprocess
import sys
import time
import urllib.request
from contextlib import closing

STARTED = []


def require(holds, fault):
    if not holds:
        sys.exit(f"FAILED: {fault}")


def await_true(condition, what, seconds=300):
    give_up = time.monotonic() + seconds
    while not condition():
        require(time.monotonic() < give_up, f"gave up waiting for {what}")
        time.sleep(0.02)


def launch(command, **options):
    STARTED.append(subprocess.Popen([str(word) for word in command], text=True, stdout=subprocess.PIPE, **options))
    return STARTED[-1]


def end_all():
    for process in STARTED:
        process.kill()
        process.wait()


class Server:
    """Each start after the first is on the same port."""

    def __init__(self, programs, data, log, flags=()):
        self.programs, self.data, self.log, self.flags = programs, data, log, list(flags)
        self.database = data / "cuelock.db"
        self.url = "wss://127.0.0.1:0"
        self.process = None

    def spawn(self, largest_file=None):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))

        with self.log.open("w") as log:
            command = [self.programs / "cuelock-server", "--data", self.data, "--listen", self.url, *self.flags]
            self.process = launch(command, stderr=log, preexec_fn=limit if largest_file else None)

    def start(self, largest_file=None):
        self.spawn(largest_file)
        line = self.process.stdout.readline()
        require(line.startswith("listening on "), f"the server did not start: {self.log.read_text()[-500:]}")
        self.url = line.split()[-1]

    def end(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        self.process.communicate()
        return self.process.returncode

    def metric(self, name):
        with self.log.open() as log:
            url = next(event["metrics"] for event in map(json.loads, log) if event["event"] == "started")
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as page:
            return next(float(line.split()[1]) for line in page.read().decode().splitlines() if line.split()[0] == name)

    def cpu_s(self):
        with open(f"/proc/{self.process.pid}/stat") as stat:
            return sum(map(int, stat.read().split()[13:15])) / os.sysconf("SC_CLK_TCK")

    def peak_mb(self):
        with open(f"/proc/{self.process.pid}/status") as status:
            return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) * 1024 / 1e6

    def count(self, query):
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as database:
            return database.execute(query).fetchone()[0]


class Load:
    """Made once all its matches are live."""

    def __init__(self, server, matches, pace, duration, *flags):
        command = [server.programs / "cuelock", "load", server.url, "--json", "--matches", matches, "--pace", pace]
        self.process = launch([*command, "--duration", duration, *flags], stderr=subprocess.PIPE)
        self.await_saying("measuring\n")

    def await_saying(self, words):
        said = ""
        while words not in said:
            line = self.process.stderr.readline()
            require(line, f"the load ended early: {said}")
            said += line

    def report(self):
        out, err = self.process.communicate()
        require(out, f"the load failed: {err}")
        return json.loads(out)

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)
        return self.report()
