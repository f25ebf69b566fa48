"""Lists and slices, printed as Python prints them. A slice keeps the table's order."""

hands = {name: input(f"Enter {name}'s cards: ").split() for name in "AB"}
table = []
mover, other = "A", "B"
while hands[other]:
    card = hands[mover].pop(0)
    table.append(card)
    first = table.index(card)
    if first < len(table) - 1:
        hands[mover] += table[first:]
        del table[first:]
    mover, other = other, mover
print("The winner is", mover)
print("A:", hands["A"])
print("B:", hands["B"])
print("Table:", table)
