use yew::prelude::*;

use super::kit::Download;
use crate::exercise::{Exercise, Package, Plan};
use crate::game::Rules;
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::notation::{Answer, Named};
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Choices, ExploreAction};
use crate::ui::widgets::{Choice, Menu, Panel, Prose, choices};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
    pub choices: Choices,
    pub download: Download,
}

/// The exercise, ready for an online judge.
#[component]
pub fn JudgePanel(&Props { rules, choices: chosen, ref download }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let Choices { package, answer: chosen_form, .. } = chosen;
    let forms = Exercise::new(rules).answers();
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
                <button class="primary" data-testid="judge-kit" onclick={download.start.reform(|_| ())}>{ say!(lang, "下载题目和数据", "Download the zip") }</button>
            </div>
            <Prose note=true text={how_to_use(package, lang)} />
            { download.status.clone() }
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
            say!(lang, "导入题目时选 Hydro 格式，再上传压缩包。", "Import the zip as a problem in Hydro’s format.")
        }
        Package::Luogu => say!(
            lang,
            "压缩包里只有数据。下载后，题面会出现在这里，可以复制。",
            "The zip holds the data alone. The statement then appears here, for you to copy."
        ),
    }
}
