use yew::prelude::*;

use super::present_button::PresentButton;
use crate::keyed::Keyed;
use crate::language::say;
use crate::ui::context::{use_lang, use_send};
use crate::ui::hooks::use_hold;
use crate::ui::state::{GameAction, Pace};
use crate::ui::widgets::{Glyph, Icon, Menu, choices};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub playing: bool,
    pub at_start: bool,
    /// Whether the cursor is at the last turn that a seek may reach.
    pub at_horizon: bool,
    pub at_end: bool,
}

/// The five buttons of the transport.
#[component]
pub fn StepButtons(&Props { playing, at_start, at_horizon, at_end }: &Props) -> Html {
    let lang = use_lang();
    let (play_glyph, play_label) = if playing {
        (Glyph::Pause, say!(lang, "暂停", "Pause"))
    } else {
        (Glyph::Play, say!(lang, "播放", "Play"))
    };
    html! {
        <div class="buttons">
            <StepButton id="first" glyph={Glyph::First} label={say!(lang, "回到开局", "First turn")}
                action={GameAction::Seek(0)} idle={at_start} />
            <StepButton id="back" glyph={Glyph::Back} label={say!(lang, "后退", "Back")}
                action={GameAction::Back} idle={at_start} />
            <StepButton id="play" glyph={play_glyph} label={play_label} action={GameAction::TogglePlay} />
            <StepButton id="forward" glyph={Glyph::Forward} label={say!(lang, "前进", "Forward")}
                action={GameAction::Forward} idle={at_end} />
            <StepButton id="last" glyph={Glyph::Last} label={say!(lang, "跳到最后", "Last turn")}
                action={GameAction::Seek(u32::MAX)} idle={at_horizon} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct StepButtonProps {
    id: &'static str,
    glyph: Glyph,
    label: AttrValue,
    action: GameAction,
    /// A button with nowhere to go is dimmed but stays enabled, so that it keeps the keyboard's focus.
    #[prop_or_default]
    idle: bool,
}

/// A button of the transport. Back and Forward repeat while they are held.
#[component]
fn StepButton(StepButtonProps { id, glyph, label, action, idle }: &StepButtonProps) -> Html {
    let send = use_send();
    let onstep = send.with({
        let action = action.clone();
        move |()| action.clone()
    });
    let hold = use_hold(onstep, matches!(action, GameAction::Back | GameAction::Forward));
    html! {
        <button class={classes!((*action == GameAction::TogglePlay).then_some("primary"), idle.then_some("idle"))}
            data-testid={*id} aria-label={label} title={label} onclick={hold.click} onpointerdown={hold.press}>
            <Icon glyph={*glyph} />
        </button>
    }
}

#[derive(Properties, PartialEq)]
pub struct OptionsProps {
    pub small_steps: bool,
    pub pace: Pace,
}

/// How far a step goes, how fast, and on how much of the screen.
#[component]
pub fn StepOptions(&OptionsProps { small_steps, pace }: &OptionsProps) -> Html {
    let lang = use_lang();
    let send = use_send();
    html! {
        <>
            <button class="small-steps" aria-pressed={small_steps.to_string()} onclick={send.click(GameAction::ToggleSmallSteps)}>
                { say!(lang, "单步", "Small steps") }
            </button>
            <Menu<Pace> name="speed" label={say!(lang, "速度", "Speed")} choices={choices(|pace: Pace| pace.key().into())}
                chosen={pace} onchoose={send.with(GameAction::Pace)} />
            <PresentButton />
        </>
    }
}
