/* A ring buffer. The fault: it has eight slots, so a hand of eight cards looks empty. */
/* FUNCTION */
#include <stdio.h>

#define MAXSIZE 8

struct ring { int data[MAXSIZE], head, tail; } q1, q2;
struct stack { int data[20], top; } s = {{0}, -1};

static void push(struct ring *q, int card)
{
    q->data[q->tail] = card;
    q->tail = (q->tail + 1) % MAXSIZE;
}

int main(void)
{
    int i, t, turn;
    for (i = 0; i < 12 && scanf("%d", &t) == 1; i++) push(i < 6 ? &q1 : &q2, t);
    for (turn = 0; turn < 200; turn++) {
        struct ring *q = turn % 2 ? &q2 : &q1;
        t = q->data[q->head];
        q->head = (q->head + 1) % MAXSIZE;
        for (i = s.top; i >= 0 && s.data[i] != t; i--) {}
        s.data[++s.top] = t;
        while (i >= 0 && s.top >= i) push(q, s.data[s.top--]);
        /* CALL */
        if (q->head == q->tail) break;
    }
    return 0;
}
