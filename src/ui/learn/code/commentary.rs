//! What each line of the listings has just done.

use crate::game::Rank;
use crate::language::{Lang, say};
use crate::lesson::{CodeStep, Line, Memory};

pub fn comment_on(step: CodeStep, memory: &Memory, lang: Lang) -> String {
    let value = step.rank.value();
    let card = memory.card.map_or(0, Rank::value);
    let taken = memory.taken.map_or(0, Rank::value);
    let player = memory.winner.unwrap_or(memory.mover);
    let queue = &memory.queues[player];
    match step.line {
        Line::Read => {
            say!(lang, "读出 {player} 队首的牌：{card}。", "read the card at the head of {player}’s queue: {card}.")
        }
        Line::Advance | Line::NextHead => {
            say!(lang, "`head` 后移一格，这张牌就*出队*了。", "`head` moves on, which *dequeues* the card.")
        }
        Line::Test if memory.card.is_some_and(|rank| memory.book.has(rank)) => say!(
            lang,
            "`book[{card}]` 是 1：桌上有 {card}，要收牌。",
            "`book[{card}]` is 1: the table has a {card}, so this captures."
        ),
        Line::Test => say!(
            lang,
            "`book[{card}]` 是 0：桌上没有 {card}。",
            "`book[{card}]` is 0: there is no {card} on the table."
        ),
        Line::Raise => say!(lang, "`top` 加一，指向新的栈顶。", "`top` rises to the next free slot."),
        Line::Push => say!(lang, "{card} *入栈*。", "*push* the {card}."),
        Line::Flag => say!(lang, "记下桌上有 {card}。", "note that a {card} is on the table."),
        Line::Keep => {
            say!(
                lang,
                "打出的 {card} 不必入栈，直接写到队尾。",
                "the played {card} skips the stack and is written at the tail."
            )
        }
        Line::GrowKept | Line::GrowStored => {
            say!(lang, "`tail` 后移一格，这张牌就*入队*了。", "`tail` moves on, which *enqueues* the card.")
        }
        Line::Pop => say!(lang, "读出栈顶的牌：{taken}。", "read the top of the stack: {taken}."),
        Line::Lower => say!(lang, "`top` 减一，这张牌就*出栈*了。", "`top` falls, which *pops* the card."),
        Line::Unflag => say!(lang, "记下桌上没有 {taken} 了。", "note that the {taken} has left the table."),
        Line::Store => say!(lang, "把 {taken} 写到队尾。", "write the {taken} at the tail."),
        Line::Until if card == taken => {
            say!(lang, "收到了那张相同的牌，循环结束。", "that was the equal card, so the loop ends.")
        }
        Line::Until => say!(lang, "还不是那张相同的牌，继续收。", "that was not the equal card, so go round again."),
        Line::Empty if queue.head == queue.tail => say!(
            lang,
            "`head` 等于 `tail`：{player} 的队列空了，{player} 输。",
            "`head` equals `tail`: {player}’s queue is empty, so {player} loses."
        ),
        Line::Empty => {
            say!(lang, "`head` 不等于 `tail`：队列里还有牌。", "`head` is not `tail`: the queue still has cards.")
        }
        Line::Pass => say!(lang, "结束，换 {player} 出牌。", "the turn passes to {player}."),
        Line::Ended => say!(
            lang,
            "{player} 的确没牌了，可以输出结果。",
            "{player} is out of cards, so there is a result to print."
        ),
        Line::PrintUndecided => say!(lang, "输出“未分胜负”。", "print that it is undecided."),
        Line::Winner => say!(lang, "赢家是另一个人：{player}。", "the winner is the other player: {player}."),
        Line::PrintWinner => say!(lang, "输出赢家。", "print the winner."),
        Line::AnyLeft if queue.head == queue.tail => {
            say!(lang, "队列空了，手牌输出完毕。", "the queue is empty: the hand is printed.")
        }
        Line::AnyLeft => say!(lang, "{player} 的队列里还有牌。", "{player}’s queue still has cards."),
        Line::PrintHead => say!(lang, "输出队首的 {value}。", "print the {value} at the head."),
        Line::PrintCaption => say!(lang, "换一行，接着输出桌面。", "start a line for the table."),
        Line::NextIndex if memory.index > Some(memory.top) => {
            say!(lang, "`i` 超过了 `top`，循环结束。", "`i` is past `top`, so the loop ends.")
        }
        Line::NextIndex => say!(lang, "`i` 从栈底走向栈顶。", "`i` goes from the bottom of the stack to its top."),
        Line::PrintCell => say!(lang, "输出 `stack[i]`：{value}。", "print `stack[i]`: {value}."),
        Line::PrintEnd => say!(lang, "换行，程序结束。", "end the line. The program is done."),
    }
}
