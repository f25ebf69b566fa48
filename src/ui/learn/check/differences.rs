//! What differs between two results, where no usual mistake explains it.

use itertools::Itertools;

use crate::game::{Outcome, OutcomeKind};
use crate::language::{Lang, say};
use crate::notation::numbers::surplus;
use crate::notation::{Claim, Named, Printed};

const MOST_LISTED: usize = 30;

pub fn winner_name(printed: &Printed, lang: Lang) -> String {
    printed.winner.map_or(OutcomeKind::Draw, |player| Outcome::Won(player).kind()).name(lang)
}

pub fn differences(right: &Claim, claim: &Claim, lang: Lang) -> Vec<String> {
    match (right, claim) {
        (Claim::Full(ours), Claim::Full(theirs)) => of_results(ours, theirs, lang),
        (Claim::Hand(ours), Claim::Hand(theirs)) => of_cards(ours, theirs, lang),
        _ => Vec::new(),
    }
}

fn of_results(ours: &Printed, theirs: &Printed, lang: Lang) -> Vec<String> {
    let mut facts = Vec::new();
    if ours.winner != theirs.winner {
        facts.push(say!(
            lang,
            "胜负不同：应该是 *{}*。",
            "The winner differs: it should be *{}*.",
            winner_name(ours, lang)
        ));
    }
    facts.extend(of_cards(&ours.cards(), &theirs.cards(), lang));
    if ours.winner == theirs.winner && nearly(&ours.hand, &theirs.hand) && nearly(&ours.table, &theirs.table) {
        facts.push(say!(
            lang,
            "只是开头或末尾差了一张：请检查输出时循环的起止下标。",
            "Only a card at one end differs: look at the bounds of the loop that prints."
        ));
    } else if !surplus(&ours.cards(), &theirs.cards()).is_empty() {
        facts.push(say!(
            lang,
            "请先确认程序读入的正是上面这副牌。",
            "First make sure that the program read the very deal above."
        ));
    }
    facts
}

/// Equal, or but for a card at one end.
fn nearly(one: &[i32], other: &[i32]) -> bool {
    let (long, short) = if one.len() > other.len() { (one, other) } else { (other, one) };
    long.len() <= short.len() + 1 && (long.starts_with(short) || long.ends_with(short))
}

fn of_cards(ours: &[i32], theirs: &[i32], lang: Lang) -> Vec<String> {
    let list = |cards: Vec<i32>| {
        cards.iter().take(MOST_LISTED).join(" ") + if cards.len() > MOST_LISTED { " …" } else { "" }
    };
    let lost = list(surplus(ours, theirs));
    let gained = list(surplus(theirs, ours));
    let mut facts = Vec::new();
    if !lost.is_empty() {
        facts.push(say!(lang, "少了这些牌：*{lost}*", "Cards lost: *{lost}*"));
    }
    if !gained.is_empty() {
        facts.push(say!(lang, "多了这些牌：*{gained}*", "Cards gained: *{gained}*"));
    }
    if facts.is_empty() && ours != theirs {
        facts.push(say!(
            lang,
            "牌一张不多、一张不少，只是顺序或位置不同。",
            "No card is lost or gained, but their order or places differ."
        ));
    }
    facts
}
