//! Acts a [`Choreography`] out. The DOM is already final: each card is only drawn away from its place for a while, so
//! no input ever waits.

use std::time::Duration;

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Animation, Element};
use yew::NodeRef;

use super::choreography::{Choreography, Route, Spot};
use crate::game::Card;
use crate::ui::browser;
use crate::ui::state::Pace;

/// A quicker flight would only flicker.
const SHORTEST_FLIGHT: Duration = Duration::from_millis(60);

#[wasm_bindgen]
extern "C" {
    // web-sys has `Element.animate` among its unstable bindings only.
    type Animatable;
    #[wasm_bindgen(method, catch)]
    fn animate(this: &Animatable, keyframes: &Array, options: &Object) -> Result<Animation, JsValue>;
}

/// In pixels from the board's corner.
#[derive(Clone, Copy, PartialEq)]
struct Rect {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

struct Measured {
    /// The card's `data-id`.
    id: Option<usize>,
    element: Element,
    rect: Rect,
}

/// Where each card stands, and the table's empty cells.
pub struct Places(Vec<Measured>);

impl Places {
    pub fn measure(board: &NodeRef) -> Self {
        let mut places = Vec::new();
        if let Some(board) = board.cast::<Element>()
            && let Ok(nodes) = board.query_selector_all(".card, .pile.table .blank")
        {
            let corner = board.get_bounding_client_rect();
            for node in (0..nodes.length()).filter_map(|index| nodes.get(index)) {
                let element: Element = node.unchecked_into();
                let place = element.get_bounding_client_rect();
                let rect = Rect {
                    x: place.x() - corner.x(),
                    y: place.y() - corner.y(),
                    width: place.width(),
                    height: place.height(),
                };
                let id = element.get_attribute("data-id").and_then(|id| id.parse().ok());
                places.push(Measured { id, element, rect });
            }
        }
        Self(places)
    }

    /// Without a card, the first empty cell.
    fn get(&self, card: Option<Card>) -> Option<&Measured> {
        self.0.iter().find(|place| place.id == card.map(Card::id))
    }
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

    /// `old` is the scene that has just gone from the board.
    pub fn launch(choreography: &Choreography, old: &Places, board: &NodeRef, pace: Pace) -> Self {
        let new = &Places::measure(board);
        let (before, after) = if choreography.backward { (new, old) } else { (old, new) };
        let locate = |spot: Spot| match spot {
            Spot::Before(card) => before.get(Some(card)),
            Spot::Landing => before.get(None),
            Spot::After(card) => after.get(Some(card)),
        };
        let options = object(&[
            ("duration", (pace.scale(choreography.length).as_secs_f64() * 1000.0).into()),
            ("direction", if choreography.backward { "reverse" } else { "normal" }.into()),
        ]);
        let travel = |Route { card, stops }: &Route| {
            let home = new.get(Some(*card))?;
            let stops: Option<Vec<_>> = stops.iter().map(|&(time, spot)| Some((time, locate(spot)?.rect))).collect();
            let keyframes = keyframes(home.rect, stops?, choreography.length)?;
            home.element.unchecked_ref::<Animatable>().animate(&keyframes, &options).ok()
        };
        Self { animations: choreography.routes.iter().filter_map(travel).collect(), pace }
    }

    /// How far into the choreography the cards are drawn; none once they are at rest.
    pub fn time(&self, choreography: &Choreography) -> Option<Duration> {
        let milliseconds = self.animations.first()?.current_time()?;
        let elapsed = Duration::from_secs_f64(milliseconds.max(0.0) / 1000.0 * self.pace.speed());
        let left = choreography.length.checked_sub(elapsed).filter(|left| left.as_millis() > 0)?;
        Some(if choreography.backward { left } else { elapsed })
    }
}

impl Drop for Flights {
    fn drop(&mut self) {
        self.animations.iter().for_each(Animation::cancel);
    }
}

/// None for a card that never leaves `home`. The first and the last stop hold to the ends of the step.
fn keyframes(home: Rect, mut stops: Vec<(Duration, Rect)>, length: Duration) -> Option<Array> {
    let &(_, first) = stops.first()?;
    let &(_, last) = stops.last()?;
    stops.insert(0, (Duration::ZERO, first));
    stops.push((length, last));
    let changes_lane = stops.iter().any(|(_, rect)| (rect.y - home.y).abs() > home.height);
    let keyframe = |&(time, rect): &(Duration, Rect)| {
        let translate = format!("translate({}px,{}px)", rect.x - home.x, rect.y - home.y);
        let scale = format!("scale({},{})", rect.width / home.width, rect.height / home.height);
        object(&[
            ("transform", format!("{translate} {scale}").into()),
            ("zIndex", if changes_lane { 2 } else { 1 }.into()),
            ("offset", time.div_duration_f64(length).into()),
            ("easing", "ease-in-out".into()),
        ])
    };
    stops.iter().any(|(_, rect)| *rect != home).then(|| stops.iter().map(keyframe).collect())
}

fn object(properties: &[(&str, JsValue)]) -> Object {
    let object = Object::new();
    for (name, value) in properties {
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object
}
