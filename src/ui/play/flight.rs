//! Makes cards travel. The DOM is already final; each card is only drawn away from its place for a while, so no input
//! ever waits, and a step back is the same film run in reverse.

use std::fmt::Write;

use wasm_bindgen::prelude::*;
use web_sys::{Animation, Element};
use yew::NodeRef;

use crate::game::{Card, Turn};
use crate::ui::browser;
use crate::ui::state::{Motion, Pace};

#[wasm_bindgen]
extern "C" {
    // web-sys has `Element.animate` among its unstable bindings only.
    type Animatable;
    #[wasm_bindgen(method, catch)]
    fn animate(this: &Animatable, keyframes: &JsValue, options: &JsValue) -> Result<Animation, JsValue>;
}

/// Left, top, width and height.
type Place = [i32; 4];

/// Where everything with a `data-id` stands.
pub struct Places(Vec<(String, Element, Place)>);

impl Places {
    pub fn measure(root: &NodeRef) -> Self {
        let nodes = root.cast::<Element>().and_then(|root| root.query_selector_all("[data-id]").ok());
        let elements = nodes.iter().flat_map(|nodes| (0..nodes.length()).filter_map(|index| nodes.get(index)));
        let measure = |element: Element| {
            let rect = element.get_bounding_client_rect();
            let place = [rect.left(), rect.top(), rect.width(), rect.height()].map(|length| length.round() as i32);
            (element.get_attribute("data-id").unwrap_or_default(), element, place)
        };
        Self(elements.map(|node| measure(node.unchecked_into())).collect())
    }

    fn of(&self, id: &str) -> Option<Place> {
        self.0.iter().find(|entry| entry.0 == id).map(|entry| entry.2)
    }
}

#[derive(Default)]
pub struct Flights(Vec<Animation>);

impl Flights {
    pub fn worth_showing(pace: Pace) -> bool {
        pace.scale(Pace::FLIGHT) >= 60 && !browser::prefers_stillness()
    }

    pub fn cancel(&mut self) {
        self.0.drain(..).for_each(|animation| animation.cancel());
    }

    /// `old` is the scene that has just gone, and `new` the one in the DOM.
    pub fn launch(old: &Places, new: &Places, motion: &Motion, pace: Pace) -> Self {
        let (turn, backward) = match motion {
            Motion::Turn { turn, backward } => (Some(turn).filter(|turn| turn.captures()), *backward),
            _ => (None, false),
        };
        let (before, after) = if backward { (new, old) } else { (old, new) };
        let mut film = Film { length: Pace::duration(motion), pace, backward, flights: Self::default() };
        for (id, element, home) in &new.0 {
            let (Some(from), Some(to)) = (before.of(id), after.of(id)) else { continue };
            let Some(turn) = turn else {
                film.travel(element, *home, &[(0, from), (film.length, to)]);
                continue;
            };
            let is = |card: &Card| card.id().to_string() == *id;
            let departure = turn.captured.iter().position(is).map(Pace::departure);
            let on_top = before.of("table slot").filter(|_| is(&turn.card)).unwrap_or(from);
            let stops = match departure {
                Some(time) => vec![(0, from), (Pace::FLIGHT, on_top), (time, on_top), (time + Pace::FLIGHT, to)],
                // The mover's queue closes up at once; all else waits until the capture is done.
                None if waits(id, element, turn) => vec![(film.length - Pace::FLIGHT, from), (film.length, to)],
                None => vec![(0, from), (Pace::FLIGHT, to)],
            };
            film.travel(element, *home, &stops);
            if is(&turn.card) || turn.equal.as_ref().is_some_and(is) {
                film.light(element, Pace::FLIGHT, "pair");
            } else if let Some(time) = departure {
                film.light(element, time, "caught");
            }
        }
        film.flights
    }
}

fn waits(id: &str, element: &Element, turn: &Turn) -> bool {
    id.contains(' ') || element.get_attribute("data-pile").as_deref() != Some(turn.player.key())
}

/// Writes keyframes as JSON, in whole numbers: formatting a float would add kilobytes to the download.
struct Film {
    length: u32,
    pace: Pace,
    backward: bool,
    flights: Flights,
}

impl Film {
    /// Takes `element`, whose real place is `home`, through `stops` at their times.
    fn travel(&mut self, element: &Element, home: Place, stops: &[(u32, Place)]) {
        if stops.iter().all(|stop| stop.1 == home) {
            return;
        }
        let crosses = stops.iter().any(|stop| (stop.1[1] - home[1]).abs() > home[3]);
        let stretches = !element.class_name().starts_with("end");
        let frame = |&(time, [x, y, width, height]): &(u32, Place)| {
            let (x, y) = (x - home[0], y - home[1]);
            // Labels change their text between scenes, and would look stretched.
            let (width, height) = if stretches { (width, height) } else { (home[2], home[3]) };
            let (width, height) = (1000 * width / home[2].max(1), 1000 * height / home[3].max(1));
            let style = format!(
                r#""transform":"translate({x}px,{y}px) scale({width}e-3,{height}e-3)","zIndex":{}"#,
                1 + u8::from(crosses)
            );
            (time, style)
        };
        self.play(element, stops.iter().map(frame).collect());
    }

    /// Keeps a card plain until `time`, then gives it the look of its class.
    fn light(&mut self, element: &Element, time: u32, look: &str) {
        let style = |look: &str| format!(r#""backgroundColor":"var(--{look}-fill)","boxShadow":"var(--{look}-glow)""#);
        self.play(element, vec![(time, style("plain")), (time + 100, style(look))]);
    }

    /// The first and the last frame hold to the ends of the film.
    fn play(&mut self, element: &Element, frames: Vec<(u32, String)>) {
        let (first, last) = ((0, frames[0].1.clone()), (self.length, frames[frames.len() - 1].1.clone()));
        let mut json = String::new();
        for (time, style) in [&first].into_iter().chain(&frames).chain([&last]) {
            let _ = write!(json, r#",{{"offset":{}e-4,"easing":"ease-in-out",{style}}}"#, 10_000 * time / self.length);
        }
        let direction = if self.backward { "reverse" } else { "normal" };
        let options = format!(r#"{{"duration":{},"direction":"{direction}"}}"#, self.pace.scale(self.length));
        if let (Ok(frames), Ok(options)) =
            (js_sys::JSON::parse(&format!("[{}]", &json[1..])), js_sys::JSON::parse(&options))
        {
            self.flights.0.extend(element.unchecked_ref::<Animatable>().animate(&frames, &options));
        }
    }
}
