//! Right programs like learners' own, from which the tests make faulty ones.

/// A right program, with comments where a test puts its faults.
pub const C: &str = r#"#include <stdio.h>
#include <stdlib.h>
int hand[2][9999], head[2], tail[2], table[99], top;
int main() {
    int p, i, at, card;
    /*start*/
    for (p = 0; p < 2; p++) while (tail[p] < 6) scanf("%d", &hand[p][tail[p]++]);
    for (p = 0;; p = !p) {
        card = table[top++] = hand[p][head[p]++];
        for (at = 0; table[at] != card;) at++;
        if (at < top - 1) while (top > at) hand[p][tail[p]++] = table[--top];
        if (head[p] == tail[p]) break;
    }
    p = !p;
    printf("%c胜利\n%c的手牌：", 'A' + p, 'A' + p);
    for (i = head[p]; i < tail[p]; i++) printf("%d ", hand[p][i]);
    printf(top ? "\n桌上的牌：" : "\n桌上没有牌了");
    for (i = 0; i < top; i++) printf("%d ", table[i]);
    printf("\n");
    /*end*/
}
"#;

pub const PYTHON: &str = r#"hands = [input("请输入：").split() for _ in "AB"]
table, p = [], 0
while all(hands):
    table.append(hands[p].pop(0))
    at = table.index(table[-1])
    if at < len(table) - 1:
        hands[p] += reversed(table[at:])
        del table[at:]
    p = 1 - p
print("\n" + "AB"[p] + "胜利\n手牌：", *hands[p], "\n桌上的牌：", *table)
"#;

pub const JAVA: &str = r#"package cn.edu.homework;
import java.util.*;
// public class Old {
class Piles { List<Integer> a = new ArrayList<>(), b = new ArrayList<>(), table = new ArrayList<>(); }
public class Fishing {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Piles p = new Piles();
        for (int i = 0; i < 12; i++) (i < 6 ? p.a : p.b).add(in.nextInt());
        for (List<Integer> h = p.a; !p.a.isEmpty() && !p.b.isEmpty(); h = h == p.a ? p.b : p.a) {
            int at = p.table.indexOf(h.get(0));
            p.table.add(h.remove(0));
            while (at >= 0 && p.table.size() > at) h.add(p.table.remove(p.table.size() - 1));
        }
        System.out.println((p.b.isEmpty() ? "A胜利\n手牌：" + p.a : "B胜利\n手牌：" + p.b) + "\n桌上的牌：" + p.table);
    }
}
"#;

/// A right program for 蓝桥杯.
pub const CONTEST: &str = r#"hands = [list(input()), list(input())]
table, p = [], 0
for turn in range(20000):
    table.append(hands[p].pop(0))
    at = table.index(table[-1])
    if at < len(table) - 1:
        hands[p] += reversed(table[at:])
        del table[at:]
        continue
    p = 1 - p
    if not hands[1 - p]:
        break
print(-1 if all(hands) else "".join(hands[p]))
"#;

/// A right program for 华为OD.
pub const HUAWEI: &str = r#"import json
hands = json.loads("[" + input() + "]")
table, p = [], 0
for turn in range(10000):
    if not hands[p]:
        break
    table.append(hands[p].pop(0))
    sweeps = table[-1] == 11 and len(table) > 1
    at = 0 if sweeps else table.index(table[-1])
    if sweeps or at < len(table) - 1:
        hands[p] += table[at:]
        del table[at:]
    else:
        p = 1 - p
winner = [] if all(hands) else hands[0] + hands[1]
print((winner or table[::-1] or [0])[0])
"#;

pub const MATCH_LEFT: &str = include_str!("../programs/faulty/match_left.c");

pub fn c_starting(code: &str) -> String {
    C.replace("/*start*/", code)
}

pub fn c_ending(code: &str) -> String {
    C.replace("/*end*/", code)
}

/// A Python program with another last `print`.
pub fn printing(program: &str, result: &str) -> String {
    program[..program.rfind("print(").unwrap()].to_owned() + result
}

/// The Python program, with its hands from this expression.
pub fn dealing(hands: &str) -> String {
    format!("import random, sys\nhands = {hands}{}", &PYTHON[PYTHON.find('\n').unwrap()..])
}
