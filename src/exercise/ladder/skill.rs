//! What each rung asks of a game.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::stats::{Capture, GameStats};
use crate::exercise::{Exercise, Ranks};
use crate::game::{Contest, End, Jack, Outcome, Player, Rank};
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
            Self::Winner => say!(lang, "一出错就判错赢家的牌局", "Mistakes change the winner"),
        }
    }

    /// What its deal tests. This is true of the deal, whatever the program.
    pub fn purpose(self, lang: Lang) -> String {
        let player = if matches!(self, Self::ARun | Self::APair | Self::ARankAgain) { Player::A } else { Player::B };
        match self {
            Self::BRun | Self::ARun => say!(
                lang,
                "{player} 一次收走至少四张牌，检查收走的是哪些牌、顺序对不对。",
                "{player} captures four cards or more, which tests which cards are taken and in what order."
            ),
            Self::BPair | Self::APair => say!(
                lang,
                "{player} 打出的牌和栈顶相同，检查两张牌之间没有别的牌时能否收对。",
                "{player} matches the top card, which tests a capture with nothing between the pair."
            ),
            Self::BRankAgain | Self::ARankAgain => say!(
                lang,
                "{player} 收走的点数后来又被打出，检查收牌时有没有把它的 `book[]` 清零。",
                "A rank that {player} took is played again, which tests whether `book[]` was cleared for it."
            ),
            Self::LastCard => say!(
                lang,
                "有人用最后一张牌收了牌，检查是不是先收牌、再判断输赢。",
                "A player captures with their last card, which tests that the capture comes before the test for the end."
            ),
            Self::FullTable => say!(
                lang,
                "桌上的牌摞满后被一次收完，检查栈够不够大、能不能一直收到栈底。",
                "The table fills up and is then taken whole, which tests the size of the stack and its bottom card."
            ),
            Self::SecondLap => say!(
                lang,
                "两人都收过牌，收来的牌又被打出，检查它们是不是排到了队尾。",
                "Both players capture and captured cards are played, which tests that they joined the tail."
            ),
            Self::FaceCards => say!(
                lang,
                "牌里有 9 以上的点数，检查能否读入、标记和输出它们。",
                "It has ranks above 9, which tests reading, marking and printing them."
            ),
            Self::Sweep => say!(
                lang,
                "桌上有牌时打出了 J，检查它有没有收走整桌牌。",
                "A jack lands on other cards, which tests that it takes them all."
            ),
            Self::Draw => say!(
                lang,
                "两人的牌都出完了，检查平局时的输出。",
                "Both hands run out, which tests what is printed for a draw."
            ),
            Self::Long => say!(
                lang,
                "每人入队超过 100 次，检查队列的数组够不够大。",
                "Over 100 cards join each queue, which tests whether its array has enough slots."
            ),
            Self::Endless => say!(
                lang,
                "局面会不断重复，检查程序能否发现并停下。",
                "Its positions repeat, which tests that the program notices and stops."
            ),
            Self::Wrap => say!(
                lang,
                "如果用了循环队列，赢家的手牌可能跨过数组的末尾，检查输出时下标有没有绕回开头。",
                "In a ring buffer the winner’s hand may lie across the array’s end, which tests that printing it wraps round."
            ),
            Self::IdleJack => say!(
                lang,
                "第一张牌就是 J，检查桌上没牌时它会不会误收。",
                "The first card is a jack, which tests that it takes nothing from an empty table."
            ),
            Self::Marathon => say!(
                lang,
                "这一局两千多手才结束，检查程序会不会过早判定它永不结束。",
                "It ends only after 2,000 turns, which tests that the program does not give up too soon."
            ),
            Self::Winner => say!(
                lang,
                "常见的错误会改变这一局的赢家，用来检查只输出赢家的程序。",
                "Usual mistakes change its winner, which tests a program that prints no cards."
            ),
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
    pub(super) fn is_shown_by(self, stats: &GameStats, ranks: Ranks) -> bool {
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
