//! Puts a trial's end into words and frames.

use super::calls::{Call, Grain, Script};
use super::games::{games, showpiece};
use super::trace::{Film, Recorded, arrays_of, queues_of};
use super::trial::{Failure, Trial};
use super::{Mismatch, Step, Verdict, VerdictKind};
use crate::game::{Deal, Pile};
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::lesson::machine::{Cause, Fault, Memory, Program};
use crate::lesson::picture::{Array, Location};

/// The call at `index` is made again, with each line recorded.
pub(super) fn explain_failure(program: &Program, step: Step, script: &Script, index: usize, lang: Lang) -> Verdict {
    let call = &script.calls[index];
    let mut trial = Trial::after(program, step, &script.calls[..index]);
    let before = trial.machine.memory.clone();
    let Recorded { snapshots, result } = trial.record(call);
    let mut arrays = arrays_of(call);
    let mut wrong = Vec::new();
    let mut verdict = match result.expect_err("it failed before") {
        Failure::Stopped(fault) => {
            if let Cause::OutOfBounds { location: Some(location), .. } = fault.cause {
                wrong.push(location);
            }
            stopped(&fault, step, call, lang)
        }
        Failure::Wrong { returned, piles } => {
            arrays.extend(piles.iter().map(|&pile| Array::from(pile)));
            wrong_cards(&trial, script, call, returned, &piles, lang)
        }
    };
    if call.function == Step::Play {
        verdict.deal = Some(script.deal.clone());
        let table = &script.calls[index - 1].after[Pile::Table];
        if let Some((flag, sentence)) =
            trial.machine.locations_read().find_map(|flag| stale_flag(flag, &before, table, lang))
        {
            wrong.push(flag);
            verdict.sentences.push(sentence);
        }
    }
    verdict.sentences.extend(program.remark.map(|remark| remark.message(lang)));
    arrays.extend(wrong.iter().map(|location| location.array()));
    let arrays = Array::ALL.into_iter().filter(|array| arrays.contains(array)).collect();
    let queues = queues_of(program, step, script, false);
    verdict.frames = Film { script, arrays, queues, wrong, lang }.frames(call, snapshots, &trial.machine.memory);
    verdict
}

fn stopped(fault: &Fault, step: Step, call: &Call, lang: Lang) -> Verdict {
    let mut sentences = vec![fault.message(lang)];
    if let Cause::OutOfBounds { index, length, location: Some(Location::Slot(Array::Hand(_), _)), .. } = fault.cause
        && step == Step::Ring
        && index as usize == length
        && call.function == Step::Enqueue
    {
        let cards = lang.cards(call.after[call.pile].len() - 1);
        sentences.push(say!(
            lang,
            "队列里只有 {cards}牌，前面的格子空着，下标却走出了数组。这就是*假溢出*：要改的是让 `tail` 前进的那一行。",
            "The queue holds only {cards} and the first slots are free, yet the index has run off the array. This is a *false overflow* (假溢出): change the line that moves `tail`."
        ));
    }
    Verdict { line: fault.line, ..Verdict::new(VerdictKind::Stopped, fault.headline(lang), sentences) }
}

fn wrong_cards(
    trial: &Trial<'_>,
    script: &Script,
    call: &Call,
    returned: Option<i32>,
    piles: &[Pile],
    lang: Lang,
) -> Verdict {
    let &Call { card, turn: number, .. } = call;
    let code = call.code();
    let headline = match trial.ring_of(call.pile) {
        // Either end of a ring may be at fault.
        Some(_) => say!(lang, "运行到 `{code}` 时，队列不对了。", "The queue is wrong by the call `{code}`."),
        None => say!(lang, "`{code}` 不对。", "`{code}` goes wrong."),
    };
    let mut verdict = Verdict::new(VerdictKind::Wrong, headline, Vec::new());
    if let Some(turn) = script.history.turn(number).filter(|_| call.function == Step::Play) {
        let player = turn.player;
        verdict.headline = say!(lang, "第 {number} 手不对。", "Turn {number} goes wrong.");
        verdict.sentences.push(if turn.captures() {
            say!(
                lang,
                "{player} 出 {card}，应该把 {}牌排到自己的队尾：先是这一张，再从栈顶往下收。",
                "{player} plays {card}, and should take {}. The played card comes first, and then the table’s from the top down.",
                lang.cards(turn.captured.len())
            )
        } else {
            say!(
                lang,
                "{player} 出 {card}，桌上没有 {card}，它应该离开手牌，留在桌上。",
                "{player} plays {card}. There is no {card} on the table, so the card should leave the hand and stay there."
            )
        });
    }
    if let Some(returned) = returned {
        verdict.sentences.push(say!(
            lang,
            "应该返回 {card}，却返回了 {returned}。",
            "It should return {card} but returned {returned}."
        ));
    }
    if returned.is_some() && trial.ring_of(call.pile).is_some() {
        verdict.sentences.push(say!(
            lang,
            "要么 `dequeue` 读错了格子，要么 `enqueue` 当初没把牌放进这个格子。",
            "Either `dequeue` read the wrong slot, or `enqueue` had not put the card in it."
        ));
    }
    for &pile in piles {
        let right = call.after[pile].clone();
        let found = trial.cards(pile).filter(|_| trial.ring_of(pile).is_none());
        // In a turn the cards say enough. The pointers are the subject of the other steps.
        if found.is_none() || call.function != Step::Play {
            verdict.sentences.push(about_pointers(trial, pile, right.len(), lang));
        }
        verdict.mismatches.extend(found.map(|found| Mismatch { pile, right, found }));
    }
    verdict
}

fn about_pointers(trial: &Trial<'_>, pile: Pile, cards: usize, lang: Lang) -> String {
    let Some(player) = pile.owner() else {
        let top = trial.value(Location::Top);
        return say!(
            lang,
            "栈里的牌从 `data[0]` 起，到 `data[top]` 为止，现在 `top` 是 {top}。",
            "The stack’s cards run from `data[0]` to `data[top]`, and `top` is now {top}."
        );
    };
    let name = Array::Hand(player).name();
    let head = trial.value(Location::Head(player));
    let tail = trial.value(Location::Tail(player));
    match trial.ring_of(pile) {
        None => say!(
            lang,
            "`{name}` 的牌从 `head` 起，到 `tail` 的前一格为止，现在 `head` 是 {head}，`tail` 是 {tail}。",
            "The cards of `{name}` run from `head` up to just before `tail`. Now `head` is {head} and `tail` is {tail}."
        ),
        Some(_) if cards == 0 => say!(
            lang,
            "`{name}` 已经没有牌了，`head`（{head}）却不等于 `tail`（{tail}），`is_empty` 看不出它空了。两个下标要用同样的办法绕回去。",
            "`{name}` has no cards left, but `head` ({head}) is not `tail` ({tail}), so `is_empty` cannot tell. In a ring, both must go round in the same way."
        ),
        Some(_) => say!(
            lang,
            "`{name}` 里应该有 {}牌，`head` 和 `tail` 却都是 {head}，`is_empty` 会说它是空的。",
            "`{name}` should hold {}, but `head` and `tail` are both {head}, so `is_empty` calls it empty.",
            lang.cards(cards)
        ),
    }
}

/// For a location that the turn read: the sentence, if it is a flag that disagreed with the table when the turn began.
fn stale_flag(location: Location, before: &Memory, table: &[i32], lang: Lang) -> Option<(Location, String)> {
    let Location::Slot(Array::Book, rank) = location else { return None };
    let flag = before.read(location).unwrap_or(0);
    let sentence = match (table.contains(&rank), flag) {
        (true, 0) => say!(
            lang,
            "这一手开始时，桌上有 {rank}，`book[{rank}]` 却是 0。",
            "When the turn began, the table had a {rank}, yet `book[{rank}]` was 0."
        ),
        (true, _) | (false, 0) => return None,
        (false, _) => say!(
            lang,
            "这一手开始时，桌上没有 {rank}，`book[{rank}]` 却还是 {flag}。",
            "When the turn began, the table had no {rank}, yet `book[{rank}]` was still {flag}."
        ),
    };
    Some((location, sentence))
}

/// With the frames of the function at work.
pub(super) fn show_success(program: &Program, step: Step, needs_our_play: bool, lang: Lang) -> Verdict {
    let count = games(step).len();
    let size = step.queue_size();
    let name = step.key();
    let mut sentences = vec![match step {
        Step::Play => say!(
            lang,
            "{count} 局都打对了。两只猫正在用你的 `play` 打牌。",
            "All {count} games came out right. The cats are playing with your `play`."
        ),
        Step::Ring => say!(
            lang,
            "只用 {size} 个格子，{count} 局都打对了。",
            "With only {size} slots, all {count} games came out right."
        ),
        _ => say!(
            lang,
            "在 {count} 局里，每次调用 `{name}` 都对。",
            "Every call of `{name}` was right in {count} games."
        ),
    }];
    if needs_our_play {
        sentences.push(say!(
            lang,
            "不过你的 `play` 和它配不上，所以程序里换成了我们的 `play`。",
            "Your `play` does not work with it, though, so the program now has ours."
        ));
    }
    let script = match step {
        Step::Play => Script::new(showpiece(), Grain::Turns),
        _ => Script::new(Deal::textbook(), Grain::Operations),
    };
    let is_shown = |call: &Call| {
        step.functions().contains(&call.function) && (step == Step::Play || call.turn == step.example_turn())
    };
    let queues = queues_of(program, step, &script, true);
    let mut trial = Trial::new(program, step);
    let mut frames = Vec::new();
    for call in &script.calls {
        if is_shown(call) {
            let snapshots = trial.record(call).snapshots;
            let film = Film { script: &script, arrays: arrays_of(call), queues, wrong: Vec::new(), lang };
            frames.extend(film.frames(call, snapshots, &trial.machine.memory));
        } else {
            let _ = trial.make(call);
        }
    }
    let deal = (step == Step::Play).then_some(script.deal);
    Verdict {
        frames,
        deal,
        needs_our_play,
        ..Verdict::new(VerdictKind::Right, say!(lang, "对了！", "Right!"), sentences)
    }
}
