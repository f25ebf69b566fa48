//! The timeline and the buttons under it.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::timeline::{self, Picture};
use crate::game::{Outcome, TURN_LIMIT};
use crate::language::{Grouped, say};
use crate::ui::icon::icon;
use crate::ui::markup::{div, labelled, menu, note, progress, rich, toggle};
use crate::ui::page::Page;
use crate::ui::state::{SPEEDS, Verb};

/// A held button starts to repeat after the first of these times, and then repeats at the second.
const HOLD: (u32, u32) = (450, 110);

#[derive(Default)]
pub struct Transport {
    picture: Picture,
    holding: Option<Timeout>,
    /// Set once a hold has repeated, so that the click on letting go is not one step more.
    repeated: bool,
}

pub enum Message {
    Press(Verb),
    Repeat(Verb),
    Release,
    Click(Verb, bool),
}

impl Component for Transport {
    type Message = Message;
    type Properties = Page;

    fn create(context: &Context<Self>) -> Self {
        let mut transport = Self::default();
        transport.picture.refresh(context.props());
        transport
    }

    fn changed(&mut self, context: &Context<Self>, _: &Page) -> bool {
        self.picture.refresh(context.props());
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (link, send) = (context.link().clone(), &context.props().send);
        let repeat = |wait, verb| Some(Timeout::new(wait, move || link.send_message(Message::Repeat(verb))));
        match message {
            Message::Press(verb @ (Verb::Back | Verb::Forward)) => {
                (self.holding, self.repeated) = (repeat(HOLD.0, verb), false)
            }
            Message::Press(_) => self.repeated = false,
            Message::Repeat(verb) => {
                (self.holding, self.repeated) = (repeat(HOLD.1, verb.clone()), true);
                send.emit(verb);
            }
            Message::Release => self.holding = None,
            Message::Click(_, true) if self.repeated => self.repeated = false,
            Message::Click(verb, _) => send.emit(verb),
        }
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (page, link) = (context.props(), context.link());
        let (lang, at_start, at_end) = (page.lang, page.link.turn + page.link.step == 0, page.result().is_some());
        // A button with nowhere to go is dimmed but stays enabled, so that it keeps the keyboard's focus.
        let button = |id: &'static str, drawing, label: &'static str, idle: bool, verb: Verb| {
            let (press, release) = (verb.clone(), link.callback(|_: PointerEvent| Message::Release));
            html! {
                <button type="button" data-testid={id} class={if id == "play" { "primary" } else if idle { "idle" } else { "" }}
                    aria-label={label} title={label}
                    onclick={link.callback(move |event: MouseEvent| Message::Click(verb.clone(), event.detail() > 0))}
                    onpointerdown={link.callback(move |event: PointerEvent| if event.button() == 0 { Message::Press(press.clone()) } else { Message::Release })}
                    onpointerup={&release} onpointerleave={&release} onpointercancel={&release}>
                    { icon(drawing) }
                </button>
            }
        };
        let (drawing, play) = if page.playing {
            ("pause", say!(lang, "暂停", "Pause"))
        } else {
            ("play", say!(lang, "播放", "Play"))
        };
        let buttons = vec![
            button("first", "first", say!(lang, "回到开局", "First turn"), at_start, Verb::Seek(0)),
            button("back", "back", say!(lang, "后退", "Back"), at_start, Verb::Back),
            button("play", drawing, play, false, Verb::Play),
            button("forward", "forward", say!(lang, "前进", "Forward"), at_end, Verb::Forward),
            button(
                "last",
                "last",
                say!(lang, "跳到最后", "Last turn"),
                page.link.turn == page.horizon(),
                Verb::Seek(u32::MAX),
            ),
        ];
        let speed = menu("speed", &SPEEDS.map(|speed| (speed.0, speed.0)), page.pace.0, page.send.reform(Verb::Speed));
        let options = vec![
            toggle("switch", say!(lang, "单步", "Small steps"), page.small_steps, page.click(Verb::SmallSteps)),
            labelled(say!(lang, "速度", "Speed"), speed),
        ];
        let track = match &page.history {
            Some(history) => timeline::view(page, history, &self.picture),
            None => working(page),
        };
        html! {
            <section id="transport" class="panel" aria-label={say!(lang, "播放控制", "Transport")}>
                { track }
                { div("controls", vec![div("count", vec![count(page)]), div("buttons", buttons), div("options", options)]) }
                { cycle_jumps(page) }
            </section>
        }
    }
}

fn working(page: &Page) -> Html {
    let label = say!(page.lang, "正在推演整局…", "Working the game out…");
    // Even the count of turns so far would hint at the length.
    let text = if page.link.hide {
        label.into()
    } else {
        say!(page.lang, "{0} 已算 {1} 手", "{0} {1} turns so far", label, Grouped(page.work))
    };
    div("working", vec![note(&text), progress(label, page.work, 2 * TURN_LIMIT)])
}

fn count(page: &Page) -> Html {
    let total = if page.history.is_none() || page.hiding() { "?".into() } else { Grouped(page.horizon()).to_string() };
    let turn = Grouped(page.scene.begun());
    rich(&say!(page.lang, "第 *{0}* / {1} 手", "Turn *{0}* of {1}", turn, total))
}

fn cycle_jumps(page: &Page) -> Html {
    let outcome = page.history.as_ref().filter(|_| !page.hiding()).map(|history| history.ending.outcome);
    let Some(Outcome::Endless { start, length }) = outcome else { return Html::default() };
    let jump =
        |turn: u32| page.button("pill", &say!(page.lang, "第 {0} 手", "Turn {0}", Grouped(turn)), Verb::Seek(turn));
    let text = say!(page.lang, "永不结束，相同局面：", "Endless, as these are equal:");
    div("row jumps", vec![note(text), jump(start), jump(start + length)])
}
