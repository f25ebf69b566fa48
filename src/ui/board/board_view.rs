use std::rc::Rc;
use std::time::Duration;

use gloo_timers::callback::Interval;
use web_sys::Element;
use yew::prelude::*;

use super::caption::Caption;
use super::card_view::CardView;
use super::flights::Flights;
use super::layout::{Layout, Rect, Touch, WIDEST_FOOT};
use super::moment::{Moment, Phase, Whereabouts};
use super::narration::describe;
use super::plan::AnimationPlan;
use super::queue::Queue;
use super::rods::Rods;
use super::spot::Spot;
use super::stack::Stack;
use super::venue::Venue;
use crate::game::{Book, Card, Pile, Player};
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::notation::{Named, WrittenDeal};
use crate::ui::browser::SizeWatch;
use crate::ui::state::{Anchor, Pace, Scene, Target};

/// How often the labels look at the cards in flight.
const FRAME_MS: u32 = 16;
/// A deal of more ranks or cards than these needs a taller board on a phone.
const FEW_RANKS: usize = 9;
const FEW_CARDS: usize = 24;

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
    /// Set where cards are only pushed and popped, and it is nobody's turn.
    #[prop_or_default]
    pub has_no_turns: bool,
    /// Set while the quiz asks for a capture: the stack's cards are buttons, and these are numbered.
    #[prop_or_default]
    pub picked: Option<Vec<Card>>,
    /// The stage that it stands on. Without one it has no caption.
    #[prop_or_default]
    pub venue: Option<Venue>,
    pub ontouch: Callback<Target>,
    pub lang: Lang,
}

/// The pond, the two lanes and their cats.
///
/// A struct component, because a step is planned from the old props and the new.
#[derive(Default)]
pub struct Board {
    felt: NodeRef,
    /// In pixels. The styles decide it, and everything is laid out to fit.
    size: Option<(i32, i32)>,
    watch: Option<SizeWatch>,
    step: Option<Step>,
}

/// A step that is being acted out.
struct Step {
    plan: AnimationPlan,
    /// The time that the labels show.
    time: Duration,
    /// None until the new scene is in the DOM.
    flights: Option<(Flights, Interval)>,
}

pub enum Message {
    Resized,
    Tick,
}

impl Component for Board {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let Props { scene, pace, .. } = context.props();
        if *scene != old.scene {
            // Several steps may arrive before one is drawn; then there is no single step to act out.
            let steps_once = self.step.take().is_none_or(|step| step.flights.is_some());
            let plan = AnimationPlan::between(&old.scene, scene);
            self.step = plan.filter(|_| steps_once && Flights::worth_showing(*pace)).map(|plan| Step {
                time: if plan.backward { plan.length } else { Duration::ZERO },
                plan,
                flights: None,
            });
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Resized => self.measure(),
            Message::Tick => self.follow_flights(),
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let &Props { ref scene, ref written, touchable: unnamed, venue, lang, .. } = props;
        let layout = self.layout(props);
        let moment = match &self.step {
            Some(step) => Moment::during(&step.plan, step.time),
            None => Moment::still(scene),
        };
        let top = moment.last(Pile::Table);
        let strip = layout.foot_strip(if let Some(Spot::In { count, .. }) = top { count } else { 0 });
        let catch = moment.hooked().map(|(player, spot)| {
            let card = layout.place(spot);
            let height = strip * card.width;
            (player, Rect { y: card.bottom() - height, height, ..card })
        });
        // A step back is told by where it leads.
        let phase = if self.step.as_ref().is_some_and(|step| step.plan.backward) { Phase::Still } else { moment.phase };
        let is_big =
            written.deal.size() > FEW_CARDS || written.deal.ranks().collect::<Book>().ranks().count() > FEW_RANKS;
        html! {
            <section id={Anchor::Board} tabindex="-1" aria-label={say!(lang, "牌桌", "Board")}>
                <div ref={&self.felt} class={classes!("felt", is_big.then_some("big"), props.picked.as_ref().map(|_| "picking"),
                    self.step.is_some().then_some("moving"), layout.is_bare.then_some("bare"))}
                    style={format!("font-size:{:.1}px", layout.text)}>
                    if self.size.is_some() {
                        <Stack {layout} {top} held={scene.frame.held.map(|_| layout.place(Spot::Held { over: scene.frame.position.table.len() }))} {unnamed} />
                        for player in Player::BOTH {
                            <Queue {player} {layout} count={moment.count(player.into())} tail={moment.last(player.into())}
                                mood={moment.mood(player)} moves={moment.mover() == Some(player) && !props.has_no_turns} outcome={moment.outcome()} {unnamed} />
                        }
                        <Rods {layout} {catch} />
                        { cards(props, &moment, &layout, strip) }
                        { for Pile::all().map(|pile| pile_view(props, pile, &layout)) }
                    }
                </div>
                if let Some(venue) = venue {
                    <Caption {scene} {written} {phase} book={moment.book()} {venue} />
                }
            </section>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let Some(felt) = self.felt.cast::<Element>() else { return };
        let link = context.link().clone();
        let layout = self.layout(context.props());
        if is_first {
            link.send_message(Message::Resized);
            self.watch = SizeWatch::new(&felt, move || link.send_message(Message::Resized));
        } else if let Some(Step { plan, flights: flights @ None, .. }) = &mut self.step {
            let clock = Interval::new(FRAME_MS, move || link.send_message(Message::Tick));
            *flights = Some((Flights::launch(plan, &layout, &felt, context.props().pace), clock));
        }
    }
}

impl Board {
    fn layout(&self, props: &Props) -> Layout {
        let (width, height) = self.size.unwrap_or_default();
        let touch = match (props.touchable, &props.picked) {
            (true, _) => Touch::CardsAndSlots,
            (false, Some(_)) => Touch::Stack,
            (false, None) => Touch::None,
        };
        Layout::new(width.into(), height.into(), touch, props.written.deal.size())
    }

    /// Returns whether the size has changed, which also ends a step.
    fn measure(&mut self) -> bool {
        let size = self.felt.cast::<Element>().map(|felt| (felt.client_width(), felt.client_height()));
        // A board that is not displayed, as in print, keeps its layout.
        let has_changed = size != self.size && size != Some((0, 0));
        if has_changed {
            self.size = size;
            self.step = None;
        }
        has_changed
    }

    /// Returns whether the board has something new to say.
    fn follow_flights(&mut self) -> bool {
        let Some(Step { plan, time, flights: Some((flights, _)) }) = &mut self.step else { return false };
        let Some(now) = flights.time(plan) else {
            self.step = None;
            return true;
        };
        let shown = std::mem::replace(time, now);
        plan.events_by(now) != plan.events_by(shown)
    }
}

/// In the order of their piles, for the keyboard and for scripts. They are one list with no keys, so that a seek changes
/// what the elements show and makes no new ones.
fn cards(props: &Props, moment: &Moment, layout: &Layout, strip: f64) -> Html {
    let &Props { ref scene, followed, touchable, ref picked, .. } = props;
    let is_button = |card| touchable || picked.is_some() && scene.frame.position.table.contains(&card);
    let top = moment.last(Pile::Table);
    let homes = Spot::all_in(&scene.frame);
    let placed = Pile::all().map(Some).chain([None]).flat_map(|pile| {
        let in_pile = homes.iter().filter(move |(_, home)| home.pile() == pile);
        in_pile.clone().zip(layout.places(in_pile.map(|&(_, home)| home)))
    });
    let views = placed.map(|(&(card, home), (place, is_covered))| {
        let whereabouts = moment.whereabouts(card).unwrap_or(Whereabouts::At(home));
        let (Whereabouts::At(spot) | Whereabouts::Flying { near: spot }) = whereabouts;
        let is_flying = !matches!(whereabouts, Whereabouts::At(Spot::In { .. }));
        let is_stacked = spot.pile().is_none_or(|pile| pile == Pile::Table);
        CardView {
            card,
            home,
            place,
            foot: is_stacked.then(|| place.width * if is_flying { WIDEST_FOOT } else { strip.min(WIDEST_FOOT) }),
            is_covered: !is_flying && if is_stacked { Some(spot) != top } else { is_covered },
            is_flying,
            layer: if let Spot::In { index, .. } = spot {
                (!is_flying && moment.phase != Phase::Still).then_some(index)
            } else {
                None
            },
            light: moment.light(card),
            is_followed: followed == Some(card),
            number: picked.iter().flatten().zip(1..).find(|&(&other, _)| other == card).map(|(_, number)| number),
            label: home.pile().filter(|_| is_button(card)).map(|pile| pile.name(props.lang)),
        }
        .view(scene)
    });
    let shown = Rc::clone(scene);
    let ontouch = props.ontouch.clone();
    let onclick = move |event: MouseEvent| {
        if let Some(card) = touched_card(&event, &shown) {
            ontouch.emit(Target::Card(card));
        }
    };
    html! { <div {onclick}>{ for views }</div> }
}

fn touched_card(event: &MouseEvent, scene: &Scene) -> Option<Card> {
    let element: Element = event.target_dyn_into()?;
    let Some(key) = element.get_attribute("data-pile") else { return scene.frame.held };
    let index: usize = element.get_attribute("data-index")?.parse().ok()?;
    scene.frame.position.cards(Pile::all().find(|pile| pile.key() == key)?).get(index).copied()
}

/// A pile in words, for a screen reader, and on a touchable board the place where its next card lands.
fn pile_view(props: &Props, pile: Pile, layout: &Layout) -> Html {
    let &Props { ref scene, ref written, touchable, ref ontouch, lang, .. } = props;
    let cards = scene.frame.position.cards(pile);
    let slot =
        || pile.owner().map_or(layout.above_stack(cards.len()), |player| layout.after_queue(player, cards.len()));
    html! {
        <div class={classes!("pile", pile.key())} role={if touchable { "group" } else { "img" }}
            aria-label={describe(pile, &cards, written.faces, touchable, lang)}>
            if touchable {
                <button class="slot" style={slot().style()} onclick={ontouch.reform(move |_| Target::Slot(pile))}
                    aria-label={say!(lang, "最后面的空位", "The empty place at the end")} />
            }
        </div>
    }
}
