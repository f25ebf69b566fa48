/* A right program in the textbook's shape: a block for each player, and a stack counted from 1. */
#include <stdio.h>

struct { int data[1000], head, tail; } q1, q2;
struct { int data[20], top; } s;
int book[20];

int main(void) {
  int i, t;
  for (i = 0; i < 12 && scanf("%d", &t) == 1; i++) *(i < 6 ? &q1.data[q1.tail++] : &q2.data[q2.tail++]) = t;
  while (q1.head < q1.tail && q2.head < q2.tail) {
    t = q1.data[q1.head];
    q1.head++;
    if (book[t] == 0) {
      s.top++;
      s.data[s.top] = t;
      book[t] = 1;
    } else {
      q1.data[q1.tail] = t;
      q1.tail++;
      while (s.data[s.top] != t) {
        book[s.data[s.top]] = 0;
        q1.data[q1.tail++] = s.data[s.top];
        s.top--;
      }
      book[t] = 0;
      q1.data[q1.tail++] = t;
      s.top--;
    }
    if (q1.head == q1.tail) break;
    t = q2.data[q2.head];
    q2.head++;
    if (book[t] == 0) {
      s.top++;
      s.data[s.top] = t;
      book[t] = 1;
    } else {
      q2.data[q2.tail] = t;
      q2.tail++;
      while (s.data[s.top] != t) {
        book[s.data[s.top]] = 0;
        q2.data[q2.tail++] = s.data[s.top];
        s.top--;
      }
      book[t] = 0;
      q2.data[q2.tail++] = t;
      s.top--;
    }
  }
  if (q2.head == q2.tail) {
    printf("A wins\nhand:");
    for (i = q1.head; i < q1.tail; i++) printf(" %d", q1.data[i]);
  } else {
    printf("B wins\nhand:");
    for (i = q2.head; i < q2.tail; i++) printf(" %d", q2.data[i]);
  }
  printf("\ntable:");
  for (i = 1; i <= s.top; i++) printf(" %d", s.data[i]);
  printf("\n");
  return 0;
}
