use itertools::Itertools;

use super::*;
use crate::exercise::{Faulty, Mistake, Mistakes, Ranks};
use crate::game::{BATCH_LIMIT, History, Match, Outcome, Pile, Player, Position, Preset, Rank, Rules, Turn};
use crate::notation::InputForm;
use crate::notation::numbers::dealt;

/// A turn, and the position in which it is played.
struct Step {
    before: Position,
    turn: Turn,
}

/// Whether the game shows the skill, worked out without [`GameStats`]. The last four have their own tests.
fn shows(skill: Skill, history: &History) -> bool {
    let turns = history.turns_after(0, history.turns()).into_iter().zip(0..);
    let steps: Vec<Step> = turns.map(|(turn, played)| Step { before: history.position(played), turn }).collect();
    let captures = || steps.iter().filter(|step| step.turn.captures());
    let outcome = history.ending.outcome;
    let plays = |value: u8| steps.iter().any(|step| step.turn.card.rank().value() == value);
    let led_by = |player| outcome == Outcome::Won(player) && !captures().any(|step| step.turn.player != player);
    let run = |player: Player| {
        let hand = history.ending.last.cards(player.into());
        let is_run = |Step { before, turn }: &Step| {
            turn.captured.len() >= 4
                && turn.equal != before.table.first().copied()
                && hand.windows(turn.captured.len()).contains(&&turn.captured[..])
        };
        led_by(player) && plays(9) && captures().any(is_run)
    };
    let pair = captures().any(|step| step.turn.equal == step.before.table.last().copied());
    let captures_and_later_turns =
        || steps.iter().map(|step| &step.turn).array_combinations().filter(|[earlier, _]| earlier.captures());
    let rank_again = captures_and_later_turns().any(|[capture, later]| {
        capture.captured.iter().any(|&card| !capture.pairs(card) && card.rank() == later.card.rank())
    });
    let slots = |player: Player| {
        let taken = steps.iter().filter(|step| step.turn.player == player).map(|step| step.turn.captured.len());
        history.position(0).hands[player].len() + taken.sum::<usize>()
    };
    match skill {
        Skill::BRun => run(Player::B),
        Skill::ARun => run(Player::A),
        Skill::BPair => led_by(Player::B) && pair,
        Skill::APair => led_by(Player::A) && pair,
        Skill::BRankAgain => led_by(Player::B) && rank_again,
        Skill::ARankAgain => led_by(Player::A) && rank_again,
        Skill::LastCard => captures().any(|step| step.before.hands[step.turn.player].len() == 1),
        Skill::FullTable => captures().any(|Step { before, turn }| {
            before.values(Pile::Table).into_iter().sorted().eq(1..=9) && turn.equal == Some(before.table[0])
        }),
        Skill::SecondLap => {
            Player::BOTH.into_iter().all(|player| captures().any(|step| step.turn.player == player))
                && captures_and_later_turns().any(|[capture, later]| capture.captured.contains(&later.card))
        }
        Skill::FaceCards => (10..=13).all(plays) && captures().any(|step| step.turn.card.rank().value() > 9),
        Skill::Sweep => captures().any(|step| step.turn.card.rank() == Rank::JACK && step.before.table.len() > 1),
        Skill::Draw => outcome == Outcome::Draw,
        Skill::Long => Player::BOTH.into_iter().all(|player| (101..1000).contains(&slots(player))),
        Skill::Endless => matches!(outcome, Outcome::Endless { .. }),
        Skill::Wrap | Skill::IdleJack | Skill::Marathon | Skill::Winner => true,
    }
}

fn check(rules: Rules, cards: usize) -> Vec<Skill> {
    let exercise = Exercise { cards, input: InputForm::Lines, ..Exercise::new(rules) };
    let rungs = exercise.ladder();
    for Rung { skill, deal, turns } in &rungs {
        let history = History::of(deal, rules, BATCH_LIMIT);
        let context = format!("{skill:?} on {:?} under {rules:?}", dealt(deal));
        assert!(shows(*skill, &history), "{context}");
        assert_eq!(history.turns(), *turns, "{context}");
        assert_eq!(history.ending.outcome.is_over(), *skill != Skill::Endless, "{context}");
        assert_eq!(Player::BOTH.map(|player| deal.hand(player).len()), [cards; 2], "{context}");
        let may_be_high = matches!(skill, Skill::FaceCards | Skill::Sweep | Skill::Draw | Skill::IdleJack);
        assert!(deal.ranks().all(|rank| exercise.ranks.contains(rank)), "{context}");
        assert!(may_be_high || !deal.has_high_cards(), "{context}");
    }
    rungs.iter().map(|rung| rung.skill).dedup().collect()
}

/// The short skills, and the long game, that these rules call for and that have no rung.
fn missing(rules: Rules, cards: usize) -> Vec<Skill> {
    let found = check(rules, cards);
    Skill::all()
        .filter(|skill| {
            *skill as u8 <= Skill::Endless as u8 && skill.belongs_to(Exercise::new(rules)) && !found.contains(skill)
        })
        .collect()
}

/// Under `match=pair` nothing is taken from between a pair. A draw needs a rank for every card.
fn is_ruled_out(skill: Skill, rules: Rules) -> bool {
    skill == Skill::Draw && Exercise::new(rules).ranks == Ranks::TEXTBOOK
        || rules.matching == Match::Pair
            && matches!(skill, Skill::BRun | Skill::ARun | Skill::BRankAgain | Skill::ARankAgain)
}

#[test]
fn every_rung_shows_its_skill_under_every_preset() {
    for rules in Preset::all().map(Preset::rules) {
        for cards in [1, 2, 3, 5] {
            check(rules, cards);
        }
        for cards in [13, 26] {
            // So many cards cannot all lie on the table, as they do in a draw.
            let is_excused = |&skill: &Skill| skill == Skill::Draw || is_ruled_out(skill, rules);
            assert!(missing(rules, cards).iter().all(is_excused), "{rules:?} with {cards} cards");
        }
    }
}

#[test]
fn six_cards_have_every_short_rung_under_all_rules() {
    for rules in Rules::all() {
        let lacking =
            missing(rules, 6).into_iter().filter(|&skill| skill != Skill::Long && !is_ruled_out(skill, rules));
        assert_eq!(lacking.collect_vec(), [], "{rules:?}");
    }
}

#[test]
fn presets_add_their_own_rungs() {
    let last = |preset: Preset| check(preset.rules(), 6).into_iter().skip(9).map(Skill::key).collect_vec();
    assert_eq!(last(Preset::Classic), ["long", "wrap", "winner"]);
    assert_eq!(last(Preset::Lanqiao), ["face-cards", "long", "endless", "wrap", "winner"]);
    assert_eq!(last(Preset::Huawei), ["face-cards", "sweep", "draw", "long", "idle-jack", "winner"]);
}

/// The page stores ticks by their deals, so a new deal for a rung would take a learner's tick away.
#[test]
fn the_classic_ladder_keeps_its_deals() {
    let line = |rung: &Rung| format!("{} {} {}", rung.skill.key(), dealt(&rung.deal).iter().join(""), rung.turns);
    assert_eq!(
        Exercise::default().ladder().iter().unique_by(|rung| rung.skill).take(10).map(line).collect_vec(),
        [
            "b-run 951718324169 11",
            "a-run 138693697425 12",
            "b-pair 516922384721 11",
            "a-pair 374159921189 12",
            "b-rank-again 734912851569 11",
            "a-rank-again 584693434712 12",
            "last-card 359691792849 15",
            "full-table 895618327485 11",
            "second-lap 359691792849 15",
            "long 122332124443 287",
        ]
    );
}

#[test]
fn on_the_first_two_rungs_every_listed_mistake_ends_and_prints_its_own_result() {
    let rules = Rules::default();
    for Rung { skill, deal, .. } in &Exercise::default().ladder()[..2] {
        // B plays the last turn of a game that A wins, so a late end cannot show there.
        let hidden = if *skill == Skill::ARun { Mistake::LateEnd.into() } else { Mistakes::empty() };
        let mut results = vec![Faulty::from(rules).run(deal).unwrap()];
        for mistake in (Mistake::in_play() | Mistake::IN_PRINT) - hidden {
            let result = Faulty::new(rules, mistake).run(deal).unwrap();
            assert!(!results.contains(&result), "{mistake:?} on {skill:?}");
            results.push(result);
        }
    }
}

fn further(preset: Preset, skill: Skill) -> Vec<Rung> {
    let rungs = Exercise::new(preset.rules()).ladder();
    rungs.into_iter().filter(|rung| rung.skill == skill).collect()
}

#[test]
fn each_mistake_changes_the_winner_of_some_deal() {
    let rules = Rules::default();
    let rungs = further(Preset::Classic, Skill::Winner);
    // When A runs out, nine ranks on the table leave B three cards, so a late end changes nothing.
    for mistake in Mistake::in_play() - Mistake::LateEnd {
        let winner = |program: Faulty, rung: &Rung| program.run(&rung.deal).ok().map(|printed| printed.winner);
        let is_caught = |rung: &Rung| {
            winner(Faulty::new(rules, mistake), rung).is_some_and(|wrong| Some(wrong) != winner(rules.into(), rung))
        };
        assert!(rungs.iter().any(is_caught), "{mistake:?}");
    }
}

#[test]
fn some_last_hand_lies_across_the_end_of_each_usual_ring() {
    let rungs = further(Preset::Classic, Skill::Wrap);
    let wraps = |rung: &Rung, size: usize| {
        let stats = GameStats::of(&rung.deal, Rules::default(), BATCH_LIMIT);
        let winner = stats.outcome.unwrap().winner().unwrap();
        stats.slots[winner] % size < stats.last.hands[winner].len()
    };
    for size in [12, 13, 15, 20, 30, 50, 52, 54, 60, 64] {
        assert!(rungs.iter().any(|rung| wraps(rung, size)), "{size}");
    }
    // The page asks for the first alone.
    assert!(wraps(&rungs[0], 100), "{rungs:?}");
}
