//! What Run has found: the verdict, and its frames.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::lesson::{Mismatch, Verdict, VerdictKind};
use crate::notation::{Faces, Named};
use crate::ui::board::{Board, Chips};
use crate::ui::context::{use_lang, use_send};
use crate::ui::hooks::use_timer;
use crate::ui::learn::memory::{MemoryView, Stepper};
use crate::ui::state::{Replay, ReplayAction, Scene, WriteAction};
use crate::ui::widgets::rich;

#[derive(Properties, PartialEq)]
pub struct VerdictProps {
    pub verdict: Rc<Verdict>,
}

#[component]
pub fn VerdictView(VerdictProps { verdict }: &VerdictProps) -> Html {
    let lang = use_lang();
    let mark = if verdict.kind == VerdictKind::Right { "✓ " } else { "✗ " };
    html! {
        <div class="run-verdict" role="alert" tabindex="0" data-testid="run-verdict" data-verdict={verdict.kind.key()}
            data-line={verdict.line.map(|line| line.to_string())}>
            <p>
                <strong>{ mark }{ rich(&verdict.headline) }</strong>
                { say!(lang, "", " ") }{ rich(&lang.sentences(verdict.sentences.clone())) }
            </p>
            { for verdict.mismatches.iter().map(|mismatch| mismatch_view(mismatch, lang)) }
        </div>
    }
}

/// What is needed of a failure while the text is mended. Its last sentence is the one nearest to the cause.
#[component]
pub fn Reminder(VerdictProps { verdict }: &VerdictProps) -> Html {
    let lang = use_lang();
    let text = lang.sentences([&verdict.headline].into_iter().chain(verdict.sentences.last()).cloned());
    html! {
        <div class="reminder" tabindex="0">
            <p>{ say!(lang, "上次运行：", "Last run: ") }{ rich(&text) }</p>
            { for verdict.mismatches.iter().map(|mismatch| mismatch_view(mismatch, lang)) }
        </div>
    }
}

fn mismatch_view(Mismatch { pile, right, found }: &Mismatch, lang: Lang) -> Html {
    let first_difference = right.iter().zip(found).take_while(|(right, found)| right == found).count();
    let cards = |label: String, cards: &[i32]| {
        html! { <span class="pile-line">{ label }<Chips cards={cards.to_vec()} faces={Faces::Numbers} marked={vec![first_difference]} /></span> }
    };
    html! {
        <div class={classes!("mismatch", pile.key())}>
            <b>{ pile.name(lang) }</b>
            <div>
                <span class="right">{ cards(say!(lang, "应该是", "should be"), right) }</span>
                { cards(say!(lang, "现在是", "but is"), found) }
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct ReplayProps {
    pub replay: Replay,
    /// The ways on from here.
    pub children: Html,
}

/// The memory or the board at one frame, and the stepper.
#[component]
pub fn ReplayView(ReplayProps { replay, children }: &ReplayProps) -> Html {
    let lang = use_lang();
    let act = use_send().with(WriteAction::Replay);
    let tick = act.clone();
    use_timer(replay.index, replay.wait(), move || tick.emit(ReplayAction::Tick));
    let Some(frame) = replay.frame() else { return Html::default() };
    let aside = replay.game.is_some().then(|| {
        let label = match (replay.shows_board, replay.verdict.kind) {
            (true, _) => say!(lang, "看内存", "Memory"),
            (false, VerdictKind::Right) => say!(lang, "看牌桌", "Board"),
            (false, _) => say!(lang, "看正确打法", "The right play"),
        };
        html! { <button class="quiet" data-testid="toggle-board" onclick={act.reform(|_| ReplayAction::ToggleBoard)}>{ label }</button> }
    });
    let seek = |event: InputEvent| {
        ReplayAction::Seek(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    };
    let between = html! {
        <input type="range" min="0" max={(replay.verdict.frames.len() - 1).to_string()} value={replay.index.to_string()}
            aria-label={say!(lang, "运行到第几步", "Place in the run")} oninput={act.reform(seek)} />
    };
    html! {
        <>
            if let Some(game) = replay.game.as_ref().filter(|_| replay.shows_board) {
                <Board scene={Rc::new(Scene::of(game))} written={&game.written} ontouch={Callback::noop()} {lang} />
            } else {
                <MemoryView picture={frame.picture.clone()} />
            }
            <Stepper says={frame.says.clone()} is_playing={replay.is_playing} aside={aside.unwrap_or_default()} {between}
                onback={act.reform(|()| ReplayAction::Back)} onforward={act.reform(|()| ReplayAction::Forward)}>
                { children.clone() }
            </Stepper>
        </>
    }
}
