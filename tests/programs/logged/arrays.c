/* Two blocks and a stack counted from 0. The fault: B leaves the matching card on the table. */
/* FUNCTION */
#include <stdio.h>

struct queue { int data[1000], head, tail; };
struct stack { int data[20], top; };

int main(void)
{
    static struct queue q1, q2;
    static struct stack s;
    int i, t;
    s.top = -1;
    for (i = 0; i < 6; i++) if (scanf("%d", &q1.data[q1.tail++]) != 1) return 1;
    for (i = 0; i < 6; i++) if (scanf("%d", &q2.data[q2.tail++]) != 1) return 1;
    while (q1.tail < 900 && q2.tail < 900) {
        t = q1.data[q1.head++];
        for (i = s.top; i >= 0 && s.data[i] != t; i--) {}
        s.data[++s.top] = t;
        while (i >= 0 && s.top >= i) q1.data[q1.tail++] = s.data[s.top--];
        /* CALL */
        if (q1.head == q1.tail) break;

        t = q2.data[q2.head++];
        for (i = s.top; i >= 0 && s.data[i] != t; i--) {}
        s.data[++s.top] = t;
        while (i >= 0 && s.top > i) q2.data[q2.tail++] = s.data[s.top--];
        /* CALL */
        if (q2.head == q2.tail) break;
    }
    printf("%s wins\n", q1.head == q1.tail ? "B" : "A");
    return 0;
}
