//! Makes the zip for a judge, and downloads it.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::exercise::{KitOrder, Package};
use crate::game::Preset;
use crate::keyed::Keyed;
use crate::language::say;
use crate::tutor::Answered;
use crate::ui::browser;
use crate::ui::hooks::use_tutor;
use crate::ui::state::RequestId;
use crate::ui::widgets::{Alert, CopyBlock, Waiting};

#[derive(Clone, PartialEq)]
pub struct Download {
    /// Each call downloads it afresh.
    pub start: Callback<()>,
    /// What has become of the last.
    pub status: Option<Html>,
}

#[hook]
pub fn use_download(order: KitOrder) -> Download {
    let asked = use_state(|| None::<(KitOrder, RequestId)>);
    let answered = use_state(|| None::<Answered<KitOrder>>);
    // Or going back to an earlier choice would download its zip again, unasked.
    use_effect_with(order, {
        let asked = asked.setter();
        move |_| asked.set(None)
    });
    let round = asked.map(|(_, round)| round).unwrap_or_default();
    use_tutor(asked.map(|(order, _)| order), round, false, answered.setter().to_callback().reform(Some));
    let kit = answered.as_ref().filter(|answered| *answered.question == order).map(|answered| answered.answer.clone());
    let address = use_memo((order, kit.is_some()), |_| browser::address_of_zip(&kit.as_ref()?.as_ref().ok()?.zip));
    let link = use_node_ref();
    use_effect_with((link.clone(), kit.is_some()), |(link, _)| {
        if let Some(link) = link.cast::<HtmlElement>() {
            link.click();
        }
    });

    let lang = order.lang;
    let file = format!("cat-fishing-{}.zip", order.exercise.rules.preset().map_or("custom", Preset::key));
    let status = asked.map(|_| match kit {
        None => html! { <Waiting text={say!(lang, "正在生成…", "Working…")} /> },
        Some(Err(failure)) => html! { <Alert text={failure.message(lang)} /> },
        // The link stays, for a browser that refuses a download that no click began.
        Some(Ok(kit)) => html! {
            <>
                <p class="note" role="alert">
                    { say!(lang, "没有开始下载？请点这里（聊天软件里要换用浏览器）：", "If no download began, use this link (outside any chat app): ") }
                    <a ref={link} href={(*address).clone()} download={file.clone()}>{ file }</a>
                </p>
                if order.package == Package::Luogu {
                    <CopyBlock id="statement" text={kit.statement.clone()} />
                }
            </>
        },
    });
    let start = Callback::from(move |()| {
        let mut next = round;
        next.advance();
        answered.set(None);
        asked.set(Some((order, next)));
    });
    Download { start, status }
}
