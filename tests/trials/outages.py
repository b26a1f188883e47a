"""Kills the server, or fills its disk, while it is under load. Then checks that nobody has lost by it."""

import os
import random
import signal
import subprocess
import time

from stage import Load, Server, await_true, require

# Short, so that a clock that ran through an outage would run out.
SHOT_CLOCK_S = 8
FLAGS = ["--race-to", "1", "--shot-clock", str(SHOT_CLOCK_S)]
PACE_S = 0.05


def audit(server, report):
    require(server.end() == 0, "the server did not stop cleanly")
    require(report["lost"] == 0, f"{report['lost']} confirmed actions were lost")
    require(list(report["errors_by_cause"]) == ["disconnected"], f"the players met {report['errors_by_cause']}")
    actions = server.count("SELECT COUNT(*) FROM actions")
    require(actions >= report["actions_confirmed"], f"{report['actions_confirmed']} were confirmed, and {actions} stored")
    late = server.count("SELECT COUNT(*) FROM actions WHERE kind IN ('timeout', 'forfeit')")
    require(late == 0, f"{late} timeouts or forfeits")

    finished = server.count("SELECT COUNT(*) FROM seals WHERE status = 'finished'")
    require(finished > 0, "no match finished, so no rating was put to the test")
    misrated = server.count("""
        SELECT COUNT(*) FROM seals WHERE (SELECT COUNT(*) FROM ratings WHERE ratings.match_id = seals.match_id)
                                         <> CASE status WHEN 'finished' THEN 2 ELSE 0 END""")
    require(misrated == 0, f"{misrated} matches were not rated exactly once")
    jumps = server.count("""
        SELECT COUNT(*) FROM (SELECT rating_before,
                                     LAG(rating, 1, 1500) OVER (PARTITION BY account, game ORDER BY id) AS last
                              FROM ratings) WHERE rating_before <> last""")
    require(jumps == 0, f"{jumps} ratings do not start from the player's last")

    verify = subprocess.run([server.programs / "cuelock", "verify", server.database], capture_output=True, text=True)
    require(verify.returncode == 0, f"verify: {(verify.stdout + verify.stderr)[-1000:]}")
    print(f"{report['actions_confirmed']} actions confirmed and none lost; {finished} matches finished and each rated "
          f"once; no timeout or forfeit; {report['errors']} reconnections; the database verifies")


def crash(options, folder):
    chance = random.Random(options.seed)
    server = Server(options.programs, folder / "data", folder / "server.log", FLAGS)
    server.start()
    load = Load(server, options.matches, PACE_S, 1e6)
    for kill in range(options.kills):
        if kill % 10 == 9:  # In the middle of starting.
            server.spawn()
            time.sleep(chance.uniform(0, 0.3))
        else:
            if kill > 0:
                server.start()
            await_true(lambda: server.metric("cuelock_relay_seconds_count") >= options.matches, "play to go on")
            time.sleep(chance.uniform(0, 0.2))
        require(server.end(signal.SIGKILL) == -signal.SIGKILL, f"the server had failed: {server.log.read_text()[-500:]}")
        if kill % max(50, options.kills // 5) == 1:
            time.sleep(SHOT_CLOCK_S + 1)
    server.start()
    print(f"After {options.kills} SIGKILLs under {options.matches} matches:")
    audit(server, load.interrupt())


def disk(options, folder):
    data = folder / "data"
    data.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=64m", "tmpfs", data]
    mounted = not options.no_mount and subprocess.run(mount, capture_output=True).returncode == 0
    try:
        server = Server(options.programs, data, folder / "server.log", FLAGS)
        largest_file = None if mounted else 2 << 20
        server.start(largest_file)
        load = Load(server, options.matches, PACE_S, 1e6)
        if mounted:
            with (data / "ballast").open("wb") as ballast:
                space = os.statvfs(data)
                os.posix_fallocate(ballast.fileno(), 0, space.f_bavail * space.f_frsize - (1 << 20))
        for attempt in range(3):
            if attempt > 0:
                server.spawn(largest_file)
            await_true(lambda: server.process.poll() is not None, "the disk to fill")
            last_words = server.log.read_text().splitlines()[-1]
            require(server.end() == 1 and "disk" in last_words, f"the server did not give status 1 and the cause: {last_words}")
        time.sleep(SHOT_CLOCK_S + 1)
        (data / "ballast").unlink(missing_ok=True)
        server.start()
        await_true(lambda: server.metric("cuelock_matches_started_total") >= options.matches, "play to go on")
        print(f"After {'a full tmpfs' if mounted else 'a limit on the size of files'} stopped it three times ({last_words}):")
        audit(server, load.interrupt())
    finally:
        if mounted:
            subprocess.run(["umount", "--lazy", data], check=True)
