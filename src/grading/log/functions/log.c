#include <stdio.h>

static void fishlog_hand(const char *name, const int *cards, int from, int to, int slots)
{
    printf("%s=[", name);
    for (; (to - from) % slots != 0; from++) printf(" %d", cards[from % slots]);
    printf(" ] ");
}

void fishlog(const int *a, int a_head, int a_tail, const int *b, int b_head, int b_tail, int slots,
             const int *t, int t_first, int t_last)
{
    fishlog_hand("A", a, a_head, a_tail, slots);
    fishlog_hand("B", b, b_head, b_tail, slots);
    printf("T=[");
    for (; t_first <= t_last; t_first++) printf(" %d", t[t_first]);
    printf(" ]\n");
    fflush(stdout);
}
