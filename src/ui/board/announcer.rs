use std::rc::Rc;
use std::time::Duration;

use yew::prelude::*;

use super::narration::{of_ending, of_step};
use crate::language::{Lang, say};
use crate::ui::browser;
use crate::ui::state::{Game, Scene, Screen};

/// A screen reader hears of a position only once the cursor has rested on it for this long.
const ANNOUNCE_AFTER: Duration = Duration::from_millis(250);

/// Tells a screen reader where the cursor has come to rest.
#[hook]
pub fn use_announcer(game: &Rc<Game>, screen: &Screen) {
    let lang = screen.lang();
    let opening = use_memo((), |()| Rc::clone(game));
    let resting = (screen.has_transport() && !game.playing && !Rc::ptr_eq(game, &opening)).then(|| Rc::clone(game));
    use_effect_with(resting, move |game| {
        let timer = game.clone().map(|game| browser::after(ANNOUNCE_AFTER, move || announce(&game, lang)));
        move || drop(timer)
    });
}

fn announce(game: &Game, lang: Lang) {
    let turn = game.cursor.begun();
    let scene = Scene::of(game);
    let sentences = [of_step(&scene, lang)].into_iter().chain(of_ending(&scene, lang));
    let sentence = lang.sentences(sentences.map(|sentence| sentence.plain(game.written.faces)));
    if let Some(region) = browser::element("announcer") {
        region.set_text_content(Some(&say!(lang, "第 {turn} 手。{sentence}", "Turn {turn}. {sentence}")));
    }
}
