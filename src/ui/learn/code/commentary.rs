//! What each line of the listings has just done.

use crate::game::{Ending, Outcome};
use crate::language::{Grouped, Lang, say};
use crate::lesson::{CodeStep, Line, Memory};

pub fn comment_on(step: CodeStep, memory: &Memory, lang: Lang) -> String {
    let card = step.rank.value();
    match step.line {
        Line::CallPlay(player) => say!(
            lang,
            "轮到 {player}，`q` 就是 {player} 的队列。",
            "it is {player}’s turn, so `q` is {player}’s queue."
        ),
        Line::CallDequeue => say!(lang, "要出牌，先调用 `dequeue`。", "to play a card, call `dequeue`."),
        Line::ReadHead => say!(lang, "读出队首的牌：{card}。", "read the card at the head: {card}."),
        Line::MoveHead => {
            say!(lang, "`head` 后移一格，这张牌就*出队*了。", "`head` moves on, which *dequeues* the card.")
        }
        Line::SetCard => {
            say!(lang, "`dequeue` 返回 {card}，这就是要出的牌。", "`dequeue` returns {card}, the card to play.")
        }
        Line::TestBook if memory.book.has(step.rank) => say!(
            lang,
            "`book[{card}]` 是 1：桌上有 {card}，要收牌。",
            "`book[{card}]` is 1: the table has a {card}, so this captures."
        ),
        Line::TestBook => say!(
            lang,
            "`book[{card}]` 是 0：桌上没有 {card}。",
            "`book[{card}]` is 0: there is no {card} on the table."
        ),
        Line::CallPush => say!(lang, "调用 `push`，把 {card} 放到桌上。", "call `push` to lay the {card} down."),
        Line::RaiseTop => say!(lang, "`top` 加一，指向一个空格。", "`top` rises to the next free slot."),
        Line::WriteTop => say!(lang, "把 {card} 写进去，它就*入栈*了。", "write the {card} there, which *pushes* it."),
        Line::Flag => say!(lang, "记下桌上有 {card}。", "note that a {card} is on the table."),
        Line::EnqueueCard => {
            say!(lang, "打出的 {card} 不必入栈，直接入队。", "the played {card} skips the stack: call `enqueue`.")
        }
        Line::WriteTail => say!(lang, "把 {card} 写到队尾。", "write the {card} at the tail."),
        Line::MoveTail => {
            say!(lang, "`tail` 后移一格，这张牌就*入队*了。", "`tail` moves on, which *enqueues* the card.")
        }
        Line::CallPop => say!(lang, "调用 `pop`，从桌上拿一张。", "call `pop` to take a card from the table."),
        Line::ReadTop => say!(lang, "读出栈顶的牌：{card}。", "read the top of the stack: {card}."),
        Line::LowerTop => say!(lang, "`top` 减一，这张牌就*出栈*了。", "`top` falls, which *pops* the card."),
        Line::SetTaken => say!(lang, "`pop` 返回 {card}。", "`pop` returns {card}."),
        Line::Unflag => say!(lang, "记下桌上没有 {card} 了。", "note that the {card} has left the table."),
        Line::EnqueueTaken => {
            say!(lang, "调用 `enqueue`，把 {card} 收进手牌。", "call `enqueue` to add the {card} to the hand.")
        }
        Line::TestTaken if memory.card == memory.taken => {
            say!(lang, "收到了那张相同的牌，循环结束。", "that was the equal card, so the loop ends.")
        }
        Line::TestTaken => {
            say!(lang, "还不是那张相同的牌，继续收。", "that was not the equal card, so go round again.")
        }
        Line::TestEmpty(player) if memory.queues[player].head == memory.queues[player].tail => say!(
            lang,
            "`head` 等于 `tail`：{player} 的队列空了，{player} 输。",
            "`head` equals `tail`: {player}’s queue is empty, so {player} loses."
        ),
        Line::TestEmpty(player) => {
            say!(lang, "`head` 不等于 `tail`：{player} 还有牌。", "`head` is not `tail`: {player} still has cards.")
        }
        Line::CallShow(player) => {
            say!(lang, "{player} 赢了，调用 `show` 输出结果。", "{player} has won, so call `show`.")
        }
        Line::PrintWinner => say!(lang, "输出赢家。", "print the winner."),
        Line::PrintHandCaption => say!(lang, "接着输出赢家的手牌。", "start a line for the hand."),
        Line::PrintHead => say!(lang, "队首的 {card} 出队，输出它。", "dequeue the {card}, and print it."),
        Line::PrintTableCaption => {
            say!(lang, "队列空了，接着从栈底起输出桌面。", "the table comes next, from the bottom up.")
        }
        Line::PrintCell => say!(lang, "输出 `s.data[i]`：{card}。", "print `s.data[i]`: {card}."),
        Line::PrintEnd => say!(lang, "换行，程序结束。", "end the line. The program is done."),
    }
}

/// Why there is no next line, though the program has not ended.
pub fn why_it_stops(ending: &Ending, lang: Lang) -> Option<String> {
    let cause = match ending.outcome {
        Outcome::Endless { start, .. } => say!(
            lang,
            "局面和第 {} 手完全相同，这局*永不结束*，演示到此为止。",
            "This repeats turn {}, so the game *never ends*, and the page stops here.",
            Grouped(start)
        ),
        Outcome::Undecided => say!(lang, "页面最多只算到这一手。", "The page follows no game further than this."),
        Outcome::Won(_) | Outcome::Draw => return None,
    };
    let effect = say!(
        lang,
        "程序会打满 `TURNS` 手，再输出“未分胜负”。",
        "The program plays on to `TURNS`, then says that it is undecided."
    );
    Some(lang.sentences([cause, effect]))
}
