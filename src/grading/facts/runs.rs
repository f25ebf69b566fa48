//! What the games that a program gets wrong have in common, and those that it gets right lack.

use crate::exercise::{GameStats, Ranks, Skill};
use crate::game::{BATCH_LIMIT, Player, Rules};
use crate::grading::graded_run::{GradedRun, Judgement};
use crate::language::{Grouped, Lang, say};
use crate::notation::ClaimedOutcome;

/// No limit that a program sets, on its turns or its arrays, is met in a game as short as this.
const FEW_TURNS: u32 = 40;

/// A program's games, by whether it got them right.
struct Games {
    passed: Vec<GameStats>,
    failed: Vec<GameStats>,
}

impl Games {
    fn fail_just_where(&self, holds: impl Fn(&GameStats) -> bool) -> bool {
        self.failed.iter().all(&holds) && !self.passed.iter().any(&holds)
    }
}

/// What several runs of one program show together.
pub(crate) fn of_runs(runs: &[&GradedRun], rules: Rules, lang: Lang) -> Vec<String> {
    // A game with no end says nothing about a program that fails on it.
    let runs = runs.iter().filter(|run| run.expected.is_some() && !matches!(run.judgement, Judgement::Unsure(_)));
    let (right, wrong): (Vec<&GradedRun>, Vec<&GradedRun>) = runs.partition(|run| run.is_right());
    let stories = |runs: &[&GradedRun]| runs.iter().map(|run| GameStats::of(&run.deal, rules, BATCH_LIMIT)).collect();
    let games = Games { passed: stories(&right), failed: stories(&wrong) };
    let Games { passed, failed } = &games;
    if passed.is_empty() || failed.is_empty() {
        return Vec::new();
    }
    // A long game has nearly every feature, so its length is the only one that tells.
    let longest_right = passed.iter().map(|stats| stats.turns).max().unwrap_or_default();
    if games.fail_just_where(|stats| stats.turns > longest_right.max(FEW_TURNS)) {
        return vec![of_long_games(longest_right, failed, &wrong, lang)];
    }
    let mut facts = Vec::new();
    for player in Player::BOTH {
        let other = player.other();
        let fails_every_capture = games.fail_just_where(|stats| stats.has_capture_by(player))
            && passed.iter().any(|stats| stats.has_capture_by(other));
        let fails_one_twin = Skill::TWINS.iter().any(|twins| {
            failed.iter().any(|stats| twins[player].is_shown_by(stats, Ranks::TEXTBOOK))
                && passed.iter().any(|stats| twins[other].is_shown_by(stats, Ranks::TEXTBOOK))
        });
        if fails_every_capture || fails_one_twin && failed.iter().all(|stats| stats.has_capture_by(player)) {
            facts.push(say!(
                lang,
                "出错的牌局里都有 *{player} 收牌*，只有 {other} 收牌的都对。如果两人各有一段代码，请对比一下。",
                "It fails only when *{player} captures*, and is right when only {other} does. If each player has code of their own, compare the two halves."
            ));
        }
    }
    if games.fail_just_where(|stats| stats.tallest_table >= Ranks::TEXTBOOK.count()) {
        facts.push(say!(
            lang,
            "只有*桌上摆到九张牌*的牌局出错。栈的数组放得下九张，再加刚打出的一张吗？",
            "Only games with *nine cards on the table* fail. Has the stack room for nine, and for the card just played?"
        ));
    }
    // Most games play a rank again, so one pass and one failure would fit by chance.
    if failed.len() > 1 && games.fail_just_where(|stats| stats.has_rank_again) {
        facts.push(say!(
            lang,
            "出错的牌局里，都有夹在一对牌中间被收走的点数*再次打出*，对的牌局里都没有。一种可能是出栈时没有清除 `book[]`。",
            "It fails just where a rank taken from between a pair is *played again*. One possibility is that popping a card does not clear `book[]`."
        ));
    }
    facts
}

/// `failed` are the stories of the runs in `wrong`.
fn of_long_games(longest_right: u32, failed: &[GameStats], wrong: &[&GradedRun], lang: Lang) -> String {
    let right = Grouped(longest_right);
    let first = Grouped(failed.iter().map(|stats| stats.turns).min().unwrap_or_default());
    let slots = Grouped(failed.iter().map(GameStats::most_slots).min().unwrap_or_default());
    let gives_up =
        |run: &&GradedRun| matches!(run.claim().said, Some(ClaimedOutcome::NoWinner | ClaimedOutcome::NeverEnds));
    let has_right_table =
        |run: &&GradedRun| run.claim().table.as_ref() == run.expected.as_ref().map(|right| &right.table);
    let cause = if wrong.iter().all(gives_up) {
        say!(lang, "它说这局没有赢家，像是*放弃得太早*了。", "It says that nobody wins, as if it *gives up too soon*.")
    } else if wrong.iter().all(has_right_table) {
        say!(
            lang,
            "桌面是对的。如果用了循环队列，请看看*打印手牌*时下标有没有绕回开头。",
            "The table is right. If a hand is a ring buffer, see that *printing it* wraps round too."
        )
    } else {
        say!(
            lang,
            "如果手牌存在定长的数组里，`tail` 又只增不减，这时就需要 *{slots} 格*。",
            "If a hand is an array whose `tail` only grows, it needs *{slots} slots* there."
        )
    };
    say!(
        lang,
        "只有*长的牌局*出错：{right} 手的牌局还是对的，{first} 手的就不对了。{cause}",
        "Only *long games* fail: one of {right} turns is right, and one of {first} is not. {cause}"
    )
}
