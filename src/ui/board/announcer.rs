use std::rc::Rc;
use std::time::Duration;

use yew::prelude::*;

use super::narration::{of_ending, of_step};
use crate::language::{Lang, say};
use crate::ui::browser;
use crate::ui::hooks::use_timer;
use crate::ui::state::{Game, Scene, Screen};

/// A screen reader hears of a position only once the cursor has rested on it for this long.
const ANNOUNCE_AFTER: Duration = Duration::from_millis(250);

/// Tells a screen reader where the cursor has come to rest.
#[hook]
pub fn use_announcer(game: &Rc<Game>, screen: &Screen) {
    let lang = screen.lang();
    let opening = use_memo((), |()| Rc::clone(game));
    let is_resting = screen.has_transport() && !game.playing && !Rc::ptr_eq(game, &opening);
    let game = Rc::clone(game);
    use_timer(Rc::clone(&game), is_resting.then_some(ANNOUNCE_AFTER), move || announce(&game, lang));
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
