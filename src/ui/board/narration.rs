//! What a turn or an operation did, in the terms of queues and stacks. Sentences carry `*strong*` marks.

use crate::game::{Card, Match, Next, Operation, Outcome, Pickup, Rules, Turn};
use crate::language::{Grouped, Lang, say};
use crate::notation::Faces;
use crate::ui::state::Scene;

pub fn narrate(scene: &Scene, faces: Faces, predicting: bool, lang: Lang) -> String {
    let Some(turn) = &scene.turn else { return narrate_start(predicting, lang) };
    let mut sentences = Vec::new();
    match scene.operation() {
        Some(operation) => {
            sentences.push(narrate_operation(operation, turn, scene.rules, faces, lang));
            if scene.is_at_rest() && turn.captures() {
                sentences.push(say!(
                    lang,
                    "这一手共收走 *{}*。",
                    "That completes the capture of *{}*.",
                    faces.cards(&turn.captured)
                ));
                sentences.extend(narrate_reversal(turn, scene.rules, faces, lang));
            }
        }
        None => sentences.push(narrate_turn(turn, scene.rules, faces, lang)),
    }
    sentences.extend(scene.outcome.map(|outcome| narrate_ending(outcome, lang)));
    lang.sentences(sentences)
}

fn narrate_start(predicting: bool, lang: Lang) -> String {
    let advice = if predicting {
        say!(lang, "先在下面猜一猜。", "Make your guess below.")
    } else {
        say!(lang, "点 ▶，或点 A 的第一张牌。", "Press ▶, or tap A’s first card.")
    };
    say!(
        lang,
        "手牌是*队列*：先来的牌先出，*先进先出*。桌面是*栈*：后放的牌先拿，*后进先出*。{advice}",
        "A hand is a *queue*: first in, first out. The table is a *stack*: last in, first out. {advice}"
    )
}

fn narrate_ending(outcome: Outcome, lang: Lang) -> String {
    match outcome {
        Outcome::Won(winner) => {
            let loser = winner.other();
            say!(lang, "{loser} 没牌了，*{winner} 获胜*！", "{loser} is out of cards: *{winner} wins*!")
        }
        Outcome::Draw => say!(lang, "两人都没牌了，*平局*。", "Both are out of cards: *a draw*."),
        Outcome::Endless { start, .. } => {
            let start = Grouped(start);
            say!(lang, "局面和第 {start} 手一样：*永不结束*。", "This is turn {start} again: it *never ends*.")
        }
        Outcome::Undecided => say!(lang, "到了手数上限，*未分胜负*。", "The turn limit: *undecided*."),
    }
}

fn narrate_turn(turn: &Turn, rules: Rules, faces: Faces, lang: Lang) -> String {
    let player = turn.player;
    let card = faces.of(turn.card.rank());
    if !turn.captures() {
        return say!(
            lang,
            "{player} 队首的 *{card}* 出队、入栈，桌上没有相同的牌。",
            "{player} dequeues *{card}* and pushes it onto the stack. No match."
        );
    }
    let cause = match turn.equal {
        Some(_) => say!(
            lang,
            "{player} 打出 *{card}*，桌上已有 {card}，收牌：",
            "{player} plays *{card}*. The table has one, so"
        ),
        None => say!(lang, "{player} 打出 *{card}*，通吃桌面：", "{player} plays *{card}*, a jack, which sweeps:"),
    };
    let cards = faces.cards(&turn.captured);
    let effect = match (rules.pickup, turn.equal.map(|_| rules.matching)) {
        (_, Some(Match::Pair)) => {
            say!(lang, "只有 *{cards}* 离开栈，排到队尾。", "just *{cards}* leave the stack for the tail.")
        }
        (Pickup::Bottom, _) => {
            say!(
                lang,
                "*{cards}* 从下往上离开栈，排到队尾。",
                "*{cards}* go from the stack to the tail, deepest first."
            )
        }
        (Pickup::Top, Some(Match::Leave)) => {
            say!(lang, "原来那张留下，*{cards}* 排到队尾。", "it stays, and the stack pops *{cards}* onto the tail.")
        }
        (Pickup::Top, Some(Match::Take) | None) => {
            say!(lang, "*{cards}* 依次出栈，排到队尾。", "*{cards}* pop off the stack onto the tail.")
        }
    };
    let again = (rules.next == Next::Again).then(|| say!(lang, "{player} 接着出。", "{player} moves again."));
    lang.sentences([cause, effect].into_iter().chain(narrate_reversal(turn, rules, faces, lang)).chain(again))
}

fn narrate_reversal(turn: &Turn, rules: Rules, faces: Faces, lang: Lang) -> Option<String> {
    let laid = faces.join(turn.captured.iter().rev().map(|card| card.rank()), " ");
    (rules.pickup == Pickup::Top && turn.order_shows()).then(|| {
        say!(lang, "放下时是 {laid}，顺序倒过来了：*后进先出*。", "That is {laid} *reversed*: last in, first out.")
    })
}

fn narrate_operation(operation: Operation, turn: &Turn, rules: Rules, faces: Faces, lang: Lang) -> String {
    let player = turn.player;
    let face = |card: Card| faces.of(card.rank());
    let off_the_top = rules.pickup == Pickup::Top && (rules.matching != Match::Pair || turn.equal.is_none());
    match operation {
        Operation::Dequeue(card) => {
            say!(
                lang,
                "*出队*：{player} 从队首取出 *{}*。",
                "*Dequeue*: {player} takes *{}* from the head of the queue.",
                face(card)
            )
        }
        Operation::Push(card) => {
            say!(lang, "*入栈*：*{}* 放到栈顶。", "*Push*: *{}* goes on top of the stack.", face(card))
        }
        Operation::Match if turn.equal.is_none() => {
            say!(lang, "*通吃*：J 收走桌上所有的牌。", "*Sweep*: a jack captures the whole table.")
        }
        Operation::Match => say!(
            lang,
            "*配对*：桌上已有一张 *{}*，{player} 开始收牌。",
            "*Match*: there is already a *{}* on the table, so {player} captures.",
            face(turn.card)
        ),
        Operation::Pop(card) if off_the_top => {
            say!(lang, "*出栈*：从栈顶取下 *{}*。", "*Pop*: *{}* comes off the top of the stack.", face(card))
        }
        Operation::Pop(card) => {
            say!(lang, "*取牌*：从栈里取出 *{}*。", "*Take*: *{}* comes out of the stack.", face(card))
        }
        Operation::Enqueue(card) => {
            say!(
                lang,
                "*入队*：*{}* 排到 {player} 的队尾。",
                "*Enqueue*: *{}* joins the tail of {player}’s queue.",
                face(card)
            )
        }
    }
}
