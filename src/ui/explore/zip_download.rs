use web_sys::HtmlElement;
use yew::prelude::*;

use crate::game::{Preset, Rules};
use crate::keyed::Keyed;
use crate::language::say;
use crate::ui::context::use_lang;
use crate::ui::hooks::use_judge_zip;
use crate::ui::widgets::{Alert, Waiting};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
}

/// Makes the zip and downloads it. The link stays, for a browser that refuses a download that no click began.
#[component]
pub fn ZipDownload(&Props { rules }: &Props) -> Html {
    let lang = use_lang();
    let zip = use_judge_zip(rules, lang);
    let link = use_node_ref();
    use_effect_with((link.clone(), zip.is_some()), |(link, _)| {
        if let Some(link) = link.cast::<HtmlElement>() {
            link.click();
        }
    });
    let file = format!("cat-fishing-{}.zip", rules.preset().map_or("custom", Preset::key));
    match zip {
        None => html! { <Waiting text={say!(lang, "正在生成…", "Working…")} /> },
        Some(Err(failure)) => html! { <Alert text={failure.message(lang)} /> },
        Some(Ok(href)) => html! {
            <p class="note" role="alert">
                { say!(lang, "没有开始下载？请点这里（聊天软件里要换用浏览器）：", "If no download began, use this link (outside any chat app): ") }
                <a ref={link} {href} download={file.clone()}>{ file }</a>
            </p>
        },
    }
}
