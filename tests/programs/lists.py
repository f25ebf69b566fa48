"""Python lists, and one function for both players. Takes the arguments of textbook.c, and prints as it does."""

import sys

GIVEN = sys.argv[1:]
FAULT, HALVES, WORDING = GIVEN + ["none", "AB", "zh"][len(GIVEN) :]


def fault_of(who):
    return FAULT if who in HALVES else "none"


def take(fault, hand, table, card):
    at = len(table) - 1 - table[::-1].index(card)
    if fault == "pair-only":
        hand += [card, table.pop(at)]
        return
    starts = {"match-left": at + 1, "takes-all": 0, "one-too-deep": max(at - 1, 0), "assignment": len(table) - 1}
    at = starts.get(fault, at)
    run = table[at:]
    del table[at:]
    orders = {"bottom-up": [*run, card], "run-unreversed": [card, *run], "played-card-lost": run[::-1]}
    hand += orders.get(fault, [card, *run[::-1]])
    if fault == "never-dequeued":
        hand.insert(0, card)


def winner(hands, table):
    who = "A"
    for _ in range(10000):
        fault = fault_of(who)
        hand = hands[who]
        other = "B" if who == "A" else "A"
        card = hand.pop(-1 if fault == "hand-as-stack" else 0)
        captures = card in table and fault != "never-captures"
        if fault == "matches-itself":
            hand.append(card)
        elif captures:
            take(fault, hand, table, card)
        else:
            table.append(card)
        if not hand and not (who == "A" and fault == "late-end"):
            return other
        if not hands[other]:
            return who
        if not (captures and fault == "plays-again"):
            who = other
    return None


def show(who, hand, table):
    fault = fault_of(who)
    name = {"A": "B", "B": "A"}[who] if fault == "winner-swapped" else who
    hand = hand[:-1] if fault == "last-card-dropped" else hand
    table = {"table-reversed": table[::-1], "print-bounds": table[1:]}.get(fault, table)
    if WORDING == "en":
        print(f"{name} wins\n{name}'s hand: {hand}\nTable: {table}")
    else:
        print(f"{name}胜利\n{name}的手牌：{' '.join(map(str, hand))}\n桌上的牌：{' '.join(map(str, table))}")


def main():
    numbers = [int(word) for word in sys.stdin.read().split()]
    for start in range(0, len(numbers), 12):
        hands = {"A": numbers[start : start + 6], "B": numbers[start + 6 : start + 12]}
        table = []
        who = winner(hands, table)
        if who:
            show(who, hands[who], table)
        print()


main()
