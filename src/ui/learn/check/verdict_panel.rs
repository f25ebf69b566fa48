use std::rc::Rc;

use yew::prelude::*;

use super::differences::{differences, winner_name};
use super::mistake_card::MistakeCard;
use super::paste_box::PasteBox;
use super::sides::{Column, Row, Sides};
use super::trace_view::TraceView;
use crate::game::{History, OutcomeKind, Pile, Player};
use crate::language::{Lang, say};
use crate::lesson::{Diagnosis, Exercise, Exposing, Language, Mistake, Verdict, tracing_lines};
use crate::notation::{Claim, Named, TypedDeal};
use crate::ui::context::{use_lang, use_send};
use crate::ui::learn::language_tabs::LanguageTabs;
use crate::ui::state::{CheckVerb, Verb};
use crate::ui::widgets::{CopyBlock, Prose, rich};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub diagnosis: Rc<Diagnosis>,
    pub trace: Rc<str>,
    pub typed: Rc<TypedDeal>,
    pub history: Rc<History>,
    pub language: Language,
}

#[component]
pub fn VerdictPanel(&Props { ref diagnosis, ref trace, ref typed, ref history, language }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let Diagnosis { claim, expected, verdict, presets } = &**diagnosis;
    let rules = history.rules;
    let faces = typed.faces;
    let (key, title, advice) = match verdict {
        Verdict::Correct { hidden } => {
            // The learner's program may read a fixed number of cards: five, or the textbook's six.
            let cards = if Player::BOTH.map(|player| typed.deal.hand(player).len()) == [5, 5] { 5 } else { 6 };
            let exercise = Exercise { rules, form: claim.form(), cards, low: 1, high: 9, seed: 0 };
            let offer = |Exposing { deal, mistakes }| {
                let typed = TypedDeal { deal, faces };
                let [a, b] = Player::BOTH.map(|player| typed.hand(player, " "));
                html! {
                    <div class="row">
                        <button class="offer" onclick={send.click(Verb::Deal(typed, rules))}>{ say!(lang, "试试 {a} 对 {b}", "Try {a} against {b}") }</button>
                        <p class="note">{ say!(lang, "能查出其中 {} 种", "shows {} of them", mistakes.len()) }</p>
                    </div>
                }
            };
            let advice = html! {
                if !hidden.is_empty() {
                    <h3>{ say!(lang, "这副牌查不出的错误", "Mistakes that this deal could not have shown") }</h3>
                    <ul class="bullets">{ for hidden.iter().map(|mistake| html! { <li>{ mistake.does(rules, lang) }</li> }) }</ul>
                    { for exercise.revealing_deals(*hidden).into_iter().map(offer) }
                }
            };
            ("correct", say!(lang, "✓ 这副牌的输出是对的", "✓ Right for this deal"), advice)
        }
        Verdict::Explained { sets, partings } => {
            let lead = say!(
                lang,
                "如果程序有下面的错误，输出就会和你的完全一样。这是线索，不是证明：请对照你的代码确认。",
                "A program that goes wrong as below prints exactly your output. That is evidence, not proof: look for the same in your code."
            );
            let parting = |mistake: Mistake| {
                partings.iter().find(|(each, _)| *each == mistake).map(|(_, parting)| parting.clone())
            };
            let advice = html! {
                <>
                    <Prose text={lead} />
                    <LanguageTabs {language} />
                    for (index, set) in sets.iter().enumerate() {
                        if index > 0 {
                            <h3>{ say!(lang, "另一种解释，同样吻合", "Another explanation fits just as well") }</h3>
                        }
                        for mistake in *set {
                            <MistakeCard {mistake} parting={parting(mistake)} first={index == 0} {history} {faces} {language} />
                        }
                    }
                </>
            };
            ("explained", say!(lang, "✗ 输出不对，找到了可能的原因", "✗ Not right, and here is a likely cause"), advice)
        }
        Verdict::Unexplained { cut_off } => {
            let facts = expected.iter().flat_map(|right| differences(right, claim, lang));
            let how = say!(
                lang,
                "在 A 和 B 每出完一手的地方都加上这几行（把变量名换成你自己的；0 是 A，1 是 B），再运行一次。",
                "Add these lines after each turn, A’s and B’s alike, with your own variable names (0 is A, 1 is B), and run it again."
            );
            let advice = html! {
                <>
                    <ul class="bullets">{ for facts.map(|fact| html! { <li>{ rich(&fact) }</li> }) }</ul>
                    <Prose text={why_unexplained(claim, *cut_off, lang)} />
                    <h3>{ say!(lang, "找出第一手出错的地方", "Find the first turn that goes wrong") }</h3>
                    <Prose text={how} />
                    <LanguageTabs {language} />
                    <CopyBlock id="tracing" text={tracing_lines(language)} />
                    <PasteBox id="trace" label={say!(lang, "把打印出来的各行粘贴到这里", "Paste the printed lines here")}
                        example="1: A=… B=… T=…" text={trace} oninput={send.with(CheckVerb::Trace)} />
                    if !trace.is_empty() {
                        <TraceView text={trace} {history} {faces} />
                    }
                </>
            };
            (
                "unexplained",
                say!(lang, "✗ 输出不对，原因还不清楚", "✗ Not right, and the cause is not known yet"),
                advice,
            )
        }
    };
    let no_result = || Column { status: Some(history.ending.outcome.kind().name(lang)), rows: Vec::new() };
    html! {
        <section class="panel" data-testid="diagnosis" data-verdict={key}>
            <div role="alert"><h2>{ title }</h2></div>
            <Sides right={expected.as_ref().map_or_else(no_result, |right| column(right, lang))} yours={column(claim, lang)} {faces} />
            for preset in presets {
                <div class="row aside">
                    <Prose text={say!(lang, "按 *{}* 的规则，这个输出是对的。你的题目是不是这种规则？", "This output is right under *{}*. Are those your exercise’s rules?", preset.name(lang))} />
                    <button class="pill" onclick={send.click(Verb::Rules(preset.rules()))}>{ say!(lang, "换成这种规则", "Use those rules") }</button>
                </div>
            }
            { advice }
        </section>
    }
}

fn column(claim: &Claim, lang: Lang) -> Column {
    let hand = |pile: Pile, cards: &[i32]| Row { name: say!(lang, "手牌", "Hand"), pile, cards: cards.into() };
    let only = |row: Row| Column { status: None, rows: vec![row] };
    let status = |status: String| Column { status: Some(status), rows: Vec::new() };
    match claim {
        Claim::Full(printed) => Column {
            status: Some(winner_name(printed, lang)),
            rows: vec![
                hand(printed.winner.map_or(Pile::Table, Pile::from), &printed.hand),
                Row { name: Pile::Table.name(lang), pile: Pile::Table, cards: printed.table.clone() },
            ],
        },
        Claim::Hand(cards) => only(hand(Pile::Table, cards)),
        Claim::Card(card) => only(Row { name: say!(lang, "答案", "Answer"), pile: Pile::Table, cards: vec![*card] }),
        Claim::NoWinner => status(say!(lang, "没有赢家", "Nobody wins")),
        Claim::NeverEnds => status(OutcomeKind::Endless.name(lang)),
    }
}

fn why_unexplained(claim: &Claim, cut_off: u32, lang: Lang) -> String {
    let why = if claim.is_slight() {
        say!(
            lang,
            "这么短的答案，碰巧吻合的原因太多，所以我们不猜。",
            "So short an answer fits too many causes by chance, so we will not guess."
        )
    } else {
        say!(
            lang,
            "这不像是常见错误造成的：任意三个以内的组合都试过了。",
            "No set of up to three usual mistakes gives this output."
        )
    };
    let limit = say!(
        lang,
        "（其中 {cut_off} 种组合到 20,000 手还没结束，没有算完。）",
        "({cut_off} of the sets had not ended at the limit of 20,000 turns.)"
    );
    lang.sentences([why].into_iter().chain((cut_off > 0).then_some(limit)))
}
