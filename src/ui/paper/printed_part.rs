use std::rc::Rc;

use strum::{IntoStaticStr, VariantArray};
use yew::prelude::*;

use super::turn_table::TurnTable;
use crate::exercise::Exercise;
use crate::game::{History, Player, Rules, TURN_LIMIT};
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::lesson::Exam;
use crate::notation::{Faces, Link, Named, WrittenDeal, ending_in_words, rules_in_words};
use crate::ui::browser;
use crate::ui::context::use_lang;
use crate::ui::state::Paper;
use crate::ui::widgets::{Prose, QrCode};

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    Handout,
    Worksheet,
    Key,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub part: Part,
    /// The rows of its table.
    pub turns: u32,
    pub written: Rc<WrittenDeal>,
    pub history: Rc<History>,
}

/// A part of the printout, which starts on a new page.
#[component]
pub fn PrintedPart(&Props { part, turns, ref written, ref history }: &Props) -> Html {
    let lang = use_lang();
    let History { rules, ending, .. } = &**history;
    let name = rules.name(lang);
    let answer = Exercise::new(*rules).answer();
    // The cards are written as the answer at the foot has them.
    let faces = answer.faces();
    let is_blank = part == Part::Worksheet;
    let title = match part {
        Part::Handout => say!(lang, "小猫钓鱼（{name}）", "Cat Fishing ({name})"),
        Part::Worksheet => {
            say!(lang, "小猫钓鱼练习单（{name}）　姓名：＿＿＿＿＿", "Cat Fishing ({name})　Name: ____________")
        }
        Part::Key => say!(lang, "参考答案（{name}）", "Answer key ({name})"),
    };
    let caption = if is_blank {
        say!(
            lang,
            "请填写前 {turns} 手的出牌、收牌和之后的局面。",
            "Fill in each turn up to turn {turns}, and the piles after it."
        )
    } else if turns < history.turns() {
        say!(
            lang,
            "每一手和它之后的局面，只列到第 {turns} 手。",
            "Each turn and the piles after it, cut at turn {turns}."
        )
    } else {
        say!(lang, "每一手和它之后的局面。", "Each turn and the piles after it.")
    };
    let outcome = ending.outcome.kind().name(lang);
    let length = ending_in_words(ending, lang);
    let query = Link::new(WrittenDeal::clone(written), *rules).query() + if is_blank { "&hide=1" } else { "" };
    let url =
        browser::hosted_at().filter(|_| part != Part::Key && !browser::is_this_computer()).map(|base| base + &query);
    let mut lines = if part == Part::Key { Vec::new() } else { rules_in_words(*rules, lang).into() };
    for player in Player::BOTH {
        let hand = faces.join(written.deal.hand(player).iter().copied(), " ");
        lines.push(say!(lang, "*{player} 的手牌：{hand}*", "*{player}’s hand: {hand}*"));
    }
    // Not the one that the quiz on the same deal asks first.
    let exam = Exam::of(&written.deal, 3);
    let order = exam.order_text();
    let exam_question = say!(
        lang,
        "1 2 3 4 依次入栈，随时可以出栈。出栈顺序能是 *{order}* 吗？写出每一步，或者说明理由：",
        "1 2 3 4 are pushed in turn, and may be popped at any time. Can they come out as *{order}*? Give the moves, or say why not:"
    );
    let rows = (turns <= Paper::ONE_PAGE).then(|| format!("--rows:{turns}"));
    html! {
        <article class={classes!("paper", part.key())} style={rows} data-testid={format!("printed-{}", part.key())}>
            if let Some(url) = url.filter(|url| QrCode::holds(url)) {
                <QrCode {url} />
            }
            <h1>{ title }</h1>
            for text in lines {
                <Prose {text} />
            }
            if is_blank {
                <div class="example">{ worked_capture(*rules, faces, lang) }</div>
            }
            <TurnTable {caption} {history} turns={1..=turns} {faces} blank={is_blank} />
            if is_blank {
                <p class="winner">{ say!(lang, "到这里，谁赢了？　□ A　□ B　□ 没有人赢", "Who has won by now?　□ A　□ B　□ Nobody") }</p>
                <Prose text={exam_question} />
            } else {
                <div>
                    if part == Part::Key && turns < history.turns() {
                        <Prose text={say!(lang, "到第 {turns} 手，*还没有人赢*。如果玩下去：", "By turn {turns}, *nobody has won*. If the game goes on:")} />
                    }
                    <Prose text={say!(lang, "*{outcome}。*{length}正确输出：", "*{outcome}.* {length} A program should print:")} />
                    <pre>{ answer.print(&written.deal, *rules, ending) }</pre>
                    if part == Part::Key {
                        <Prose text={say!(lang, "*出栈顺序 {order}*：{}", "*Popping {order}.* {}", exam.key(lang))} />
                    }
                </div>
            }
        </article>
    }
}

/// A capture of four cards. It is from another deal, so that it gives no answer away.
fn worked_capture(rules: Rules, faces: Faces, lang: Lang) -> Html {
    let written = WrittenDeal::parse("2 4 6\n3 2 5").expect("a plain deal");
    let history = Rc::new(History::of(&written.deal, rules, TURN_LIMIT));
    let caption = say!(
        lang,
        "例（另一副牌）：收走的牌按入队的顺序写。",
        "An example from another deal. Write captured cards in the order that they join the hand."
    );
    html! { <TurnTable {caption} {history} turns={3..=4} {faces} /> }
}
