/* The textbook's shape: a block for each player, tails that only grow, and a stack counted from 1.
   Usage: textbook [FAULT [A|B|AB [zh|en]]]. An empty line follows each deal's result; a crash or hang prints only that. */
#include <stdio.h>
#include <string.h>

struct queue { int data[1000], head, tail; };
static struct queue q1, q2;
static struct { int data[64], top; } s;
static int book[10], crashed;
static const char *fault = "none", *halves = "AB", *wording = "zh";

static int has(char who, const char *name) { return strchr(halves, who) && !strcmp(fault, name); }

static void enqueue(char who, struct queue *q, int card) {
    if (q->tail >= (has(who, "small-queue") ? 100 : 1000)) crashed = 1;
    else q->data[q->tail++] = card;
}

static void take(char who, struct queue *q, int t) {
    int at = s.top;
    while (at > 0 && s.data[at] != t) at--;
    if (has(who, "assignment")) at = s.top;
    if (at == 0) { crashed = 1; return; }
    if (has(who, "match-left")) at++;
    if (has(who, "takes-all")) at = 1;
    if (has(who, "one-too-deep") && at > 1) at--;
    if (has(who, "never-dequeued")) q->head--;
    if (has(who, "tail-slip")) enqueue(who, q, 0);
    if (!has(who, "played-card-lost") && !has(who, "bottom-up")) enqueue(who, q, has(who, "unset") ? 0 : t);
    if (has(who, "pair-only")) {
        enqueue(who, q, t);
        for (int i = at; i < s.top; i++) s.data[i] = s.data[i + 1];
        s.top--;
        book[t] = 0;
        return;
    }
    int upward = has(who, "bottom-up") || has(who, "run-unreversed");
    for (int i = at; i <= s.top; i++) {
        int card = s.data[upward ? i : s.top + at - i];
        enqueue(who, q, card);
        if (card == t || !has(who, "book-not-cleared")) book[card] = 0;
    }
    if (has(who, "bottom-up")) enqueue(who, q, t);
    s.top = at - 1;
}

/* Returns whether the player moves again. */
static int play(char who, struct queue *q) {
    int t = has(who, "hand-as-stack") ? q->data[--q->tail] : q->data[q->head++];
    if (has(who, "matches-itself")) {
        enqueue(who, q, t);
    } else if (book[t] && !has(who, "never-captures")) {
        take(who, q, t);
        return has(who, "plays-again");
    } else if (s.top >= (strcmp(fault, "small-table") ? 63 : 8)) { /* Both halves share the one array. */
        crashed = 1;
    } else {
        s.data[++s.top] = t;
        book[t] = 1;
    }
    return 0;
}

static void print(char who, const struct queue *q) {
    int english = !strcmp(wording, "en");
    char name = has(who, "winner-swapped") ? 'A' + 'B' - who : who;
    printf(english ? "%c wins\n%c's hand: " : "%c胜利\n%c的手牌：", name, name);
    for (int i = q->head; i < q->tail - has(who, "last-card-dropped"); i++) printf("%d ", q->data[i]);
    printf(english ? "\nTable: " : "\n桌上的牌：");
    for (int i = !has(who, "print-bounds"); i <= s.top; i++)
        printf("%d ", s.data[has(who, "table-reversed") ? s.top + 1 - i : i]);
    printf("\n");
}

static int deal(struct queue *q) {
    q->head = 0;
    for (q->tail = 0; q->tail < 6; q->tail++)
        if (scanf("%d", &q->data[q->tail]) != 1) return 0;
    return 1;
}

int main(int argc, char **argv) {
    if (argc > 1) fault = argv[1];
    if (argc > 2) halves = argv[2];
    if (argc > 3) wording = argv[3];
    while (deal(&q1) && deal(&q2)) {
        memset(book, 0, sizeof book);
        s.top = 0;
        crashed = 0;
        for (int round = 0; !crashed && q1.head < q1.tail && q2.head < q2.tail; round++) {
            while (play('A', &q1) && !crashed) {}
            if (q1.head == q1.tail && !has('A', "late-end")) break;
            while (play('B', &q2) && !crashed) {}
            crashed |= round == 5000;
        }
        if (!crashed && q2.head == q2.tail) print('A', &q1);
        else if (!crashed) print('B', &q2);
        printf("\n");
    }
    return 0;
}
