//! What the games that a program gets wrong have in common, and those that it gets right lack.

use crate::game::{BATCH_LIMIT, Player, Rules};
use crate::grading::graded_run::GradedRun;
use crate::grading::hazard::LOW_RANKS;
use crate::grading::ladder::{FEW_SLOTS, Skill, Story};
use crate::language::{Lang, say};

/// A program's games, by whether it got them right.
struct Games {
    passed: Vec<Story>,
    failed: Vec<Story>,
}

impl Games {
    fn fail_just_where(&self, holds: impl Fn(&Story) -> bool) -> bool {
        self.failed.iter().all(&holds) && !self.passed.iter().any(&holds)
    }
}

/// What several runs of one program show together.
pub(crate) fn of_runs(runs: &[&GradedRun], rules: Rules, lang: Lang) -> Vec<String> {
    // A game with no end says nothing about a program that fails on it.
    let stories = |right: bool| -> Vec<Story> {
        let stories = runs.iter().filter(|run| run.right == right).map(|run| Story::of(&run.deal, rules, BATCH_LIMIT));
        stories.filter(|story| story.outcome.is_some()).collect()
    };
    let games = Games { passed: stories(true), failed: stories(false) };
    let Games { passed, failed } = &games;
    if passed.is_empty() || failed.is_empty() {
        return Vec::new();
    }
    let mut facts = Vec::new();
    for player in Player::BOTH {
        let other = player.other();
        let fails_every_capture = games.fail_just_where(|story| story.has_capture_by(player))
            && passed.iter().any(|story| story.has_capture_by(other));
        let fails_one_twin = Skill::TWINS.iter().any(|twins| {
            failed.iter().any(|story| twins[player].is_shown_by(story))
                && passed.iter().any(|story| twins[other].is_shown_by(story))
        });
        if fails_every_capture || fails_one_twin && failed.iter().all(|story| story.has_capture_by(player)) {
            facts.push(say!(
                lang,
                "出错的牌局里都有 *{player} 收牌*，只有 {other} 收牌的都对。请对比 A 和 B 的两段代码。",
                "It fails only when *{player} captures*, and is right when only {other} does. Compare your two halves."
            ));
        }
    }
    // A long game has nearly every feature, so its length is the only one that tells.
    if games.fail_just_where(|story| story.most_slots() > FEW_SLOTS) {
        let slots = failed.iter().map(Story::most_slots).min().unwrap_or_default();
        return vec![say!(
            lang,
            "只有*很长的牌局*出错。如果 `tail` 只增不减，一手牌至少要用 {slots} 格：数组够大吗？有没有限制手数？",
            "Only *long games* fail. If `tail` only grows, a hand needs at least {slots} slots: is the array that large, and are the turns limited?"
        )];
    }
    if games.fail_just_where(|story| story.tallest_table >= LOW_RANKS.into()) {
        facts.push(say!(
            lang,
            "只有*桌上摆到九张牌*的牌局出错。栈的数组放得下九张，再加刚打出的一张吗？",
            "Only games with *nine cards on the table* fail. Has the stack room for nine, and for the card just played?"
        ));
    }
    // Most games play a rank again, so one pass and one failure would fit by chance.
    if failed.len() > 1 && games.fail_just_where(|story| story.has_rank_again) {
        facts.push(say!(
            lang,
            "出错的牌局里，都有夹在一对牌中间被收走的点数*再次打出*，对的牌局里都没有。一种可能是出栈时没有清除 `book[]`。",
            "It fails just where a rank taken from between a pair is *played again*. One possibility is that popping a card does not clear `book[]`."
        ));
    }
    facts
}
