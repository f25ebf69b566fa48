def fishlog(a, b, t):
    print("A =", [*a], "B =", [*b], "T =", [*t], flush=True)
