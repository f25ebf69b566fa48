use web_sys::HtmlElement;
use yew::prelude::*;

use crate::game::Preset;
use crate::grading::{KitOrder, Package};
use crate::keyed::Keyed;
use crate::language::say;
use crate::ui::context::use_lang;
use crate::ui::hooks::use_judge_kit;
use crate::ui::widgets::{Alert, CopyBlock, Waiting};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub order: KitOrder,
}

/// Makes the zip and downloads it. The link stays, for a browser that refuses a download that no click began.
#[component]
pub fn KitDownload(&Props { order }: &Props) -> Html {
    let lang = use_lang();
    let kit = use_judge_kit(order);
    let link = use_node_ref();
    use_effect_with((link.clone(), kit.is_some()), |(link, _)| {
        if let Some(link) = link.cast::<HtmlElement>() {
            link.click();
        }
    });
    let file = format!("cat-fishing-{}.zip", order.rules.preset().map_or("custom", Preset::key));
    match kit {
        None => html! { <Waiting text={say!(lang, "正在生成…", "Working…")} /> },
        Some(Err(failure)) => html! { <Alert text={failure.message(lang)} /> },
        Some(Ok(kit)) => html! {
            <>
                <p class="note" role="alert">
                    { say!(lang, "没有开始下载？请点这里（聊天软件里要换用浏览器）：", "If no download began, use this link (outside any chat app): ") }
                    <a ref={link} href={kit.address} download={file.clone()}>{ file }</a>
                </p>
                if order.package == Package::Luogu {
                    <CopyBlock id="statement" text={kit.statement} />
                }
            </>
        },
    }
}
