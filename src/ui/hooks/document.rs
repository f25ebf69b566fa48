//! The parts of the document that lie outside the component tree: its title, the live region, scroll and focus.

use std::rc::Rc;
use std::time::Duration;

use gloo_utils::{document, document_element};
use yew::prelude::*;

use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::ui::browser;
use crate::ui::state::{Cue, Effect, Game, Scene};
use crate::ui::table::narrate;

/// A screen reader hears of a position only once the cursor has rested on it for this long.
const ANNOUNCE_AFTER: Duration = Duration::from_millis(250);

#[hook]
pub fn use_title(lang: Lang) {
    // An effect may wait until after the frame, and a new `lang` would then lay the whole page out again.
    use_memo(lang, |&lang| {
        let _ = document_element().set_attribute("lang", &say!(lang, "zh-CN", "en"));
        document().set_title(&say!(lang, "小猫钓鱼：看懂队列与栈", "Cat Fishing: queues and a stack, card by card"));
    });
}

/// Tells a screen reader where the cursor has come to rest.
#[hook]
pub fn use_announcer(game: &Rc<Game>, in_sight: bool, lang: Lang) {
    let opening = use_memo((), |()| Rc::clone(game));
    let resting = (in_sight && !game.playing && !Rc::ptr_eq(game, &opening)).then(|| Rc::clone(game));
    use_effect_with(resting, move |game| {
        let timer = game.clone().map(|game| browser::after(ANNOUNCE_AFTER, move || announce(&game, lang)));
        move || drop(timer)
    });
}

fn announce(game: &Game, lang: Lang) {
    let turn = game.cursor.begun();
    let sentence = narrate(&Scene::of(game), game.typed.faces, lang).replace('*', "");
    if let Some(region) = browser::element("announcer") {
        region.set_text_content(Some(&say!(lang, "第 {turn} 手。{sentence}", "Turn {turn}. {sentence}")));
    }
}

#[hook]
pub fn use_cue(cue: Cue) {
    use_effect_with(cue, |cue| match cue.effect {
        Some(Effect::Reveal(anchor)) => browser::reveal(anchor.key()),
        Some(Effect::Focus(anchor)) => browser::focus(anchor.key()),
        Some(Effect::Arrive(anchor)) => browser::arrive(anchor.key()),
        None => {}
    });
}
