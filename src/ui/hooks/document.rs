//! The parts of the document that lie outside the component tree: its title, scroll and focus.

use std::time::Duration;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::{document, document_element};
use web_sys::Element;
use yew::prelude::*;

use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::ui::browser;
use crate::ui::state::{Effect, PendingEffect};

/// By then a press has had its effect on the page.
const REDRAWN_AFTER: Duration = Duration::from_millis(50);

#[hook]
pub fn use_title(lang: Lang) {
    // An effect may wait until after the frame, and a new `lang` would then lay the whole page out again.
    use_memo(lang, |&lang| {
        let _ = document_element().set_attribute("lang", &say!(lang, "zh-CN", "en"));
        document().set_title(&say!(lang, "小猫钓鱼：看懂队列与栈", "Cat Fishing: queues and a stack, card by card"));
    });
}

#[hook]
pub fn use_pending_effect(pending: PendingEffect) {
    use_effect_with(pending, |pending| match pending.effect {
        Some(Effect::Reveal(anchor)) => browser::reveal(anchor.key()),
        Some(Effect::RevealWhole(anchor)) => browser::reveal_whole(anchor.key()),
        Some(Effect::Focus(anchor)) => browser::focus(anchor.key()),
        Some(Effect::FocusWithin { part, whole }) => {
            browser::reveal_whole(whole.key());
            if let Some(part) = browser::element(part.key()) {
                browser::focus_in_place(&part);
            }
        }
        Some(Effect::Arrive(anchor)) => browser::arrive(anchor.key()),
        None => {}
    });
}

/// A button that goes when it is pressed leaves the focus to the nearest region around it that stays.
#[hook]
pub fn use_focus_keeper() {
    use_effect_with((), |()| {
        let options = EventListenerOptions::run_in_capture_phase();
        let listener = EventListener::new_with_options(&document(), "click", options, |event| {
            let Some(pressed) = event.target_dyn_into::<Element>() else { return };
            let around = Vec::from_iter(std::iter::successors(Some(pressed), |element| element.parent_element()));
            browser::after(REDRAWN_AFTER, move || keep_focus(&around)).forget();
        });
        move || drop(listener)
    });
}

fn keep_focus(around: &[Element]) {
    let region = around.iter().find(|element| element.is_connected() && element.has_attribute("tabindex"));
    if let Some(region) = region.filter(|_| !browser::is_focus_on("body *")) {
        browser::focus_in_place(region);
    }
}
