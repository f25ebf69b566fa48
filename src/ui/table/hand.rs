use yew::prelude::*;

use super::lane::Lane;
use crate::game::{Pile, Player};
use crate::language::say;
use crate::notation::Faces;
use crate::ui::context::use_lang;
use crate::ui::state::{Role, Shown};
use crate::ui::widgets::{Glyph, Icon};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub player: Player,
    pub cards: Vec<Shown>,
    pub role: Option<Role>,
    pub faces: Faces,
}

/// A queue, as a lane open at both ends.
#[component]
pub fn Hand(&Props { player, ref cards, role, faces }: &Props) -> Html {
    let lang = use_lang();
    let count = cards.len();
    let badge = match role {
        Some(Role::Next) | None => say!(lang, "轮到我", "plays next"),
        Some(Role::Playing) => say!(lang, "正在出牌", "playing"),
        Some(Role::Winner) => say!(lang, "★ 获胜", "★ wins"),
    };
    html! {
        <div class={classes!("pile", player.key())}>
            <div class="name">
                <Icon glyph={Glyph::Cat} />
                <div class="titles">
                    <span class="title">{ player.name() }</span>
                    <span class="kind">{ say!(lang, "队列 · {count}", "queue · {count}") }</span>
                    <span class={classes!("badge", role.is_none().then_some("absent"))}>{ badge }</span>
                </div>
            </div>
            <Lane pile={Pile::from(player)} cards={cards.clone()} {faces} />
        </div>
    }
}
