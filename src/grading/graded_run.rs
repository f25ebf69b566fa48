//! One run of a learner's program, held against the right game. `docs/learn.md` says what a verdict may claim.

use enumset::{EnumSet, EnumSetType};
use strum::{IntoStaticStr, VariantArray};

use super::log::{LogEnd, LogVerdict};
use super::read::{Caveats, Output};
use crate::exercise::Exercise;
use crate::game::{Deal, History};
use crate::language::{Lang, say};
use crate::notation::numbers::{dealt, surplus};
use crate::notation::{Answer, Claim, ClaimedOutcome, Printed, huawei_result};

pub(crate) struct GradedRun {
    pub exercise: Exercise,
    pub deal: Deal,
    pub output: Output,
    /// The right result, if the game has one.
    pub expected: Option<Printed>,
    pub judgement: Judgement,
    /// The forms of answer, among those that the exercise allows, that the text matches as an online judge compares.
    pub exact: EnumSet<Answer>,
    pub log: Option<LogVerdict>,
}

/// The headline, the tick, the exit code and the body of a verdict all follow from this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    Right,
    Wrong,
    /// Neither a tick nor a cross would be certain.
    Unsure(Uncertainty),
    /// There is no result and no log.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Uncertainty {
    /// A log that may have been misread does not fit.
    LogDiffers,
    LogStops,
    /// A whole log is right, and the game has a result, but none was printed.
    NoResult,
    Unread,
    /// The result is wrong as it was read, and right if it is read otherwise.
    OtherReading,
    /// A crash may have cut the result short.
    Crashed,
    TwoWinners,
    LoserHasCards,
}

/// What can be compared.
#[derive(Debug, EnumSetType, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Part {
    Winner,
    Hand,
    Table,
    Log,
}

impl GradedRun {
    /// `output` is what was understood of `text`.
    pub fn new(exercise: Exercise, deal: &Deal, history: &History, text: &str, output: Output) -> Self {
        let rules = history.rules;
        let expected =
            if output.claim.card.is_some() { Some(huawei_result(deal, rules)) } else { Printed::of(&history.ending) };
        let matches = |form: &Answer| as_judged(text) == as_judged(&form.print(deal, rules, &history.ending));
        let exact = exercise.answers().iter().filter(matches).collect();
        let mut run =
            Self { exercise, deal: deal.clone(), output, expected, judgement: Judgement::Nothing, exact, log: None };
        run.follow_log(history);
        run.judgement = run.weigh(history);
        run
    }

    fn follow_log(&mut self, history: &History) {
        let has_result = self.claim().said.is_some() || self.result_fits() == Some(true);
        self.log = LogVerdict::of(&self.output, has_result, history);
        // Below a log that breaks off, cards without a winner may be from the middle of the game.
        if !has_result && self.log.as_ref().is_some_and(|log| log.end == LogEnd::Stops) {
            self.output.caveats.has_unread |= !self.claim().is_empty();
            self.output.claim = Claim::default();
        }
        if self.has_right_cards() && !self.output.has_own_log {
            self.log.take_if(|log| log.has_fault());
        }
    }

    fn weigh(&self, history: &History) -> Judgement {
        let has_fault = self.log.as_ref().is_some_and(LogVerdict::has_fault);
        if self.is_result_wrong() || has_fault && self.output.has_own_log {
            return Judgement::Wrong;
        }
        if self.claim().is_empty() && self.log.is_none() && !self.output.caveats.has_two_winners {
            return Judgement::Nothing;
        }
        self.uncertainty(history).map_or(Judgement::Right, Judgement::Unsure)
    }

    /// Whether a part of the result was certainly read, and is certainly wrong.
    pub fn is_result_wrong(&self) -> bool {
        let may_be_right = self.expected.as_ref().is_some_and(|expected| self.has_right_reading(expected));
        self.result_fits() == Some(false) && !self.output.caveats.has_two_winners && !may_be_right
    }

    /// Whether the result is right if it is read in some other way that its text allows.
    fn has_right_reading(&self, expected: &Printed) -> bool {
        let Caveats { has_unread, has_unlabelled, has_crashed, .. } = self.output.caveats;
        let Claim { said, hand, table, card } = self.claim();
        let may_be = |printed: &Option<Vec<i32>>, right: &[i32]| match printed.as_deref() {
            None => true,
            Some(cards) if has_unread => has_unlabelled || right.starts_with(cards),
            Some(cards) if has_crashed && right.starts_with(cards) => true,
            // One number may be the pile's size, or its top card.
            Some(&[number]) if right.len() == number as usize || right.last() == Some(&number) => true,
            Some(cards) => cards == right,
        };
        let may_be_piles = |hand, table| may_be(hand, &expected.hand) && may_be(table, &expected.table);
        let may_be_winner = said.is_none_or(|said| said == expected.said());
        let may_be_exchanged = has_unlabelled && hand.is_some() && table.is_some() && may_be_piles(table, hand);
        card.is_none() && may_be_winner && (may_be_piles(hand, table) || may_be_exchanged)
    }

    /// What withholds the tick from a run in which nothing is certainly wrong.
    fn uncertainty(&self, history: &History) -> Option<Uncertainty> {
        let Output { caveats, cut, log: lists, .. } = &self.output;
        let has_result = !self.claim().is_empty();
        let has_unread_log = self.log.is_none() && lists.iter().any(|list| !list.cards.is_empty());
        let is_over = history.ending.outcome.is_over();
        Some(match &self.log {
            _ if caveats.has_two_winners => Uncertainty::TwoWinners,
            Some(log) if log.has_fault() => Uncertainty::LogDiffers,
            _ if caveats.loser_has_cards => Uncertainty::LoserHasCards,
            // A game without a winner may be printed as it stands at any turn.
            _ if !is_over && self.says_no_winner() && self.result_fits() == Some(true) => return None,
            _ if self.has_right_cards() && !caveats.has_unread => return None,
            Some(log) if log.end == LogEnd::Stops && is_over && !(*cut && has_result) => Uncertainty::LogStops,
            _ if caveats.has_crashed => Uncertainty::Crashed,
            _ if caveats.has_unread || has_unread_log => Uncertainty::Unread,
            _ if self.result_fits() == Some(false) => Uncertainty::OtherReading,
            _ if is_over && !has_result => Uncertainty::NoResult,
            _ => return None,
        })
    }

    /// None if no result was printed.
    pub fn result_fits(&self) -> Option<bool> {
        let claim = Some(self.claim()).filter(|claim| !claim.is_empty())?;
        Some(match &self.expected {
            Some(expected) => claim.fits(expected),
            None => self.says_no_winner() && surplus(&claim.cards(), &dealt(&self.deal)).is_empty(),
        })
    }

    fn says_no_winner(&self) -> bool {
        matches!(self.claim().said, Some(ClaimedOutcome::NoWinner | ClaimedOutcome::NeverEnds))
    }

    /// Whether every pile that the exercise asks for was printed, and is right.
    fn has_right_cards(&self) -> bool {
        let Claim { hand, table, .. } = self.claim();
        let asks_for_table = self.exercise.answer() != Answer::Lanqiao;
        self.result_fits() == Some(true) && hand.is_some() && (table.is_some() || !asks_for_table)
    }

    pub fn claim(&self) -> &Claim {
        &self.output.claim
    }

    pub fn is_right(&self) -> bool {
        self.judgement == Judgement::Right
    }

    /// What was compared. 华为OD's one card counts as the pile that it comes from.
    pub fn checked(&self) -> EnumSet<Part> {
        let Claim { said, hand, table, card } = self.claim();
        let has_result = self.expected.is_some();
        let has_winner = self.expected.as_ref().is_some_and(|expected| expected.winner.is_some());
        let parts = [
            (Part::Winner, said.is_some()),
            (Part::Hand, hand.is_some() && has_result || card.is_some() && has_winner),
            (Part::Table, table.is_some() && has_result || card.is_some() && !has_winner),
            (Part::Log, self.log.is_some()),
        ];
        parts.into_iter().filter_map(|(part, is_checked)| is_checked.then_some(part)).collect()
    }

    /// A wrong program names the right winner about half the time.
    pub fn has_winner_alone(&self) -> bool {
        self.claim().winner().is_some() && self.checked().is_disjoint(Part::Hand | Part::Table)
    }
}

impl Part {
    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::Winner => say!(lang, "赢家", "the winner"),
            Self::Hand => say!(lang, "赢家的手牌", "the winner’s hand"),
            Self::Table => say!(lang, "桌上的牌", "the table"),
            Self::Log => say!(lang, "记录", "the log"),
        }
    }
}

impl Uncertainty {
    pub fn message(self, lang: Lang) -> String {
        match self {
            Self::LogDiffers => {
                say!(lang, "读到的记录和正确的牌局对不上", "The log, as it was read, does not fit the game")
            }
            Self::NoResult => say!(lang, "记录都对，但没有读到结果", "The log is right, but no result was found"),
            Self::TwoWinners => say!(lang, "输出里两个人都是赢家", "The output calls both players the winner"),
            Self::LoserHasCards => say!(lang, "输出里输的人还有手牌", "The output gives cards to the loser"),
            Self::LogStops => say!(lang, "记录没有错，但不完整", "The log is right so far, but not whole"),
            Self::Unread => say!(lang, "输出里有些内容没读懂", "A part of the output was not understood"),
            Self::OtherReading => say!(lang, "这个结果有不止一种读法", "The result can be read in more than one way"),
            Self::Crashed => say!(lang, "程序报错了，结果不完整", "The program failed, and its result is not whole"),
        }
    }
}

/// A judge ignores only spaces at the end of a line, the kind of line end, and empty lines at the end.
fn as_judged(text: &str) -> Vec<&str> {
    text.trim_end_matches([' ', '\r', '\n']).lines().map(|line| line.trim_end_matches([' ', '\r'])).collect()
}
