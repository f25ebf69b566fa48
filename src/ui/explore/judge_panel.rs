use web_sys::HtmlElement;
use yew::prelude::*;

use crate::exercise::{Exercise, KitOrder, Package, Plan};
use crate::game::{Preset, Rules};
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::notation::{Answer, Named};
use crate::tutor::Answered;
use crate::ui::browser;
use crate::ui::context::{use_lang, use_send};
use crate::ui::hooks::use_tutor;
use crate::ui::state::{Choices, ExploreAction, RequestId};
use crate::ui::widgets::{Alert, Choice, CopyBlock, Menu, Panel, Prose, Waiting, choices};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
    pub choices: Choices,
}

/// The exercise, ready for an online judge.
#[component]
pub fn JudgePanel(&Props { rules, choices: chosen }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let Choices { package, answer: chosen_form, .. } = chosen;
    // A contest has its own form of answer.
    let forms = Exercise::new(rules).answers();
    let exercise = Exercise::new(rules).with_format(forms.contains(chosen_form).then_some(chosen_form));
    let order = KitOrder { exercise, package, lang };

    // Each press downloads it afresh.
    let presses = use_state(|| None::<(KitOrder, u32)>);
    // Or going back to an earlier choice would download its zip again, unasked.
    use_effect_with(order, {
        let presses = presses.setter();
        move |_| presses.set(None)
    });
    let onclick = {
        let presses = presses.clone();
        move |_| presses.set(Some((order, presses.map_or(0, |(_, count)| count + 1))))
    };
    let choose = send.with(move |(package, answer)| ExploreAction::Choose(Choices { package, answer, ..chosen }));
    let count = Plan::USUAL.count;
    html! {
        <Panel id="judge" title={say!(lang, "给 OJ 出一道题", "Set it on an online judge")}>
            <Prose text={say!(lang, "一份题面，加上 {count} 组能查出常见错误的数据。", "A statement, and {count} cases that catch the usual faults.")} />
            <div class="row">
                <Menu<Package> name="package" label={say!(lang, "用在哪里", "For")} choices={choices(|package| name(package, lang))}
                    chosen={package} onchoose={choose.reform(move |package| (package, chosen_form))} />
                if forms.len() > 1 {
                    <Menu<Answer> name="answer" label={say!(lang, "答案的格式", "Answers")} chosen={chosen_form}
                        choices={Vec::from_iter(forms.iter().map(|form| Choice::new(form, form.key(), form.name(lang))))}
                        onchoose={choose.reform(move |form| (package, form))} />
                }
                <button class="primary" data-testid="judge-kit" {onclick}>{ say!(lang, "下载题目和数据", "Download the zip") }</button>
            </div>
            <Prose note=true text={how_to_use(package, lang)} />
            if let Some((order, count)) = *presses {
                <KitDownload key={count} {order} />
            }
        </Panel>
    }
}

fn name(package: Package, lang: Lang) -> String {
    match package {
        Package::Files => say!(lang, "任何 OJ", "Any judge"),
        Package::Hydro => say!(lang, "Hydro、HUSTOJ", "Hydro, HUSTOJ"),
        Package::Luogu => say!(lang, "洛谷", "Luogu"),
    }
}

fn how_to_use(package: Package, lang: Lang) -> String {
    match package {
        Package::Files => say!(
            lang,
            "新建一道题，把 `problem.md` 粘贴成题面，再把压缩包作为数据上传。",
            "Make a new problem, paste `problem.md` as its statement, and upload the zip as its data."
        ),
        Package::Hydro => {
            say!(lang, "把压缩包按 Hydro 格式的题目导入。", "Import the zip as a problem in Hydro’s format.")
        }
        Package::Luogu => say!(
            lang,
            "压缩包里只有数据。下载后，题面会出现在这里，可以复制。",
            "The zip holds the data alone. The statement then appears here, for you to copy."
        ),
    }
}

#[derive(Properties, PartialEq)]
struct DownloadProps {
    order: KitOrder,
}

/// Makes the zip and downloads it. The link stays, for a browser that refuses a download that no click began.
#[component]
fn KitDownload(&DownloadProps { order }: &DownloadProps) -> Html {
    let lang = use_lang();
    let kit = use_state(|| None);
    let setter = kit.setter();
    let onanswer = move |Answered { answer, .. }: Answered<KitOrder>| {
        setter.set(Some(answer.map(|kit| (browser::address_of_zip(&kit.zip), kit.statement.clone()))));
    };
    use_tutor(Some(order), RequestId::default(), false, onanswer.into());
    let link = use_node_ref();
    use_effect_with((link.clone(), kit.is_some()), |(link, _)| {
        if let Some(link) = link.cast::<HtmlElement>() {
            link.click();
        }
    });
    let file = format!("cat-fishing-{}.zip", order.exercise.rules.preset().map_or("custom", Preset::key));
    match (*kit).clone() {
        None => html! { <Waiting text={say!(lang, "正在生成…", "Working…")} /> },
        Some(Err(failure)) => html! { <Alert text={failure.message(lang)} /> },
        Some(Ok((address, statement))) => html! {
            <>
                <p class="note" role="alert">
                    { say!(lang, "没有开始下载？请点这里（聊天软件里要换用浏览器）：", "If no download began, use this link (outside any chat app): ") }
                    <a ref={link} href={address} download={file.clone()}>{ file }</a>
                </p>
                if order.package == Package::Luogu {
                    <CopyBlock id="statement" text={statement} />
                }
            </>
        },
    }
}
