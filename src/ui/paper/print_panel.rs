use std::rc::Rc;

use yew::prelude::*;

use crate::language::say;
use crate::ui::browser;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Anchor, Paper, PaperAction, PaperKind};
use crate::ui::widgets::{Alert, NumberField, Prose, Tabs, choices};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub paper: Rc<Paper>,
    /// Whether results must be kept back.
    pub hiding: bool,
    /// Whether the game has been worked out.
    pub ready: bool,
}

/// Chooses what is printed.
#[component]
pub fn PrintPanel(&Props { ref paper, hiding, ready }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let choices = choices(|kind| match kind {
        PaperKind::Handout => say!(lang, "讲义", "Handout"),
        PaperKind::Worksheet => say!(lang, "练习单", "Worksheet"),
    });
    let most = Paper::MOST_TURNS;
    let about = match paper.kind {
        _ if hiding => say!(
            lang,
            "现在不剧透，所以只打印练习单，不带答案。",
            "Spoilers are hidden, so it prints a worksheet with no key."
        ),
        PaperKind::Handout => {
            say!(lang, "规则、牌局、每一手和答案。", "The rules, the deal, each turn and the answer.")
        }
        PaperKind::Worksheet => {
            say!(lang, "表格留给学生填，答案另起一页。", "A table to fill in, with its key on a page of its own.")
        }
    };
    let is_worksheet = hiding || paper.kind == PaperKind::Worksheet;
    let is_wrong = is_worksheet && paper.worksheet_turns().is_none();
    let print = Callback::from(move |()| {
        if ready && !is_wrong {
            browser::print();
        }
    });
    html! {
        <section id={Anchor::Printing} class="panel">
            <button class="disclosure" data-testid="paper" aria-expanded={paper.open.to_string()} onclick={send.click(PaperAction::Toggle)}>
                { say!(lang, "打印讲义或练习单", "Print a handout or a worksheet") }
            </button>
            if paper.open {
                if !hiding {
                    <Tabs<PaperKind> name="paper" {choices} chosen={paper.kind} onchoose={send.with(PaperAction::Kind)} />
                }
                <Prose note=true text={about} />
                if is_worksheet {
                    <NumberField id="paper-turns" label={say!(lang, "让学生填多少手", "Turns to fill in")} text={paper.turns.clone()}
                        range={Paper::TURNS} oninput={send.with(PaperAction::Turns)} onenter={&print} />
                }
                if is_wrong {
                    <Alert text={say!(lang, "请填 1 到 {most} 的整数。", "Enter a whole number from 1 to {most}.")} />
                }
                <button class="primary" data-testid="print" disabled={!ready} onclick={print.reform(|_| ())}>
                    if ready {
                        { say!(lang, "打印，或存成 PDF", "Print, or save as PDF") }
                    } else {
                        { say!(lang, "正在推演整局…", "Working the game out…") }
                    }
                </button>
                <Prose note=true text={say!(
                    lang,
                    "点了没反应？微信、QQ 里多半不能打印，请在浏览器中打开本页。",
                    "If nothing happens, open this page in a browser: most chat apps cannot print."
                )} />
            }
        </section>
    }
}
