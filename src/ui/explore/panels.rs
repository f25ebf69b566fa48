//! Explore's three panels: their fields, buttons and progress.

use yew::prelude::*;

use super::crew::Failure;
use super::run::{Run, Status};
use super::{Explore, Field, Message, Part, chart};
use crate::explore::Wish;
use crate::game::Deck;
use crate::language::{Grouped, Lang, duration, say};
use crate::notation::Whole;
use crate::ui::markup::{
    all, button, div, error, labelled, menu, named_button, note, number, panel, paragraph, progress,
};
use crate::ui::{browser, rules};

/// A field, its id and its label.
type Row = (Field, &'static str, &'static str);

pub fn view(explore: &Explore, context: &Context<Explore>) -> Html {
    let (page, link) = (context.props(), context.link());
    let lang = page.lang;
    let (cards, ranks) = (say!(lang, "每人几张", "Cards each"), say!(lang, "几种点数", "Ranks"));
    let form = |part, rows: &[Row], extra| form(explore, context, part, rows, extra);

    let census = vec![
        paragraph(say!(
            lang,
            "这个游戏公平吗？最长能玩多久？把*每一种*发牌都算一遍就知道了：每张牌可以是任何一种点数。",
            "Is the game fair? How long can it last? Count *every* deal and see. Each card can be any of the ranks."
        )),
        form(
            Part::Census,
            &[
                (Field::Linked(Whole::Cards), "census-cards", cards),
                (Field::Linked(Whole::Ranks), "census-ranks", ranks),
            ],
            Html::default(),
        ),
    ];

    let deck = |name, deck: Deck| button("pill", name, link.callback(move |_| Message::Deck(deck)));
    let reseed =
        link.callback(|_| Message::Type(Field::Linked(Whole::Seed), (browser::random() % 1_000_000).to_string()));
    let shortcuts = vec![
        deck(say!(lang, "52 张", "52 cards"), Deck::FULL),
        deck(say!(lang, "A 到 10", "Ace to ten"), Deck::ACE_TO_TEN),
        button("pill", say!(lang, "换个种子", "New seed"), reseed),
    ];
    let rows = [
        (Field::Linked(Whole::DeckRanks), "sample-ranks", ranks),
        (Field::Linked(Whole::DeckCopies), "sample-copies", say!(lang, "每种几张", "Copies of each")),
        (Field::Linked(Whole::Games), "sample-games", say!(lang, "局数", "Games")),
        (Field::Linked(Whole::Seed), "sample-seed", say!(lang, "种子", "Seed")),
    ];
    let sample = vec![
        paragraph(say!(
            lang,
            "一副真正的牌，洗法多得数不完，所以随机抽样。同一个种子在哪里都得到同样的结果。每局最多算 20,000 手。",
            "A real deck has too many shuffles to count, so sample them. A seed gives the same result anywhere. Each game is played for at most 20,000 turns."
        )),
        form(Part::Sample, &rows, div("row", shortcuts)),
    ];

    let wishes = [
        ("endless", say!(lang, "永不结束", "It never ends")),
        ("a", say!(lang, "A 获胜", "A wins")),
        ("b", say!(lang, "B 获胜", "B wins")),
        ("ends", say!(lang, "能结束就行", "It ends, either way")),
        ("comeback", say!(lang, "最大的逆转", "The biggest comeback")),
    ];
    let wish = labelled(
        say!(lang, "想要", "Wanted"),
        menu("wish", &wishes, explore.wish as usize, link.callback(|index: usize| Message::Wish(Wish::ALL[index]))),
    );
    let rows = [
        (Field::FindCards, "find-cards", cards),
        (Field::FindRanks, "find-ranks", ranks),
        (Field::LeastTurns, "find-least", say!(lang, "最少几手", "Fewest turns")),
        (Field::MostTurns, "find-most", say!(lang, "最多几手", "Most turns")),
    ];
    let finder = vec![wish, form(Part::Finder, &rows, Html::default())];

    let wide = vec![
        panel("census", say!(lang, "精确统计", "Exact census"), census),
        panel("sample", say!(lang, "真实牌组抽样", "Sample a real deck"), sample),
    ];
    let narrow = vec![
        panel("explore-rules", say!(lang, "按什么规则算", "Under these rules"), vec![rules::chooser(page)]),
        panel("finder", say!(lang, "找一副适合讲课的牌", "Find a deal to teach with"), finder),
    ];
    div("columns explore", vec![div("stack", wide), div("narrow", narrow)])
}

fn form(explore: &Explore, context: &Context<Explore>, part: Part, rows: &[Row], extra: Html) -> Html {
    let (page, link) = (context.props(), context.link());
    let (lang, run) = (page.lang, explore.runs[part as usize].as_ref());
    let field = |&(field, id, label): &Row| {
        let oninput = link.callback(move |event: InputEvent| Message::Type(field, browser::value(&event)));
        labelled(label, number(id, &explore.texts[field.index()], field.limits(), oninput))
    };
    let (run_id, stop_id, error_id, verb) = match part {
        Part::Census => ("census-run", "census-stop", "census-error", say!(lang, "开始统计", "Count")),
        Part::Sample => ("sample-run", "sample-stop", "sample-error", say!(lang, "开始抽样", "Sample")),
        Part::Finder => ("find-run", "find-stop", "find-error", say!(lang, "开始找", "Find")),
    };
    let trial = explore.trial(part, page.link.rules);
    let mut buttons = vec![named_button(run_id, "primary", verb, link.callback(move |_| Message::Start(part)))];
    if run.is_some_and(|run| run.status == Status::Running) {
        buttons.push(named_button(stop_id, "", say!(lang, "停止", "Stop"), link.callback(|_| Message::Stop)));
    } else if trial.is_some_and(|trial| trial.status == Status::Running && trial.seconds_left().is_none()) {
        buttons.push(note(say!(lang, "正在估计要算多久…", "Timing this size…")));
    } else if let Some(seconds) = trial.and_then(Run::seconds_left).filter(|&seconds| seconds > 1) {
        buttons.push(html! { <p class="note" data-testid="estimate">{ say!(lang, "在这台设备上约需 {0}。", "About {0} on this device.", duration(lang, seconds)) }</p> });
    }
    let wrong = rows.iter().find(|row| explore.value(row.0).is_none());
    let state = match (wrong, run) {
        (Some((field, _, label)), _) => {
            let (least, most) = field.limits();
            error(
                error_id,
                &say!(
                    lang,
                    "“{0}”要填 {1} 到 {2} 的整数。",
                    "“{0}” takes a whole number from {1} to {2}.",
                    label,
                    least,
                    Grouped(most)
                ),
            )
        }
        _ if explore.job(part).is_none() && explore.value(Field::Linked(Whole::Seed)).is_some() => error(
            error_id,
            if part == Part::Sample {
                say!(lang, "一副牌至少要有两张。", "A deck needs at least two cards.")
            } else {
                say!(lang, "最少的手数不能大于最多的手数。", "The fewest turns cannot be more than the most.")
            },
        ),
        (_, Some(run)) => state(lang, run, error_id),
        _ => Html::default(),
    };
    let result = run.map(|run| chart::view(page, run)).unwrap_or_default();
    all(vec![div("numbers", rows.iter().map(field).collect()), extra, div("row", buttons), state, result])
}

fn state(lang: Lang, run: &Run, error_id: &'static str) -> Html {
    let text = match run.status {
        Status::Running => {
            let left =
                run.seconds_left().map(|seconds| say!(lang, "还要约 {0}", "About {0} left", duration(lang, seconds)));
            let label = say!(lang, "正在计算…", "Working…");
            return all(vec![
                progress(label, run.merged, run.job.slices(run.rules)),
                note(left.as_deref().unwrap_or(label)),
            ]);
        }
        Status::Failed(failure) => {
            let message = match failure {
                Failure::Start => say!(
                    lang,
                    "后台计算没能启动，所以没有结果。请检查网络后再试一次。",
                    "The workers could not start, so there is no result. Check the network and try again."
                ),
                Failure::Stale => say!(
                    lang,
                    "页面和后台程序的版本不一致，所以没有结果。请刷新页面。",
                    "The page and its workers are of different versions, so there is no result. Reload the page."
                ),
                Failure::Crash => say!(
                    lang,
                    "后台计算中途出错，所以没有结果。请再试一次。",
                    "A worker failed part-way, so there is no result. Try again."
                ),
            };
            return error(error_id, message);
        }
        Status::Stopped => say!(lang, "已停止，没有算完。", "Stopped before the end.").into(),
        Status::Done if run.elapsed < 10_000.0 => {
            say!(lang, "算完了，用时 {0} 毫秒。", "Done in {0} ms.", Grouped(run.elapsed as u32))
        }
        Status::Done => say!(lang, "算完了，用时 {0}。", "Done in {0}.", duration(lang, run.elapsed as u32 / 1000)),
    };
    html! { <p class="note" role="alert">{ text }</p> }
}
