use std::rc::Rc;

use yew::prelude::*;

use super::script::{Definition, definitions, question, reason};
use crate::game::{Card, Pile};
use crate::language::say;
use crate::ui::board::{Board, PresentButton, small_card};
use crate::ui::context::{use_lang, use_presenting, use_send};
use crate::ui::state::{Action, Anchor, Intro, IntroAction, Lesson, Scene, View};
use crate::ui::widgets::rich;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub intro: Rc<Intro>,
}

#[component]
pub fn IntroLesson(Props { intro }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let is_presenting = use_presenting();
    let scene = use_memo(Rc::clone(&intro.game), |game| Scene::of(game));
    let position = &scene.frame.position;
    let prompt = intro.prompt();

    let played = (1..=scene.cursor.begun()).filter_map(|number| intro.game.turn(number)).map(|turn| turn.card);
    let mut down: Vec<Card> = played.collect();
    if scene.capture().is_none() {
        down.retain(|&card| Some(card) != scene.frame.held);
    }
    let mut back = position.cards(Pile::B);
    back.retain(|card| down.contains(card));
    let trail = |name: String, cards: &[Card]| {
        html! {
            <div class="pile-line">
                <span class="pile-name">{ name }</span>
                <span class="chips">{ for cards.iter().map(|&card| small_card(card, &scene)) }</span>
            </div>
        }
    };
    html! {
        <div id="intro" class={classes!("wide", prompt.is_none().then_some("over"))} data-testid="intro">
            <div class="panel asked">
                <h2 id={Anchor::Question} tabindex="-1">{ rich(&question(prompt, lang)) }</h2>
                <div role="alert">
                    if let Some((prompt, slip)) = prompt.zip(intro.slip) {
                        <p class="feedback" data-testid="slip">{ reason(prompt.wants(), slip, position, lang) }</p>
                    }
                </div>
                if prompt.is_none() {
                    <dl class="definitions">
                        for Definition { term, rule, example } in definitions(lang) {
                            <div>
                                <dt>{ term }</dt>
                                <dd><b>{ rule }</b>{ example }</dd>
                            </div>
                        }
                    </dl>
                }
            </div>
            <Board scene={&scene} written={&intro.game.written} touchable={prompt.is_some()} ontouch={send.with(IntroAction::Touch)} {lang} />
            <div class="row spread">
                <div class="trail" data-testid="trail">
                    { trail(say!(lang, "放下", "Down"), &down) }
                    { trail(say!(lang, "收走", "Back"), &back) }
                </div>
                // At the end a phone needs its room for the way on.
                if prompt.is_some() || is_presenting {
                    <PresentButton />
                }
                if prompt.is_some() {
                    <button class="quiet" data-testid="intro-skip" onclick={send.click(Action::View(View::Play))}>{ say!(lang, "跳过", "Skip") }</button>
                } else {
                    <button class="quiet" onclick={send.click(IntroAction::StartOver)}>{ say!(lang, "重来", "Again") }</button>
                    <button class="primary" data-testid="next-lesson" onclick={send.click(Action::Lesson(Lesson::Quiz))}>
                        { say!(lang, "去做小测 ›", "The quiz ›") }
                    </button>
                }
            </div>
        </div>
    }
}
