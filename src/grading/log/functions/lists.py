def fishlog(a, b, t):
    def cards(pile):
        if hasattr(pile, "top"):
            return pile.data[:pile.top + 1]
        if hasattr(pile, "head"):
            slots = len(pile.data)
            count = (pile.tail - pile.head) % slots
            return [pile.data[(pile.head + i) % slots] for i in range(count)]
        return list(pile)

    print("A =", cards(a), "B =", cards(b), "T =", cards(t), flush=True)
