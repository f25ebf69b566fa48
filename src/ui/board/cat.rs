use yew::prelude::*;

use super::layout::Rect;
use super::moment::Mood;
use crate::keyed::Keyed;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub place: Rect,
    pub mood: Mood,
}

/// The drawings are in `index.html`.
#[component]
pub fn Cat(&Props { place, mood }: &Props) -> Html {
    html! {
        <svg class="cat" data-mood={mood.key()} style={place.style()} viewBox="0 -10 113 130" aria-hidden="true">
            <use href="#cat" />
            // Every face is drawn, since a change of opacity needs no layout.
            for face in Mood::all() {
                <use href={format!("#cat-{}", face.key())} opacity={if face == mood { "1" } else { "0" }} />
            }
        </svg>
    }
}

#[derive(Properties, PartialEq)]
pub struct CheerProps {
    pub crowned: bool,
}

/// A cat away from the board, to greet the end of a lesson.
#[component]
pub fn CheeringCat(&CheerProps { crowned }: &CheerProps) -> Html {
    html! {
        <svg class="cat a cheering" viewBox="0 -10 113 130" aria-hidden="true">
            <use href="#cat" />
            <use href={if crowned { "#cat-crowned" } else { "#cat-glad" }} />
        </svg>
    }
}
