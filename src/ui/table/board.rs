use std::rc::Rc;

use yew::prelude::*;

use super::choreography::Choreography;
use super::flights::{Flights, Places};
use super::hand::Hand;
use super::narration::narrate;
use super::stack::Stack;
use crate::game::{Pile, Player};
use crate::language::{Lang, say};
use crate::notation::TypedDeal;
use crate::ui::form::UndealtNotice;
use crate::ui::state::{Anchor, Pace, Scene};
use crate::ui::widgets::rich;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Rc<Scene>,
    pub typed: Rc<TypedDeal>,
    pub pace: Pace,
    pub undealt: bool,
    pub lang: Lang,
}

/// The pond: two queues, the stack between them, and a sentence on the turn.
///
/// A struct component, because it must measure the old scene before the new one is drawn.
#[derive(Default)]
pub struct Board {
    root: NodeRef,
    flights: Flights,
    /// What to act out once the new scene is in the DOM, and where things stood in the old one.
    pending: Option<(Choreography, Places)>,
}

impl Component for Board {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let Props { scene, pace, .. } = context.props();
        if *scene != old.scene {
            self.flights = Flights::default();
            // Several steps may arrive before one is drawn; then there is no single step to act out.
            let steps_once = self.pending.is_none();
            let choreography = Choreography::between(&old.scene, scene);
            self.pending = choreography
                .filter(|_| steps_once && Flights::worth_showing(*pace))
                .map(|choreography| (choreography, Places::measure(&self.root)));
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &Props { ref scene, ref typed, undealt, lang, .. } = context.props();
        let faces = typed.faces;
        let hand = |player: Player| {
            html! { <Hand {player} cards={scene.cards(player.into())} role={scene.role(player)} {faces} /> }
        };
        html! {
            <section id={Anchor::Board} ref={&self.root} tabindex="-1" aria-label={say!(lang, "牌桌", "Board")}>
                { hand(Player::A) }
                <Stack cards={scene.cards(Pile::Table)} held={scene.frame.held} {typed} />
                { hand(Player::B) }
                <p class="narration" data-testid="narration"><span>{ rich(&narrate(scene, faces, lang)) }</span></p>
                if undealt {
                    <UndealtNotice />
                }
            </section>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if let Some((choreography, old)) = self.pending.take() {
            self.flights = Flights::launch(&choreography, &old, &Places::measure(&self.root), context.props().pace);
        }
    }
}
