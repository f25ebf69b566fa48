"""Lists. The fault: a capture is picked up from the bottom."""
# FUNCTION

q1 = [int(card) for card in input().split()]
q2 = [int(card) for card in input().split()]
s = []
for turn in range(200):
    hand = q2 if turn % 2 else q1
    s.append(hand.pop(0))
    first = s.index(s[-1])
    if first < len(s) - 1:
        hand += s[first:]
        del s[first:]
    # CALL
    if not hand:
        break
