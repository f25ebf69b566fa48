use proptest::prelude::*;
use serde_json::json;

use super::Output;
use crate::game::{Deal, History, Player};
use crate::notation::{Answer, Claim, ClaimedOutcome, MAX_TEXT, Printed, WrittenDeal};
use crate::testing::{any_deal, any_rules, cases, deal, deal_of, seeded};

fn output(text: &str) -> Output {
    Output::read(text, &Deal::textbook().into(), Answer::Classic)
}

fn read(text: &str) -> Claim {
    output(text).claim
}

fn full(winner: Player, hand: &[i32], table: &[i32]) -> Claim {
    parts(Some(winner), Some(hand), Some(table))
}

fn parts(winner: Option<Player>, hand: Option<&[i32]>, table: Option<&[i32]>) -> Claim {
    Claim { said: winner.map(ClaimedOutcome::Wins), hand: hand.map(Vec::from), table: table.map(Vec::from), card: None }
}

fn only(said: ClaimedOutcome) -> Claim {
    Claim { said: Some(said), ..Claim::default() }
}

fn as_huawei(text: &str) -> Claim {
    Output::read(text, &Deal::textbook().into(), Answer::Huawei).claim
}

fn card(card: i32) -> Claim {
    Claim { card: Some(card), ..Claim::default() }
}

#[test]
fn every_partial_output_is_read() {
    for case in cases("partial-outputs") {
        let deal = deal_of(&case);
        let claim = Output::read(case["output"].as_str().unwrap(), &deal.into(), Answer::Classic).claim;
        let expected = &case["read"];
        assert_eq!(
            json!([claim.winner().map(Player::key), claim.hand, claim.table]),
            json!([expected["winner"], expected["hand"], expected["table"]]),
            "{case}"
        );
    }
}

#[test]
fn an_output_is_read_however_it_is_worded() {
    let texts = [
        "B胜利 B的手牌：1 6 5 桌上的牌：3 4",
        "小哈win\n小哈当前手中的牌是 1 6 5\n桌上的牌是 3 4",
        "A的手牌为空，B获胜！\nB手中还有3张牌：1、6、5\n桌面上剩下2张牌：3、4",
        "甲输了\n乙：1,6,5\n桌面：3,4",
        "获胜者是：玩家2\n手牌：【1，6，5】\n桌面：【3，4】",
        "游戏结束，共49轮，乙赢了\n1 6 5\n3 4",
        "Player B wins after 49 turns!\nB's hand (3 cards): 1 6 5\nCards on the table: 3 4",
        "The winner is B.\nWinner's hand: 1 -> 6 -> 5\nTable (bottom to top): 3 -> 4",
        "B is the winner, A has no cards\n[1, 6, 5] [3, 4]",
        "winner = 2\nhand = ['1', '6', '5']\ntable = ['3', '4']\nturns = 49",
        "{\"winner\": \"B\", \"hand\": [1, 6, 5], \"table\": [3, 4]}",
        "B wins\nA: []\nB: [1, 6, 5]\nTable: [3, 4]",
        "B胜利\nA的手牌：\nB的手牌：1 6 5\n桌上的牌：3 4",
        "B胜利\nA的手牌：1 6 5\n桌上的牌：3 4",
        "table: 3 4\nhand: 1 6 5\nB wins",
        "hand: 1 6 5\nB wins\ntable: 3 4",
        "B wins\ntable: 3 4\nhand: 1 6 5",
        "B wins\nhand:\n1\n6\n5\ntable:\n3\n4\n",
        "B wins\nhand: 1 6 5\n3 4",
        "B wins 1 6 5 | 3 4",
        "B\n1 6 5\n3 4",
        "B wins\nhand: 1 6 5\ntable:\nbottom 3 4 top\nrun on 2026-12-25",
        "第二个人赢了\n手里的牌：1 6 5\n地上的牌：3 4",
        "q2 win\nq2: 1 6 5\ns: 3 4",
        "Game over! A is out of cards.\n1 6 5\n3 4",
        "BWins\nhand (3): 1 6 5\ntable[2] = 3 4",
        "B wins\ndeque([1, 6, 5], maxlen=12)\n[3, 4]",
        "B wins\nleft: 1 6 5\nrest: 3 4\nmemory 1024",
        "B wins\n165\n34",
        "B wins\nhand: 1-6-5\ntable: 3-4",
        "2 4 1 2 5 6\r\n3 1 3 5 6 4\r\nB win\r\n1 6 5\r\n3 4\r\n",
        "2 4 1 2 5 6 3 1 3 5 6 4\n1 6 5\n3 4\nB wins",
        "请输入A的牌：请输入B的牌：B胜利\n1 6 5\n3 4请按任意键继续. . .",
        "Enter 6 cards for player 1:\n2 4 1 2 5 6\nEnter 6 cards for player 2:\n3 1 3 5 6 4\nPlayer 2 won\n1 6 5\n3 4",
        "PS C:\\work2> .\\a.exe\nB wins\n1 6 5\n3 4\n--------------------------------\nProcess returned 0 (0x0)   execution time : 3.1 s",
        "$ python3 fish.py < 1.in\nB wins\n1 6 5\n3 4\n\n进程已结束，退出代码为 0",
        "A plays 2\ntable: 2\nB plays 3\ntable: 2 3\nB wins\nhand: 1 6 5\ntable: 3 4",
        "1: A=4 1 B=3 T=2\n2: A=4 1 B= T=2 3\nB胜利\nB的手牌：1 6 5\n桌上的牌：3 4",
        "Ｂ胜利\nＢ的手牌：１　６　５\n桌上的牌：３　４",
        "A:\nB: 1 6 5\nT: 3 4",
        "[] [1, 6, 5] [3, 4]",
        "B胜利\nB的手牌：[1][6][5]\n桌上的牌：3;4;",
        "B wins\nhand: 1 6 null 5\ntable: [None, 3, 4]",
        "B win\nhead=3 tail=6\n1 6 5\ntop=2\n3 4",
        "A没牌了\n1 6 5\n3 4",
        "小哼的牌出完了，小哈赢得了比赛\n小哈当前手中的牌是 1 6 5\n桌上的牌是 3 4",
        "B赢了！\nB当前手中的牌为：1 6 5\n此时桌面上剩余的牌为：3 4",
        "Bʤ\u{fffd}\u{fffd}\nB\u{fffd}\u{fffd}\u{fffd}ƣ\u{fffd}1 6 5\n\u{fffd}\u{fffd}ϵ\u{fffd}3 4",
        "playerB win\nplayerB cards: (3) [1, 6, 5]\ntableCards: (2) [3, 4]\nNone",
        "B wins\nhand:1\n6\n5\ntable:3\n4",
        "B wins\nnumber of cards in hand: 3\nhand: 1 6 5\ntable size: 2\ntable: 3 4",
        "B wins\nwinner's hand: 1 6 5\nloser's hand:\ntable: 3 4",
        "A打出 2\nB打出 3\nA从桌上收走 2 3 2\nA赢了3张牌\nB获胜\nB手牌 1 6 5\n桌面 3 4",
        "A的牌：2 4 1 2 5 6\nB的牌：3 1 3 5 6 4\nB赢\nB的牌：1 6 5\n桌上：3 4",
        "6\n2 4 1 2 5 6\n6\n3 1 3 5 6 4\nB win\n1 6 5\n3 4",
        "=====小猫钓鱼纸牌游戏=====\n请输入小哼手中的牌：\n请输入小哈手中的牌：\n小哈 win\n小哈手中的牌：1 6 5\n桌上的牌：3 4",
        "B is winner\nthe cards in B's hand are 1 6 5\nthe cards on the desk are 3 4",
        "B win\nB now has: 1 6 5\nThere are 2 cards on the table: 3 4",
        "恭喜玩家B获得胜利\n玩家B剩余手牌：1 6 5\n牌桌：3 4",
        "B赢了,手中的牌是:1 6 5 桌面上还有牌:3 4",
        "A out of cards\nB's cards from head to tail: 1 6 5\ndesk: 3 4",
    ];
    let claims = texts.map(|text| (text, read(text)));
    let misread: Vec<_> = claims.iter().filter(|(_, claim)| *claim != full(Player::B, &[1, 6, 5], &[3, 4])).collect();
    assert!(misread.is_empty(), "{misread:?}");
}

#[test]
fn whatever_follows_the_program_adds_no_card() {
    let closing_lines = [
        "[Finished in 0.3s]",
        "[Finished in 52 ms]",
        "sh: 1: pause: not found",
        "Time elapsed: 0.002",
        "运行时间：0.01秒",
        "内存 1024 KB",
        "root@ubuntu-22:~/Desktop#",
        "(base) li@MacBook-Pro-2 c %",
        "In [2]:",
        "CPU 3\nmemory 1024",
    ];
    for line in closing_lines {
        for output in ["B胜利\nB的手牌：1 6 5\n桌上的牌：3 4", "B wins\n1 6 5\n3 4"] {
            assert_eq!(read(&format!("{output}\n{line}")), full(Player::B, &[1, 6, 5], &[3, 4]), "{line}");
        }
        assert_eq!(read(&format!("B wins\n1 6 5\ntable:\n{line}")), full(Player::B, &[1, 6, 5], &[]), "{line}");
        assert_eq!(as_huawei(&format!("4\n{line}")), card(4), "{line}");
    }
    for prompt in [
        "PS C:\\Users\\li>",
        " D:\\c\\a.exe (进程 123)已退出",
        "li@pc:~$ ",
        "[li@pc c]$",
        "Press any key to continue",
        "Program ended with exit code: 0",
        "[Finished in 0.3s]",
        "%",
    ] {
        assert_eq!(
            read(&format!("B wins\n1 6 5\n桌上的牌是 3 4{prompt}")),
            full(Player::B, &[1, 6, 5], &[3, 4]),
            "{prompt}"
        );
    }
    assert_eq!(read("B wins\n1 6 5\n[Finished in 0.3s]"), parts(Some(Player::B), Some(&[1, 6, 5]), None));
}

#[test]
fn an_empty_table_is_read_however_it_is_said() {
    for table in [
        "桌上已经没有牌了",
        "桌上的牌：",
        "桌上的牌：无",
        "The table is empty",
        "No cards on the table",
        "table: []",
        "[]",
    ] {
        assert_eq!(read(&format!("A wins\n1 6 5\n{table}\n")), full(Player::A, &[1, 6, 5], &[]), "{table:?}");
    }
}

#[test]
fn garbage_and_letters_stay_what_was_printed() {
    assert_eq!(read("A胜利\nA的手牌：1 32767 -858993460\n桌上的牌：3"), full(Player::A, &[1, 32767, -858993460], &[3]));
    let lettered = WrittenDeal::parse("K5A2J7\n4QA2X9").unwrap();
    let read = |text| Output::read(text, &lettered, Answer::Lanqiao).claim;
    assert_eq!(read("A wins\nA's hand: A 5 K A\ntable: A Q"), full(Player::A, &[1, 5, 13, 1], &[1, 12]));
    assert_eq!(read("K5A2J7\n4QA2X9\nA2JX\n"), parts(None, Some(&[1, 2, 11, 10]), None));
    assert_eq!(read("B胜利 B的手牌：J 桌上的牌：A 2"), full(Player::B, &[11], &[1, 2]));
    assert_eq!(read("B胜利 B的手牌：A 桌上的牌：K"), full(Player::B, &[1], &[13]));
    assert_eq!(read("A"), parts(None, Some(&[1]), None));
}

#[test]
fn bare_answers_and_games_without_a_winner_are_read() {
    assert_eq!(read("-1\n"), only(ClaimedOutcome::NoWinner));
    assert_eq!(as_huawei("[2,4,1,2,5,6],[3,1,3,5,6,4]\n4"), card(4));
    assert_eq!(read("It is a draw"), only(ClaimedOutcome::NoWinner));
    assert_eq!(read("永不结束\nA的手牌：1 \nB的手牌：2 \n桌上的牌：\n"), only(ClaimedOutcome::NeverEnds));
    let draw = Printed { winner: None, hand: vec![], table: vec![1, 2] };
    assert_eq!(read("平局\nA的手牌：\nB的手牌：\n桌上的牌：1 2 \n"), draw.claim(Answer::Classic));
}

#[test]
fn a_part_that_was_not_printed_or_would_be_a_guess_is_left_out() {
    let b = Some(Player::B);
    let hand = Some(&[1, 6, 5][..]);
    let table = Some(&[3, 4][..]);
    for (text, claim) in [
        (" \n", Claim::default()),
        ("1 6 5\n3 4", parts(None, hand, table)),
        ("A wins\nB wins\n1 6 5\n3 4", parts(None, hand, table)),
        ("player 0 is out\nplayer 1 wins\n1 6 5\n3 4", parts(None, hand, table)),
        ("B wins\ntable: 3 4", parts(b, None, table)),
        ("B wins\n1 6 5", parts(b, hand, None)),
        ("B wins\n1 6\n5 2\n3 4", parts(b, Some(&[5, 2]), table)),
        ("B wins\n1\n6\n5", parts(b, None, None)),
        ("B wins\n1 6\n5 2\n3 4\n1 1", parts(b, None, None)),
        ("A的手牌为空，B获胜", parts(b, None, None)),
        ("B获胜\nB手中还有3张牌\n桌上还有2张牌", parts(b, None, None)),
        ("B获胜\n手牌：3张\n桌面牌数：2", parts(b, None, None)),
        ("小哼输了，手中的牌是：\n桌上的牌是：3 4", parts(b, None, table)),
        ("B wins\nhand: 1 6 5\ntable: size=2", parts(b, hand, None)),
        ("A plays 2\nB plays 3\nB wins", parts(b, None, None)),
        ("B wins\nhand: 1 6 5\nbook: 0 1 0", parts(b, hand, None)),
        ("B wins\nhand: 1 6 5\nCPU 3", parts(b, hand, None)),
        ("B wins\nB: 1 6 5\nCPU 3", parts(b, hand, None)),
        ("B wins\n1 6 5\n32767", parts(b, hand, Some(&[32767]))),
    ] {
        assert_eq!(read(text), claim, "{text:?}");
    }
}

#[test]
fn the_echo_of_another_deal_is_noticed() {
    let other = deal(&[1, 2, 3, 4, 5, 6], &[6, 5, 4, 3, 2, 1]);
    for echo in [
        "1 2 3 4 5 6\n6 5 4 3 2 1",
        "请输入A的牌：1 2 3 4 5 6\n请输入B的牌：6 5 4 3 2 1",
        "A: [1, 2, 3, 4, 5, 6]\nB: [6, 5, 4, 3, 2, 1]",
        "1 2 3 4 5 6 6 5 4 3 2 1",
    ] {
        let found = output(&format!("{echo}\nB wins\n1 6 5\n3 4"));
        assert_eq!(found.other_deal.as_ref(), Some(&other), "{echo}");
        assert_eq!(found.claim, full(Player::B, &[1, 6, 5], &[3, 4]), "{echo}");
    }
    for text in [
        "2 4 1 2 5 6\n3 1 3 5 6 4\nB wins\n1 6 5\n3 4",
        "1 2 3 4 5 6\n6 5 4 3 2 1\nB wins",
        "输入1~9\n输入1~9\nB赢\n1 6 5\n3 4",
    ] {
        assert_eq!(output(text).other_deal, None, "{text}");
    }
}

#[test]
fn a_text_is_cut_only_past_the_limit() {
    for piece in PIECES {
        assert!(!output(&piece.repeat(MAX_TEXT / piece.len())).cut);
        assert!(output(&piece.repeat(MAX_TEXT + 1)).cut);
    }
}

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "A", "B", "1", "2", "10", "-", " ", "1 ", "\n", "wins", "winner", "胜", "输", "桌", "手", "空", ":", "[", "]", ",", "é",
    "张", "1: A=", "=", "@", ":\\", ".", "输入", "2 4 1 2 5 6\n", "3 1 3 5 6 4\n", "round ", "A wins 1 2\n",
];

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_output_yields_more_cards_than_it_has_characters(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..16)) {
        let text = pieces.concat();
        prop_assert!(read(&text).cards().len() <= text.len());
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_right_answer_is_read_back(deal in any_deal(6), rules in any_rules()) {
        let ending = History::of(&deal, rules, 10_000).ending;
        if let Some(printed) = Printed::of(&ending) {
            let text = Answer::Classic.print(&deal, rules, &ending);
            prop_assert_eq!(Output::read(&text, &deal.into(), Answer::Classic).claim, printed.claim(Answer::Classic), "{}", text);
        }
    }
}

#[test]
fn piles_are_not_guessed_from_a_sentence_or_from_numbered_cards() {
    assert_eq!(read("B wins with 1 6 5, leaving 3 4 on the table."), parts(Some(Player::B), Some(&[1, 6, 5]), None));
    for text in [
        "B wins with 1 6 5 2 3 4 1, 3 4 5 6 2 on the table",
        "小哈赢\n第1张牌：1\n第2张牌：6\n第3张牌：5\n第4张牌：2\n",
    ] {
        assert_eq!(read(text), only(ClaimedOutcome::Wins(Player::B)), "{text}");
    }
}
