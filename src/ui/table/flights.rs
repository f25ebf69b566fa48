//! Acts a [`Choreography`] out. The DOM is already final: each piece is only drawn away from its place for a while, so
//! no input ever waits.

use std::time::Duration;

use js_sys::{Array, Object, Reflect};
use rustc_hash::FxHashMap;
use wasm_bindgen::prelude::*;
use web_sys::{Animation, Element};
use yew::NodeRef;

use super::choreography::{Choreography, Light, Piece, Route, Spot};
use crate::keyed::Keyed;
use crate::ui::browser;
use crate::ui::state::{Look, Pace};

/// A quicker flight would only flicker.
const SHORTEST_FLIGHT: Duration = Duration::from_millis(60);
const FADE: Duration = Duration::from_millis(100);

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

/// The element and the place of each piece, by its id.
pub struct Places(FxHashMap<String, (Element, Rect)>);

impl Places {
    pub fn measure(board: &NodeRef) -> Self {
        let mut places = FxHashMap::default();
        if let Some(board) = board.cast::<Element>()
            && let Ok(nodes) = board.query_selector_all("[data-id]")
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
                places.insert(element.get_attribute("data-id").unwrap_or_default(), (element, rect));
            }
        }
        Self(places)
    }

    fn get(&self, piece: Piece) -> Option<&(Element, Rect)> {
        self.0.get(&piece.id())
    }
}

/// The CSS properties of one keyframe.
type Style = Vec<(&'static str, JsValue)>;

/// Dropping it cancels its animations.
#[derive(Default)]
pub struct Flights(Vec<Animation>);

impl Flights {
    pub fn worth_showing(pace: Pace) -> bool {
        pace.scale(Pace::FLIGHT) >= SHORTEST_FLIGHT && !browser::prefers_stillness()
    }

    /// `old` is the scene that has just gone, and `new` the one in the DOM.
    pub fn launch(choreography: &Choreography, old: &Places, new: &Places, pace: Pace) -> Self {
        let (before, after) = if choreography.backward { (new, old) } else { (old, new) };
        let locate = |spot: Spot| match spot {
            Spot::Before(piece) => before.get(piece).map(|(_, rect)| *rect),
            Spot::After(piece) => after.get(piece).map(|(_, rect)| *rect),
        };
        let travel = |Route { piece, stops }: &Route| {
            let (element, home) = new.get(*piece)?;
            let stops: Option<Vec<_>> = stops.iter().map(|&(time, spot)| Some((time, locate(spot)?))).collect();
            animate(element, moving(*piece, *home, &stops?)?, choreography, pace)
        };
        let light = |&Light { card, at, look }: &Light| {
            let (element, _) = new.get(Piece::Card(card))?;
            animate(element, vec![(at, colours(Look::Plain)), (at + FADE, colours(look))], choreography, pace)
        };
        Self(
            choreography.routes.iter().filter_map(travel).chain(choreography.lights.iter().filter_map(light)).collect(),
        )
    }
}

impl Drop for Flights {
    fn drop(&mut self) {
        self.0.iter().for_each(Animation::cancel);
    }
}

/// None for a piece that never leaves `home`.
fn moving(piece: Piece, home: Rect, stops: &[(Duration, Rect)]) -> Option<Vec<(Duration, Style)>> {
    let changes_lane = stops.iter().any(|(_, rect)| (rect.y - home.y).abs() > home.height);
    let frame = |&(time, rect): &(Duration, Rect)| {
        let mut transform = format!("translate({}px,{}px)", rect.x - home.x, rect.y - home.y);
        // A mark changes its words between scenes, and would look stretched.
        if !matches!(piece, Piece::FirstMark(_) | Piece::LastMark(_)) {
            transform += &format!(" scale({},{})", rect.width / home.width, rect.height / home.height);
        }
        (time, vec![("transform", transform.into()), ("zIndex", if changes_lane { 2 } else { 1 }.into())])
    };
    stops.iter().any(|(_, rect)| *rect != home).then(|| stops.iter().map(frame).collect())
}

fn colours(look: Look) -> Style {
    let look = look.key();
    vec![("backgroundColor", format!("var(--{look}-fill)").into()), ("boxShadow", format!("var(--{look}-glow)").into())]
}

/// The first and the last frame hold to the ends of the choreography.
fn animate(
    element: &Element,
    mut frames: Vec<(Duration, Style)>,
    choreography: &Choreography,
    pace: Pace,
) -> Option<Animation> {
    frames.insert(0, (Duration::ZERO, frames.first()?.1.clone()));
    frames.push((choreography.length, frames.last()?.1.clone()));
    let keyframe = |(time, mut style): (Duration, Style)| {
        style.push(("offset", time.div_duration_f64(choreography.length).into()));
        style.push(("easing", "ease-in-out".into()));
        object(style)
    };
    let options = object(vec![
        ("duration", (pace.scale(choreography.length).as_secs_f64() * 1000.0).into()),
        ("direction", if choreography.backward { "reverse" } else { "normal" }.into()),
    ]);
    element.unchecked_ref::<Animatable>().animate(&frames.into_iter().map(keyframe).collect(), &options).ok()
}

fn object(properties: Style) -> Object {
    let object = Object::new();
    for (name, value) in properties {
        let _ = Reflect::set(&object, &name.into(), &value);
    }
    object
}
