#include <stdio.h>

#define TURNS 100000 // some deals never end
#define SIZE (TURNS + 2000)

// Player 0 is A, player 1 is B.
int dealt[2] = {6, 6};
int queue[2][SIZE], head[2], tail[2];
int stack[14], top = -1;
int book[14]; // 1 if on the table

int main(void) {
  int p, card, taken;
  for (p = 0; p < 2; p++)
    while (tail[p] < dealt[p])
      if (scanf("%d", &queue[p][tail[p]++]) != 1)
        return 1;

  p = 0;
  for (int turn = 1; turn <= TURNS; turn++) {
    card = queue[p][head[p]];
    head[p] = head[p] + 1; // dequeue
    if (book[card] == 0) {
      top = top + 1;
      stack[top] = card; // push
      book[card] = 1;
    } else {
      queue[p][tail[p]] = card;
      tail[p] = tail[p] + 1; // enqueue
      do {
        taken = stack[top];
        top = top - 1; // pop
        book[taken] = 0;
        queue[p][tail[p]] = taken;
        tail[p] = tail[p] + 1; // enqueue
      } while (taken != card);
    }
    if (head[p] == tail[p]) break;
    p = 1 - p;
  }

  if (head[p] != tail[p]) {
    printf("未分胜负\n");
  } else {
    int w = 1 - p; // the winner
    printf("%c胜利\n%c的手牌：", "AB"[w], "AB"[w]);
    while (head[w] != tail[w]) {
      printf("%d ", queue[w][head[w]]);
      head[w] = head[w] + 1;
    }
    printf("\n桌上的牌：");
    for (int i = 0; i <= top; i++)
      printf("%d ", stack[i]);
    printf("\n");
  }
  return 0;
}
