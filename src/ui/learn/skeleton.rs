use yew::prelude::*;

use super::language_tabs::LanguageTabs;
use crate::exercise::CodeLanguage;
use crate::game::Dealer;
use crate::language::say;
use crate::lesson::Listing;
use crate::ui::context::use_lang;
use crate::ui::widgets::{CopyButton, Panel, Prose};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub language: CodeLanguage,
    /// Set where nothing else on the page chooses the language.
    #[prop_or_default]
    pub has_tabs: bool,
    #[prop_or_default]
    pub ring: bool,
    /// The size of a hand on the ladder.
    pub cards: usize,
}

/// The listing with its five functions left to write.
#[component]
pub fn Skeleton(&Props { language, has_tabs, ring, cards }: &Props) -> Html {
    let lang = use_lang();
    let source = use_node_ref();
    let any_deal = Dealer::new(0, 0).draw(cards, 1, 9);
    let listing = Listing::new(language, &any_deal, 0, ring).commented_in(lang);
    let cards = lang.cards(cards);
    let about = say!(
        lang,
        "复制这个框架，写完标着 `TODO` 的五处，再去“检查输出”。它读入每人 {cards}牌。",
        "Copy this skeleton, write the five parts marked `TODO`, then go to Check. It reads {cards} for each player."
    );
    html! {
        <Panel id="own-compiler" title={say!(lang, "想用 Python 或自己的编译器？", "For Python, or your own compiler")}>
            <Prose text={about} />
            if has_tabs {
                <LanguageTabs {language} />
            }
            <div class="copyable">
                <pre id="skeleton" ref={&source} class="code" tabindex="0">{ listing.skeleton(lang) }</pre>
                <CopyButton {source} id="copy-skeleton" />
            </div>
        </Panel>
    }
}
