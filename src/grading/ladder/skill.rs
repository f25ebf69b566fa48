//! What each rung asks of a game.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::story::{Capture, Story};
use super::{ALL_RANKS, LOW_RANKS};
use crate::game::{Both, End, Jack, Outcome, Player, Preset, Rank, Rules};
use crate::language::{Lang, say};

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
    // The rest are no part of the cases for a judge.
    Wrap,
    IdleJack,
    Marathon,
    Winner,
}

impl Skill {
    /// The rungs that ask the same of A's half of a program and of B's.
    pub(in crate::grading) const TWINS: [Both<Self>; 3] =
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
            Self::FullTable => say!(lang, "桌上摆满九种牌", "All nine ranks on the table"),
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

    /// Whether the cases for an exercise with these rules call for it.
    pub(super) fn belongs_to(self, rules: Rules) -> bool {
        match self {
            Self::FaceCards | Self::Endless => rules.preset() == Some(Preset::Lanqiao),
            Self::Sweep => rules.jack == Jack::Sweep,
            Self::Draw => rules.end == End::Turn,
            Self::Wrap | Self::IdleJack | Self::Marathon | Self::Winner => false,
            _ => true,
        }
    }

    /// The highest rank in its deal, if it wants a short game.
    pub(super) fn short_ranks(self) -> Option<u8> {
        match self {
            Self::Long | Self::Endless => None,
            // A draw leaves every card on the table, so no two may be equal.
            Self::FaceCards | Self::Sweep | Self::Draw => Some(ALL_RANKS),
            _ => Some(LOW_RANKS),
        }
    }

    /// Whether this short game shows it.
    pub(in crate::grading) fn is_shown_by(self, story: &Story) -> bool {
        let captures = || story.captures.iter();
        let depths = || captures().filter_map(|capture| capture.equal);
        let plays_nine = || story.played.ranks().any(|rank| rank.value() == LOW_RANKS);
        let has_run = || plays_nine() && captures().any(|capture| is_run(capture, story));
        let has_pair = || depths().any(|depth| depth.above == 0);
        // Only one half of a program captures, and the hand that it fills is the one printed.
        let is_led_by =
            |player: Player| story.outcome == Some(Outcome::Won(player)) && !story.has_capture_by(player.other());
        match self {
            Self::BRun => is_led_by(Player::B) && has_run(),
            Self::ARun => is_led_by(Player::A) && has_run(),
            Self::BPair => is_led_by(Player::B) && has_pair(),
            Self::APair => is_led_by(Player::A) && has_pair(),
            Self::BRankAgain => is_led_by(Player::B) && story.has_rank_again,
            Self::ARankAgain => is_led_by(Player::A) && story.has_rank_again,
            Self::LastCard => captures().any(|capture| capture.with_last_card),
            Self::FullTable => depths().any(|depth| depth.above + 1 == usize::from(LOW_RANKS)),
            Self::SecondLap => story.has_second_lap && Player::BOTH.iter().all(|&player| story.has_capture_by(player)),
            Self::FaceCards => {
                let is_high = |rank: Rank| rank.value() > LOW_RANKS;
                Rank::all().all(|rank| !is_high(rank) || story.played.has(rank))
                    && captures().any(|capture| is_high(capture.rank))
            }
            Self::Sweep => captures().any(|capture| capture.equal.is_none() && capture.cards.len() > 2),
            Self::Draw => story.outcome == Some(Outcome::Draw),
            Self::Long | Self::Endless | Self::Wrap | Self::IdleJack | Self::Marathon | Self::Winner => false,
        }
    }
}

/// A run that is not the whole table, and that is still in the hand at the end, so that its order is printed.
fn is_run(capture: &Capture, story: &Story) -> bool {
    let hand = &story.last.hands[capture.player];
    capture.cards.len() >= SHORTEST_RUN
        && capture.equal.is_some_and(|depth| depth.below > 0)
        && (0..hand.len()).any(|start| hand.range(start..).take(capture.cards.len()).eq(&capture.cards))
}
