use yew::prelude::*;

use super::moment::Role;
use crate::game::Player;
use crate::language::say;
use crate::ui::context::use_lang;
use crate::ui::widgets::{Glyph, Icon};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub player: Player,
    pub count: usize,
    pub role: Option<Role>,
    /// Set until the first lesson has given the queue its name.
    pub touchable: bool,
    /// Its lane.
    pub children: Html,
}

/// A queue, as a lane open at both ends.
#[component]
pub fn Hand(&Props { player, count, role, touchable, ref children }: &Props) -> Html {
    let lang = use_lang();
    let badge = match role {
        Some(Role::Next) | None => say!(lang, "轮到我", "plays next"),
        Some(Role::Playing) => say!(lang, "正在出牌", "playing"),
        Some(Role::Winner) => say!(lang, "★ 获胜", "★ wins"),
    };
    let kind = if touchable { lang.cards(count) } else { say!(lang, "队列 · {count}", "queue · {count}") };
    html! {
        <div class={classes!("pile", player.key())}>
            <div class="name">
                <Icon glyph={Glyph::Cat} />
                <div class="titles">
                    <span class="title">{ player.name() }</span>
                    <span class="kind">{ kind }</span>
                    <span class={classes!("badge", role.is_none().then_some("absent"))}>{ badge }</span>
                </div>
            </div>
            { children.clone() }
        </div>
    }
}
