//! What a log's first wrong turn shows.

use enum_map::EnumMap;

use super::{listed, place, reversed};
use crate::game::{History, Pile, Turn};
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::notation::Faces;
use crate::notation::numbers::{of_cards, piles_of, surplus};

/// One sentence on how a log's piles after `turn` differ from the right ones.
pub(crate) fn of_turn(
    turn: u32,
    theirs: &EnumMap<Pile, Option<Vec<i32>>>,
    history: &History,
    faces: Faces,
    lang: Lang,
) -> String {
    let shown = history.first_showing(turn);
    let right = piles_of(&history.position(shown));
    let differences =
        Pile::all().filter_map(|pile| difference(pile, &right[pile], theirs[pile].as_ref()?, faces, lang));
    let differences = differences.collect::<Vec<_>>().join(&say!(lang, "；", "; ")).replace("； ", "；");
    let should = match history.turn(shown) {
        Some(turn) => duty(&turn, faces, lang),
        None => say!(lang, "这时还没有人出牌", "No card has been played yet"),
    };
    if differences.is_empty() {
        say!(lang, "{should}。", "{should}.")
    } else {
        say!(lang, "{should}，但{differences}。", "{should}, but {differences}.")
    }
}

fn duty(turn: &Turn, faces: Faces, lang: Lang) -> String {
    let player = turn.player;
    let card = faces.of(turn.card.rank());
    if turn.captures() {
        let cards = listed(&of_cards(&turn.captured), faces);
        say!(
            lang,
            "这一手 {player} 应该打出 {card}，再把 {cards} 依次入队",
            "{player} should play {card} and enqueue {cards}"
        )
    } else {
        say!(
            lang,
            "这一手 {player} 应该让队首的 {card} 出队、入栈，不收牌",
            "{player} should dequeue {card}, push it and take nothing"
        )
    }
}

fn difference(pile: Pile, right: &[i32], theirs: &[i32], faces: Faces, lang: Lang) -> Option<String> {
    let place = place(pile, lang);
    let lacks = surplus(right, theirs);
    let extra = surplus(theirs, right);
    let [lacking, added] = [&lacks, &extra].map(|cards| listed(cards, faces));
    Some(match (lacks.is_empty(), extra.is_empty()) {
        _ if right == theirs => return None,
        (false, false) => {
            say!(lang, "{place}少了 {lacking}、多了 {added}", "{place} has {added} in place of {lacking}")
        }
        (false, true) => say!(lang, "{place}少了 {lacking}", "{place} lacks {lacking}"),
        (true, false) => say!(lang, "{place}多了 {added}", "{place} has an extra {added}"),
        (true, true) => match reversed(right, theirs).map(|stretch| listed(stretch, faces)) {
            Some(cards) => say!(lang, "{place}里 {cards} 的顺序反了", "{place} has {cards} in the opposite order"),
            None => say!(lang, "{place}的顺序不对", "{place} is in another order"),
        },
    })
}
