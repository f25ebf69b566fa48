//! What the first lesson says. It uses neither "queue" nor "stack" until the end.

use crate::game::{Pile, Position};
use crate::language::{Lang, say};
use crate::notation::Faces;
use crate::ui::state::{Move, Prompt, Target};

pub fn question(prompt: Option<Prompt>, lang: Lang) -> String {
    match prompt {
        Some(Prompt::PlayFirst) => say!(
            lang,
            "手里的牌像排队一样，等着被打出去。*A 该先出哪一张？点一下它。*",
            "The cards in a hand wait their turn, like people in a line. *Which does A play first? Touch it.*"
        ),
        Some(Prompt::PlaySecond) => {
            say!(lang, "对，先来的先走。*轮到 B 了，出哪一张？*", "Yes, the earliest goes first. *Which does B play?*")
        }
        Some(Prompt::PlayThird) => {
            say!(
                lang,
                "桌上的牌摞成一摞，2 压着 1。*又轮到 A 了，出哪一张？*",
                "The table’s cards make a pile: the 2 now covers the 1. *Which does A play?*"
            )
        }
        Some(Prompt::LayThird) => say!(
            lang,
            "桌面像一个鱼缸，只有上面开口。*这张 3 放在哪里？*",
            "The table is like a fish tank, open only at the top. *Where does this 3 land?*"
        ),
        Some(Prompt::PlayMatch) => {
            say!(lang, "新来的牌总是在最上面。*轮到 B 了。*", "A new card always goes on top. *B’s turn.*")
        }
        Some(Prompt::TakeFirst) => say!(
            lang,
            "两张 1！B 要把它们和中间的牌一张一张收走。*哪一张最先拿得出来？*",
            "Two 1s! B takes them and all between, one by one. *Which can come out first?*"
        ),
        Some(Prompt::JoinFirst) => say!(
            lang,
            "对，最后放上去的最先拿走。*它排到 B 手里的什么位置？*",
            "Yes, the last one down is the first one up. *Where in B’s hand does it go?*"
        ),
        Some(Prompt::TakeSecond) => {
            say!(
                lang,
                "新来的排在最后。*接着拿桌上的哪一张？*",
                "A newcomer waits at the back. *Which leaves the table next?*"
            )
        }
        Some(Prompt::TakeThird) => say!(
            lang,
            "3 比 2 放得晚，却先回来了。*再下一张呢？*",
            "The 3 went down after the 2, yet is back before it. *And next?*"
        ),
        Some(Prompt::TakeLast) => say!(
            lang,
            "最早放下的那张，要等到最后。*把它也收走。*",
            "The first card down has had to wait longest. *Take it too.*"
        ),
        None => say!(
            lang,
            "*顺序倒过来了！*因为桌上的牌只能从最上面拿。",
            "*They came back reversed!* That is because only the top card can leave the table."
        ),
    }
}

/// Why a touch is not the move.
pub fn reason(wanted: Move, slip: Target, position: &Position, lang: Lang) -> String {
    let player = position.mover;
    let pile = match wanted {
        Move::Play | Move::Join => player.into(),
        Move::Lay | Move::Take => Pile::Table,
    };
    let cards = position.cards(pile);
    let Some(index) = cards.iter().position(|&card| Target::Card(card) == slip) else {
        return match wanted {
            Move::Play => say!(
                lang,
                "现在轮到 {player}，请点 {player} 手里的牌。",
                "It is {player}’s turn, so touch one of {player}’s cards."
            ),
            Move::Lay => say!(
                lang,
                "打出的牌要放到桌上，请点桌面的虚线框。",
                "A played card goes to the table. Touch the dashed place there."
            ),
            Move::Take => say!(lang, "要收的是桌上的牌。", "The cards to take are on the table."),
            Move::Join => say!(
                lang,
                "这是 {player} 收的牌，请点 {player} 那一排的虚线框。",
                "{player} has won this card. Touch the dashed place in {player}’s row."
            ),
        };
    };
    let face = Faces::Numbers.of(cards[index].rank());
    let earlier = Faces::Numbers.cards(&cards[..index]);
    let later = Faces::Numbers.cards(&cards[index + 1..]);
    match wanted {
        Move::Play => say!(
            lang,
            "还没轮到 {face}，前面的 {earlier} 来得更早。",
            "The {face} must wait: {earlier} came before it."
        ),
        Move::Lay => say!(
            lang,
            "不能塞到 {face} 下面，只能放在最上面的虚线框里。",
            "Nothing can slip under the {face}. It can only go on top, in the dashed place."
        ),
        Move::Take => say!(
            lang,
            "这张 {face} 被后来的 {later} 压着，拿不出来。",
            "That {face} is buried under {later}, which came later."
        ),
        Move::Join => say!(
            lang,
            "不能插队：{face} 来得更早。请排在它后面。",
            "No pushing in: the {face} came earlier. Go behind it."
        ),
    }
}

pub struct Definition {
    pub term: String,
    pub rule: String,
    pub example: String,
}

pub fn definitions(lang: Lang) -> [Definition; 2] {
    [
        Definition {
            term: say!(lang, "队列", "Queue"),
            rule: say!(lang, "先进先出", "First in, first out"),
            example: say!(lang, "像手牌：一头进，另一头出", "A hand: in at one end, out at the other"),
        },
        Definition {
            term: say!(lang, "栈", "Stack"),
            rule: say!(lang, "后进先出", "Last in, first out"),
            example: say!(lang, "像桌面：在同一头进出", "The table: in and out at the same end"),
        },
    ]
}
