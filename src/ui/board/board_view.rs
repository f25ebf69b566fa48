use std::rc::Rc;
use std::time::Duration;

use gloo_timers::callback::Interval;
use yew::prelude::*;

use super::choreography::Choreography;
use super::flights::{Flights, Places};
use super::hand::Hand;
use super::lane::Lane;
use super::moment::Moment;
use super::stack::Stack;
use crate::game::{Card, Pile, Player};
use crate::language::{Lang, say};
use crate::notation::WrittenDeal;
use crate::ui::state::{Anchor, Pace, Scene, Target};

/// How often the labels look at the cards in flight.
const FRAME_MS: u32 = 16;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Rc<Scene>,
    pub written: Rc<WrittenDeal>,
    #[prop_or_default]
    pub pace: Pace,
    #[prop_or_default]
    pub followed: Option<Card>,
    /// Set while the first lesson asks for a touch: cards and slots are buttons, and nothing has its name yet.
    #[prop_or_default]
    pub touchable: bool,
    pub ontouch: Callback<Target>,
    pub lang: Lang,
    /// Stands under the piles.
    #[prop_or_default]
    pub children: Html,
}

/// The pond: two queues, and the stack between them.
///
/// A struct component, because it must measure the old scene before the new one is drawn.
#[derive(Default)]
pub struct Board {
    root: NodeRef,
    step: Option<Step>,
}

/// A step that is being acted out.
struct Step {
    choreography: Choreography,
    /// The time that the labels show.
    time: Duration,
    phase: Phase,
}

enum Phase {
    /// The new scene is not in the DOM yet. This is where things stood in the old one.
    Measured(Places),
    Flying {
        flights: Flights,
        _clock: Interval,
    },
}

pub struct Tick;

impl Component for Board {
    type Message = Tick;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let Props { scene, pace, .. } = context.props();
        if *scene != old.scene {
            // Several steps may arrive before one is drawn; then there is no single step to act out.
            let steps_once = !matches!(self.step.take(), Some(Step { phase: Phase::Measured(_), .. }));
            let choreography = Choreography::between(&old.scene, scene);
            self.step = choreography.filter(|_| steps_once && Flights::worth_showing(*pace)).map(|choreography| Step {
                time: if choreography.backward { choreography.length } else { Duration::ZERO },
                choreography,
                phase: Phase::Measured(Places::measure(&self.root)),
            });
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, _: Tick) -> bool {
        let Some(Step { choreography, time, phase: Phase::Flying { flights, .. } }) = &mut self.step else {
            return false;
        };
        let Some(now) = flights.time(choreography) else {
            self.step = None;
            return true;
        };
        let shown = std::mem::replace(time, now);
        choreography.events_by(now) != choreography.events_by(shown)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &Props { ref scene, ref written, followed, touchable, ref ontouch, lang, ref children, .. } =
            context.props();
        let moment = match &self.step {
            Some(step) => Moment::Moving(&step.choreography, step.time),
            None => Moment::Still(scene),
        };
        let pile = |pile: Pile| {
            let extent = moment.extent(pile);
            let count = extent.count;
            let lane = html! {
                <Lane {pile} cards={moment.shown(scene, pile)} {extent} held={scene.frame.held.filter(|_| pile == Pile::Table)}
                    faces={written.faces} {followed} {touchable} {ontouch} />
            };
            match pile.owner() {
                Some(player) => html! { <Hand {player} {count} role={moment.role(player)} {touchable}>{ lane }</Hand> },
                None => html! { <Stack {count} book={moment.book()} {written} {touchable}>{ lane }</Stack> },
            }
        };
        html! {
            <section id={Anchor::Board} ref={&self.root} tabindex="-1" aria-label={say!(lang, "牌桌", "Board")}>
                { pile(Player::A.into()) }
                { pile(Pile::Table) }
                { pile(Player::B.into()) }
                { children.clone() }
            </section>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if let Some(Step { choreography, phase, .. }) = &mut self.step
            && let Phase::Measured(old) = phase
        {
            let link = context.link().clone();
            *phase = Phase::Flying {
                flights: Flights::launch(choreography, old, &self.root, context.props().pace),
                _clock: Interval::new(FRAME_MS, move || link.send_message(Tick)),
            };
        }
    }
}
