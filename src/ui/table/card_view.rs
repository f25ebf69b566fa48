use yew::prelude::*;

use super::choreography::Piece;
use crate::game::Pile;
use crate::keyed::Keyed;
use crate::notation::Faces;
use crate::ui::state::Shown;

#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub pile: Pile,
    pub index: usize,
}

/// A place in a lane's grid. Pieces are put there by position, which costs a seek far less than a CSS grid does.
#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    pub fn style(self) -> String {
        format!("--row:{};--column:{}", self.row, self.column)
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: Shown,
    /// None between two piles.
    #[prop_or_default]
    pub place: Option<Place>,
    pub cell: Cell,
    pub faces: Faces,
}

#[component]
pub fn CardView(&Props { shown: Shown { card, look }, place, cell, faces }: &Props) -> Html {
    html! {
        <div class={classes!("card", look.key())} data-id={Piece::Card(card).id()} style={cell.style()}
            data-pile={place.map(|place| place.pile.key())} data-index={place.map(|place| place.index.to_string())}
            data-rank={place.map(|_| Faces::Numbers.of(card.rank()))}>
            { faces.of(card.rank()) }
        </div>
    }
}
