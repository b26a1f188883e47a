"""Plays one match of 9-ball from docs/protocol.md and docs/formats.md alone, with no simulation.

It recomputes every digest, and prints the last. Usage: third_party_bot.py wss://127.0.0.1:PORT
"""

import asyncio
import hashlib
import json
import math
import random
import ssl
import struct
import sys

import nacl.signing
import websockets


def canonical(value):
    def text(string):
        return struct.pack("<I", len(string.encode())) + string.encode()

    if value is None:
        return b"n"
    if isinstance(value, bool):
        return b"t" if value else b"f"
    if isinstance(value, (int, float)):
        return b"d" + struct.pack("<d", value + 0.0)
    if isinstance(value, str):
        return b"s" + text(value)
    if isinstance(value, list):
        return b"a" + struct.pack("<I", len(value)) + b"".join(map(canonical, value))
    return b"o" + struct.pack("<I", len(value)) + b"".join(text(key) + canonical(value[key]) for key in sorted(value))


def digest(*parts):
    return hashlib.blake2b(canonical(list(parts)), digest_size=32).hexdigest()


def pick(seat, rules, balls, elevation):
    """Aims straight at the lowest ball. After a refusal it tries another place, or the elevation given."""
    if rules["phase"] == "choose":
        return {"kind": "choose", "seat": seat, "choice": rules["choices"].split()[0]}
    if rules["phase"] == "place":
        return {"kind": "place", "seat": seat, "ball": "cue", "place": [-900000, random.randint(-500000, 500000)]}
    cue, target = balls["cue"], balls[min(name for name in balls if balls[name])]
    direction = round(math.degrees(math.atan2(target[1] - cue[1], target[0] - cue[0])) * 1e6) % 360000000
    shot = {"direction": direction, "speed": 4000000, "side": 0, "vertical": 0,
            "elevation": elevation, "squirt": 0}
    return {"kind": "shoot", "seat": seat, "ball": "cue", "shot": shot}


async def play(url):
    key = nacl.signing.SigningKey.generate()
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE  # A real bot pins the fingerprint below.

    def sign(*parts):
        return key.sign(canonical(list(parts))).signature.hex()

    async with websockets.connect(url, ssl=tls) as socket:
        fingerprint = hashlib.sha256(socket.transport.get_extra_info("ssl_object").getpeercert(True)).hexdigest()
        balls, length, elevation = {}, 0, 0
        async for text in socket:
            message, reply = json.loads(text), None
            if message["type"] == "hello":
                reply = {"type": "login", "protocol": 1, "name": "python", "bot": True,
                         "key": key.verify_key.encode().hex(),
                         "signature": sign("cuelock login", message["server_key"], fingerprint, message["nonce"])}
            elif message["type"] == "welcome":
                reply = {"type": "queue", "game": "9-ball"}
            elif message["type"] == "match":
                match, seat, tip = message["header"]["id"], message["seat"], digest("cuelock header", message["header"])
            elif message["type"] == "refused":
                assert message["code"] in ("illegal_place", "impossible_shot"), message
                elevation = message.get("elevation", 0)
            elif message["type"] == "log":
                for entry in message["actions"]:
                    recorded = entry.pop("digest")
                    tip = digest("cuelock entry", tip, entry)
                    assert (entry["seq"], recorded) == (length, tip), entry
                    balls.update(entry["moved"])
                    rules, length, elevation = entry["rules"], length + 1, 0
                if rules["phase"] == "over":
                    return tip
            if message["type"] in ("log", "refused") and rules["turn"] == seat:
                action = pick(seat, rules, balls, elevation)
                reply = {"type": "act", "match": match, "seq": length, "action": action,
                         "signature": sign("cuelock action", tip, action)}
            if reply:
                await socket.send(json.dumps(reply))


print(asyncio.run(play(sys.argv[1])))
