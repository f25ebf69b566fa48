/* Strings as queues, all on one line. Its loop ends a card early, and it prints the stack by popping. */
#include <stdio.h>
#include <string.h>

int main(void) {
    char hand[2][32] = {"", ""}, pile[32] = "";
    int n = 0, p = 0, turns = 0;
    for (int i = 0; i < 12; i++)
        if (scanf(" %c", &hand[i / 6][i % 6]) != 1) return 1;
    for (; hand[!p][0]; p = !p, turns++) {
        char *equal = memchr(pile, hand[p][0], n);
        pile[n++] = hand[p][0];
        memmove(hand[p], hand[p] + 1, 31);
        while (equal && pile + n > equal) hand[p][strlen(hand[p])] = pile[--n];
    }
    printf("Player %d wins after %d turns! hand=", p + 1, turns);
    for (size_t i = 0; i < strlen(hand[p]) - 1; i++) printf("%c,", hand[p][i]);
    printf(" table=");
    while (n) printf("%c,", pile[--n]);
    return 0;
}
