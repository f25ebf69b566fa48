//! Results and positions as the columns of a comparison.

use super::block::{Column, Row};
use crate::game::{Pile, Side};
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::notation::numbers::pile_of;
use crate::notation::{Claim, Named};

pub(super) fn of_claim(claim: &Claim, lang: Lang) -> Column {
    let status = claim.said.map(|said| said.name(lang));
    let holder = claim.winner().map_or(Pile::Table, Pile::from);
    let rows = [
        claim.hand.clone().map(|cards| Row::new(say!(lang, "手牌", "Hand"), holder, cards)),
        claim.table.clone().map(|cards| Row::new(Pile::Table.name(lang), Pile::Table, cards)),
        claim.card.map(|card| Row::new(say!(lang, "答案", "Answer"), Pile::Table, vec![card])),
    ];
    Column { status, rows: rows.into_iter().flatten().collect(), ..Column::default() }
}

pub(super) fn of_piles(cards: impl Fn(Pile) -> Option<Vec<i32>>, lang: Lang) -> Column {
    let rows = Pile::all().filter_map(|pile| Some(Row::new(pile.name(lang), pile, cards(pile)?)));
    Column { rows: rows.collect(), ..Column::default() }
}

pub(super) fn of_side(side: &Side, lang: Lang) -> Column {
    Column { status: Some(side.name(lang)), ..of_piles(|pile| Some(pile_of(&side.position, pile)), lang) }
}
