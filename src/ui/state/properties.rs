//! What must hold after any actions at all.

use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use super::tests::opened;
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

fn plain_actions() -> Vec<Action> {
    let game =
        [GameAction::Back, GameAction::Forward, GameAction::TogglePlay, GameAction::Tick, GameAction::ToggleSmallSteps];
    let seeks = [0, 3, u32::MAX].map(GameAction::Seek);
    let dialogs = [ScreenAction::OpenDialog(Dialog::Share), ScreenAction::CloseDialog, ScreenAction::DismissLinkErrors];
    let mut actions = vec![Action::Submit, Action::Shuffle(1), Action::Climb(Deal::textbook()), Action::Jump(2, None)];
    actions.extend(game.into_iter().chain(seeks).chain([true, false].map(GameAction::Hide)).map(Action::from));
    actions.extend(dialogs.map(Action::from));
    actions.extend([DraftAction::Split, DraftAction::Revert, DraftAction::Undo, DraftAction::Redo].map(Action::from));
    actions
        .extend([CheckAction::Judge, CheckAction::ToggleHangs, CheckAction::Output("B wins".into())].map(Action::from));
    actions.extend([CodeAction::LineBack, CodeAction::LineForward].map(Action::from));
    actions
        .extend([QuizAction::Tick, QuizAction::Continue, QuizAction::Captures, QuizAction::Answer].map(Action::from));
    actions.extend(View::all().map(Action::View));
    actions.extend(Lesson::all().map(Action::Lesson));
    actions
}

/// What a failure prints, since an action cannot be.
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
        12 => (0..plain_actions().len()).prop_map(Step::Plain),
        3 => (select(Player::BOTH.to_vec()), text).prop_map(|(player, text)| Step::Paste(player, text)),
        1 => any_deal(4).prop_map(Step::Deal),
        1 => select(Preset::VARIANTS).prop_map(Step::Rules),
        1 => select(LINKS.to_vec()).prop_map(Step::Traverse),
    ]
}

fn actions_of(step: Step) -> Vec<Action> {
    match step {
        Step::Plain(index) => vec![plain_actions().swap_remove(index)],
        Step::Paste(player, text) => {
            vec![DraftAction::Type(player, text.into()).into(), DraftAction::Pasted(player).into()]
        }
        Step::Deal(deal) => vec![Action::Deal(deal.into(), Rules::default())],
        Step::Rules(preset) => vec![Action::Rules(preset.rules())],
        Step::Traverse(query) => vec![Action::Open(query.into(), None)],
    }
}

/// The states before and after each action of these steps.
fn journey(steps: Vec<Step>) -> Vec<(State, Action, State)> {
    let mut state = opened("");
    let take = |action: Action| {
        let before = state.clone();
        state.apply(action.clone());
        (before, action, state.clone())
    };
    steps.into_iter().flat_map(actions_of).map(take).collect()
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
            prop_assert_eq!(reopened.route().query(), state.route().query());
            prop_assert!(reopened.game.small_steps || !state.game.small_steps, "{address}");
        }
    }

    #[test]
    fn spoilers_are_hidden_for_a_reason_on_screen_and_no_other(steps in any_steps()) {
        for (_, _, state) in journey(steps) {
            let has_reason = state.route().hide;
            prop_assert!(has_reason || !state.game.hiding());
            prop_assert!(!has_reason || state.game.hiding() || state.game.horizon() == state.game.turns());
            prop_assert!(state.game.cursor.turn <= state.game.horizon());
        }
    }

    #[test]
    fn an_action_changes_only_what_it_is_about(steps in any_steps()) {
        for (before, action, after) in journey(steps) {
            if matches!(action, Action::Game(GameAction::Hide(_)) | Action::Screen(_) | Action::Draft(_)) {
                prop_assert_eq!(after.game.cursor, before.game.cursor);
            }
            if matches!(action, Action::Game(_) | Action::Screen(_) | Action::Rules(_) | Action::View(_) | Action::Lesson(_)) {
                prop_assert_eq!(&after.draft.texts, &before.draft.texts);
                prop_assert_eq!(&after.check.output, &before.check.output);
            }
        }
    }

    #[test]
    fn back_returns_to_the_last_deal_or_view(steps in any_steps()) {
        let place = |State { game, screen, .. }: &State| {
            (game.written.clone(), screen.view, (screen.view == View::Learn).then_some(screen.lesson))
        };
        for (before, action, after) in journey(steps) {
            let adds_entry = after.location().visit != before.location().visit;
            match action {
                Action::Open(..) => prop_assert!(!adds_entry),
                Action::Jump(..) => prop_assert!(adds_entry),
                // It may pass through the view that a link in the form names.
                Action::Check(_) => prop_assert!(adds_entry || place(&after) == place(&before)),
                _ => prop_assert_eq!(adds_entry, place(&after) != place(&before)),
            }
        }
    }

    #[test]
    fn a_split_is_never_offered_over_two_hands_of_the_users_own(steps in any_steps()) {
        for (_, _, state) in journey(steps) {
            let Some(written) = state.draft.parsed.deal() else { continue };
            let is_own = |player| written.deal.hand(player) != state.game.written.deal.hand(player);
            prop_assert!(state.draft.parsed.offer.is_none() || !Player::BOTH.into_iter().all(is_own));
        }
    }
}
