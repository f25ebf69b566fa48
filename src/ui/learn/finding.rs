//! The verdict on an output.

use yew::prelude::*;

use super::{language_tabs, mistakes, sides, trace};
use crate::game::{Deal, History, Player};
use crate::language::{Lang, outcome_labels, say};
use crate::lesson::{Claim, Diagnosis, Mistakes, Printed, Trace, Verdict, surplus};
use crate::notation::{TypedDeal, list};
use crate::ui::markup::{all, bullets, div, heading, note, paragraph, rich, span};
use crate::ui::page::Page;
use crate::ui::rules::preset_name;
use crate::ui::state::Verb;

pub fn view(page: &Page, history: &History, diagnosis: &Diagnosis, traced: Option<&Trace>) -> Html {
    let (lang, claim) = (page.lang, &diagnosis.claim);
    let (key, title) = match diagnosis.verdict {
        Verdict::Correct { .. } => ("correct", say!(lang, "✓ 这副牌的输出是对的", "✓ Right for this deal")),
        Verdict::Explained { .. } => {
            ("explained", say!(lang, "✗ 输出不对，找到了可能的原因", "✗ Not right, and here is a likely cause"))
        }
        Verdict::Unexplained { .. } => {
            ("unexplained", say!(lang, "✗ 输出不对，原因还不清楚", "✗ Not right, and the cause is not known yet"))
        }
    };
    let right = diagnosis.expected.as_ref();
    let expected = right
        .map_or_else(|| outcome_labels(lang)[history.ending.outcome.index()].into(), |right| shown(page, right, None));
    let mut parts = vec![
        note(say!(
            lang,
            "右栏是从你粘贴的文字里识别出的结果。",
            "“Your program” shows what was understood from your text."
        )),
        sides::both(page, expected, shown(page, claim, right)),
    ];
    for &preset in &diagnosis.presets {
        let name = preset_name(lang, preset);
        let text = say!(
            lang,
            "按 *{0}* 的规则，这个输出是对的。你的题目是不是这种规则？",
            "This output is right under *{0}*. Are those your exercise’s rules?",
            name
        );
        parts.push(div(
            "row aside",
            vec![
                paragraph(&text),
                page.button("pill", say!(lang, "换成这种规则", "Use those rules"), Verb::Rules(preset.rules())),
            ],
        ));
    }
    match &diagnosis.verdict {
        Verdict::Correct { hidden, deals } => {
            if right.is_none() {
                parts.push(note(say!(
                    lang,
                    "这局没有结果，所以只核对了“没有赢家”这一点。",
                    "This game has no result, so only the lack of a winner was checked."
                )));
            }
            parts.push(blind_spots(page, *hidden, deals));
        }
        Verdict::Explained { sets, partings } => {
            let lead = say!(
                lang,
                "如果程序有下面的错误，输出就会和你的完全一样。这是线索，不是证明：请对照你的代码确认。",
                "A program that goes wrong as below prints exactly your output. That is evidence, not proof: look for the same in your code."
            );
            parts.push(paragraph(lead));
            parts.push(language_tabs(page));
            parts.extend(sets[0].iter().map(|mistake| mistakes::card(page, mistake, partings, true)));
            for set in &sets[1..] {
                parts.push(heading(say!(lang, "另一种解释，同样吻合", "Another explanation fits just as well")));
                parts.extend(set.iter().map(|mistake| mistakes::card(page, mistake, partings, false)));
            }
        }
        Verdict::Unexplained { cut_off } => {
            parts.push(unexplained(page, claim, right, *cut_off));
            parts.push(trace::view(page, history, traced));
        }
    }
    html! {
        <section class="panel" data-testid="diagnosis" data-verdict={key}>
            <div role="alert"><h2>{ title }</h2></div>{ all(parts) }
        </section>
    }
}

fn winner_label(lang: Lang, printed: &Printed) -> &'static str {
    outcome_labels(lang)[printed.winner.map_or(2, |player| player as usize)]
}

fn shown(page: &Page, claim: &Claim, right: Option<&Claim>) -> Html {
    let (lang, hand) = (page.lang, say!(page.lang, "手牌", "Hand"));
    match claim {
        Claim::Full(printed) => {
            let right = if let Some(Claim::Full(right)) = right { Some(right) } else { None };
            let winner = winner_label(lang, printed);
            all(vec![
                if right.is_some_and(|right| right.winner != printed.winner) {
                    span("differs", &format!("{winner} ≠"))
                } else {
                    span("", winner)
                },
                sides::compared(
                    page,
                    hand,
                    printed.winner.map_or("", Player::key),
                    &printed.hand,
                    right.map(|right| &*right.hand),
                ),
                sides::compared(
                    page,
                    say!(lang, "桌面", "Table"),
                    "",
                    &printed.table,
                    right.map(|right| &*right.table),
                ),
            ])
        }
        Claim::Hand(cards) => sides::compared(page, hand, "", cards, None),
        Claim::Card(card) => sides::compared(page, say!(lang, "答案", "Answer"), "", &[*card], None),
        Claim::NoWinner => say!(lang, "没有赢家", "Nobody wins").into(),
        Claim::NeverEnds => outcome_labels(lang)[3].into(),
    }
}

fn blind_spots(page: &Page, hidden: Mistakes, deals: &[(Deal, Mistakes)]) -> Html {
    let lang = page.lang;
    if hidden.is_empty() {
        return paragraph(say!(
            lang,
            "这副牌很能说明问题：每一种常见错误都会改变它的输出。",
            "This deal is a good test: each of the usual mistakes would have changed its output."
        ));
    }
    let mut parts = vec![
        heading(say!(lang, "这副牌查不出的错误", "Mistakes that this deal could not have shown")),
        mistakes::titles(page, hidden),
    ];
    let mut left = hidden;
    for (deal, shown) in deals {
        let typed = TypedDeal { deal: deal.clone(), faces: page.faces() };
        let label = say!(
            lang,
            "试试 {0} 对 {1}",
            "Try {0} against {1}",
            typed.hand(Player::A, " "),
            typed.hand(Player::B, " ")
        );
        let reach = say!(lang, "能查出其中 {0} 种", "shows {0} of them", shown.len());
        parts.push(div("row", vec![page.button("offer", &label, Verb::Deal(typed, page.link.rules)), note(&reach)]));
        left = left.without(*shown);
    }
    if !left.is_empty() {
        parts.push(note(say!(
            lang,
            "在这种规则和输出格式下，试过的短牌局都查不出：",
            "With these rules and this form of answer, none of the short deals tried shows:"
        )));
        parts.push(mistakes::titles(page, left));
    }
    all(parts)
}

fn differ_at_an_end(one: &[i32], other: &[i32]) -> bool {
    let (long, short) = if one.len() > other.len() { (one, other) } else { (other, one) };
    long.len() == short.len() + 1 && (long.starts_with(short) || long.ends_with(short))
}

fn unexplained(page: &Page, claim: &Claim, right: Option<&Claim>, cut_off: u32) -> Html {
    let (lang, mut facts) = (page.lang, Vec::new());
    let mut cards = |ours: &[i32], theirs: &[i32]| {
        let [lost, gained] = [surplus(ours, theirs), surplus(theirs, ours)]
            .map(|cards| list(&cards[..cards.len().min(30)], " ") + if cards.len() > 30 { " …" } else { "" });
        if !lost.is_empty() {
            facts.push(say!(lang, "少了这些牌：*{0}*", "Cards lost: *{0}*", lost));
        }
        if !gained.is_empty() {
            facts.push(say!(lang, "多了这些牌：*{0}*", "Cards gained: *{0}*", gained));
        }
        if lost.is_empty() && gained.is_empty() && ours != theirs {
            facts.push(
                say!(
                    lang,
                    "牌一张不多、一张不少，只是顺序或位置不同。",
                    "No card is lost or gained, but their order or places differ."
                )
                .into(),
            );
        }
    };
    match (right, claim) {
        (Some(Claim::Full(ours)), Claim::Full(theirs)) => {
            let [right, printed] = [ours, theirs].map(Printed::cards);
            cards(&right, &printed);
            let piles = [(&ours.hand, &theirs.hand), (&ours.table, &theirs.table)];
            if piles.iter().all(|(ours, theirs)| ours == theirs || differ_at_an_end(ours, theirs))
                && ours.winner == theirs.winner
            {
                facts.push(
                    say!(
                        lang,
                        "只是开头或末尾差了一张：请检查输出时循环的起止下标。",
                        "Only a card at one end differs: look at the bounds of the loop that prints."
                    )
                    .into(),
                );
            } else if !surplus(&right, &printed).is_empty() {
                facts.push(
                    say!(
                        lang,
                        "请先确认程序读入的正是上面这副牌。",
                        "First make sure that the program read the very deal above."
                    )
                    .into(),
                );
            }
            if ours.winner != theirs.winner {
                facts.insert(
                    0,
                    say!(
                        lang,
                        "胜负不同：应该是 *{0}*。",
                        "The winner differs: it should be *{0}*.",
                        winner_label(lang, ours)
                    ),
                );
            }
        }
        (Some(Claim::Hand(ours)), Claim::Hand(theirs)) => cards(ours, theirs),
        _ => {}
    }
    let mut why = match claim.is_slight() {
        true => say!(
            lang,
            "这么短的答案，碰巧吻合的原因太多，所以我们不猜。",
            "So short an answer fits too many causes by chance, so we will not guess."
        ),
        false => say!(
            lang,
            "这不像是常见错误造成的：任意三个以内的组合都试过了。",
            "No set of up to three usual mistakes gives this output."
        ),
    }
    .to_owned();
    if cut_off > 0 {
        why += &say!(
            lang,
            "（其中 {0} 种组合到 20,000 手还没结束，没有算完。）",
            " ({0} set(s) had not ended at the limit of 20,000 turns.)",
            cut_off
        );
    }
    let facts = if facts.is_empty() { Html::default() } else { bullets(facts.iter().map(|fact| rich(fact)).collect()) };
    all(vec![facts, paragraph(&why)])
}
