//! What a turn or an operation did, in the terms of queues and stacks.

use super::spot::folded;
use crate::game::{Card, Match, Next, Operation, Outcome, Pickup, Pile, Rules, Turn};
use crate::language::{Grouped, Lang, say};
use crate::notation::{Faces, Named};
use crate::ui::state::Scene;

/// Stands in a sentence for its cards.
const CARDS: char = '§';

pub struct Sentence {
    /// With `*strong*` marks, and a line end where a narrow caption should break.
    text: String,
    pub cards: Vec<Card>,
}

impl Sentence {
    pub fn around_cards(&self) -> (&str, &str) {
        self.text.split_once(CARDS).unwrap_or((&self.text, ""))
    }

    /// For a screen reader.
    pub fn plain(&self, faces: Faces) -> String {
        self.text.replace(['*', '\n'], "").replace(CARDS, &faces.cards(&self.cards))
    }
}

/// While a played card is in the air.
pub fn of_play(turn: &Turn, lang: Lang) -> Sentence {
    let player = turn.player;
    let text = say!(lang, "{player} 打出*队首*的 {CARDS} …", "{player} plays {CARDS} from the *head*…");
    Sentence { text, cards: vec![turn.card] }
}

/// The turn or the operation that led to this scene.
pub fn of_step(scene: &Scene, lang: Lang) -> Sentence {
    match (&scene.turn, scene.operation()) {
        (None, _) => of_start(lang),
        (Some(turn), Some(operation)) => of_operation(operation, turn, scene.rules, lang),
        (Some(turn), None) if turn.captures() => of_capture(turn, scene.rules, lang),
        (Some(Turn { player, card, .. }), None) => {
            let text = say!(
                lang,
                "{player} 的 {CARDS} *出队*、*入栈*，桌上没有相同的点数。",
                "{player} *dequeues* {CARDS} and *pushes* it. No match."
            );
            Sentence { text, cards: vec![*card] }
        }
    }
}

fn of_start(lang: Lang) -> Sentence {
    let text = say!(
        lang,
        "手牌是*队列*，先进先出；桌面是*栈*，后进先出。\n点 ▶ 开始。",
        "A hand is a *queue*: first in, first out. The table is a *stack*: last in, first out. Press ▶."
    );
    Sentence { text, cards: Vec::new() }
}

/// None unless the scene is the game's last.
pub fn of_ending(scene: &Scene, lang: Lang) -> Option<Sentence> {
    let rules = scene.rules.name(lang);
    let turns = lang.turns(scene.cursor.turn);
    let text = match scene.outcome? {
        Outcome::Won(winner) => say!(
            lang,
            "{} 没牌了，*{winner} 获胜*。\n{rules}，共 {turns}。",
            "{} is out of cards: *{winner} wins*. {rules}, {turns}.",
            winner.other()
        ),
        Outcome::Draw => say!(
            lang,
            "两人都没牌了，*平局*。\n{rules}，共 {turns}。",
            "Both are out of cards: *a draw*. {rules}, {turns}."
        ),
        Outcome::Endless { start, .. } => say!(
            lang,
            "局面和第 {} 手完全相同。\n{rules}，*永不结束*。",
            "This repeats turn {}, so it *never ends*. {rules}.",
            Grouped(start)
        ),
        Outcome::Undecided => {
            say!(lang, "到了上限 {turns}，*未分胜负*。\n{rules}。", "*Undecided* at the limit of {turns}. {rules}.")
        }
    };
    Some(Sentence { text, cards: Vec::new() })
}

fn of_capture(turn: &Turn, rules: Rules, lang: Lang) -> Sentence {
    let player = turn.player;
    let cause = if turn.equal.is_some() {
        say!(lang, "钓到了！", "A catch!")
    } else {
        say!(lang, "J 通吃！", "A jack sweeps!")
    };
    let effect = match (rules.pickup, turn.equal.map(|_| rules.matching)) {
        (_, Some(Match::Pair)) => {
            say!(lang, "只有 {CARDS} 离开栈，排到 {player} 的*队尾*。", "Just {CARDS} go to {player}’s *tail*.")
        }
        (Pickup::Bottom, _) => say!(
            lang,
            "{CARDS} 从下往上离开栈，排到 {player} 的*队尾*。",
            "{CARDS} go to {player}’s *tail*, deepest first."
        ),
        (Pickup::Top, Some(Match::Leave)) => say!(
            lang,
            "相同的那张留下，{CARDS} *出栈*，排到 {player} 的*队尾*。",
            "The equal card stays, and the stack *pops* {CARDS} onto {player}’s *tail*."
        ),
        (Pickup::Top, Some(Match::Take) | None) => say!(
            lang,
            "{CARDS} 依次*出栈*（后进先出），再依次排到 {player} 的*队尾*。",
            "{CARDS} *pop* (last in, first out), and join {player}’s *tail*."
        ),
    };
    let again = (rules.next == Next::Again).then(|| say!(lang, "{player} 接着出。", "{player} moves again."));
    Sentence { text: lang.sentences([cause, effect].into_iter().chain(again)), cards: turn.captured.clone() }
}

fn of_operation(operation: Operation, turn: &Turn, rules: Rules, lang: Lang) -> Sentence {
    let player = turn.player;
    let off_the_top = rules.pickup == Pickup::Top && (rules.matching != Match::Pair || turn.equal.is_none());
    let (card, text) = match operation {
        Operation::Dequeue(card) => (
            card,
            say!(lang, "*出队*：{player} 从队首取出 {CARDS}。", "*Dequeue*: {player} takes {CARDS} from the head."),
        ),
        Operation::Push(card) => {
            (card, say!(lang, "*入栈*：{CARDS} 放到栈顶。", "*Push*: {CARDS} goes on top of the stack."))
        }
        Operation::Match => match turn.equal {
            Some(equal) => (
                equal,
                say!(
                    lang,
                    "*配对*：桌上已有 {CARDS}，{player} 开始收牌。",
                    "*Match*: the table has {CARDS}, so {player} captures."
                ),
            ),
            None => (
                turn.card,
                say!(lang, "*通吃*：{CARDS} 收走桌上所有的牌。", "*Sweep*: {CARDS} captures the whole table."),
            ),
        },
        Operation::Pop(card) if off_the_top => {
            (card, say!(lang, "*出栈*：从栈顶取下 {CARDS}。", "*Pop*: {CARDS} comes off the top of the stack."))
        }
        Operation::Pop(card) => {
            (card, say!(lang, "*取牌*：从栈里取出 {CARDS}。", "*Take*: {CARDS} comes out of the stack."))
        }
        Operation::Enqueue(card) => (
            card,
            say!(
                lang,
                "*入队*：{CARDS} 排到 {player} 的队尾。",
                "*Enqueue*: {CARDS} joins the tail of {player}’s queue."
            ),
        ),
    };
    Sentence { text, cards: vec![card] }
}

/// A pile, for a screen reader. It is `unnamed` until the first lesson has said what a queue and a stack are.
pub fn describe(pile: Pile, cards: &[Card], faces: Faces, unnamed: bool, lang: Lang) -> String {
    let folded = folded(cards.len());
    let cards = match cards {
        [] => say!(lang, "空", "empty"),
        _ if folded.is_empty() => faces.cards(cards),
        _ => format!("{} … {}", faces.cards(&cards[..folded.start]), faces.cards(&cards[folded.end..])),
    };
    match pile.owner() {
        _ if unnamed => say!(lang, "{}，从早到晚：{cards}", "{}, earliest to latest: {cards}", pile.name(lang)),
        Some(player) => say!(lang, "{player} 的队列，从队首到队尾：{cards}", "{player}’s queue, head to tail: {cards}"),
        None => say!(lang, "桌面的栈，从栈底到栈顶：{cards}", "The stack, bottom to top: {cards}"),
    }
}
