use std::rc::Rc;

use enum_map::EnumMap;
use web_sys::Element;
use yew::prelude::*;

use super::shorten::{Keep, share, shorten, width};
use super::viewport::Viewport;
use crate::game::{Card, History, Pile, Position, Turn};
use crate::keyed::Keyed;
use crate::language::{Grouped, say};
use crate::notation::turn_table::{Row, rows};
use crate::notation::{Faces, Named};
use crate::ui::browser::{self, SizeWatch};
use crate::ui::context::use_lang;

const IN_SIGHT: u32 = 7;
/// Rows drawn beyond each edge, for a quick scroll.
const SPARE: u32 = 2;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub history: Rc<History>,
    /// The last turn to list.
    pub last: u32,
    pub current: u32,
    pub playing: bool,
    pub faces: Faces,
    pub onpick: Callback<u32>,
}

/// Scrolls through every turn, with only those near the window in the DOM.
#[component]
pub fn TurnList(&Props { ref history, last, current, playing, faces, ref onpick }: &Props) -> Html {
    let lang = use_lang();
    let window = use_node_ref();
    let viewport = Viewport { rows: last, in_sight: IN_SIGHT };
    let top = use_state_eq(|| 0.0);
    let picked = use_mut_ref(|| None);

    // The rows' height goes with the window's, and the same scroll position then means another row.
    let size = use_state_eq(|| (0, 0));
    use_effect_with((window.clone(), size.setter()), |(window, size)| {
        let size = size.clone();
        let watch = window.cast::<Element>().map(|window| {
            SizeWatch::new(&window.clone(), move || size.set((window.client_width(), window.client_height())))
        });
        move || drop(watch)
    });
    use_effect_with((current, viewport, *size), {
        let window = window.clone();
        let top = top.clone();
        let picked = Rc::clone(&picked);
        move |_| {
            let Some(window) = window.cast::<Element>() else { return };
            // A row must not move from under the pointer, whether it has been clicked or is about to be.
            let stays = picked.take() == Some(current) || playing && browser::is_under_mouse(&window);
            let wanted = viewport.top_to_show(current.saturating_sub(1), *top).filter(|_| !stays).unwrap_or(*top);
            window.set_scroll_top((viewport.scroll_for(wanted) * row_height(&window)).round() as i32);
            top.set(wanted);
        }
    });
    let onscroll = {
        let top = top.clone();
        move |event: Event| {
            let window: Element = event.target_unchecked_into();
            let scroll = f64::from(window.scroll_top());
            // A scroll to where the list already is, to the pixel, came from following the cursor.
            if (scroll - viewport.scroll_for(*top) * row_height(&window)).abs() > 1.0 {
                top.set(viewport.top_at(scroll / row_height(&window)));
            }
        }
    };
    let onpick = use_callback(onpick.clone(), move |number, onpick| {
        picked.replace(Some(number));
        onpick.emit(number);
    });

    let top = top.min(viewport.top_at(f64::MAX));
    let skipped = (top as u32).saturating_sub(SPARE);
    let count = (IN_SIGHT + 2 * SPARE).min(last - skipped);
    let turns =
        use_memo((Rc::clone(history), skipped, count), |(history, skipped, count)| rows(history, *skipped, *count));
    // Longer numbers leave the piles less room.
    let room = use_state_eq(|| 0);
    use_effect_with((*size, (skipped + count).checked_ilog10()), {
        let window = window.clone();
        let room = room.setter();
        move |_| room.set(window.cast::<Element>().map_or(0, |window| room_for_piles(&window)))
    });
    let offset = viewport.scroll_for(top) - (top - f64::from(skipped));
    html! {
        <div class="turns" ref={window} data-testid="turns" role="group" tabindex="0" aria-label={say!(lang, "出牌记录", "Turns")}
            style={format!("--in-sight:{IN_SIGHT};--rows:{}", viewport.height())} {onscroll}>
            <div>
                <div style={format!("top:calc({offset}*var(--row-height))")}>
                    for &Row { number, ref turn, ref after } in turns.iter() {
                        <TurnRow key={number} {number} turn={turn.clone()} after={after.clone()} current={number == current}
                            {faces} room={*room} onpick={&onpick} />
                    }
                </div>
            </div>
        </div>
    }
}

fn row_height(window: &Element) -> f64 {
    window.query_selector("[data-turn]").ok().flatten().map_or(1.0, |row| row.get_bounding_client_rect().height())
}

/// In ems, less the three bars and the gaps between them. The styles make a line of piles one em tall.
fn room_for_piles(window: &Element) -> u32 {
    let Ok(Some(piles)) = window.query_selector("[data-turn]:last-child .after") else { return 0 };
    let rect = piles.get_bounding_client_rect();
    (rect.width() / rect.height() - 2.0) as u32
}

/// In ems.
const ROOM_FOR_CAPTURE: f64 = 9.0;

#[derive(Properties, PartialEq)]
struct RowProps {
    number: u32,
    turn: Turn,
    after: Position,
    current: bool,
    faces: Faces,
    /// For the three piles, in ems.
    room: u32,
    onpick: Callback<u32>,
}

/// What a turn did, above the three piles after it.
#[component]
fn TurnRow(&RowProps { number, ref turn, ref after, current, faces, room, ref onpick }: &RowProps) -> Html {
    let lang = use_lang();
    let card = faces.of(turn.card.rank());
    let names = |cards: &[Card]| Vec::from_iter(cards.iter().map(|card| faces.of(card.rank())));
    let what = if turn.captures() {
        say!(
            lang,
            "出 {card}，收 {}",
            "plays {card}, takes {}",
            shorten(&names(&turn.captured), ROOM_FOR_CAPTURE, Keep::BothEnds)
        )
    } else {
        say!(lang, "出 {card}", "plays {card}")
    };
    let piles = EnumMap::from_fn(|pile| names(&after.cards(pile)));
    let share = share(&Vec::from_iter(piles.values().map(|cards| width(cards))), room.into());
    let list = |pile: Pile| match pile {
        _ if piles[pile].is_empty() => say!(lang, "空", "empty"),
        Pile::Table => shorten(&piles[pile], share, Keep::LastEnd),
        Pile::A | Pile::B => shorten(&piles[pile], share, Keep::BothEnds),
    };
    html! {
        // Tab would never get past a million rows. The keyboard has the arrows and the field.
        <button tabindex="-1" data-turn={number.to_string()} aria-current={current.then_some("step")} onclick={onpick.reform(move |_| number)}>
            <span class="number">{ Grouped(number).to_string() }</span>
            <span class={classes!("what", turn.player.key())}><b>{ turn.player.name() }</b>{ " " }{ what }</span>
            <span class="after">
                for pile in Pile::all() {
                    <span class={pile.key()} title={pile.name(lang)}>{ list(pile) }</span>
                }
            </span>
        </button>
    }
}
