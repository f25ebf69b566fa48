/* Structs and prompts in Chinese, arrays counted from 1. Stops popping one card too soon. */
#include <stdio.h>

struct hand { int card[1000], front, back; };
static int desk[20], height, seen[10];

static void play(struct hand *h) {
    int c = h->card[h->front++];
    if (!seen[c]) {
        desk[++height] = c;
        seen[c] = 1;
        return;
    }
    h->card[h->back++] = c;
    for (; desk[height] != c; height--) {
        seen[desk[height]] = 0;
        h->card[h->back++] = desk[height];
    }
}

int main(void) {
    static struct hand h[2];
    const char *name[] = {"小哼", "小哈"};
    int who;
    for (who = 0; who < 2; who++) {
        printf("请输入%s的6张牌：", name[who]);
        h[who].front = h[who].back = 1;
        while (h[who].back <= 6)
            if (scanf("%d", &h[who].card[h[who].back++]) != 1) return 1;
    }
    for (who = 0; play(&h[who]), h[who].front < h[who].back;) who = !who;
    who = !who;
    printf("%swin\n%s当前手中的牌是", name[who], name[who]);
    for (int i = h[who].front; i < h[who].back; i++) printf(" %d", h[who].card[i]);
    printf(height ? "\n桌上的牌是" : "\n桌上已经没有牌了");
    for (int i = 1; i <= height; i++) printf(" %d", desk[i]);
    return 0;
}
