#!/usr/bin/env python3
"""A bot for any Parlor game. Change choose(), and see how it does:

    parlor arena fourinarow --bots 'exec:python3 bot.py,easy'

Print only the move. To see what your bot thinks, use print(..., file=sys.stderr).
"""

import json
import random
import sys
from typing import Any


def choose(turn: dict[str, Any]) -> str:
    """Return one of turn["legal"].

    turn["view"] is the board as your seat, turn["seat"], may see it, and
    turn["events"] is what has happened in this round so far.
    """
    return random.choice(turn["legal"])


if __name__ == "__main__":
    for line in sys.stdin.buffer:
        print(choose(json.loads(line)), flush=True)
