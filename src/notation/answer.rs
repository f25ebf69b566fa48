//! A game's result, as the textbook, the contests and scripts want it. These formats are promised for good.

use std::fmt::{Display, Write};

use super::Faces;
use crate::game::{Deal, Ending, Outcome, Player, Position, Preset, Rules};

/// 华为OD calls a game that is still going after this many turns a draw.
const HUAWEI_LIMIT: u32 = 10_000;

/// The form in which an exercise wants its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Classic,
    Lanqiao,
    Huawei,
}

impl Answer {
    pub fn usual_for(preset: Option<Preset>) -> Self {
        match preset {
            Some(Preset::Lanqiao) => Self::Lanqiao,
            Some(Preset::Huawei) => Self::Huawei,
            _ => Self::Classic,
        }
    }

    pub fn print(self, deal: &Deal, rules: Rules, ending: &Ending) -> String {
        match self {
            Self::Classic => classic(ending),
            Self::Lanqiao => lanqiao(ending),
            Self::Huawei => format!("{}\n", huawei_answer(deal, rules)),
        }
    }
}

pub(crate) fn list<T: Display>(items: &[T], separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        let _ = write!(text, "{}{item}", if index == 0 { "" } else { separator });
    }
    text
}

/// The classic C program's lines, in which a space follows every card.
fn classic(ending: &Ending) -> String {
    let cards = |values: Vec<u8>| list(&values, " ") + if values.is_empty() { "\n" } else { " \n" };
    let mut text = match ending.outcome {
        Outcome::Won(player) => format!("{player}胜利\n"),
        Outcome::Draw => "平局\n".into(),
        Outcome::Endless { .. } => "永不结束\n".into(),
        Outcome::Undecided => "未分胜负\n".into(),
    };
    for player in Player::BOTH {
        if ending.outcome.winner() != Some(player.other()) {
            let _ = write!(text, "{player}的手牌：{}", cards(ending.last.hand_values(player)));
        }
    }
    text + "桌上的牌：" + &cards(ending.last.table_values())
}

fn lanqiao(ending: &Ending) -> String {
    match ending.outcome.winner() {
        Some(player) => Faces::LettersWithX.join(ending.last.hands[player].iter().map(|card| card.rank()), "") + "\n",
        None => "-1\n".into(),
    }
}

/// The winner's front card, or else the table's top card, or else 0.
pub(crate) fn huawei_answer(deal: &Deal, rules: Rules) -> u8 {
    let mut position = Position::start(deal);
    let outcome = (0..HUAWEI_LIMIT).find_map(|_| position.play(rules.into()).outcome);
    let card = match outcome.and_then(Outcome::winner) {
        Some(player) => position.hands[player].front(),
        None => position.table.last(),
    };
    card.map_or(0, |card| card.rank().value())
}

pub(crate) fn json(ending: &Ending) -> String {
    let [a, b, table] = piles(&ending.last, ",");
    let cycle = match ending.outcome {
        Outcome::Endless { start, length } => format!(r#","cycle_start":{start},"cycle_length":{length}"#),
        _ => String::new(),
    };
    let (outcome, turns) = (ending.outcome.key(), ending.turns);
    format!(r#"{{"outcome":"{outcome}","turns":{turns},"a":[{a}],"b":[{b}],"table":[{table}]{cycle}}}"#) + "\n"
}

pub(crate) fn trace_line(turn: u32, position: &Position) -> String {
    let [a, b, table] = piles(position, " ");
    format!("{turn}: A={a} B={b} T={table}\n")
}

fn piles(position: &Position, separator: &str) -> [String; 3] {
    let hand = |player| Faces::Numbers.join(position.hands[player].iter().map(|card| card.rank()), separator);
    [hand(Player::A), hand(Player::B), list(&position.table_values(), separator)]
}
