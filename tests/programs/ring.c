/* Ring buffers, one loop for both players, and a stack from 0 that takes the played card before the search.
   Takes the arguments of textbook.c, and prints as it does. */
#include <stdio.h>
#include <string.h>

enum { SIZE = 64 };
static struct ring { int data[SIZE], head, count; } hands[2];
static int table[SIZE], height, p;
static const char *fault = "none", *halves = "AB", *wording = "zh";

static int has(const char *name) { return strchr(halves, 'A' + p) && !strcmp(fault, name); }
static int *slot(int index) { return &hands[p].data[(hands[p].head + index) % SIZE]; }
static void enqueue(int card) { *slot(hands[p].count++) = card; }

/* Returns whether it captured. */
static int play(void) {
    int card = *slot(has("hand-as-stack") ? hands[p].count - 1 : 0);
    hands[p].count--;
    if (!has("hand-as-stack")) hands[p].head++;
    table[height++] = card;
    int at = height - (has("matches-itself") ? 1 : 2);
    while (at >= 0 && table[at] != card) at--;
    if (at < 0 || has("never-captures")) return 0;
    if (has("match-left")) at++;
    if (has("takes-all")) at = 0;
    if (has("one-too-deep") && at > 0) at--;
    if (has("played-card-lost")) height--;
    if (has("run-unreversed")) enqueue(table[--height]);
    if (has("bottom-up") || has("run-unreversed")) {
        for (int i = at; i < height; i++) enqueue(table[i]);
        height = at;
    }
    while (height > at) enqueue(table[--height]);
    if (has("head-slip")) hands[p].head++;
    return 1;
}

static void print(void) {
    int english = !strcmp(wording, "en");
    int name = 'A' + (p ^ has("winner-swapped"));
    printf(english ? "Winner: %c\nHand of %c: " : "%c胜利\n%c的手牌：", name, name);
    for (int i = 0; i < hands[p].count - has("last-card-dropped"); i++) printf("%d ", *slot(i));
    printf(english ? "\nTable: " : "\n桌上的牌：");
    for (int i = 0; i < height; i++) printf("%d ", table[has("table-reversed") ? height - 1 - i : i]);
    printf("\n");
}

int main(int argc, char **argv) {
    if (argc > 1) fault = argv[1];
    if (argc > 2) halves = argv[2];
    if (argc > 3) wording = argv[3];
    for (;;) {
        memset(hands, 0, sizeof hands);
        height = 0;
        for (p = 0; p < 2; p++)
            while (hands[p].count < 6)
                if (scanf("%d", slot(hands[p].count++)) != 1) return 0;
        p = 0;
        for (int turn = 0; turn < 10000 && hands[0].count && hands[1].count; turn++)
            if (!play() || !has("plays-again")) p = !p;
        p = hands[0].count == 0;
        if (hands[!p].count == 0) print();
        printf("\n");
    }
}
