#include <stdio.h>

/* some deals never end */
#define TURNS 100000
#define SIZE (TURNS + 2000)

typedef struct {
  int data[SIZE];
  int head, tail;
} Queue;

typedef struct {
  int data[20];
  int top;
} Stack;

Queue q1;     /* A's hand */
Queue q2;     /* B's hand */
Stack s;      /* the table */
int book[14]; /* 1 if on the table */

int is_empty(Queue *q) {
  return q->head == q->tail;
}

void enqueue(Queue *q, int x) {
  q->data[q->tail] = x;
  q->tail = q->tail + 1;
}

int dequeue(Queue *q) {
  int x = q->data[q->head];
  q->head = q->head + 1;
  return x;
}

void push(Stack *st, int x) {
  st->top = st->top + 1;
  st->data[st->top] = x;
}

int pop(Stack *st) {
  int x = st->data[st->top];
  st->top = st->top - 1;
  return x;
}

void play(Queue *q) {
  int card, taken;
  card = dequeue(q);
  if (book[card] == 0) {
    push(&s, card);
    book[card] = 1;
  } else {
    enqueue(q, card);
    do {
      taken = pop(&s);
      book[taken] = 0;
      enqueue(q, taken);
    } while (taken != card);
  }
}

void deal(Queue *q, int n) {
  int x;
  while (n-- && scanf("%d", &x) == 1)
    enqueue(q, x);
}

void show(char name, Queue *q) {
  int i;
  printf("%c胜利\n", name);
  printf("%c的手牌：", name);
  while (!is_empty(q))
    printf("%d ", dequeue(q));
  printf("\n桌上的牌：");
  for (i = 0; i <= s.top; i++)
    printf("%d ", s.data[i]);
  printf("\n");
}

int main(void) {
  int t;
  s.top = -1;
  deal(&q1, 6);
  deal(&q2, 6);
  for (t = 0; t < TURNS; t += 2) {
    play(&q1);
    if (is_empty(&q1)) {
      show('B', &q2);
      return 0;
    }
    play(&q2);
    if (is_empty(&q2)) {
      show('A', &q1);
      return 0;
    }
  }
  printf("未分胜负\n");
  return 0;
}
