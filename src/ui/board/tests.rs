use std::rc::Rc;
use std::time::Duration;

use super::layout::{Layout, Touch};
use super::moment::{Light, Moment, Mood, Phase};
use super::narration::of_step;
use super::plan::AnimationPlan;
use super::spot::Spot;
use crate::game::{Deal, Pile, Player, Rules};
use crate::keyed::Keyed;
use crate::language::Lang;
use crate::notation::{Faces, Link};
use crate::ui::state::{Motion, Notebook, ProgramSettings, Scene, State};

fn scene(query: &str) -> Rc<Scene> {
    let mut scene = Scene::of(&State::new(query, Lang::En, Notebook::default(), ProgramSettings::default()).game);
    scene.motion = Motion::Step;
    Rc::new(scene)
}

/// What `look` sees from the start of a step to its end, without repeats.
fn film<T: PartialEq>(before: &str, after: &str, look: impl Fn(Moment) -> T) -> Vec<T> {
    let plan = AnimationPlan::between(&scene(before), &scene(after)).unwrap();
    let times = (0..=plan.length.as_millis() as u64).step_by(10).map(Duration::from_millis);
    let mut frames: Vec<T> = times.map(|time| look(Moment::during(&plan, time))).collect();
    frames.dedup();
    frames
}

fn index(spot: Spot) -> usize {
    let Spot::In { index, .. } = spot else { panic!("held") };
    index
}

#[test]
fn labels_change_as_each_card_leaves_or_lands() {
    let counts = |pile: Pile| film("?turn=25", "?turn=26", |moment| moment.count(pile));
    assert_eq!(counts(Pile::Table), [3, 4, 3, 2, 1, 0]);
    assert_eq!(counts(Pile::B), [1, 2, 3, 4, 5]);
    let lamps = film("?turn=25", "?turn=26", |moment| Faces::Numbers.join(moment.book().ranks(), ""));
    assert_eq!(lamps, ["456", "45", "5", ""]);
}

#[test]
fn nothing_tells_of_a_capture_before_the_card_lands() {
    let equal = scene("?turn=25").frame.position.table[0];
    let signs = film("?turn=25", "?turn=26", |moment| {
        let hooked = moment.hooked().map(|(player, spot)| (player, index(spot)));
        (moment.phase, moment.mood(Player::B), moment.light(equal), hooked)
    });
    let landed = |hooked| (Phase::Landed, Mood::Glad, Some(Light::Pair), hooked);
    assert_eq!(signs, [(Phase::Playing, Mood::Keen, None, None), landed(Some((Player::B, 0))), landed(None)]);
}

#[test]
fn the_top_stays_with_its_card_when_the_deepest_leaves_first() {
    let deal = "?a=1,3,5&b=2,1,4&pickup=bottom";
    let tops = film(&format!("{deal}&turn=3"), &format!("{deal}&turn=4"), |moment| moment.last(Pile::Table).map(index));
    assert_eq!(tops, [Some(2), Some(3), None]);
}

#[test]
fn every_step_ends_on_its_scene_and_no_card_passes_through_a_wall() {
    let layout = Layout::new(348.0, 336.0, Touch::None, 12);
    for rules in Rules::all() {
        let query = Link::new(Deal::textbook().into(), rules).query();
        let steps =
            (0..9).flat_map(|turn| [((turn, 0), (turn + 1, 0)), ((turn, 1), (turn, 2)), ((turn, 1), (turn + 1, 0))]);
        for (from, to) in steps {
            let [before, after] = [from, to].map(|(turn, step)| scene(&format!("{query}&turn={turn}&step={step}")));
            let Some(plan) = AnimationPlan::between(&before, &after) else { continue };
            let [end, rest] = [Moment::during(&plan, plan.length), Moment::still(&after)];
            for pile in Pile::all() {
                assert_eq!((end.count(pile), end.last(pile)), (rest.count(pile), rest.last(pile)));
            }
            for stops in plan.moves.iter().flat_map(|card_move| card_move.stops.windows(2)) {
                for pair in layout.path(stops[0].1, stops[1].1).windows(2) {
                    let crosses = (pair[0].x < layout.well.right()) != (pair[1].x < layout.well.right());
                    assert!(!crosses || pair.iter().all(|place| place.bottom() <= layout.well.y));
                }
            }
        }
    }
}

#[test]
fn the_first_capture_of_the_textbook_deal_shows_its_reversal() {
    let caught = of_step(&scene("?turn=5"), Lang::En).cards;
    let suits = Vec::from_iter(caught.into_iter().map(|card| scene("").suits.of(card).key()));
    assert_eq!(suits, ["spades", "hearts"]);
}

#[test]
fn the_sentence_says_last_in_first_out_only_where_that_is_so() {
    let says = |query: &str| of_step(&scene(query), Lang::En).plain(Faces::Numbers);
    assert_eq!(says("?turn=26"), "A catch! 5 6 4 5 pop (last in, first out), and join B’s tail.");
    assert!(!says("?a=1,3,5&b=2,1,4&pickup=bottom&turn=4").contains("last in"));
}
