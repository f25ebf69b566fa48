// Deals as people write them, put together at random: two hands, their names, and words above and below.
import { seeded } from "../tests/browser/random.mjs";

const NAMES = [
  ["A", "B"], ["a", "b"], ["甲", "乙"], ["小哼", "小哈"], ["玩家A", "玩家B"], ["玩家1", "玩家2"], ["Player 1", "Player 2"],
  ["Alice", "Bob"], ["A方", "B方"], ["A的手牌", "B的手牌"], ["A's hand", "B's hand"], ["先手", "后手"], ["q1", "q2"],
];
const STRANGERS = [["小明", "小红"], ["Tom", "Amy"], ["我", "你"], ["Team 1", "Team 2"], ["left", "right"], ["第1组", "第2组"]];
const AFTER_NAME = [": ", "：", ":", " ", " = ", "\n", ":\n", "：\n", "\t", "手中的牌是", " has "];
const BETWEEN = ["\n", "\n", "\n", "\r\n", "\n\n", "; ", "，", " ", "。"];
const SEPARATORS = [" ", " ", " ", ",", ", ", "，", "、", "\t", ""];
const AROUND = [["", ""], ["", ""], ["", ""], ["", ""], ["[", "]"], ["{", "}"], ["(", ")"], ['"', '"'], ["【", "】"]];
const ABOVE = [
  "小猫钓鱼\n", "样例输入\n", "输入样例 1：\n", "Sample Input\n", "Input:\n", "蓝桥杯 2017 拉马车\n", "第3题\n", "n=6\n", "```\n",
  "甲乙两人的牌如下\n", "示例1\n", "Test case 2\n", "题号：3\n数据：\n", "小猫钓鱼（2024 年）\n", "# Cat Fishing\n", "输入：",
];
const BELOW = ["\n", "\n输出：B", "\n答案：A", "\nSample Output\n-1", "\n输出样例：\n小哈win\n1 2", "\nB wins", "\n谢谢", "\n```", "。"];

/** @type {((a: string, b: string) => string)[]} */
const CODE = [
  (a, b) => `int a[] = {${a}};\nint b[] = {${b}};`,
  (a, b) => `int arr1[100] = {${a}};\nint arr2[100] = {${b}};`,
  (a, b) => `b = deque([${b}])\na = deque([${a}])`,
  (a, b) => `a, b = [${a}], [${b}]`,
  (a, b) => `{"a": [${a}], "b": [${b}]}`,
  (a, b) => `List<Integer> x = List.of(${a});\nList<Integer> y = List.of(${b});`,
  (a, b) => `// A的手牌\nvector<int> v{${a}};\n// B的手牌\nvector<int> w{${b}};`,
  (a, b) => `play([${a}], [${b}])`,
];

/** A text, and the hands that it means. @param {number} seed */
export function paste(seed) {
  const { between, pick } = seeded(seed);
  const onceIn = (/** @type {number} */ times) => between(1, times) === 1;
  const faces = pick(["123456789", "123456789", "A23456789XJQK", "a23456789tjqk"]);
  const sizes = onceIn(2) ? Array(2).fill(between(1, 8)) : [between(1, 8), between(1, 8)];
  const hands = sizes.map((size) => Array.from({ length: size }, () => pick([...faces])));
  const separator = pick(SEPARATORS);
  const [open, close] = pick(AROUND);
  const lists = hands.map((hand) => open + hand.join(separator) + close);
  const rows = Array.from({ length: Math.max(...sizes) }, (_, row) => hands.map((hand) => hand[row] ?? ""));
  const cell = pick([",", "\t", " ", " | "]);

  const named = (/** @type {string[]} */ names) => {
    const link = pick(AFTER_NAME);
    return names.map((name, player) => name + link + lists[player]);
  };
  const layouts = [
    () => lists.join(pick(BETWEEN)),
    () => lists.join("\n"),
    () => named(pick(NAMES)).join(pick(BETWEEN)),
    () => named(pick(NAMES)).join("\n"),
    () => named(pick(NAMES)).reverse().join(pick(BETWEEN)),
    () => named(pick(STRANGERS)).join(pick(BETWEEN)),
    () => pick([[sizes.join(" "), ...lists], [sizes[0], lists[0], sizes[1], lists[1]]]).join("\n"),
    () => pick([`1. ${lists[0]}\n2. ${lists[1]}`, `1、${lists[0]}\n2、${lists[1]}`, `- ${lists[0]}\n- ${lists[1]}`]),
    () => [pick([...NAMES, ...STRANGERS]), ...rows].map((row) => row.join(cell)).join("\n"),
    () => [["序号", ...pick(NAMES)], ...rows.map((row, index) => [index + 1, ...row])].map((row) => row.join(cell)).join("\n"),
    () => pick(CODE)(hands[0].join(", "), hands[1].join(", ")),
  ];
  const text = (onceIn(3) ? pick(ABOVE) : "") + pick(layouts)() + (onceIn(3) ? pick(BELOW) : "");
  return { text, hands: hands.map((hand) => hand.map((card) => faces.indexOf(card) + 1)) };
}

/** The hands that a link names. @param {string} link */
export function handsOf(link) {
  const rankOf = (/** @type {string} */ card) => Number(card) || "A23456789XJQK".indexOf(card.replace("T", "X")) + 1;
  return ["a", "b"].map((key) => new URLSearchParams(link.trim()).get(key)?.split(",").map(rankOf));
}
