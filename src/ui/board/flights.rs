//! Acts an [`AnimationPlan`] out. The DOM is already final: each card is only drawn away from its place for a while, so
//! no input ever waits.

use std::time::Duration;

use itertools::Itertools;
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Animation, Element};

use super::layout::{Layout, Rect};
use super::plan::{AnimationPlan, CardMove};
use super::spot::Spot;
use crate::ui::browser;
use crate::ui::state::Pace;

/// A quicker flight would only flicker.
const SHORTEST_FLIGHT: Duration = Duration::from_millis(60);
/// A flight is drawn as this many straight pieces.
const PIECES: u32 = 14;

#[wasm_bindgen]
extern "C" {
    // web-sys has `Element.animate` among its unstable bindings only.
    type Animatable;
    #[wasm_bindgen(method, catch)]
    fn animate(this: &Animatable, keyframes: &Array, options: &Object) -> Result<Animation, JsValue>;
}

/// Dropping it cancels its animations.
pub struct Flights {
    /// They all start together and last as long.
    animations: Vec<Animation>,
    pace: Pace,
}

impl Flights {
    pub fn worth_showing(pace: Pace) -> bool {
        pace.scale(Pace::FLIGHT) >= SHORTEST_FLIGHT && !browser::prefers_stillness()
    }

    pub fn launch(plan: &AnimationPlan, layout: &Layout, board: &Element, pace: Pace) -> Self {
        let options = object(&[
            ("duration", (pace.scale(plan.length).as_secs_f64() * 1000.0).into()),
            ("direction", if plan.backward { "reverse" } else { "normal" }.into()),
        ]);
        // The board draws its cards in this order.
        let drawn = Spot::all_in(if plan.backward { &plan.before.frame } else { &plan.after.frame });
        let elements = board.query_selector_all(".card").ok();
        let travel = |card_move: &CardMove| {
            let keyframes = keyframes(card_move, plan, layout)?;
            let card = elements.as_ref()?.get(drawn.iter().position(|&(card, _)| card == card_move.card)? as u32)?;
            card.unchecked_ref::<Animatable>().animate(&keyframes, &options).ok()
        };
        Self { animations: plan.moves.iter().filter_map(travel).collect(), pace }
    }

    /// How far into the plan the cards are drawn; none once they are at rest.
    pub fn time(&self, plan: &AnimationPlan) -> Option<Duration> {
        let milliseconds = self.animations.first()?.current_time()?;
        let elapsed = Duration::from_secs_f64(milliseconds.max(0.0) / 1000.0 * self.pace.speed());
        let left = plan.length.checked_sub(elapsed).filter(|left| left.as_millis() > 0)?;
        Some(if plan.backward { left } else { elapsed })
    }
}

impl Drop for Flights {
    fn drop(&mut self) {
        self.animations.iter().for_each(Animation::cancel);
    }
}

/// None for a card that stays where it is.
fn keyframes(CardMove { stops, .. }: &CardMove, plan: &AnimationPlan, layout: &Layout) -> Option<Array> {
    let first = layout.place(stops.first()?.1);
    let last = layout.place(stops.last()?.1);
    let home = if plan.backward { first } else { last };
    let mut places = vec![(Duration::ZERO, first, "ease-in-out")];
    for (&(start, from), &(end, to)) in stops.iter().tuple_windows() {
        let path = layout.path(from, to);
        if path.len() > 2 {
            places.pop();
            let curve = rounded(&rounded(&path));
            let piece = |piece: u32| along(&curve, eased(f64::from(piece) / f64::from(PIECES)));
            places.extend((0..PIECES).map(|index| (start + (end - start) * index / PIECES, piece(index), "linear")));
        }
        places.push((end, layout.place(to), "ease-in-out"));
    }
    places.push((plan.length, last, "linear"));

    let keyframe = |&(time, place, easing): &(Duration, Rect, &str)| {
        let scale = place.width / home.width;
        let transform = format!("translate({:.1}px,{:.1}px) scale({scale:.3})", place.x - home.x, place.y - home.y);
        let offset = time.div_duration_f64(plan.length);
        object(&[("transform", transform.into()), ("offset", offset.into()), ("easing", easing.into())])
    };
    places.iter().any(|&(_, place, _)| place != home).then(|| places.iter().map(keyframe).collect())
}

/// The same path with its corners cut.
fn rounded(path: &[Rect]) -> Vec<Rect> {
    let cuts = path.windows(2).flat_map(|pair| [0.2, 0.8].map(|share| between(pair[0], pair[1], share)));
    path[..1].iter().copied().chain(cuts).chain(path.last().copied()).collect()
}

/// The place at this share of a path's length.
fn along(path: &[Rect], share: f64) -> Rect {
    let length = |pair: &[Rect]| (pair[1].x - pair[0].x).hypot(pair[1].y - pair[0].y);
    let mut left = share * path.windows(2).map(length).sum::<f64>();
    for pair in path.windows(2) {
        if left < length(pair) {
            return between(pair[0], pair[1], left / length(pair));
        }
        left -= length(pair);
    }
    path[path.len() - 1]
}

fn between(from: Rect, to: Rect, share: f64) -> Rect {
    let mix = |from: f64, to: f64| from + (to - from) * share;
    Rect {
        x: mix(from.x, to.x),
        y: mix(from.y, to.y),
        width: mix(from.width, to.width),
        height: mix(from.height, to.height),
    }
}

/// Slow at both ends.
fn eased(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}

fn object(properties: &[(&str, JsValue)]) -> Object {
    let object = Object::new();
    for (name, value) in properties {
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object
}
