//! The mistakes that learners' programs make. `docs/learn.md` describes each.

use enumset::{EnumSet, EnumSetType, enum_set};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::game::{End, Match, Next, Pickup, Rules, Setting, Switch};
use crate::language::{Lang, say};
use crate::notation::behaviour;

/// In the order in which explanations are listed.
#[derive(Debug, PartialOrd, Ord, Serialize, Deserialize, EnumSetType, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Mistake {
    MatchLeft,
    LateEnd,
    BottomUp,
    PlaysAgain,
    PairOnly,
    NeverCaptures,
    HandAsStack,
    WinnerSwapped,
    LastCardDropped,
    TableReversed,
    PlayedCardLost,
    RunUnreversed,
    TakesAll,
    /// Crashes before it prints anything, so it explains no output.
    BookNotCleared,
}

pub(crate) type Mistakes = EnumSet<Mistake>;

impl Mistake {
    /// Those that change only how a game's result is printed.
    pub const IN_PRINT: Mistakes = enum_set!(Self::WinnerSwapped | Self::LastCardDropped | Self::TableReversed);
    /// A program treats the equal card in one way only.
    pub(super) const EXTENTS: Mistakes =
        enum_set!(Self::MatchLeft | Self::PairOnly | Self::NeverCaptures | Self::TakesAll);
    /// And it picks up in one order only.
    pub(super) const ORDERS: Mistakes = enum_set!(Self::BottomUp | Self::RunUnreversed);

    /// Those that change how the game is played.
    pub fn in_play() -> Mistakes {
        Mistakes::all() - Self::IN_PRINT - Self::BookNotCleared
    }

    /// The setting that this mistake amounts to. Where `rules` have that setting already, it is the classic one.
    pub fn setting(self, rules: Rules) -> Option<Setting> {
        let setting = match self {
            Self::MatchLeft => Setting::Match(Match::Leave),
            Self::LateEnd => Setting::End(End::Round),
            Self::BottomUp => Setting::Pickup(Pickup::Bottom),
            Self::PlaysAgain => Setting::Next(Next::Again),
            Self::PairOnly => Setting::Match(Match::Pair),
            Self::NeverCaptures
            | Self::HandAsStack
            | Self::WinnerSwapped
            | Self::LastCardDropped
            | Self::TableReversed
            | Self::PlayedCardLost
            | Self::RunUnreversed
            | Self::TakesAll
            | Self::BookNotCleared => return None,
        };
        Some(if rules.has(setting) { Rules::default().get(setting.switch()) } else { setting })
    }

    /// What a program with this mistake does, to follow "it seems to".
    pub fn does(self, rules: Rules, lang: Lang) -> String {
        match self {
            Self::MatchLeft | Self::LateEnd | Self::BottomUp | Self::PlaysAgain | Self::PairOnly => {
                behaviour(self.setting(rules).expect("these mistakes are settings"), lang)
            }
            Self::NeverCaptures => {
                say!(lang, "从不收牌", "never capture")
            }
            Self::HandAsStack => {
                say!(lang, "从队尾出牌，把手牌当成了栈", "play from the back of the hand, as if it were a stack")
            }
            Self::WinnerSwapped => {
                say!(lang, "牌都对，赢家的名字却写反了", "print the right cards under the wrong winner")
            }
            Self::LastCardDropped => {
                say!(lang, "输出手牌时漏了最后一张", "print the winner’s hand without its last card")
            }
            Self::TableReversed => say!(lang, "从栈顶开始输出桌上的牌", "print the table top first"),
            Self::PlayedCardLost => {
                say!(lang, "收牌时丢了刚打出的那张牌", "lose the card that it played when it captures")
            }
            Self::RunUnreversed => say!(
                lang,
                "先收打出的牌，再从下往上收桌上的牌",
                "take the played card, and then the rest from the bottom up"
            ),
            Self::TakesAll => say!(lang, "每次收牌都把整个桌面收走", "take the whole table at every capture"),
            Self::BookNotCleared => {
                say!(lang, "收牌后没有清除中间那些牌的 book[]", "leave book[] set for the cards between the pair")
            }
        }
    }

    /// What it should do instead.
    pub fn should(self, rules: Rules, lang: Lang) -> String {
        match self {
            Self::MatchLeft | Self::PairOnly | Self::TakesAll => behaviour(rules.get(Switch::Match), lang),
            Self::LateEnd => behaviour(rules.get(Switch::End), lang),
            Self::BottomUp => behaviour(rules.get(Switch::Pickup), lang),
            Self::PlaysAgain => behaviour(rules.get(Switch::Next), lang),
            Self::NeverCaptures => say!(
                lang,
                "记下桌上有哪些点数，遇到相同的就收牌",
                "note which ranks are on the table, and capture when one is played again"
            ),
            Self::HandAsStack => say!(lang, "从队首出牌：先进先出", "play from the front: first in, first out"),
            Self::WinnerSwapped => say!(lang, "输出手里还有牌的那个人", "name the player who still has cards"),
            Self::LastCardDropped => {
                say!(lang, "从 head 一直输出到 tail - 1", "print every card from head to tail - 1")
            }
            Self::TableReversed => say!(lang, "从栈底开始输出", "print it bottom first"),
            Self::PlayedCardLost => say!(lang, "把打出的牌也放到队尾", "put the played card at the tail too"),
            Self::RunUnreversed if rules.pickup == Pickup::Top => say!(
                lang,
                "从栈顶开始一张张出栈：后进先出，最后放上去的牌最先收走",
                "pop from the top, card by card: last in, first out"
            ),
            Self::RunUnreversed => behaviour(rules.get(Switch::Pickup), lang),
            Self::BookNotCleared => {
                say!(lang, "每收走一张牌，就把它的 book[] 清零", "clear the flag of every card that it takes")
            }
        }
    }
}
