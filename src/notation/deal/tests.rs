use proptest::prelude::*;

use super::*;
use crate::language::Lang;
use crate::notation::{Link, Query};
use crate::testing::{any_deal, cases, deal, deal_of, seeded};

fn read(text: &str) -> String {
    match WrittenDeal::parse(text) {
        Ok(written) => format!("{} / {}", written.hand(Player::A, " "), written.hand(Player::B, " ")),
        Err(error) => error.message(Lang::En),
    }
}

#[test]
fn a_deal_is_read_however_it_is_pasted() {
    for text in [
        "2 4 1\r3 1 3 5",
        "2  4 1 ;  3 1   3 5",
        "2,4,1 3,1,3,5",
        "2 4 1\t3 1 3 5",
        "2 4 1 | 3 1 3 5",
        "2 4 1 vs 3 1 3 5",
        "2 4 1。3 1 3 5。",
        "\"2 4 1\" \"3 1 3 5\"",
        "2\u{a0}4\u{3000}1\u{200b}\u{2028}3 1 3 5.\x1a",
        "♠\u{fe0f}2 ♥\u{fe0f}4 ♦1\n3♣ 1♣ 3♤ 5♡",
        "[[2, 4, 1], [3, 1, 3, 5]]",
        "【2、4、1】（3、1、3、5）",
        "{\"a\": [2, 4, 1], \"b\": [3, 1, 3, 5]}",
        "{\n  \"b\": [\n 3,\n 1,\n 3,\n 5\n ],\n  \"a\": [\n 2,\n 4,\n 1\n ]\n}",
        "a = deque([2, 4, 1])  # moves 1st\nb = deque([3, 1, 3, 5])",
        "```c\nconst int a[] = {2,4,1}; // 3 cards\nstd::vector<int> b = {3,1,\n3,5};\n```",
        "int[] handA = new int[]{2,4,1}, hand_b = {3,1,3,5};",
        "let a = vec![2, 4, 1];\nlet b = vec![3, 1, 3, 5];",
        "a = \"241\"\nb = \"3135\"",
        "Player 1: 2 4 1\nPlayer 2: 3 1 3 5",
        "B's hand: 3 1 3 5, A's hand: 2 4 1",
        "玩家1：2 4 1\n玩家2：3 1 3 5",
        "小哼手中的牌是2 4 1，小哈手中的牌是3 1 3 5。",
        "A（3张）：2 4 1\nB（4张）：3 1 3 5",
        "A 2 4 1 B 3 1 3 5",
        "B 3 1 3 5\nA 2 4 1",
        "A:\n3\n2 4 1\nB:\n4\n3 1 3 5",
        "3\nA: 2 4 1\n4\nB: 3 1 3 5",
        "3 4\n241\n3135",
        "3\n4\n2 4 1\n3 1 3 5",
        "3 4\n[2,4,1],[3,1,3,5]",
        "甲,乙\n2,3\n4,1\n1,3\n,5",
        "B\tA\n3\t2\n1\t4\n3\t1\n5\t",
        "| A | B |\n|---|---|\n| 2 | 3 |\n| 4 | 1 |\n| 1 | 3 |\n| | 5 |",
        "2,4,1,\n3,1,3,5\n,,,\n",
        "A,B\n2.0,3\n4.0,1\n1.0,3\n,5",
        "蓝桥杯 2017 拉马车\n输入样例 1：\n241\n3135",
        "Sample Input 1\n\n2 4 1\n3 1 3 5",
        "甲乙两人的牌如下\n甲 2 4 1\n乙 3 1 3 5",
        "输入：[2,4,1],[3,1,3,5]",
        "Sample input: 2 4 1; 3 1 3 5",
        "输入样例：\n2 4 1\n3 1 3 5\n输出样例：\n小哈win\n1 2",
        "Sample Input\n241\n3135\nSample Output\n-1",
        "输入：[2,4,1],[3,1,3,5]\n输出：4",
        "小哼手中有3张牌，顺序为2 4 1，小哈手中也有4张牌，顺序为3 1 3 5。",
        "2 4 1 和 3 1 3 5",
        "\"2,4,1\",\"3,1,3,5\"",
        "['2,4,1', '3,1,3,5']",
        "'2','4','1';'3','1','3','5'",
        "A手牌顺序：2 4 1\nB有4张牌：3 1 3 5",
        "请输入甲的3张牌：\n2 4 1\n请输入乙的4张牌：\n3 1 3 5",
        "- A: 2 4 1\n- **B:** 3 1 3 5",
        "小明：2 4 1\n小红：3 1 3 5\n小红赢了",
        "小明：241 小胜：3135\n输出：B",
        "小明,2,4,1\n小红,3,1,3,5",
        "小明\n2 4 1\n小红\n3 1 3 5",
        "Tom has 2 4 1\nAmy has 3 1 3 5",
        "小明有 3 张牌：2 4 1，小红有 4 张牌：3 1 3 5",
        "乙（后手）：3 1 3 5\n甲（先手）：2 4 1",
        "B 拿到的牌是3 1 3 5 A 拿到的牌是2 4 1",
        "{\"left\": [2, 4, 1], \"right\": [3, 1, 3, 5]}",
        "n = 3, m = 4\nx = [2, 4, 1]\ny = [3, 1, 3, 5]",
        "Queue<Integer> b = new ArrayDeque<>(List.of(3, 1, 3, 5));\nQueue<Integer> a = new ArrayDeque<>(List.of(2, 4, 1));",
        "std::vector<int> v{2, 4, 1};\nstd::vector<int> w{3, 1, 3, 5};",
        "List.of(2, 4, 1), List.of(3, 1, 3, 5)",
        "play([2, 4, 1], [3, 1, 3, 5])",
        "b, a = [3, 1, 3, 5], [2, 4, 1]",
        "输入：nums1 = [2,4,1], nums2 = [3,1,3,5] 输出：4",
        "题号：3\n数据：\n2 4 1\n3 1 3 5",
        "2 4 1\n3 1 3 5\nA wins\n1 2 3",
        "2 4 1\n3 1 3 5\n经过 14 轮，B 获胜",
        "1、2 4 1\n2、3 1 3 5",
        "A (2,4,1)\nB (3,1,3,5)",
        "小猫钓鱼（2024 年）\n2 4 1\n3 1 3 5",
        "小明：3\n2 4 1\n小红：4\n3 1 3 5",
        "B,A,序号,备注\n3,2,1,好\n1,4,2,\n3,1,3,\n5,,4,",
        ",0,1,2,3\n0,2,4,1,\n1,3,1,3,5",
        "1,A,2,4,1\n2,B,3,1,3,5",
        "玩家,牌1,牌2,牌3,牌4\n1,2,4,1\n2,3,1,3,5",
        "序号,1,2,3,4\n小明,2,4,1\n小红,3,1,3,5",
        "序号\t乙\t甲\n1\t3\t2\n2\t1\t4\n3\t3\t1\n4\t5\t",
        ",A,B\n0,2,3\n1,4,1\n2,1,3\n3,,5",
        "序号,小明,小红\n1,2,3\n2,4,1\n3,1,3\n4,,5",
        "小明,小红\n2,3\n4,1\n1,3\n,5",
        "A | B\n2 | 3\n4 | 1\n1 | 3\n | 5",
        "B 3 1 3 5 A 2 4 1\n答案：A",
        "题号：3\n数据：\n1. 241\n2. 3135",
        "Input:\na, b = [2, 4, 1], [3, 1, 3, 5]",
        "输入：1. 2 4 1\n2. 3 1 3 5",
        "蓝桥杯 2017 拉马车\n1. 241\n2. 3135",
        "q1手中的牌是2 4 1，q2手中的牌是3 1 3 5",
        "$A=\\{2,4,1\\}$，$B=\\{3,1,3,5\\}$",
    ] {
        assert_eq!(read(text), "2 4 1 / 3 1 3 5", "{text:?}");
        assert_eq!(WrittenDeal::parse_with_doubt(text).unwrap().1, None, "{text:?}");
    }
}

#[test]
fn two_runs_are_the_hands_whatever_stands_around_them() {
    for case in cases("worded-deals") {
        let expected = deal_of(&case);
        let (written, doubt) = WrittenDeal::parse_with_doubt(case["text"].as_str().unwrap()).unwrap();
        assert_eq!((written.deal, doubt), (expected, None), "{case}");
    }
    for text in [
        "第3题（10分）甲持有2,4,1，乙持有3,1,3,5。写出前5轮桌面上的牌。",
        "3. 牌面从1到9，队列1中是2、4、1，队列2中是3、1、3、5",
        "李四 2 4 1 张三 3 1 3 5",
        "Alice holds 2, 4 and 1. Bob holds 3, 1, 3 and 5. Who wins?",
        "Suppose Bob has a hand of 3 1 3 5 and Alice has a hand of 2 4 1.",
        "老师 2024-03-05 10:32\nA组 2 4 1\nB组 3 1 3 5\n明天8点前交",
        "let a: [u8; 3] = [2, 4, 1];\nlet b: [u8; 4] = [3, 1, 3, 5];",
        "x = [3, 1, 3, 5]  # B\ny = [2, 4, 1]  # A",
        "printf \"2 4 1\\n3 1 3 5\\n\" | ./a.out",
        "Alice - 2 -> 4 -> 1\nBob - 3 -> 1 -> 3 -> 5",
        "- 2 4 1\n- 3 1 3 5",
        "* 2 4 1\n* 3 1 3 5",
        "小明：2 4 1\n小胜：3 1 3 5",
        "A goes first\nA 2 4 1\nB 3 1 3 5",
        "3 4\nA: 241\nB: 3135",
        "3 4\n241 3135",
        "2 4 1 .\n3 1 3 5 .",
        "2024-03-05\n2 4 1\n3 1 3 5",
        "Alice has 2 4 1 and a friend, Bob, has 3 1 3 5",
        "A:\n2\n4\n1\nB:\n3\n1\n3\n5",
        "2 4 1 和 3 1 3 5 答案：B",
        "小明：241\n小红：3135 输出：B",
        "小明：2 4 1 小红：3,1,3,5",
        "a = [\n2, 4, 1\n]\nb = [\n3, 1,\n3, 5\n]",
        "LEFT 2 4 1\nRIGHT 3 1 3 5",
        "1) 2 4 1\n2) 3 1 3 5",
        "2 4 1↙\n3 1 3 5↙",
        "● 2 4 1\n● 3 1 3 5 😊",
        "| A | B |\n|---|---|\n| 2 4 1 | 3 1 3 5 |",
    ] {
        assert_eq!(read(text), "2 4 1 / 3 1 3 5", "{text:?}");
        assert_eq!(WrittenDeal::parse_with_doubt(text).unwrap().1, None, "{text:?}");
    }
}

#[test]
fn words_hide_no_card() {
    for text in [
        "甲有 2 4，还有一张 1，乙有 3 1 3 5",
        "Alice has 2 4 and then 1 6, Bob has 3 1",
        "Tom has 2 4 King, Amy has 3 1",
        "A: 2 4 ...\nB: 3 1",
        "A: 5\n4 1\nB: 3 1",
        "a = [2, 4, rest]\nb = [3, 1]",
        "2 4 oo 3 1",
        "8, 6, #\n6, 8, 1",
        "*、7、4\n9、8、2",
        "[# A 4]\n[5 3]",
        "(752)\n(17?)",
        "3 9 8 2\n* 9 6 6",
        "甲,2,4,NaN\n乙,3,1,3",
        "甲\t2\t4\t1\n乙\t3\t1\t#N/A",
        "Tom has 2 4 and also a King, Amy has 3 1",
        "5。6\n输出样例：\n小哈win\n1 2",
        "甲 2 4 1 2：乙 3 1",
        "A: 2 4 five\nB: 3 1",
        "请输入甲的牌：\n2 4 1 3",
        ",4,1\n3,1,3",
        "A,B\n2,3\n4 5,1\n1,3",
        "小明：2 4 1 3 5 6 2 4 1 3 5 6",
        "1 2 3 4\n\n5 6 7\n8 9 1 2 3",
        "[2,4],3 1",
        "甲：733 乙：6?8",
        "A,B\n5,1\n5,2\n4-",
        "Tom2 4 1\nAmy3 1 3",
        "Team 1 2 4\nTeam 2 3 1",
        "Case 1:\n2 4\n3 1\nCase 2:\n5 6\n7 8",
        "输入：2412\n输出：3135",
        "蓝桥杯 2017 拉马车\n2 4 3 1",
        "甲有大王、2,4,1，乙有3,1,3",
        "A,B,C\n2,3,4\n4,1,9",
        "a=[2,4,1]*2\nb=[3,1,3]",
        "a=[2,4,1][::-1]\nb=[3,1,3]",
        "2~6\n3 1 3",
        "a=[2,4,1,b]\nb=[3,1,3]",
    ] {
        assert!(!matches!(WrittenDeal::parse_with_doubt(text), Ok((_, None))), "{text:?}");
    }
}

#[test]
fn no_word_in_the_place_of_a_card_is_dropped_in_silence() {
    let shapes = [
        "_ _ _\n_ _ _",
        "_,_,_\n_,_,_",
        "[_,_,_],[_,_,_]",
        "_ _ _; _ _ _",
        "A: _ _ _\nB: _ _ _",
        "甲 _ _ _ 乙 _ _ _",
        "A,_,_,_\nB,_,_,_",
        "小明：_ _ _\n小红：_ _ _",
        "小明：_ _ _ 小红：_ _ _",
        "A,B\n_,_\n_,_\n_,_",
        "A\tB\n_\t_\n_\t_\n_\t_",
        "3\n_ _ _\n_ _ _",
        "_ _ _ _ _ _",
        "int a[] = {_,_,_};\nint b[] = {_,_,_};",
    ];
    let mut silent = Vec::new();
    for (shape, word, place) in itertools::iproduct!(shapes, ["NaN", "null", "鬼牌", "大王", "#N/A", "🃏", "⑥"], 0..6)
    {
        let cards = ["7", "4", "8", "3", "9", "5"]
            .into_iter()
            .enumerate()
            .map(|(index, card)| if index == place { word } else { card });
        let text = cards.fold(shape.to_owned(), |text, card| text.replacen('_', card, 1));
        if matches!(WrittenDeal::parse_with_doubt(&text), Ok((_, None))) {
            silent.push(text);
        }
    }
    assert_eq!(silent, [""; 0]);
    for text in ["鬼牌 3 4", "3 4 鬼牌", "A: NaN 3 4", "3 鬼牌 4 5"] {
        assert!(WrittenDeal::parse_hands(Both([text, "1 2"])).is_err(), "{text}");
    }
}

#[test]
fn one_hand_beside_an_empty_one_is_not_halved_unasked() {
    for text in
        ["2,\n4,\n1,\n2,", "2\t\n4\t\n1\t\n2\t", "[2,4,1,2],[]", "[ ], [2,4,1,2]", "2,4,1,2\n,,,", ",2\n,4\n,1\n,2"]
    {
        assert!(!matches!(WrittenDeal::parse_with_doubt(text), Ok((_, None))), "{text:?}");
    }
    assert!(matches!(WrittenDeal::parse_with_doubt("输入：\n\t2 4 1 3 1 3"), Ok((_, None))));
}

#[test]
fn near_ambiguities_are_read_right() {
    for (text, expected) in [
        ("1 2\n3 4 5", "1 2 / 3 4 5"),
        ("3\n1 2 3", "3 / 1 2 3"),
        ("2\n4\n1\n3\n5\n6", "2 4 1 / 3 5 6"),
        ("2\n4\n1\n3", "2 4 / 1 3"),
        ("2\n1 3\n4 5", "1 3 / 4 5"),
        ("1 2; 3", "1 2 / 3"),
        ("1 2 3 4\n5 6 7 8\n9 1 2 3", "1 2 3 4 5 6 / 7 8 9 1 2 3"),
        ("A A 2\nB A 3", "A 2 / A 3"),
        ("A: 2 A B: 3 A", "2 A / 3 A"),
        ("Q1\nP2", "Hand B, card 1: “P2” is not a card. Use 0–13 or A X T J Q K."),
        ("A: 2,A B: 3", "2 A / 3"),
        ("Q1\nQ2", "Q A / Q 2"),
        ("小明2、4\n3 1", "2 4 / 3 1"),
        ("Team 1:10 4\nTeam 2:11 3", "10 4 / 11 3"),
        ("A,B\nA,A\n3,J\n4,K\n5,2", "A 3 4 5 / A J K 2"),
        ("k 10\nx t", "K X / X X"),
        ("样例 1\n2 4 3 1", "2 4 / 3 1"),
        ("test data\n2 4 3 1", "2 4 / 3 1"),
        ("Sample Input\n2 4\n3 1", "2 4 / 3 1"),
        ("1、2、3\n2、4、5", "1 2 3 / 2 4 5"),
        ("'2','4','3','1'", "2 4 / 3 1"),
        ("玩家A,玩家B\n3,4\nA,K", "3 A / 4 K"),
        ("序号,A,B\n1,A,7\n2,A,A", "A A / 7 A"),
        ("A's hand B's hand\n5 2\n6 4", "5 6 / 2 4"),
        ("小猫钓鱼\n玩家A\n5\n玩家B\n6", "5 / 6"),
        ("小哼：\n5。小哈：\n6", "5 / 6"),
        ("Team 1：53\nTeam 2：QK", "5 3 / Q K"),
        ("Tom has A Amy has 3", "A / 3"),
        ("Bob\tA\nAlice\t2 9", "2 9 / A"),
    ] {
        assert_eq!(read(text), expected, "{text:?}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, expected) in [
        ("1 2 14\n3 4 5", "Hand A, card 3: “14” is not a card. Use 0–13 or A X T J Q K."),
        ("1 2 3\n4 b 5", "Hand B, card 2: “b” is not a card. Use 0–13 or A X T J Q K."),
        ("A 2 3\n4 b 5", "Hand B, card 2: “b” is not a card. Use 0–13 or A X T J Q K."),
        ("24l256\n3 1 3 5", "Hand A, card 3: “l” is not a card. Use 0–13 or A X T J Q K."),
        ("A: zz 2 4\nB: 3", "Hand A, card 1: “zz” is not a card. Use 0–13 or A X T J Q K."),
        ("z 5\n3 4", "Hand A, card 1: “z” is not a card. Use 0–13 or A X T J Q K."),
        ("1 2。5\n3 4", "Hand A, card 2: “2。5” is not a card. Use 0–13 or A X T J Q K."),
        ("1 \x1b[2J]\n3", "Card 2: “\u{fffd}” is not a card. Use 0–13 or A X T J Q K."),
        ("2410\n3567", "Hand A, card 3: the 10 in “2410” could be a ten, or 1 then 0. Put spaces between the cards."),
        ("5\n1 2 3\n4 5 6", "Hand A: the length above it says 5, but it holds 3 cards."),
        ("1 2 3 4 5", "5 cards cannot be split evenly. Put each hand on a line of its own."),
        ("1,2 3", "The separators leave it unclear where hand A ends. Put each hand on a line of its own."),
        ("1,,2,3,4", "The separators leave it unclear where hand A ends. Put each hand on a line of its own."),
        ("1 2; 3 4; 5 6", "Line 1: “5” starts one hand too many. A and B have one each."),
        ("[1],[2],[3]", "Line 1: “3” starts one hand too many. A and B have one each."),
        ("A: 1\nA: 2", "Line 2: “A:” starts one hand too many. A and B have one each."),
        ("[1,2],[3,4", "Line 1 has a bracket without its partner."),
        ("A: 1 2\nB: 3 4\n12", "Line 3: “12” belongs to neither hand. Remove it, or move it into a hand."),
        ("Tom: 5\n3 4", "Line 1: “5” belongs to neither hand. Remove it, or move it into a hand."),
        ("红桃A 黑桃3\n3 1", "Hand A, card 1: “红桃A” is not a card. Use 0–13 or A X T J Q K."),
        ("3 King\n3 1", "Hand A, card 2: “King” is not a card. Use 0–13 or A X T J Q K."),
        ("二 四\n3 1", "Hand A, card 1: “二” is not a card. Use 0–13 or A X T J Q K."),
        ("2412S6O\n3 1", "Hand A, card 5: “S” is not a card. Use 0–13 or A X T J Q K."),
        ("kqjo\n3 1", "Hand A, card 4: “o” is not a card. Use 0–13 or A X T J Q K."),
        ("- 2 4\n3 1", "Hand A, card 1: “-” is not a card. Use 0–13 or A X T J Q K."),
        ("K5Q\nJ72\n-1", "Line 3: “-1” belongs to neither hand. Remove it, or move it into a hand."),
        (
            "| 2 | | 1 |\n| 3 | 1 | 3 |",
            "Line 1 has an empty cell inside a hand. Fill it in, or remove the extra separator.",
        ),
        ("2,4,1\n,1,3", "Line 2 has an empty cell inside a hand. Fill it in, or remove the extra separator."),
        ("我：2 4\n你：3 1\n他：5 6", "Line 3: “5 6” starts one hand too many. A and B have one each."),
        ("2 4 1\n3 1 3 5\n7", "Line 3: “7” belongs to neither hand. Remove it, or move it into a hand."),
        (
            "小明,小红\n2,3\n4,1",
            "Rows of two cards could be read across or down. Head the columns with A and B, or put each hand on a line of its own.",
        ),
        ("A B\n1 2\n3", "Line 3: it is unclear whether “3” is in column A or column B."),
        ("A,B\n,2\n3,4", "A cell above line 3 is empty. Fill it in, or close the gap."),
        ("A: 1 2 3", "Hand B is missing: each hand needs at least one card."),
        (
            "1\n5\n1\n7",
            "The opening “1” could be hand A or a length. Remove the length, or put A: and B: before the hands.",
        ),
    ] {
        assert_eq!(read(text), expected, "{text:?}");
    }
    assert_eq!(read(&("1 ".repeat(1001) + "\n2")), "Hand A has 1,001 cards; the limit is 1,000.");
    assert_eq!(read(&" ".repeat(MAX_TEXT + 1)), "The text is too long: the limit is 64 KiB.");
    let chinese = WrittenDeal::parse("1 2 3\n4 z 5").unwrap_err().message(Lang::Zh);
    assert_eq!(chinese, "B 的第 2 张：“z”不是牌。请用 0–13 或 A X T J Q K。");
}

#[test]
fn a_field_is_never_split_unasked() {
    let hands = |a, b| WrittenDeal::parse_hands(Both([a, b])).map(|written| written.deal);
    assert_eq!(hands("2 4; 3 1", "A: 5"), Err(DealError::OtherLabel { player: Player::B }));
    assert_eq!(hands("2 4; 3 1", "乙：56"), Ok(deal(&[2, 4, 3, 1], &[5, 6])));
    assert_eq!(hands("2\n4\n1", "5"), Ok(deal(&[2, 4, 1], &[5])));
    assert_eq!(hands("2 4\n3 1", "5"), Err(DealError::TwoHands { player: Player::A }));
}

#[test]
fn a_field_says_what_it_holds() {
    for text in [
        "",
        "2 4 1 3",
        "1 2; 3 4",
        "2 z",
        "[2, 4",
        "B: 2 4",
        "A:\n2 4\n1",
        "甲 2\n4\n1",
        "小明：2 4",
        "样例\n2 4",
        "2\n4\n1\n3",
        "2\n4\n1\n3\n5",
    ] {
        assert_eq!(WrittenDeal::in_field(text), Field::OneHand, "{text:?}");
    }
    for text in ["2 4\n3 1", "2 4 1 2\n5 6 3 1\n3 5 6 4", "2 4 1\n2\n3 1 3\n5", "2 4\n3 1\n谢谢"] {
        assert!(matches!(WrittenDeal::in_field(text), Field::Sure(_)), "{text:?}");
    }
    for text in ["[1,2],[3,z]", "[1],[2],[3]", "2,4,1\n3,1,3\n5,6,4\n1,2,3", "2 4 1\n3 1 3\n5 6 4"] {
        assert!(matches!(WrittenDeal::in_field(text), Field::Refused(_)), "{text:?}");
    }
}

#[test]
fn a_guess_is_told() {
    for (text, expected) in [
        ("2 4 1\n3 1 3\n0 0", "The 3 lines were read as one run and split in half: the first 4 cards go to A"),
        ("1 2 3\n2 4 1\n3 1 3\n4 2 5", "The 4 lines were read as one run"),
        ("1,2,3\n2,4,1\n3,1,3", "“1 2 3” on line 1 was not read as cards"),
        ("2412是我的牌\n3 1 3 5", "on line 1 was not read as cards"),
        ("小明：2412\n3 1\n3 5", "on line 1 was not read as cards"),
        ("2 4 1\n3 1 3\n程序应打印：\n5 6", "“5 6” on line 4 was not read as cards"),
        ("甲 2 4 1 3张，乙 3 1 3", "“3” on line 1 was read as a card"),
        ("A:\n2 4\nB:\n3 1\n5", "The cards from line 5 on"),
        ("2 4 1 2 5\n3 1 3 5 6\n0 0", "The 3 lines were read as one run"),
        ("2 4 1 2\n3 1 3 5\n0 0 0 0", "The 3 lines were read as one run"),
        ("A: 2 4 1 NaN 5 6\nB: 3 1", "“NaN 5 6” on line 1 was not read"),
        ("a = [2,4,1,null]\nb = [3,1]", "“null” on line 1 was not read"),
        ("Tom has 2 4 1\nAlice has 3 1 3 5", "the first hand written goes to A"),
        ("甲乙两人玩，把2 4 1发给甲，把3 1 3 5发给乙", "the first hand written goes to A"),
        ("B: 2 4\n我: 3 1", "the first hand written goes to A"),
    ] {
        let Field::Doubtful(_, doubt) = WrittenDeal::in_field(text) else { panic!("{text:?}") };
        assert!(doubt.message(Lang::En).contains(expected), "{text:?}: {doubt:?}");
    }
}

#[test]
fn pasted_deals_are_never_misread_in_silence() {
    for case in cases("pasted-deals") {
        match WrittenDeal::in_field(case["text"].as_str().unwrap()) {
            Field::Sure(written) => assert_eq!(written.deal, deal_of(&case), "{case}"),
            Field::Doubtful(..) => assert_eq!(case["may_refuse"], true, "{case}"),
            Field::Refused(_) => assert!(case["may_refuse"] == true || case["refuse"].is_string(), "{case}"),
            Field::OneHand => panic!("{case}"),
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn printing_then_parsing_gives_the_deal_back(deal in any_deal(7), letters: bool) {
        let written = WrittenDeal { deal, faces: if letters { Faces::LettersWithX } else { Faces::Numbers } };
        let hand = |player, separator| written.hand(player, separator);
        let (a, b) = (Player::A, Player::B);
        let (n, m) = (written.deal.hand(a).len(), written.deal.hand(b).len());
        for text in [
            format!("A: {}\nB: {}", hand(a, " "), hand(b, " ")),
            format!("[{}],[{}]", hand(a, ","), hand(b, ",")),
            format!("{}; {}", hand(a, " "), hand(b, " ")),
        ] {
            prop_assert_eq!(&WrittenDeal::parse(&text).unwrap().deal, &written.deal, "{}", text);
        }
        match WrittenDeal::parse(&format!("{}\n{}", hand(a, " "), hand(b, " "))) {
            Ok(read) => prop_assert_eq!(read.deal, written.deal),
            Err(error) => prop_assert!(matches!(error, DealError::HandOrLength { .. }) && n <= 2 && m % 2 == 0, "{:?}", error),
        }
    }

    #[test]
    fn cards_come_out_as_typed_less_any_lengths_that_agree(
        words in prop::collection::vec((0..=13u8, prop::sample::select(vec![" ", " ", " ", "\n", "\n", ",", ";", "、", "\t", "\"\"", "。 "])), 2..9),
    ) {
        let text: String = words.iter().map(|(card, gap)| format!("{card}{gap}")).collect();
        if let Ok(written) = WrittenDeal::parse(&text) {
            let [a, b] = Player::BOTH.map(|player| written.deal.hand(player).iter().map(|rank| rank.value()).collect::<Vec<_>>());
            let (n, m) = (vec![a.len() as u8], vec![b.len() as u8]);
            let mut readings = vec![[&*a, &b].concat(), [&*n, &m, &a, &b].concat(), [&*n, &a, &m, &b].concat()];
            readings.extend((n == m).then(|| [&*n, &a, &b].concat()));
            prop_assert!(readings.contains(&words.iter().map(|word| word.0).collect()), "{:?}", text);
        }
    }

    /// Nothing panics, and no deal has more cards than its text has characters.
    #[test]
    fn arbitrary_text_is_read_or_refused(
        pieces in prop::collection::vec(prop::sample::select(vec![
            "1", "2", "10", "0", "A", "B", "a", "b", " ", " ", "\n", "\n", ",", ";", "[", "]", ":", "=", "甲", "乙", "。",
            "title", "int ", "\t", "#", "\"", "&", "%", "a=", "&b=", "player ", ".", "|",
        ]), 0..14),
        bytes: Vec<u8>,
    ) {
        for text in [pieces.concat(), String::from_utf8_lossy(&bytes).into_owned()] {
            for result in [WrittenDeal::parse(&text), WrittenDeal::parse_hands(Both([&text, "1"]))] {
                match result {
                    Ok(written) => prop_assert!(written.deal.size() <= text.chars().count() + 1),
                    Err(error) => prop_assert!(error.message(Lang::Zh).ends_with('。')),
                }
            }
            let link = Link::read(&mut Query::parse(&text));
            prop_assert_eq!(Link::read(&mut Query::parse(&link.query())).written, link.written);
        }
    }
}
