//! What each rung asks of a game.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::stats::{Capture, GameStats};
use crate::exercise::{Exercise, Ranks};
use crate::game::{Both, Contest, End, Jack, Outcome, Player, Rank};
use crate::language::{Lang, say};
use crate::notation::{Answer, InputForm};

/// With fewer cards, a run reads the same from both ends.
const SHORTEST_RUN: usize = 4;

/// In the order in which a learner climbs them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Skill {
    BRun,
    ARun,
    BPair,
    APair,
    BRankAgain,
    ARankAgain,
    LastCard,
    FullTable,
    SecondLap,
    FaceCards,
    Sweep,
    Draw,
    Long,
    Endless,
    Wrap,
    IdleJack,
    Marathon,
    Winner,
}

impl Skill {
    /// The rungs that ask the same of A's half of a program and of B's.
    pub(crate) const TWINS: [Both<Self>; 3] =
        [Both([Self::ARun, Self::BRun]), Both([Self::APair, Self::BPair]), Both([Self::ARankAgain, Self::BRankAgain])];

    /// A few words for the checklist.
    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::BRun => say!(lang, "B 收走一串牌", "B takes a run"),
            Self::ARun => say!(lang, "A 收走一串牌", "A takes a run"),
            Self::BPair => say!(lang, "B 打出和栈顶相同的牌", "B matches the top card"),
            Self::APair => say!(lang, "A 打出和栈顶相同的牌", "A matches the top card"),
            Self::BRankAgain => say!(lang, "B 收走的点数再次出现", "A rank that B took is played again"),
            Self::ARankAgain => say!(lang, "A 收走的点数再次出现", "A rank that A took is played again"),
            Self::LastCard => say!(lang, "靠最后一张牌收牌", "Saved by the last card"),
            Self::FullTable => say!(lang, "桌上摞满牌，再一次收完", "A full table, taken whole"),
            Self::SecondLap => say!(lang, "收来的牌再打出去", "Captured cards are played"),
            Self::FaceCards => say!(lang, "有 10、J、Q、K 的牌局", "Tens and face cards"),
            Self::Sweep => say!(lang, "J 收走整桌牌", "A jack sweeps the table"),
            Self::Draw => say!(lang, "平局", "A draw"),
            Self::Long => say!(lang, "很长的一局", "A long game"),
            Self::Endless => say!(lang, "永不结束的一局", "A game that never ends"),
            Self::Wrap => say!(lang, "循环队列绕回开头", "A ring buffer wraps round"),
            Self::IdleJack => say!(lang, "桌上没牌时打出 J", "A jack on an empty table"),
            Self::Marathon => say!(lang, "整副牌，两千多手才结束", "A full deck, over 2,000 turns"),
            Self::Winner => say!(lang, "常见错误会改变赢家的牌局", "Mistakes change the winner"),
        }
    }

    /// Whether the exercise calls for it.
    pub(super) fn belongs_to(self, exercise: Exercise) -> bool {
        let Exercise { rules, ranks, input, .. } = exercise;
        let is_lanqiao = rules.contest == Some(Contest::Lanqiao);
        match self {
            Self::FaceCards => ranks != ranks.basic(),
            Self::Sweep | Self::IdleJack => rules.jack == Jack::Sweep && ranks.contains(Rank::JACK),
            Self::Draw => rules.end == End::Turn,
            Self::Endless => is_lanqiao,
            // One card shows nothing of how a hand is printed.
            Self::Wrap => exercise.answer() != Answer::Huawei,
            // A program that reads packed hands takes any size, as the contest requires.
            Self::Marathon => is_lanqiao && input == InputForm::Packed && ranks == Ranks::DECK,
            _ => true,
        }
    }

    /// Which of the exercise's ranks its deal has, if it wants a short game.
    pub(super) fn short_ranks(self, ranks: Ranks) -> Option<Ranks> {
        match self {
            Self::Long | Self::Endless | Self::Wrap | Self::IdleJack | Self::Marathon | Self::Winner => None,
            // A draw leaves every card on the table, so no two may be equal.
            Self::FaceCards | Self::Sweep | Self::Draw => Some(ranks),
            _ => Some(ranks.basic()),
        }
    }

    /// Whether this short game, dealt from these ranks, shows it.
    pub(crate) fn is_shown_by(self, stats: &GameStats, ranks: Ranks) -> bool {
        let captures = || stats.captures.iter();
        let depths = || captures().filter_map(|capture| capture.equal);
        let plays_highest = || stats.played.ranks().any(|rank| rank.value() == ranks.high());
        let has_run = || plays_highest() && captures().any(|capture| is_run(capture, stats));
        let has_pair = || depths().any(|depth| depth.above == 0);
        // Only one half of a program captures, and the hand that it fills is the one printed.
        let is_led_by =
            |player: Player| stats.outcome == Some(Outcome::Won(player)) && !stats.has_capture_by(player.other());
        match self {
            Self::BRun => is_led_by(Player::B) && has_run(),
            Self::ARun => is_led_by(Player::A) && has_run(),
            Self::BPair => is_led_by(Player::B) && has_pair(),
            Self::APair => is_led_by(Player::A) && has_pair(),
            Self::BRankAgain => is_led_by(Player::B) && stats.has_rank_again,
            Self::ARankAgain => is_led_by(Player::A) && stats.has_rank_again,
            Self::LastCard => captures().any(|capture| capture.with_last_card),
            Self::FullTable => depths().any(|depth| depth.above + 1 == ranks.count()),
            Self::SecondLap => stats.has_second_lap && Player::BOTH.iter().all(|&player| stats.has_capture_by(player)),
            Self::FaceCards => {
                let is_high = |rank: Rank| !ranks.basic().contains(rank);
                ranks.iter().all(|rank| !is_high(rank) || stats.played.has(rank))
                    && captures().any(|capture| is_high(capture.rank))
            }
            Self::Sweep => captures().any(|capture| capture.equal.is_none() && capture.cards.len() > 2),
            Self::Draw => stats.outcome == Some(Outcome::Draw),
            Self::Long | Self::Endless | Self::Wrap | Self::IdleJack | Self::Marathon | Self::Winner => false,
        }
    }
}

/// A run that is not the whole table, and that is still in the hand at the end, so that its order is printed.
fn is_run(capture: &Capture, stats: &GameStats) -> bool {
    let hand = &stats.last.hands[capture.player];
    capture.cards.len() >= SHORTEST_RUN
        && capture.equal.is_some_and(|depth| depth.below > 0)
        && (0..hand.len()).any(|start| hand.range(start..).take(capture.cards.len()).eq(&capture.cards))
}
