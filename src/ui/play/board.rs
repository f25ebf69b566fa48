//! The pond: two queues, the stack between them, and a sentence on the turn.

use std::rc::Rc;

use yew::prelude::*;

use super::flight::{Flights, Places};
use super::{narration, pile};
use crate::game::Player;
use crate::language::say;
use crate::ui::markup::rich;
use crate::ui::page::Page;
use crate::ui::state::Motion;

#[derive(Default)]
pub struct Board {
    root: NodeRef,
    flights: Flights,
    /// Where the cards stood in the last scene, if they are to travel from there.
    before: Option<Places>,
}

impl Component for Board {
    type Message = ();
    type Properties = Page;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    /// The old scene is still in the DOM here, so this is the moment to measure it.
    fn changed(&mut self, context: &Context<Self>, old: &Page) -> bool {
        let page = context.props();
        if !Rc::ptr_eq(&page.scene, &old.scene) {
            self.flights.cancel();
            // Several steps may arrive before one is drawn; then there is no single turn to act out.
            let adjacent = page.scene.turns.abs_diff(old.scene.turns) <= 1 && self.before.is_none();
            let travels = page.scene.motion != Motion::None && adjacent && Flights::worth_showing(page.pace);
            self.before = travels.then(|| Places::measure(&self.root));
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let page = context.props();
        html! {
            <section id="board" ref={&self.root} aria-label={say!(page.lang, "牌桌", "Board")}>
                { pile::hand(page, Player::A) }
                { pile::table(page) }
                { pile::hand(page, Player::B) }
                <p class="narration" data-testid="narration"><span>{ rich(&narration::sentence(page)) }</span></p>
            </section>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if let Some(before) = self.before.take() {
            let page = context.props();
            self.flights = Flights::launch(&before, &Places::measure(&self.root), &page.scene.motion, page.pace);
        }
    }
}
