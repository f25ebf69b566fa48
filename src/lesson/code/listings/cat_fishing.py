# some deals never end
TURNS = 100000
SIZE = TURNS + 2000

class Queue:
    def __init__(self) -> None:
        self.data = [0] * SIZE
        self.head = self.tail = 0

class Stack:
    def __init__(self) -> None:
        self.data = [0] * 20
        self.top = -1

q1 = Queue()     # A's hand
q2 = Queue()     # B's hand
s = Stack()      # the table
book = [0] * 14  # 1 if on the table

def is_empty(q: Queue) -> bool:
    return q.head == q.tail

def enqueue(q: Queue, x: int) -> None:
    q.data[q.tail] = x
    q.tail = q.tail + 1

def dequeue(q: Queue) -> int:
    x = q.data[q.head]
    q.head = q.head + 1
    return x

def push(st: Stack, x: int) -> None:
    st.top = st.top + 1
    st.data[st.top] = x

def pop(st: Stack) -> int:
    x = st.data[st.top]
    st.top = st.top - 1
    return x

def play(q: Queue) -> None:
    card = dequeue(q)
    if book[card] == 0:
        push(s, card)
        book[card] = 1
    else:
        enqueue(q, card)
        while True:
            taken = pop(s)
            book[taken] = 0
            enqueue(q, taken)
            if taken == card:
                break

words: "list[str]" = []

def deal(q: Queue, n: int) -> None:
    while len(words) < n:
        words.extend(input().split())
    for _ in range(n):
        enqueue(q, int(words.pop(0)))

def show(name: str, q: Queue) -> None:
    print(name + "胜利")
    print(name + "的手牌：", end="")
    while not is_empty(q):
        print(dequeue(q), end=" ")
    print("\n桌上的牌：", end="")
    for i in range(s.top + 1):
        print(s.data[i], end=" ")
    print()

deal(q1, 6)
deal(q2, 6)
for _ in range(0, TURNS, 2):
    play(q1)
    if is_empty(q1):
        show("B", q2)
        break
    play(q2)
    if is_empty(q2):
        show("A", q1)
        break
else:
    print("未分胜负")
