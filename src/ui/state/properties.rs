//! What must hold after any actions at all.

use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use super::*;
use crate::game::{Player, Preset};
use crate::keyed::Keyed;
use crate::testing::{any_deal, seeded};

const LINKS: [&str; 7] = [
    "?a=1,2,3&b=3,4,5&rules=clasic",
    "?a=1,2&b=3,4&view=learn&lesson=predict",
    "?a=1,z&b=2",
    "?a=1,1,1&b=2,2,2&turn=3&hide=1",
    "?a=2,4,1&b=3,1,3&turn=4&step=2&view=learn",
    "?a=2,4,1,2,5,6&b=3,1,3,5,6,4&turn=49",
    "?a=K,2&b=3,K&view=explore&games=500",
];
const HANDS: [&str; 7] = ["", "7", "1 2 3 4", "5 6 5 6", "k, q", "1 2\n3 4", "3 z"];

fn opened(query: &str) -> State {
    State::new(query, Lang::En, Notebook::default(), Program::default())
}

fn plain_verbs() -> Vec<Verb> {
    let game = [GameVerb::Back, GameVerb::Forward, GameVerb::TogglePlay, GameVerb::Tick, GameVerb::ToggleSmallSteps];
    let seeks = [0, 3, u32::MAX].map(GameVerb::Seek);
    let sheets = [ScreenVerb::OpenSheet(Sheet::Share), ScreenVerb::CloseSheet, ScreenVerb::DismissDamage];
    let mut verbs = vec![Verb::Submit, Verb::Shuffle(1), Verb::Climb(Deal::textbook()), Verb::Jump(2, None)];
    verbs.extend(game.into_iter().chain(seeks).chain([true, false].map(GameVerb::Hide)).map(Verb::from));
    verbs.extend(sheets.map(Verb::from));
    verbs.extend([DraftVerb::Split, DraftVerb::Revert, DraftVerb::Undo, DraftVerb::Redo].map(Verb::from));
    verbs.extend([CheckVerb::Judge, CheckVerb::ToggleHangs, CheckVerb::Output("B wins".into())].map(Verb::from));
    verbs.extend([CodeVerb::LineBack, CodeVerb::LineForward].map(Verb::from));
    verbs.extend([PredictVerb::Captures, PredictVerb::Answer].map(Verb::from));
    verbs.extend(View::all().map(Verb::View));
    verbs.extend(Lesson::all().map(Verb::Lesson));
    verbs
}

/// What a failure prints, since a verb cannot be.
#[derive(Clone, Debug)]
enum Step {
    Plain(usize),
    Paste(Player, &'static str),
    Deal(Deal),
    Rules(Preset),
    Traverse(&'static str),
}

fn any_step() -> impl Strategy<Value = Step> {
    let text = select([HANDS, LINKS].concat());
    prop_oneof![
        12 => (0..plain_verbs().len()).prop_map(Step::Plain),
        3 => (select(Player::BOTH.to_vec()), text).prop_map(|(player, text)| Step::Paste(player, text)),
        1 => any_deal(4).prop_map(Step::Deal),
        1 => select(Preset::VARIANTS).prop_map(Step::Rules),
        1 => select(LINKS.to_vec()).prop_map(Step::Traverse),
    ]
}

fn verbs_of(step: Step) -> Vec<Verb> {
    match step {
        Step::Plain(index) => vec![plain_verbs().swap_remove(index)],
        Step::Paste(player, text) => {
            vec![DraftVerb::Type(player, text.into()).into(), DraftVerb::Pasted(player).into()]
        }
        Step::Deal(deal) => vec![Verb::Deal(deal.into(), Rules::default())],
        Step::Rules(preset) => vec![Verb::Rules(preset.rules())],
        Step::Traverse(query) => vec![Verb::Open(query.into(), None)],
    }
}

/// The states before and after each verb of these steps.
fn journey(steps: Vec<Step>) -> Vec<(State, Verb, State)> {
    let mut state = opened("");
    let take = |verb: Verb| {
        let before = state.clone();
        state.apply(verb.clone());
        (before, verb, state.clone())
    };
    steps.into_iter().flat_map(verbs_of).map(take).collect()
}

fn any_steps() -> impl Strategy<Value = Vec<Step>> {
    prop::collection::vec(any_step(), 1..40)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_address_reopens_the_same_board(steps in any_steps()) {
        for (_, _, state) in journey(steps) {
            let address = state.location().address;
            prop_assert!(address.starts_with('?'), "{address}");
            let reopened = opened(&address);
            prop_assert_eq!(Scene::of(&reopened.game).frame, Scene::of(&state.game).frame);
            prop_assert_eq!(reopened.link().query(), state.link().query());
            prop_assert!(reopened.game.small_steps || !state.game.small_steps, "{address}");
        }
    }

    #[test]
    fn spoilers_are_hidden_for_a_reason_on_screen_and_no_other(steps in any_steps()) {
        for (_, _, state) in journey(steps) {
            let has_reason = state.link().hide || state.screen.shows_lesson(Lesson::Predict);
            prop_assert!(has_reason || !state.game.hiding());
            prop_assert!(!has_reason || state.game.hiding() || state.game.horizon() == state.game.turns());
            prop_assert!(state.game.cursor.turn <= state.game.horizon());
        }
    }

    #[test]
    fn a_verb_changes_only_what_it_is_about(steps in any_steps()) {
        for (before, verb, after) in journey(steps) {
            if matches!(verb, Verb::Game(GameVerb::Hide(_)) | Verb::Screen(_) | Verb::Draft(_)) {
                prop_assert_eq!(after.game.cursor, before.game.cursor);
            }
            if matches!(verb, Verb::Game(_) | Verb::Screen(_) | Verb::Rules(_) | Verb::View(_) | Verb::Lesson(_)) {
                prop_assert_eq!(&after.draft.texts, &before.draft.texts);
                prop_assert_eq!(&after.check.output, &before.check.output);
            }
        }
    }

    #[test]
    fn back_returns_to_the_last_deal_or_view(steps in any_steps()) {
        let place = |State { game, screen, .. }: &State| {
            (game.typed.clone(), screen.view, (screen.view == View::Learn).then_some(screen.lesson))
        };
        for (before, verb, after) in journey(steps) {
            let adds_entry = after.location().visit != before.location().visit;
            match verb {
                Verb::Open(..) => prop_assert!(!adds_entry),
                Verb::Jump(..) => prop_assert!(adds_entry),
                // It may pass through the view that a link in the form names.
                Verb::Check(_) => prop_assert!(adds_entry || place(&after) == place(&before)),
                _ => prop_assert_eq!(adds_entry, place(&after) != place(&before)),
            }
        }
    }

    #[test]
    fn a_split_is_never_offered_over_two_hands_of_the_users_own(steps in any_steps()) {
        for (_, _, state) in journey(steps) {
            let Some(typed) = state.draft.reading.deal() else { continue };
            let is_own = |player| typed.deal.hand(player) != state.game.typed.deal.hand(player);
            prop_assert!(state.draft.reading.offer.is_none() || !Player::BOTH.into_iter().all(is_own));
        }
    }
}
