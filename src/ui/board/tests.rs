use std::rc::Rc;
use std::time::Duration;

use super::choreography::Choreography;
use super::moment::{Moment, Role};
use super::narration::narrate;
use crate::game::{Pile, Player, Rules};
use crate::keyed::Keyed;
use crate::language::Lang;
use crate::notation::Faces;
use crate::ui::state::{Motion, Notebook, ProgramSettings, Scene, State};

fn scene(query: &str) -> Rc<Scene> {
    let mut scene = Scene::of(&State::new(query, Lang::En, Notebook::default(), ProgramSettings::default()).game);
    scene.motion = Motion::Step;
    Rc::new(scene)
}

/// What `look` sees from the start of a step to its end, without repeats.
fn film<T: PartialEq>(before: &str, after: &str, look: impl Fn(Moment) -> T) -> Vec<T> {
    let choreography = Choreography::between(&scene(before), &scene(after)).unwrap();
    let times = (0..=choreography.length.as_millis() as u64).step_by(10).map(Duration::from_millis);
    let mut frames: Vec<T> = times.map(|time| look(Moment::Moving(&choreography, time))).collect();
    frames.dedup();
    frames
}

#[test]
fn labels_change_as_each_card_leaves_or_lands() {
    let counts = |pile: Pile| film("?turn=25", "?turn=26", |moment| moment.extent(pile).count);
    assert_eq!(counts(Pile::Table), [3, 4, 3, 2, 1, 0]);
    assert_eq!(counts(Pile::B), [2, 1, 2, 3, 4, 5]);
    let lamps = film("?turn=25", "?turn=26", |moment| Faces::Numbers.join(moment.book().ranks(), ""));
    assert_eq!(lamps, ["456", "45", "5", ""]);
    let roles = film("?turn=25", "?turn=26", |moment| Player::BOTH.map(|player| moment.role(player)));
    assert_eq!(roles, [[None, Some(Role::Playing)]]);
}

#[test]
fn a_card_takes_a_colour_when_it_lands() {
    let after = scene("?turn=26");
    let colours =
        |moment: Moment| String::from_iter(moment.shown(&after, Pile::B).iter().map(|shown| &shown.colour.key()[..1]));
    assert_eq!(film("?turn=25", "?turn=26", colours), ["bbttt", "btttt", "bbttt", "bbbtt", "bbbbt", "bbbbb"]);
}

#[test]
fn the_ends_stay_with_their_cards_when_the_deepest_leaves_first() {
    let deal = "?a=1,3,5&b=2,1,4&pickup=bottom";
    let places = film(&format!("{deal}&turn=3"), &format!("{deal}&turn=4"), |moment| moment.extent(Pile::Table).places);
    assert_eq!(places, [0..3, 0..4, 1..4, 2..4, 3..4, 0..0]);
}

#[test]
fn every_step_ends_on_its_scene_under_all_rules() {
    for rules in Rules::all() {
        let query = crate::notation::Link::new(crate::game::Deal::textbook().into(), rules).query();
        for (from, to) in
            (0..9).flat_map(|turn| [((turn, 0), (turn + 1, 0)), ((turn, 1), (turn, 2)), ((turn, 1), (turn + 1, 0))])
        {
            let [before, after] = [from, to].map(|(turn, step)| scene(&format!("{query}&turn={turn}&step={step}")));
            let Some(choreography) = Choreography::between(&before, &after) else { continue };
            let [end, rest] = [Moment::Moving(&choreography, choreography.length), Moment::Still(&after)];
            for pile in Pile::all() {
                assert_eq!((end.extent(pile), end.shown(&after, pile)), (rest.extent(pile), rest.shown(&after, pile)));
            }
        }
    }
}

#[test]
fn the_sentence_speaks_of_a_reversal_only_where_one_shows() {
    let says = |query: &str| narrate(&scene(query), Faces::Numbers, false, Lang::En);
    assert!(says("?turn=26").ends_with("That is 5 4 6 5 *reversed*: last in, first out."));
    assert!(!says("?turn=6").contains("reversed"));
    assert!(!says("?a=1,3,5&b=2,1,4&pickup=bottom&turn=4").contains("reversed"));
}

#[test]
fn predict_does_not_advise_playing_past_its_question() {
    let advises_playing = |predicting| narrate(&scene(""), Faces::Numbers, predicting, Lang::En).contains('▶');
    assert_eq!([false, true].map(advises_playing), [true, false]);
}
