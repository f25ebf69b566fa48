//! A game's result, as the textbook, the contests and scripts want it.

use enumset::EnumSetType;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Faces, Printed};
use crate::game::{Deal, Ending, Outcome, Pile, Player, Position, Rules};
use crate::keyed::Keyed;

/// 华为OD calls a game that is still going after this many turns a draw.
const HUAWEI_LIMIT: u32 = 10_000;

/// The form in which an exercise wants its answer.
#[derive(Debug, Serialize, Deserialize, EnumSetType, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Answer {
    Classic,
    Plain,
    Lanqiao,
    Huawei,
}

impl Answer {
    /// How it writes cards.
    pub fn faces(self) -> Faces {
        if self == Self::Lanqiao { Faces::LettersWithX } else { Faces::Numbers }
    }

    pub fn print(self, deal: &Deal, rules: Rules, ending: &Ending) -> String {
        match self {
            Self::Classic => classic(ending),
            Self::Plain => plain(ending),
            Self::Lanqiao => lanqiao(ending),
            Self::Huawei => format!("{}\n", huawei_result(deal, rules).huawei_card()),
        }
    }
}

/// The classic C program's lines, in which a space follows every card.
fn classic(ending: &Ending) -> String {
    let cards = |pile: Pile| ending.last.values(pile).iter().map(|value| format!("{value} ")).join("");
    let mut text = match ending.outcome {
        Outcome::Won(player) => format!("{player}胜利\n"),
        Outcome::Draw => "平局\n".into(),
        Outcome::Endless { .. } => "永不结束\n".into(),
        Outcome::Undecided => "未分胜负\n".into(),
    };
    for player in Player::BOTH {
        if ending.outcome.winner() != Some(player.other()) {
            text += &format!("{player}的手牌：{}\n", cards(player.into()));
        }
    }
    text + &format!("桌上的牌：{}\n", cards(Pile::Table))
}

/// For judges that cannot take Chinese, or that count a space at the end of a line.
fn plain(ending: &Ending) -> String {
    let cards = |pile: Pile| ending.last.values(pile).iter().join(" ");
    match ending.outcome {
        Outcome::Won(player) => format!("{player}\n{}\n{}\n", cards(player.into()), cards(Pile::Table)),
        Outcome::Draw => format!("draw\n\n{}\n", cards(Pile::Table)),
        Outcome::Endless { .. } | Outcome::Undecided => format!("{}\n", ending.outcome.kind().key()),
    }
}

fn lanqiao(ending: &Ending) -> String {
    match ending.outcome.winner() {
        Some(player) => Faces::LettersWithX.join(ending.last.ranks(player.into()), "") + "\n",
        None => "-1\n".into(),
    }
}

/// The game as 华为OD plays it: to its end or to that problem's limit.
pub(crate) fn huawei_result(deal: &Deal, rules: Rules) -> Printed {
    let mut position = Position::start(deal);
    let outcome = (0..HUAWEI_LIMIT).find_map(|_| position.play(rules).outcome);
    Printed::at(&position, outcome.and_then(Outcome::winner))
}

pub(crate) fn json(ending: &Ending) -> String {
    #[derive(Serialize)]
    struct Json {
        outcome: &'static str,
        turns: u32,
        a: Vec<u8>,
        b: Vec<u8>,
        table: Vec<u8>,
        #[serde(flatten)]
        cycle: Option<Cycle>,
    }
    #[derive(Serialize)]
    struct Cycle {
        cycle_start: u32,
        cycle_length: u32,
    }

    let json = Json {
        outcome: ending.outcome.kind().key(),
        turns: ending.turns,
        a: ending.last.values(Pile::A),
        b: ending.last.values(Pile::B),
        table: ending.last.values(Pile::Table),
        cycle: match ending.outcome {
            Outcome::Endless { start, length } => Some(Cycle { cycle_start: start, cycle_length: length }),
            Outcome::Won(_) | Outcome::Draw | Outcome::Undecided => None,
        },
    };
    serde_json::to_string(&json).expect("numbers and names always serialise") + "\n"
}

pub(crate) fn trace_line(turn: u32, position: &Position) -> String {
    let cards = |pile: Pile| Faces::Numbers.join(position.ranks(pile), " ");
    format!("{turn}: A={} B={} T={}\n", cards(Pile::A), cards(Pile::B), cards(Pile::Table))
}
