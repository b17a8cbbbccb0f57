"""A small Risk bot. It reads one table a line, and answers with one action a line.

    crownfield risk match --seats 'cmd:python3 examples/risk_bot.py,beginner,beginner'
"""

import json
import sys


def choose(table, neighbours):
    board = table["view"]["territories"]
    hostile = [name for name, held in board.items() if held["owner"] != table["seat"]]

    def appeal(choice):
        verb, *places = choice["action"].split()
        if verb == "attack":
            lead = board[places[0]]["armies"] - board[places[1]]["armies"]
            return lead - 1.5  # Above 0, and so above stopping, from a lead of 2.
        if verb == "place":
            return sum(name in hostile for name in neighbours[places[0]])
        return {"trade": 100, "maneuver": -1}.get(verb, 0)

    best = max(table["legal"], key=appeal)
    # Where an action ends in a number, take the largest.
    return f"{best['action']} {best['max']}" if "max" in best else best["action"]


for line in sys.stdin:
    table = json.loads(line)
    if "map" in table:  # It comes with the first table that this program is sent.
        neighbours = {place["id"]: place["neighbours"] for place in table["map"]["territories"]}
    print(choose(table, neighbours), flush=True)
