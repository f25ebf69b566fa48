//! Check my output: takes the text, and runs the diagnosis between frames.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{crash, finding, text_area, trace};
use crate::game::Player;
use crate::language::{Lang, say};
use crate::lesson::{Claim, Diagnoser, Diagnosis, Hazards, OutputError, Trace, TraceVerdict};
use crate::ui::markup::{all, button, div, error, named_button, note, panel, paragraph, progress, toggle};
use crate::ui::page::Page;
use crate::ui::state::{Study, Verb};
use crate::ui::{browser, rules};

#[derive(Default)]
pub struct Check {
    /// The game that the fields below are about; None until it is worked out.
    game: Option<u32>,
    status: Status,
    hazards: Option<Hazards>,
    trace: Option<Trace>,
}

#[derive(Default)]
enum Status {
    #[default]
    Idle,
    Unreadable(OutputError),
    /// The output held a trace and no result.
    Traced(Trace),
    Working(Diagnoser, Option<Timeout>),
    Done(Diagnosis),
}

impl Component for Check {
    type Message = ();
    type Properties = Page;

    fn create(context: &Context<Self>) -> Self {
        let mut check = Self::default();
        Component::changed(&mut check, context, context.props());
        check
    }

    fn changed(&mut self, context: &Context<Self>, old: &Page) -> bool {
        let page = context.props();
        let (learning, deal, rules) = (&page.learning, &page.link.typed.deal, page.link.rules);
        let Some(history) = &page.history else {
            *self = Self::default();
            return true;
        };
        let new_game = self.game.replace(page.game) != Some(page.game);
        if new_game || learning.hangs != old.learning.hangs {
            self.hazards = learning.hangs.then(|| Hazards::of(deal, rules));
        }
        if new_game || !Rc::ptr_eq(&learning.trace, &old.learning.trace) {
            self.trace = (!learning.trace.is_empty()).then(|| Trace::compare(&learning.trace, history));
        }
        if new_game || learning.checked != old.learning.checked {
            self.status = match learning.checked.as_ref().map(|text| (text, Claim::read(text, &page.link.typed, rules)))
            {
                None => Status::Idle,
                Some((_, Ok(claim))) => Status::Working(Diagnoser::new(deal, rules, &history.ending, claim), None),
                Some((text, Err(problem))) => match Trace::compare(text, history) {
                    Trace { verdict: TraceVerdict::NoLines, .. } => Status::Unreadable(problem),
                    trace => Status::Traced(trace),
                },
            };
            Component::update(self, context, ());
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        if let Status::Working(diagnoser, timer) = &mut self.status {
            let link = context.link().clone();
            match browser::for_a_frame(|| diagnoser.advance()) {
                Some(diagnosis) => self.status = Status::Done(diagnosis),
                None => *timer = Some(Timeout::new(0, move || link.send_message(()))),
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let page = context.props();
        let (lang, title) = (page.lang, say!(page.lang, "我的答案不对？", "Is my answer wrong, and why?"));
        if page.hiding() {
            let why = say!(
                lang,
                "现在是“不剧透”模式，而检查输出会透露结果。可以先把这局走完，或者：",
                "Spoilers are hidden, and a check would give the result away. Play the game to its end first, or:"
            );
            let show =
                page.button("primary", say!(lang, "显示结果，开始检查", "Show spoilers and check"), Verb::Hide(false));
            return panel("check-panel", title, vec![paragraph(why), div("row", vec![show])]);
        }
        let example = say!(lang, "谁赢了\n赢家的手牌\n桌上的牌", "who wins\nthe winner’s hand\nthe table");
        let label = say!(
            lang,
            "把你的程序的输出粘贴到这里，带着提示语也没关系",
            "Paste what your program printed; prompts and all will do"
        );
        let buttons = vec![
            named_button("check", "primary", say!(lang, "检查", "Check"), page.study(Study::Check)),
            toggle(
                "",
                say!(lang, "程序卡死或崩溃了", "It hangs or crashes"),
                page.learning.hangs,
                page.study(Study::Hangs),
            ),
        ];
        let field = text_area(
            "output",
            label,
            example,
            &page.learning.output,
            page.typing(|text| Verb::Study(Study::Output(text))),
        );
        let asking = panel("check-panel", title, vec![the_deal(page), field, div("row", buttons)]);
        all(vec![asking, html! { <div id="finding" class="stack">{ self.finding(page) }</div> }])
    }
}

impl Check {
    fn finding(&self, page: &Page) -> Html {
        let (lang, Some(history)) = (page.lang, &page.history) else { return Html::default() };
        match (&self.status, &self.hazards) {
            (_, Some(hazards)) => crash::view(page, &history.ending, hazards),
            (Status::Idle, _) => Html::default(),
            (Status::Unreadable(problem), _) => error("output-error", unreadable(lang, *problem)),
            (Status::Traced(trace), _) => div("panel", vec![trace::verdict(page, history, trace)]),
            (Status::Working(diagnoser, _), _) => {
                let label = say!(lang, "正在逐个尝试常见的错误…", "Trying the usual mistakes…");
                let stop = button("", say!(lang, "停止", "Stop"), page.study(Study::Stop));
                div(
                    "panel",
                    vec![note(label), progress(label, diagnoser.progress(), Diagnoser::STEPS), div("row", vec![stop])],
                )
            }
            (Status::Done(diagnosis), _) => finding::view(page, history, diagnosis, self.trace.as_ref()),
        }
    }
}

fn the_deal(page: &Page) -> Html {
    let hands = Player::BOTH.map(|player| {
        super::sides::pile(
            player.name(),
            player.key(),
            crate::ui::markup::rank_chips(page.faces(), page.link.typed.deal.hand(player)),
        )
    });
    let text = say!(
        page.lang,
        "用这副牌运行你的程序（规则：{0}）。想换一副，请用“发牌”栏。",
        "Run your program on this deal (rules: {0}). To use another, deal it in the form.",
        rules::name(page.lang, page.link.rules)
    );
    all(vec![note(&text), div("row piles", hands.into())])
}

fn unreadable(lang: Lang, problem: OutputError) -> &'static str {
    match problem {
        OutputError::Empty => say!(lang, "请先粘贴程序的输出。", "Paste your program’s output first."),
        OutputError::TooLong => say!(
            lang,
            "输出太长：最多 64 KiB。只粘贴最后的结果就行。",
            "The output is too long: the limit is 64 KiB. The result at its end is enough."
        ),
        OutputError::NoWinner => say!(
            lang,
            "没有找到是谁赢了。请加上一行，比如“B胜利”（先出牌的是 A）。如果程序报错了，请点“程序卡死或崩溃了”。",
            "The winner is missing. Add a line such as “B wins”; A is the one who starts. If the program failed, press “It hangs or crashes”."
        ),
        OutputError::TwoWinners => say!(
            lang,
            "输出里 A 和 B 都赢了。请只粘贴一局的输出。",
            "Both A and B are said to win. Paste the output of one game."
        ),
        OutputError::NoHand => say!(
            lang,
            "没有找到赢家的手牌。请加上一行，比如“手牌：1 2 3”。",
            "The winner’s hand is missing. Add a line such as “hand: 1 2 3”."
        ),
        OutputError::NoTable => say!(
            lang,
            "没有找到桌上的牌。请加上一行，比如“桌面：1 2 3”或“桌面：空”。",
            "The table is missing. Add a line such as “table: 1 2 3” or “table: empty”."
        ),
        OutputError::TooManyLists => say!(
            lang,
            "看不出哪一行是手牌、哪一行是桌面。请在前面写上“手牌：”和“桌面：”。",
            "It is unclear which list is the hand and which the table. Put “hand:” and “table:” before them."
        ),
    }
}
