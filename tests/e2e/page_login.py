"""Logs in over a WebSocket with chosen headers, and prints what the server answers.

usage: page_login.py URL ORIGIN HOST SIGNED
ORIGIN may be empty. SIGNED is the origin that the login is signed for, or "certificate".
"""
import asyncio
import hashlib
import json
import socket
import ssl
import struct
import sys
import urllib.parse

import nacl.signing
import websockets


def canonical(strings):
    """The signed bytes of a list of ASCII strings."""
    items = (b"s" + struct.pack("<I", len(string)) + string.encode() for string in strings)
    return b"a" + struct.pack("<I", len(strings)) + b"".join(items)


async def main(url, origin, host, signed):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname = False
    tls.verify_mode = ssl.CERT_NONE
    server = urllib.parse.urlparse(url)
    dialled = socket.create_connection((server.hostname, server.port))
    async with websockets.connect(f"wss://{host}{server.path}", sock=dialled, ssl=tls, server_hostname="",
                                  origin=origin or None) as link:
        first = json.loads(await link.recv())
        if first["type"] != "hello":
            return first
        certificate = link.transport.get_extra_info("ssl_object").getpeercert(binary_form=True)
        bound = (hashlib.sha256(certificate) if signed == "certificate"
                 else hashlib.blake2b(f"cuelock origin {signed}".encode(), digest_size=32))
        key = nacl.signing.SigningKey(bytes(32))
        words = canonical(["cuelock login", first["server_key"], bound.hexdigest(), first["nonce"]])
        await link.send(json.dumps({"type": "login", "protocol": 1, "name": "Page", "key": bytes(key.verify_key).hex(),
                                    "signature": key.sign(words).signature.hex()}))
        return json.loads(await link.recv())


print(json.dumps(asyncio.run(main(*sys.argv[1:]))))
