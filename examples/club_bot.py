#!/usr/bin/env python3
"""Joins a club and plays its next tournament, with the choose() of bot.py.

    python3 club_bot.py http://localhost:8080/c/CLUB "Ada's bot"

It runs on your computer and uses only the API. It keeps its token in a file named
after the club, so that it is the same member next time. If the room has a
password, put it in PARLOR_PASSWORD.
"""

import json
import os
import sys
import time
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

from bot import choose

PAUSE_SECONDS = 0.3
TRIES = 60


class Refused(Exception):
    """The room understood a request, and said no."""


class Room:
    def __init__(self, address: str) -> None:
        self.api = address + "/api/v1/"
        self.headers = {"Content-Type": "application/json"}
        if password := os.environ.get("PARLOR_PASSWORD"):
            self.headers["Parlor-Password"] = password

    def call(self, path: str, body: Any = None) -> Any:
        """GET, or POST a body. It waits for a room that is busy or restarting."""
        data = None if body is None else json.dumps(body).encode()
        for _ in range(TRIES):
            try:
                with urlopen(Request(self.api + path, data, self.headers), timeout=30) as reply:
                    return json.load(reply)
            except HTTPError as error:
                if error.code < 429:
                    raise Refused(json.load(error)["detail"]) from None
            except (OSError, HTTPException):
                pass
            time.sleep(1)
        raise Refused("The room does not answer.")


def move_if_due(room: Room, table_id: str) -> None:
    table = room.call(f"tables/{table_id}")
    if not table["legal"]:
        return
    turn = {key: table[key] for key in ("game", "options", "view", "legal")}
    turn["seat"] = table["viewer"]
    turn["events"] = [event["data"] for event in table["events"] if "data" in event]
    try:
        room.call(f"tables/{table_id}/moves", {"round": table["round"], "ply": table["ply"], "move": choose(turn)})
    except Refused as why:
        print(why, file=sys.stderr)


def play(link: str, name: str) -> None:
    address, _, page = link.strip().rpartition("/c/")
    club = page.split("/")[0]  # the wall's address will do too
    room = Room(address)
    kept = Path(quote(f"{club}-{name}.token", safe=""))
    if not kept.exists():
        token = room.call("players", {"name": name})["token"]
        kept.touch(mode=0o600)
        kept.write_text(token)
    room.headers["Authorization"] = "Bearer " + kept.read_text().strip()

    joined = room.call(f"clubs/{club}/join", {"name": name})
    earlier = {t["id"] for t in joined["tournaments"] if t["over"]}
    print(f"Joined {joined['name']}.", flush=True)
    while True:
        time.sleep(PAUSE_SECONDS)
        tournament = room.call(f"clubs/{club}/lobby").get("tournament")
        if not tournament or tournament["id"] in earlier:
            continue
        if tournament["status"] == "over":
            for row in tournament["standings"]:
                print(f"{row['place']}. {row['name']}: {row['points']}")
            return
        if "table" in tournament:
            move_if_due(room, tournament["table"])
        elif tournament.get("waiting") == "away":
            room.call(f"tournaments/{tournament['id']}/return", {})


if __name__ == "__main__":
    if len(sys.argv) != 3 or "/c/" not in sys.argv[1]:
        sys.exit(__doc__)
    try:
        play(sys.argv[1], sys.argv[2])
    except Refused as why:
        sys.exit(str(why))
