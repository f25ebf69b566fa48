//! The Share sheet: the link, its QR code, and a snippet to embed it.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::markup::{all, div, heading, note, toggle};
use super::page::Page;
use super::state::Verb;
use super::{browser, copy};
use crate::language::{Lang, say};
use crate::notation::{Link, View};

/// A longer link makes a code too fine to scan from a screen.
const LONGEST_QR: usize = 1000;
/// The quiet margin that the QR standard asks for, in modules.
const MARGIN: i32 = 4;

/// The page's address without its query, unless it is a file on this disk.
fn hosted_at() -> Option<String> {
    let location = browser::window().location();
    let hosted = location.protocol().ok()?.starts_with("http");
    hosted.then(|| Some(location.origin().ok()? + &location.pathname().ok()?))?
}

fn is_this_computer() -> bool {
    let host = browser::window().location().hostname().unwrap_or_default();
    ["localhost", "[::1]", "0.0.0.0"].contains(&host.as_str())
        || host.ends_with(".localhost")
        || host.starts_with("127.")
}

pub fn sheet(page: &Page) -> Html {
    let (lang, query) = (page.lang, page.link.query());
    let label = say!(lang, "不剧透：隐藏后面的牌局和结果", "No spoilers: hide later turns and the result");
    let hide = toggle("switch", label, page.link.hide, page.click(Verb::Hide(!page.link.hide)));
    let Some(base) = hosted_at() else {
        return all(vec![
            copy::field(lang, "share-link", say!(lang, "牌局代码", "Deal code"), query),
            note(say!(
                lang,
                "这个页面是一个本地文件，没有别人能打开的网址。请把文件和这段牌局代码一起发给对方：粘贴到 A 的输入框，再点“发牌”，就能回到这一手。",
                "This page is a file, so it has no address that others can open. Send them the file and this deal code: pasted into A’s field and dealt, it opens this very turn."
            )),
            hide,
        ]);
    };
    let url = format!("{base}{query}");
    let embedded = Link { embed: true, view: View::Play, ..page.link.clone() }.query();
    let source = format!("{base}{embedded}").replace('&', "&amp;");
    let title = say!(lang, "小猫钓鱼", "Cat Fishing");
    let snippet =
        format!(r#"<iframe src="{source}" title="{title}" width="100%" height="740" style="border:0"></iframe>"#);
    let reach = match is_this_computer() {
        true => say!(
            lang,
            "*这个链接只能在这台电脑上打开。*想让全班都能打开，请用 `scripts/serve --lan` 启动，或者把页面放到网站上。",
            "*This link works on this computer alone.* To reach the room, start the page with `scripts/serve --lan`, or put it on a website."
        ),
        false => say!(lang, "打开链接就能看到同一副牌、同一手。", "The link opens this deal at this very turn."),
    };
    let text = vec![
        copy::field(lang, "share-link", say!(lang, "链接", "Link"), url.clone()),
        note(reach),
        hide,
        heading(say!(lang, "嵌入博客或幻灯片", "Embed in a blog or a slide")),
        copy::field(lang, "share-embed", say!(lang, "嵌入代码", "Embedding code"), snippet),
    ];
    div("share", vec![div("stack", text), qr_code(lang, &url)])
}

fn qr_code(lang: Lang, url: &str) -> Html {
    let code = (url.len() <= LONGEST_QR).then(|| QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low).ok()).flatten();
    let Some(code) = code else {
        return note(say!(
            lang,
            "这副牌太长，放不进二维码。请直接发送链接。",
            "This deal is too long for a QR code. Send the link instead."
        ));
    };
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let _ = write!(path, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
        }
    }
    let side = code.size() + 2 * MARGIN;
    html! {
        <svg class="qr" data-testid="share-qr" role="img" aria-label={say!(lang, "链接的二维码", "QR code of the link")}
            viewBox={format!("0 0 {side} {side}")} style={format!("--modules:{side}")}>
            <path d={path} />
        </svg>
    }
}
