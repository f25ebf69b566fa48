use proptest::prelude::*;

use crate::game::{Deal, Player, Preset, Rules};
use crate::notation::{Claim, MAX_TEXT, OutputError, Printed, TypedDeal};
use crate::testing::seeded;

fn read(text: &str) -> Result<Claim, OutputError> {
    Claim::read(text, &Deal::textbook().into(), Rules::default())
}

fn full(winner: Player, hand: &[i32], table: &[i32]) -> Result<Claim, OutputError> {
    Ok(Claim::Full(Printed { winner: Some(winner), hand: hand.into(), table: table.into() }))
}

#[test]
fn an_output_is_read_however_it_is_worded() {
    for text in [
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
    ] {
        assert_eq!(read(text), full(Player::B, &[1, 6, 5], &[3, 4]), "{text:?}");
    }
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
        assert_eq!(read(&format!("4\n{line}")), Ok(Claim::Card(4)), "{line}");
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
    assert_eq!(read("B wins\n1 6 5\n[Finished in 0.3s]"), Err(OutputError::NoTable));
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
    let lettered = TypedDeal::parse("K5A2J7\n4QA2X9").unwrap();
    let read = |text| Claim::read(text, &lettered, Preset::Lanqiao.rules());
    assert_eq!(read("A wins\nA's hand: A 5 K A\ntable: A Q"), full(Player::A, &[1, 5, 13, 1], &[1, 12]));
    assert_eq!(read("K5A2J7\n4QA2X9\nA2JX\n"), Ok(Claim::Hand(vec![1, 2, 11, 10])));
    assert_eq!(read("B胜利 B的手牌：J 桌上的牌：A 2"), full(Player::B, &[11], &[1, 2]));
    assert_eq!(read("B胜利 B的手牌：A 桌上的牌：K"), full(Player::B, &[1], &[13]));
    assert_eq!(read("A"), Ok(Claim::Hand(vec![1])));
}

#[test]
fn bare_answers_and_games_without_a_winner_are_read() {
    assert_eq!(read("-1\n"), Ok(Claim::NoWinner));
    assert_eq!(read("[2,4,1,2,5,6],[3,1,3,5,6,4]\n4"), Ok(Claim::Card(4)));
    assert_eq!(read("It is a draw"), Ok(Claim::NoWinner));
    assert_eq!(read("永不结束\nA的手牌：1 \nB的手牌：2 \n桌上的牌：\n"), Ok(Claim::NeverEnds));
    let draw = Printed { winner: None, hand: vec![], table: vec![1, 2] };
    assert_eq!(read("平局\nA的手牌：\nB的手牌：\n桌上的牌：1 2 \n"), Ok(Claim::Full(draw)));
}

#[test]
fn an_unreadable_output_says_what_is_missing() {
    assert_eq!(read(" \n"), Err(OutputError::Empty));
    assert_eq!(read("1 6 5\n3 4"), Err(OutputError::NoWinner));
    assert_eq!(read("A wins\nB wins\n1 2\n3 4"), Err(OutputError::TwoWinners));
    assert_eq!(read("B wins\ntable: 3 4"), Err(OutputError::NoHand));
    assert_eq!(read("B wins\n1 6 5"), Err(OutputError::NoTable));
    assert_eq!(read("B wins\n1 6\n5 2\n3 4"), Err(OutputError::TooManyLists));
    assert_eq!(read(&"1 ".repeat(MAX_TEXT)), Err(OutputError::TooLong));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_output_yields_more_cards_than_it_has_characters(
        pieces in prop::collection::vec(prop::sample::select(vec![
            "A", "B", "1", "2", "10", "-", " ", " ", "\n", "wins", "winner", "胜", "输", "桌", "手", "空", ":", "[", "]", ",", "é", "张", "1: A=", "=", "@", ":\\", ".",
        ]), 0..16),
    ) {
        let text = pieces.concat();
        if let Ok(Claim::Full(printed)) = read(&text) {
            prop_assert!(printed.hand.len() + printed.table.len() < text.len());
        }
    }
}
