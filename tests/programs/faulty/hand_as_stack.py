"""A deque and a running log in Chinese. It calls pop() where popleft() was meant."""

from collections import deque

names = ["甲", "乙"]
hands = [deque(map(int, input().split())) for _ in names]
table = []
turn = 0
while all(hands):
    hand = hands[turn % 2]
    card = hand.pop()
    print(f"第{turn + 1}回合：{names[turn % 2]}打出{card}，桌面：{table}")
    if card in table:
        hand.append(card)
        while card in table:
            hand.append(table.pop())
    else:
        table.append(card)
    turn += 1
winner = turn % 2
print(f"游戏结束！{names[winner]}获胜，共{turn}回合")
print(f"{names[winner]}还剩{len(hands[winner])}张牌：", hands[winner])
print("桌面剩余：", "、".join(map(str, table)) or "无")
