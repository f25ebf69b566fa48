//! What a turn or an operation did, in the terms of queues and stacks.

use crate::game::{Match, Next, Operation, Outcome, Pickup, Turn};
use crate::language::{Grouped, say};
use crate::notation::Faces;
use crate::ui::browser;
use crate::ui::state::State;

pub fn captured(faces: Faces, turn: &Turn) -> String {
    faces.join(turn.captured.iter().map(|card| card.rank()), " ")
}

pub fn sentence(state: &State) -> String {
    let lang = state.lang;
    let Some(turn) = &state.scene.turn else {
        if state.link.is_predicting() {
            return say!(lang, "牌发好了，A 先出。", "The cards are dealt and A moves first.").into();
        }
        return say!(
            lang,
            "牌发好了，A 先出。点 ▶ 播放，或点 › 一手一手地看。",
            "The cards are dealt and A moves first. Press ▶ to watch, or › for one turn."
        )
        .into();
    };
    if let Some(operation) = state.scene.operation() {
        return step(state, turn, operation);
    }
    let ending = match state.result() {
        None => String::new(),
        Some(Outcome::Won(winner)) => {
            say!(lang, "{0} 没牌了，*{1} 获胜*！", " {0} is out of cards: *{1} wins*!", winner.other(), winner)
        }
        Some(Outcome::Draw) => say!(lang, "两人都没牌了，*平局*。", " Both are out of cards: *a draw*.").into(),
        Some(Outcome::Endless { start, .. }) => {
            say!(lang, "局面和第 {0} 手一样：*永不结束*。", " This is turn {0} again: it *never ends*.", Grouped(start))
        }
        Some(Outcome::Undecided) => say!(lang, "到了手数上限，*未分胜负*。", " The turn limit: *undecided*.").into(),
    };
    whole_turn(state, turn) + &ending
}

pub fn whole_turn(state: &State, turn: &Turn) -> String {
    let (lang, rules, player) = (state.lang, state.link.rules, turn.player);
    let (card, cards) = (state.faces().of(turn.card.rank()), captured(state.faces(), turn));
    if !turn.captures() {
        return say!(
            lang,
            "{0} 队首的 *{1}* 出队、入栈，桌上没有相同的牌。",
            "{0} dequeues *{1}* and pushes it onto the stack. No match.",
            player,
            card
        );
    }
    let cause = match turn.equal {
        Some(_) => {
            say!(lang, "{0} 打出 *{1}*，桌上已有 {1}，收牌：", "{0} plays *{1}*. The table has one, so ", player, card)
        }
        None => say!(lang, "{0} 打出 *{1}*，通吃桌面：", "{0} plays *{1}*, a jack, which sweeps: ", player, card),
    };
    let effect = match (rules.pickup, turn.equal.map(|_| rules.matching)) {
        (_, Some(Match::Pair)) => {
            say!(lang, "只有 *{0}* 离开栈，排到队尾。", "just *{0}* leave the stack for the tail.", cards)
        }
        (Pickup::Bottom, _) => {
            say!(lang, "*{0}* 从下往上离开栈，排到队尾。", "*{0}* go from the stack to the tail, deepest first.", cards)
        }
        (Pickup::Top, Some(Match::Leave)) => {
            say!(lang, "原来那张留下，*{0}* 排到队尾。", "it stays, and the stack pops *{0}* onto the tail.", cards)
        }
        (Pickup::Top, _) => {
            say!(lang, "*{0}* 依次出栈，排到队尾。", "*{0}* pop off the stack onto the tail of the queue.", cards)
        }
    };
    let again = if rules.next == Next::Again {
        say!(lang, "{0} 接着出。", " {0} moves again.", player)
    } else {
        String::new()
    };
    cause + &effect + &again
}

fn step(state: &State, turn: &Turn, operation: Operation) -> String {
    let (lang, player, faces) = (state.lang, turn.player, state.faces());
    let off_the_top =
        state.link.rules.pickup == Pickup::Top && (state.link.rules.matching != Match::Pair || turn.equal.is_none());
    match operation {
        Operation::Dequeue(card) => say!(
            lang,
            "*出队*：{0} 从队首取出 *{1}*。",
            "*Dequeue*: {0} takes *{1}* from the head of the queue.",
            player,
            faces.of(card.rank())
        ),
        Operation::Push(card) => {
            say!(lang, "*入栈*：*{0}* 放到栈顶。", "*Push*: *{0}* goes on top of the stack.", faces.of(card.rank()))
        }
        Operation::Match if turn.equal.is_none() => {
            say!(lang, "*通吃*：J 收走桌上所有的牌。", "*Sweep*: a jack captures the whole table.").into()
        }
        Operation::Match => {
            say!(
                lang,
                "*配对*：桌上已有一张 *{0}*，{1} 开始收牌。",
                "*Match*: there is already a *{0}* on the table, so {1} captures.",
                faces.of(turn.card.rank()),
                player
            )
        }
        Operation::Pop(card) if off_the_top => say!(
            lang,
            "*出栈*：从栈顶取下 *{0}*。",
            "*Pop*: *{0}* comes off the top of the stack.",
            faces.of(card.rank())
        ),
        Operation::Pop(card) => {
            say!(lang, "*取牌*：从栈里取出 *{0}*。", "*Take*: *{0}* comes out of the stack.", faces.of(card.rank()))
        }
        Operation::Enqueue(card) => say!(
            lang,
            "*入队*：*{1}* 排到 {0} 的队尾。",
            "*Enqueue*: *{1}* joins the tail of {0}’s queue.",
            player,
            faces.of(card.rank())
        ),
    }
}

/// Tells a screen reader where the cursor has come to rest.
pub fn announce(state: &State) {
    if let Some(region) = browser::element("announcer") {
        let turn = say!(state.lang, "第 {0} 手。", "Turn {0}. ", state.scene.begun());
        region.set_text_content(Some(&(turn + &sentence(state).replace('*', ""))));
    }
}
