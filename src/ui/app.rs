//! The root component: it owns the state, and does what the reducer cannot, which is to use clocks and the browser.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::address::{self, Address};
use super::page::Page;
use super::state::{Effect, State, Verb};
use super::{browser, explore, header, keys, learn, play};
use crate::game::{Recorder, TURN_LIMIT};
use crate::language::{Lang, say};
use crate::notation::View;

/// A screen reader hears of a position only once the cursor has rested on it for this long.
const ANNOUNCE_AFTER: u32 = 250;

pub struct App {
    state: Rc<State>,
    recorder: Option<Recorder>,
    address: Address,
    effect: Effect,
    before_sheet: Option<HtmlElement>,
    // Dropping a timer or a listener cancels it.
    working: Option<Timeout>,
    ticking: Option<Timeout>,
    announcing: Option<Timeout>,
    _listeners: Vec<EventListener>,
}

pub enum Message {
    Verb(Verb),
    Work,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(Message::Verb);
        let lang = Lang::of_locale(&browser::window().navigator().language().unwrap_or_default());
        let state = Rc::new(State::new(&address::query(), lang));
        let mut listeners = keys::listen(send.clone());
        listeners.push(address::listen(send));
        let mut app = Self {
            address: Address::new(),
            state,
            recorder: None,
            effect: Effect::None,
            before_sheet: None,
            working: None,
            ticking: None,
            announcing: None,
            _listeners: listeners,
        };
        app.record(context);
        app
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let before = Rc::clone(&self.state);
        match message {
            Message::Work => self.work(context),
            Message::Verb(verb) => {
                if matches!(verb, Verb::Open(_)) {
                    self.address.forget();
                }
                Rc::make_mut(&mut self.state).apply(verb);
                if self.state.effect != Effect::None {
                    self.effect = self.state.effect;
                }
                if self.state.game != before.game {
                    self.record(context);
                }
            }
        }
        let moved = !Rc::ptr_eq(&self.state.scene, &before.scene);
        if moved || self.state.playing != before.playing || self.state.pace != before.pace {
            self.set_timers(context);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let page = Page { state: Rc::clone(&self.state), send: context.link().callback(Message::Verb) };
        let content = match page.link.view {
            _ if page.link.embed => play::embedded(&page),
            View::Play => play::view(&page),
            View::Learn => learn::view(&page),
            View::Explore => Html::default(),
        };
        html! {
            <div id="top" class={if page.link.embed { "page embed" } else { "page" }}>
                { header::view(&page) }
                <main>{ header::notices(&page) }{ content }{ explore::view(&page) }</main>
                { header::footer(&page) }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let effect = std::mem::replace(&mut self.effect, Effect::None);
        self.address.show(self.state.link.query(), effect == Effect::NewDeal, !self.state.link_errors.is_empty());
        match effect {
            Effect::None => {}
            // Beside Check, the next thing to do with a new deal is to paste its output.
            Effect::NewDeal => {
                browser::reveal(if browser::element("check-panel").is_some() { "check-panel" } else { "board" })
            }
            Effect::Reveal(id) => browser::reveal(id),
            Effect::Focus(id) => browser::focus(id),
            Effect::EnterSheet => {
                self.before_sheet = browser::document().active_element().map(JsCast::unchecked_into);
                browser::focus("sheet");
            }
            Effect::LeaveSheet => drop(self.before_sheet.take().map(|element| element.focus())),
        }
        learn::follow_line();
        let (lang, document) = (self.state.lang, browser::document());
        let tag = lang.pick("zh-CN", "en");
        if let Some(root) =
            document.document_element().filter(|root| root.get_attribute("lang").as_deref() != Some(tag))
        {
            let _ = root.set_attribute("lang", tag);
            document.set_title(say!(lang, "小猫钓鱼：看懂队列与栈", "Cat Fishing: queues and a stack, card by card"));
        }
    }
}

impl App {
    /// Starts on the state's game. Most are done at once, before anything is drawn.
    fn record(&mut self, context: &Context<Self>) {
        self.recorder = Some(Recorder::new(&self.state.link.typed.deal, self.state.link.rules, TURN_LIMIT));
        self.work(context);
    }

    fn work(&mut self, context: &Context<Self>) {
        let Some(recorder) = &mut self.recorder else { return };
        let verb = match browser::for_a_frame(|| recorder.advance()) {
            Some(history) => {
                (self.recorder, self.working) = (None, None);
                Verb::Recorded(Rc::new(history))
            }
            None => {
                let link = context.link().clone();
                self.working = Some(Timeout::new(0, move || link.send_message(Message::Work)));
                Verb::Worked(recorder.work())
            }
        };
        Rc::make_mut(&mut self.state).apply(verb);
    }

    fn set_timers(&mut self, context: &Context<Self>) {
        let (link, state) = (context.link().clone(), Rc::clone(&self.state));
        let wait = state.pace.wait_after(&state.scene.motion);
        self.ticking = state.playing.then(|| Timeout::new(wait, move || link.send_message(Message::Verb(Verb::Tick))));
        self.announcing = (!state.playing).then(|| Timeout::new(ANNOUNCE_AFTER, move || play::announce(&state)));
    }
}
