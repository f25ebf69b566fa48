TURNS = 100000  # some deals never end
SIZE = TURNS + 2000

# Player 0 is A, player 1 is B.
dealt = [6, 6]
queue = [[0] * SIZE, [0] * SIZE]
head, tail = [0, 0], [0, 0]
stack, top = [0] * 14, -1
book = [0] * 14  # 1 if on the table

words: list[str] = []
while len(words) < sum(dealt):
    words += input().split()
for p in (0, 1):
    for i in range(dealt[p]):
        queue[p][i] = int(words.pop(0))
    tail[p] = dealt[p]

p = 0
for turn in range(1, TURNS + 1):
    card = queue[p][head[p]]
    head[p] = head[p] + 1  # dequeue
    if book[card] == 0:
        top = top + 1
        stack[top] = card  # push
        book[card] = 1
    else:
        queue[p][tail[p]] = card
        tail[p] = tail[p] + 1  # enqueue
        while True:
            taken = stack[top]
            top = top - 1  # pop
            book[taken] = 0
            queue[p][tail[p]] = taken
            tail[p] = tail[p] + 1  # enqueue
            if taken == card:
                break
    if head[p] == tail[p]:
        break
    p = 1 - p

if head[p] != tail[p]:
    print("未分胜负")
else:
    w = 1 - p  # the winner
    print("AB"[w] + "胜利\n" + "AB"[w] + "的手牌：", end="")
    while head[w] != tail[w]:
        print(queue[w][head[w]], end=" ")
        head[w] = head[w] + 1
    print("\n桌上的牌：", end="")
    for i in range(top + 1):
        print(stack[i], end=" ")
    print()
