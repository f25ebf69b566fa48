#include <stdio.h>

static void fishlog_pile(const char *name, const int *cards, int first, int last)
{
    printf("%s=[", name);
    for (; first <= last; first++) printf(" %d", cards[first]);
    printf(" ] ");
}

void fishlog(const int *a, int a_first, int a_last, const int *b, int b_first, int b_last,
             const int *t, int t_first, int t_last)
{
    fishlog_pile("A", a, a_first, a_last);
    fishlog_pile("B", b, b_first, b_last);
    fishlog_pile("T", t, t_first, t_last);
    printf("\n");
    fflush(stdout);
}
