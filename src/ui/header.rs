//! What surrounds every view: the header, its sheets and notices, and the footer.

use yew::prelude::*;

use super::icon::icon;
use super::markup::{all, disclosure, div, error, note, tabs};
use super::page::Page;
use super::state::{Sheet, Verb};
use super::{keys, share};
use crate::language::{Lang, say};
use crate::notation::{LinkError, View};

pub fn view(page: &Page) -> Html {
    let lang = page.lang;
    let name = say!(lang, "小猫钓鱼", "Cat Fishing");
    if page.link.embed {
        return html! { <header class="unseen"><h1>{ name }</h1></header> };
    }
    let views = [say!(lang, "对局", "Play"), say!(lang, "学习", "Learn"), say!(lang, "探索", "Explore")];
    let other = if lang == Lang::Zh { Lang::En } else { Lang::Zh };
    html! {
        <header>
            <h1>{ icon("cat") }{ name }</h1>
            <nav>{ tabs("tabs", &views, page.link.view as usize, &|index| page.click(Verb::View(View::ALL[index]))) }</nav>
            <button type="button" data-testid="lang" lang={other.key()} onclick={page.click(Verb::Lang(other))}>
                { other.pick("中文", "EN") }
            </button>
            { opener(page, Sheet::Share, "share", "primary") }
        </header>
    }
}

pub fn footer(page: &Page) -> Html {
    if page.link.embed {
        return Html::default();
    }
    let motto = say!(
        page.lang,
        "一切都在你的浏览器里计算，不上传任何内容。",
        "Everything is worked out in your browser. Nothing is uploaded."
    );
    html! { <footer>{ note(motto) }{ opener(page, Sheet::Keys, "keys", "quiet") }</footer> }
}

fn title(lang: Lang, sheet: Sheet) -> &'static str {
    match sheet {
        Sheet::Share => say!(lang, "分享", "Share"),
        Sheet::Keys => say!(lang, "快捷键", "Keys"),
    }
}

fn opener(page: &Page, sheet: Sheet, id: &'static str, class: &'static str) -> Html {
    // A second press on Share leaves the link in sight, which is what was asked for.
    disclosure(id, class, title(page.lang, sheet), page.sheet == Some(sheet), page.click(Verb::Sheet(Some(sheet))))
}

pub fn notices(page: &Page) -> Html {
    all(vec![damaged_link(page), page.sheet.map(|open| sheet(page, open)).unwrap_or_default()])
}

fn sheet(page: &Page, sheet: Sheet) -> Html {
    let content = match sheet {
        Sheet::Share => share::sheet(page),
        Sheet::Keys => keys::sheet(page),
    };
    html! {
        <section id="sheet" class="panel" tabindex="-1" aria-labelledby="sheet-title">
            <div class="row spread">
                <h2 id="sheet-title">{ title(page.lang, sheet) }</h2>
                { page.button("quiet", say!(page.lang, "关闭", "Close"), Verb::Sheet(None)) }
            </div>
            { content }
        </section>
    }
}

fn damaged_link(page: &Page) -> Html {
    let lang = page.lang;
    let Some(first) = page.link_errors.first() else { return Html::default() };
    let mut message = say!(lang, "这个链接有问题。", "This link is damaged.").to_owned();
    for error in &page.link_errors {
        message = message + lang.pick("", " ") + &error.message(lang);
    }
    if matches!(first, LinkError::Deal(..)) {
        message += say!(
            lang,
            "现在显示的是示例牌局；链接里的手牌留在发牌栏里，可以修改。",
            " The board shows the example deal; the link’s hands are in the form, to be mended."
        );
    }
    div(
        "notice",
        vec![error("link-error", &message), page.button("quiet", say!(lang, "知道了", "Dismiss"), Verb::Dismiss)],
    )
}
