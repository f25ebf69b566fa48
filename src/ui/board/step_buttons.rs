use yew::prelude::*;

use super::step_button::StepButton;
use crate::language::say;
use crate::ui::context::use_lang;
use crate::ui::state::GameAction;
use crate::ui::widgets::Glyph;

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
