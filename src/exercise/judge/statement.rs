//! The problem statement, in Markdown. Its limits are read from the cases themselves.

use itertools::Itertools;

use crate::exercise::hazard::SLOTS;
use crate::exercise::{Exercise, GameStats};
use crate::game::{BATCH_LIMIT, Deal, Ending, History, Outcome, Player, Rules};
use crate::language::{Grouped, Lang, say};
use crate::notation::turn_table::{Column, rows};
use crate::notation::{Answer, Named, rules_in_words};

pub(super) fn title(rules: Rules, lang: Lang) -> String {
    say!(lang, "小猫钓鱼（{}）", "Cat Fishing ({})", rules.name(lang))
}

/// The first of `deals` is the worked sample. Hydro and HUSTOJ know it by its named fences.
pub(super) fn statement(exercise: Exercise, deals: &[Deal], names_fences: bool, lang: Lang) -> String {
    let sample = &deals[0];
    let endings = deals.iter().map(|deal| Ending::of(deal, exercise.rules, BATCH_LIMIT)).collect_vec();
    let has_draw = endings.iter().any(|ending| ending.outcome == Outcome::Draw);
    let cards = hand_sizes(deals, lang);
    let block = |fence: &str, text: String| format!("```{}\n{text}```", if names_fences { fence } else { "text" });
    let sections = [
        (say!(lang, "题目描述", "Description"), description(exercise, lang)),
        (say!(lang, "输入格式", "Input"), input(exercise.answer(), &cards, lang)),
        (say!(lang, "输出格式", "Output"), output(exercise.answer(), has_draw, lang)),
        (say!(lang, "样例输入", "Sample input"), block("input1", exercise.input.write(sample))),
        (say!(lang, "样例输出", "Sample output"), block("output1", exercise.print(sample, &endings[0]))),
        (say!(lang, "样例解释", "The sample, turn by turn"), worked(exercise, sample, lang)),
        (say!(lang, "数据范围", "Limits"), limits(exercise, deals, &endings, lang)),
    ];
    let body = sections.iter().map(|(heading, text)| format!("## {heading}\n\n{text}\n")).join("\n");
    format!("# {}\n\n{body}", title(exercise.rules, lang))
}

fn description(exercise: Exercise, lang: Lang) -> String {
    let task = say!(
        lang,
        "A 和 B 玩纸牌游戏“小猫钓鱼”，开始时桌上没有牌。给出两人的手牌，求游戏的结果。",
        "A and B play the card game Cat Fishing, starting with an empty table. Given their hands, find how the game ends."
    );
    let rules = rules_in_words(exercise.rules, lang).map(|rule| format!("- {}", rule.replace('*', "**")));
    format!("{task}\n\n{}", rules.join("\n"))
}

/// `6`, or `6 to 26`.
fn hand_sizes(deals: &[Deal], lang: Lang) -> String {
    let sizes = deals.iter().map(|deal| deal.hand(Player::A).len());
    let (least, most) = sizes.minmax().into_option().unwrap_or_default();
    if least == most { least.to_string() } else { say!(lang, "{least} 到 {most}", "{least} to {most}") }
}

fn input(form: Answer, cards: &str, lang: Lang) -> String {
    match form {
        Answer::Classic | Answer::Plain => say!(
            lang,
            "两行，每行 {cards} 个整数，用空格隔开。第一行是 A 的手牌，第二行是 B 的手牌，都从队首写到队尾。",
            "Two lines of {cards} integers, separated by spaces: A’s hand and then B’s, each from head to tail."
        ),
        Answer::Lanqiao => say!(
            lang,
            "两行，每行 {cards} 个字符，中间没有空格。第一行是 A 的手牌，第二行是 B 的手牌，都从队首写到队尾。点数 1 到 13 依次写作 `A23456789XJQK`。",
            "Two lines of {cards} characters, with no spaces: A’s hand and then B’s, each from head to tail. The ranks 1 to 13 are written `A23456789XJQK`."
        ),
        Answer::Huawei => say!(
            lang,
            "一行，是用逗号隔开的两对方括号，先 A 后 B。每对方括号里有 {cards} 个整数，用逗号隔开，从队首写到队尾。",
            "One line with two lists in square brackets, A’s and then B’s, and a comma between them. Each has {cards} integers, separated by commas, from head to tail."
        ),
    }
}

fn output(form: Answer, has_draw: bool, lang: Lang) -> String {
    let with_draw = |lines: String, draw: String| if has_draw { format!("{lines}\n\n{draw}") } else { lines };
    match form {
        Answer::Classic => with_draw(
            say!(
                lang,
                "三行，用 UTF-8 编码。冒号是全角的 `：`，每张牌后面跟一个空格。\n\n\
                1. `A胜利` 或 `B胜利`。\n\
                2. `A的手牌：` 或 `B的手牌：`，后面是胜者的手牌，从队首到队尾。\n\
                3. `桌上的牌：`，后面是桌上的牌，从栈底到栈顶。桌上没有牌时，冒号后面什么也不写。",
                "Three lines, in UTF-8. The colon is the full-width `：`, and a space follows every card.\n\n\
                1. `A胜利` if A wins, or `B胜利` if B does.\n\
                2. `A的手牌：` or `B的手牌：`, and then the winner’s hand from head to tail.\n\
                3. `桌上的牌：`, and then the table from bottom to top. Nothing follows the colon if the table is empty."
            ),
            say!(
                lang,
                "平局时输出四行：`平局`、`A的手牌：`、`B的手牌：`，最后是上面的第 3 行。",
                "For a draw, print four lines: `平局`, `A的手牌：`, `B的手牌：`, and then line 3 above."
            ),
        ),
        Answer::Plain => with_draw(
            say!(
                lang,
                "三行。牌和牌之间用一个空格隔开，行末没有空格。\n\n\
                1. 胜者，`A` 或 `B`。\n\
                2. 胜者的手牌，从队首到队尾。\n\
                3. 桌上的牌，从栈底到栈顶。桌上没有牌时，这一行是空行。",
                "Three lines, with one space between cards and none at the end of a line.\n\n\
                1. The winner, `A` or `B`.\n\
                2. The winner’s hand from head to tail.\n\
                3. The table from bottom to top. The line is empty if the table is."
            ),
            say!(lang, "平局时第 1 行是 `draw`，第 2 行是空行。", "For a draw, line 1 is `draw` and line 2 is empty."),
        ),
        Answer::Lanqiao => say!(
            lang,
            "一行，是胜者的手牌，从队首到队尾，写法和输入相同。如果游戏永远不会结束，输出 `-1`。",
            "One line with the winner’s hand from head to tail, written like the input. If the game never ends, print `-1`."
        ),
        Answer::Huawei => say!(
            lang,
            "一个整数：胜者队首的牌。平局时输出栈顶的牌；如果桌上也没有牌，输出 `0`。",
            "One integer: the card at the head of the winner’s hand. For a draw, print the table’s top card, or `0` if the table is empty."
        ),
    }
}

fn worked(exercise: Exercise, deal: &Deal, lang: Lang) -> String {
    let faces = exercise.answer().faces();
    let history = History::of(deal, exercise.rules, BATCH_LIMIT);
    let mut table = vec![Column::ALL.map(|column| column.name(lang)), Column::ALL.map(|_| "---".into())];
    for row in rows(&history, 0, history.turns()) {
        table.push(Column::ALL.map(|column| row.cell(column, faces, lang)));
    }
    let table = table.iter().map(|cells| format!("| {} |", cells.join(" | "))).join("\n");
    say!(
        lang,
        "出一张牌算一手。每一行的后三列是这一手之后的局面。\n\n{table}",
        "A turn plays one card. The last three columns of a row are the piles after that turn.\n\n{table}"
    )
}

fn limits(Exercise { rules, ranks, .. }: Exercise, deals: &[Deal], endings: &[Ending], lang: Lang) -> String {
    let cards = hand_sizes(deals, lang);
    let low = ranks.low();
    let high = ranks.high();
    let turns = lang.turns(endings.iter().map(|ending| ending.turns).max().unwrap_or(0));
    let ended = deals.iter().map(|deal| GameStats::of(deal, rules, BATCH_LIMIT)).filter(|game| game.outcome.is_some());
    let slots = Grouped(ended.map(|game| game.most_slots()).max().unwrap_or(0).next_multiple_of(SLOTS));
    let limits = [
        say!(
            lang,
            "每人开始时有 {cards} 张牌，点数是 {low} 到 {high}，可以重复。",
            "Each player starts with {cards} cards, of ranks {low} to {high}, which may repeat."
        ),
        if endings.iter().all(|ending| ending.outcome.is_over()) {
            say!(lang, "每局游戏都在 {turns}以内结束。", "Every game ends within {turns}.")
        } else {
            say!(
                lang,
                "过了 {turns}还没有结束的游戏，永远不会结束。",
                "A game that does not end within {turns} never ends."
            )
        },
        say!(
            lang,
            "在会结束的一局里，每人的队列总共入队不超过 {slots} 次（包括开始时的手牌）。",
            "In a game that ends, at most {slots} cards join each queue in all, the dealt ones included."
        ),
    ];
    limits.map(|limit| format!("- {limit}")).join("\n")
}
