use yew::prelude::*;

use super::dialog_frame::DialogFrame;
use crate::game::Cursor;
use crate::language::{Lang, say};
use crate::ui::browser;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Anchor, Dialog, GameAction, Lesson, Route, ScreenAction, View};
use crate::ui::widgets::{CopyField, Prose, QrCode, Switch};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub route: Route,
    /// Whether the cursor is at the last turn.
    pub finished: bool,
    /// Whether the QR code fills the screen.
    pub is_enlarged: bool,
}

/// The link, its QR code, and a snippet to embed it.
#[component]
pub fn ShareDialog(Props { route, finished, is_enlarged }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    // A link without spoilers cannot open on the result, and a quiz is shared whole.
    let starts_over = route.hide && *finished || (route.view, route.lesson) == (View::Learn, Lesson::Quiz);
    let cursor = if starts_over { Cursor::default() } else { route.cursor };
    let has_game =
        route.view == View::Play || route.view == View::Learn && !matches!(route.lesson, Lesson::Intro | Lesson::Write);
    let route = Route { cursor, hide: route.hide && has_game, ..route.clone() };
    let title = say!(lang, "分享", "Share");
    let no_spoilers = has_game.then(|| {
        html! {
            <Switch label={say!(lang, "不剧透：隐藏后面的牌局和结果", "No spoilers: hide later turns and the result")}
                on={route.hide} onclick={send.click(GameAction::Hide(!route.hide))} />
        }
    });
    let Some(base) = browser::hosted_at() else {
        let how = say!(
            lang,
            "这个页面是一个本地文件，没有别人能打开的网址。请把文件和这段牌局代码一起发给对方：粘贴到 A 的输入框，再点“发牌”。",
            "This page is a file, so it has no address that others can open. Send them the file and this deal code: they paste it into A’s field, and press Deal."
        );
        return html! {
            <DialogFrame {title}>
                <CopyField id="share-link" label={say!(lang, "牌局代码", "Deal code")} text={route.query()} />
                <Prose note=true text={lang.sentences([how, what_it_opens(&route, lang)])} />
                { no_spoilers }
            </DialogFrame>
        };
    };
    let url = format!("{base}{}", route.query());
    if *is_enlarged {
        return html! {
            <button id={Anchor::Dialog} class="large-qr" aria-label={say!(lang, "缩小二维码", "Shrink the QR code")}
                onclick={send.click(ScreenAction::OpenDialog(Dialog::Share))}>
                <QrCode {url} />
            </button>
        };
    }
    let embedded = Route { embed: true, view: View::Play, ..route.clone() }.query();
    let source = format!("{base}{embedded}").replace('&', "&amp;");
    let name = say!(lang, "小猫钓鱼", "Cat Fishing");
    let snippet = format!(
        r#"<iframe src="{source}" title="{name}" width="100%" height="560" allow="fullscreen" style="border:0"></iframe>"#
    );
    let reach = if browser::is_this_computer() {
        say!(
            lang,
            "*这个链接只能在这台电脑上打开。*想让全班都能打开，请用 `scripts/serve --lan` 启动，或者把页面放到网站上。",
            "*This link works on this computer alone.* To reach the room, start the page with `scripts/serve --lan`, or put it on a website."
        )
    } else {
        String::new()
    };
    html! {
        <DialogFrame {title}>
            <div class="share">
                <div class="flow">
                    <CopyField id="share-link" label={say!(lang, "链接", "Link")} text={url.clone()} />
                    <Prose note=true text={lang.sentences([what_it_opens(&route, lang), reach])} />
                    { no_spoilers }
                </div>
                <div class="flow scan">
                    <QrCode url={url.clone()} />
                    if QrCode::holds(&url) {
                        <button class="soft" data-testid="enlarge-qr" onclick={send.click(ScreenAction::OpenDialog(Dialog::QrCode))}>
                            { say!(lang, "放大，给全班扫", "Enlarge it for the room") }
                        </button>
                    }
                </div>
            </div>
            if has_game {
                <h3>{ say!(lang, "把牌桌嵌入博客或幻灯片", "Embed the board in a blog or a slide") }</h3>
                <CopyField id="share-embed" label={say!(lang, "嵌入代码", "Embedding code")} text={snippet} />
            }
        </DialogFrame>
    }
}

fn what_it_opens(route: &Route, lang: Lang) -> String {
    match (route.view, route.lesson) {
        (View::Play, _) => say!(lang, "打开后是同一副牌、同一手。", "It opens this deal at this very turn."),
        (View::Explore, _) => {
            say!(lang, "打开后是“探索”，规则和数字都和现在一样。", "It opens Explore, with these rules and numbers.")
        }
        (View::Learn, Lesson::Intro) => {
            say!(lang, "打开后是入门课，从头开始。", "It opens the first lesson, at its start.")
        }
        (View::Learn, Lesson::Quiz) => {
            say!(lang, "打开后是这副牌的小测，从第一题开始。", "It opens the quiz on this deal, at its start.")
        }
        (View::Learn, Lesson::Write) => {
            say!(lang, "打开后是“写代码”，不带你写的代码。", "It opens Write, without your code.")
        }
        (View::Learn, Lesson::Code) => {
            say!(lang, "打开后是“看代码”，停在这副牌的这一手。", "It opens Watch the code, on this deal at this turn.")
        }
        (View::Learn, Lesson::Check) => {
            say!(
                lang,
                "打开后是这副牌的“检查输出”，不带你粘贴的内容。",
                "It opens Check on this deal, without what you pasted."
            )
        }
    }
}
