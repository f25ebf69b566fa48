//! What the quiz says of an answer.

use crate::game::{Pickup, Rules};
use crate::language::{Lang, say};
use crate::lesson::{Accuracy, Exam};
use crate::notation::Faces;
use crate::ui::state::{Answer, Score};

pub fn on_turn(Answer { turn, guess, accuracy, .. }: &Answer, rules: Rules, faces: Faces, lang: Lang) -> String {
    let card = faces.of(turn.card.rank());
    let real = faces.cards(&turn.captured);
    let said = faces.cards(guess);
    match (accuracy, rules.pickup) {
        (Accuracy::Right, _) if turn.captures() => {
            say!(lang, "*✓ 对了！*依次收走 {real}。", "*✓ Right!* It takes {real}.")
        }
        (Accuracy::Right, _) => {
            say!(lang, "*✓ 对了！*这张 {card} 留在桌上。", "*✓ Right!* The {card} stays on the table.")
        }
        (Accuracy::NoCapture, _) => {
            say!(lang, "*✗ 不收牌。*桌上原来没有 {card}。", "*✗ No capture.* The table had no {card}.")
        }
        (Accuracy::MissedCapture, _) => {
            say!(lang, "*✗ 要收牌。*这一手依次收走 {real}。", "*✗ It does capture.* It takes {real}.")
        }
        (Accuracy::WrongCards, _) => {
            say!(
                lang,
                "*✗ 牌不对。*收走的是 {real}，不是 {said}。",
                "*✗ Not those cards.* It takes {real}, not {said}."
            )
        }
        (Accuracy::WrongOrder, Pickup::Top) => say!(
            lang,
            "*✗ 顺序不对。*栈是后进先出：从刚打出的 {card} 起，由上往下一张一张收。",
            "*✗ Not in that order.* A stack is last in, first out: start with the {card} just played, and work down."
        ),
        (Accuracy::WrongOrder, Pickup::Bottom) => say!(
            lang,
            "*✗ 顺序不对。*这种规则由下往上收，刚打出的 {card} 排在最后。",
            "*✗ Not in that order.* These rules work upwards, so the {card} just played goes last."
        ),
    }
}

pub fn on_exam(exam: Exam, is_right: bool, lang: Lang) -> String {
    let mark = if is_right {
        say!(lang, "*✓ 对了！*", "*✓ Right!*")
    } else {
        say!(lang, "*✗ 不对。*", "*✗ Not so.*")
    };
    lang.sentences([mark, exam.key(lang)])
}

pub fn on_score(Score { right, asked }: Score, lang: Lang) -> String {
    match asked - right {
        0 => say!(lang, "全对，真棒！", "Full marks!"),
        1 if right > 0 => say!(lang, "很不错，只错了一题。", "Well done: you missed only one."),
        _ => say!(lang, "再做一遍就熟了。", "Another try will make it clearer."),
    }
}
