//! What a wrong result shows. Only the parts that were printed are spoken of.

use itertools::Itertools;

use super::{listed, place, reversed};
use crate::game::{BATCH_LIMIT, History, Pile, Position, Turn};
use crate::grading::graded_run::GradedRun;
use crate::language::{Grouped, Lang, say};
use crate::notation::numbers::{dealt, of_cards, surplus};
use crate::notation::{Claim, Faces, Printed};

/// What the difference between a wrong result and the right one shows about the game's captures.
pub(crate) fn of_result(run: &GradedRun, history: &History, faces: Faces, lang: Lang) -> Vec<String> {
    let claim = run.claim();
    let Some(right) = run.expected.as_ref().filter(|right| !claim.fits(right)) else { return Vec::new() };
    let result = WrongResult { claim, right, history, faces, lang };
    let capture = sole_capture(history);
    let mut facts = Vec::from_iter(capture.as_ref().map(|(turn, number)| result.capture_in_words(turn, *number)));
    facts.extend(result.wrong_turn());
    facts.extend(result.miscounted(&dealt(&run.deal)));
    if claim.said.is_some_and(|said| said != right.said()) {
        facts.extend(result.wrong_winner(capture.map(|(turn, _)| turn)));
    } else {
        facts.extend(result.misplaced());
        facts.extend(result.one_part_right());
        facts.extend(right.winner.and_then(|winner| result.list(winner.into(), &right.hand, claim.hand.as_ref()?)));
        facts.extend(claim.table.as_ref().and_then(|table| result.list(Pile::Table, &right.table, table)));
    }
    facts
}

/// The game's one capture and its turn's number, unless it has several.
fn sole_capture(history: &History) -> Option<(Turn, u32)> {
    let turns = history.turns_after(0, BATCH_LIMIT).into_iter().zip(1..);
    turns.filter(|(turn, _)| turn.captures()).exactly_one().ok()
}

struct WrongResult<'a> {
    claim: &'a Claim,
    right: &'a Printed,
    history: &'a History,
    faces: Faces,
    lang: Lang,
}

impl WrongResult<'_> {
    fn capture_in_words(&self, turn: &Turn, number: u32) -> String {
        let player = turn.player;
        let card = self.faces.of(turn.card.rank());
        let cards = listed(&of_cards(&turn.captured), self.faces);
        say!(
            self.lang,
            "这局只收一次牌：第 {number} 手 {player} 打出 {card}，应该按 {cards} 的顺序入队。",
            "This game has one capture: at turn {number}, {player} plays {card} and should enqueue {cards}, in that order."
        )
    }

    /// Whether the cards are those of the turn before the last, or of one turn more.
    fn wrong_turn(&self) -> Option<String> {
        self.claim.hand.as_ref().and(self.claim.table.as_ref())?;
        let last = self.history.turns();
        let winner = self.claim.winner().or(self.right.winner);
        let shows = |position: &Position| self.claim.fits(&Printed::at(position, winner));
        let mut later = self.history.ending.last.clone();
        if !later.hands[later.mover].is_empty() {
            later.play(self.history.rules);
        }
        let how = if shows(&self.history.ending.last) {
            return None;
        } else if shows(&self.history.position(last - 1)) {
            say!(self.lang, "少出一手", "one turn before that")
        } else if shows(&later) {
            say!(self.lang, "多出一手", "one turn after that")
        } else {
            return None;
        };
        Some(say!(
            self.lang,
            "牌局应该在第 {} 手结束，而打印的牌正好是*{how}*时的样子。",
            "The game ends at turn {}, and the printed cards are just as they stand *{how}*.",
            Grouped(last)
        ))
    }

    fn miscounted(&self, dealt: &[i32]) -> Vec<String> {
        let lang = self.lang;
        let printed = self.claim.cards();
        let is_whole = self.claim.hand.is_some() && self.claim.table.is_some();
        let lost = if is_whole { surplus(dealt, &printed) } else { Vec::new() };
        let (copies, strangers): (Vec<_>, Vec<_>) =
            surplus(&printed, dealt).into_iter().partition(|card| dealt.contains(card));
        let facts = [
            self.some(&lost).map(|cards| {
                say!(
                    lang,
                    "打印的手牌和桌面合起来，缺了 {cards}。",
                    "Missing from the printed hand and table together: {cards}."
                )
            }),
            self.some(&copies).map(|cards| {
                say!(lang, "多了 {cards}：打印出的张数比发的多。", "Printed more often than it was dealt: {cards}.")
            }),
            self.some(&strangers.into_iter().unique().collect_vec())
                .map(|cards| say!(lang, "这副牌里根本没有 {cards}。", "Never dealt at all: {cards}.")),
        ];
        facts.into_iter().flatten().collect()
    }

    fn wrong_winner(&self, sole_capture: Option<Turn>) -> Option<String> {
        let lang = self.lang;
        let winner = self.right.winner?;
        let theirs = self.claim.winner()?;
        let hand = self.claim.hand.as_ref()?;
        if *hand == self.right.hand {
            return Some(say!(
                lang,
                "手牌是对的，但它是 *{winner}* 的，不是 {theirs} 的。",
                "The hand is right, but it is *{winner}’s*, not {theirs}’s."
            ));
        }
        let capture = sole_capture.filter(|turn| turn.player == winner)?;
        let taken = of_cards(&capture.captured);
        let cards = listed(&taken, self.faces);
        surplus(&taken, hand).is_empty().then(|| {
            say!(
                lang,
                "{cards} 应该归 {winner}，却在 {theirs} 的手牌里，赢家也成了 {theirs}。",
                "{cards} should go to {winner}, but {theirs} holds them and wins."
            )
        })
    }

    fn misplaced(&self) -> Vec<String> {
        let lang = self.lang;
        let (Some(hand), Some(table)) = (&self.claim.hand, &self.claim.table) else { return Vec::new() };
        let common = |these: Vec<i32>, those: Vec<i32>| surplus(&these, &surplus(&these, &those));
        let left = common(surplus(&self.right.hand, hand), surplus(table, &self.right.table));
        let taken = common(surplus(hand, &self.right.hand), surplus(&self.right.table, table));
        let facts = [
            self.some(&left).map(|cards| {
                say!(
                    lang,
                    "{cards} 应该在赢家手里，却留在了桌上。",
                    "{cards} should be in the winner’s hand, not on the table."
                )
            }),
            self.some(&taken).map(|cards| {
                say!(
                    lang,
                    "{cards} 应该留在桌上，却到了赢家手里。",
                    "{cards} should be on the table, not in the winner’s hand."
                )
            }),
        ];
        facts.into_iter().flatten().collect()
    }

    fn one_part_right(&self) -> Option<String> {
        let lang = self.lang;
        if *self.claim.hand.as_ref()? == self.right.hand {
            self.claim.table.as_ref()?;
            Some(say!(
                lang,
                "手牌是对的，只有打印的*桌面*不对。",
                "The hand is right: only the printed *table* is not."
            ))
        } else {
            (*self.claim.table.as_ref()? == self.right.table).then(|| {
                say!(lang, "桌面是对的，只有打印的*手牌*不对。", "The table is right: only the printed *hand* is not.")
            })
        }
    }

    /// How one printed list differs from the right one, if it is in its order or at one end.
    fn list(&self, pile: Pile, right: &[i32], theirs: &[i32]) -> Option<String> {
        let lang = self.lang;
        let place = place(pile, lang);
        if right == theirs {
            return None;
        }
        if let Some(cards) = reversed(right, theirs).map(|stretch| listed(stretch, self.faces)) {
            return Some(say!(
                lang,
                "在{place}里，{cards} 的顺序反了。",
                "In {place}, {cards} came in the opposite order."
            ));
        }
        if right.len() == theirs.len() && surplus(right, theirs).is_empty() {
            return Some(say!(
                lang,
                "在{place}里，牌都对，只是顺序不对。",
                "The cards in {place} are right, and their order is not."
            ));
        }
        // A card that is in the other list has moved, and no printing loop does that.
        let is_other_right = match pile {
            Pile::Table => self.claim.hand.as_ref().is_none_or(|hand| *hand == self.right.hand),
            _ => self.claim.table.as_ref().is_none_or(|table| *table == self.right.table),
        };
        let (short, long) = if right.len() < theirs.len() { (right, theirs) } else { (theirs, right) };
        let end = match long {
            _ if !is_other_right => return None,
            [rest @ .., _] if rest == short => say!(lang, "末尾", "end"),
            [_, rest @ ..] if rest == short => say!(lang, "开头", "start"),
            _ => return None,
        };
        let count = if theirs.len() < right.len() { say!(lang, "少", "few") } else { say!(lang, "多", "many") };
        Some(say!(
            lang,
            "只在{place}的*{end}*{count}了一张。可以先看看打印循环的起止下标。",
            "There is one card too {count} at the *{end}* of {place}. Look first at the bounds of the loop that prints it."
        ))
    }

    fn some(&self, cards: &[i32]) -> Option<String> {
        (!cards.is_empty()).then(|| listed(cards, self.faces))
    }
}
