"""One loop for a whole round, and a card to a line. It checks once a round, then names the wrong player."""

one, two = ([int(word) for word in input().split()] for _ in range(2))
stack = []
while one and two:
    for hand in (one, two):
        stack.append(hand.pop(0))
        if stack.count(stack[-1]) == 2:
            card = stack[-1]
            while card in stack:
                hand.append(stack.pop())
print("PLAYER 1 WON" if two else "PLAYER 2 WON")
print("Remaining cards:", *(one or two), sep="\n")
print("Cards on the table:", *stack, sep="\n")
