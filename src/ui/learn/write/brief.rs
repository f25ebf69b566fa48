//! What each step asks. This is where `head`, `tail`, `top` and `book` are first explained.

use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::lesson::Step;

pub fn name(step: Step, lang: Lang) -> String {
    match step {
        Step::Ring => say!(lang, "循环队列", "ring"),
        _ => step.key().into(),
    }
}

pub fn title(step: Step, lang: Lang) -> String {
    match step {
        Step::Enqueue => say!(lang, "入队：把 x 排到队尾", "Enqueue: x joins the back"),
        Step::Dequeue => say!(lang, "出队：拿走队首的牌", "Dequeue: the front card leaves"),
        Step::Push => say!(lang, "入栈：把 x 放到栈顶", "Push: x goes on top"),
        Step::Pop => say!(lang, "出栈：拿走栈顶的牌", "Pop: the top card leaves"),
        Step::Play => say!(lang, "出一张牌，点数可能是 0 到 13", "Play one card, of rank 0 to 13"),
        Step::Ring => say!(lang, "循环队列：走到头就绕回 0", "A ring: after the last slot comes 0"),
    }
}

pub fn task(step: Step, lang: Lang) -> String {
    let size = step.queue_size();
    match step {
        Step::Enqueue => say!(
            lang,
            "手牌存在数组 `q->data` 里。`head` 是第一张牌的下标，`tail` 是最后一张后面那个空位的下标。",
            "A hand lies in the array `q->data`. `head` is the index of its first card, and `tail` that of the free slot after its last."
        ),
        Step::Dequeue => say!(
            lang,
            "返回 `head` 指着的牌。不用挪动别的牌：`head` 后移一格，它就不在队列里了。",
            "Return the card at `head`. No other card need move: once `head` has gone on, it is out of the queue."
        ),
        Step::Push => say!(
            lang,
            "桌上的牌存在数组 `st->data` 里。`top` 是最上面那张牌的下标，空栈的 `top` 是 -1。",
            "The table lies in the array `st->data`. `top` is the index of its top card, and is -1 when it is empty."
        ),
        Step::Pop => say!(
            lang,
            "返回 `top` 指着的牌。不用擦掉它：`top` 退一格，它就不在栈里了。",
            "Return the card at `top`. You need not erase it: once `top` has gone back, it is out of the stack."
        ),
        Step::Play => say!(
            lang,
            "从 `q` 出一张牌。桌面 `s` 上没有这个点数，就入栈；如果有，这张牌先入队，再从栈顶一直收到同点数的那张。让 `book[x]` 记着桌上有没有 x。",
            "Play a card from `q`. Push it if the table `s` lacks its rank. Else enqueue it, then the top cards down to the equal one. `book[x]` says if x is on the table."
        ),
        Step::Ring => say!(
            lang,
            "一局只有 12 张牌，现在 `SIZE` 缩小到了 {size}。先直接运行，看看会怎样；再把移动 `tail` 和 `head` 的两行换掉，用 `% SIZE` 绕回去。",
            "A game has only 12 cards, so `SIZE` is now {size}. Run it as it is, and see. Then replace the lines that move `tail` and `head`, using `% SIZE`."
        ),
    }
}
