//! Decides how the browser's history follows the state. It gives orders and touches no browser, so it is tested natively.
//!
//! Each visit has an entry. An open dialog has one more, on top, so that Back closes it.

use serde::{Deserialize, Serialize};

use super::{Dialog, RequestId};

/// What the browser's history should say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    pub address: String,
    pub dialog: Option<Dialog>,
    pub visit: RequestId,
}

/// What an entry of the browser's history holds beside its address. This is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub dialog: Option<Dialog>,
    /// Whether opening the dialog made this entry, so that closing it should remove it.
    pub made_for_dialog: bool,
    pub scroll: i32,
}

#[derive(Debug, PartialEq, Eq)]
pub enum HistoryChange {
    /// Write [`Address::current`] over the current entry, soon.
    Replace,
    /// Write this over the current entry, and then add [`Address::current`] after it.
    Push(String, Entry),
    Back,
}

pub struct Address {
    /// Where the page is.
    location: Location,
    /// What the current entry should hold.
    entry: Entry,
    /// While the browser steps back out of a dialog's entry, the visit that it will come to.
    leaving_dialog: Option<RequestId>,
}

impl Address {
    pub fn new(location: Location, entry: Entry) -> Self {
        Self { location, entry, leaving_dialog: None }
    }

    /// What the current entry should say; none while the browser is between two.
    pub fn current(&self) -> Option<(&str, Entry)> {
        self.leaving_dialog.is_none().then_some((&self.location.address, self.entry))
    }

    pub fn scrolled(&mut self, scroll: i32) {
        self.entry.scroll = scroll;
    }

    /// The page has moved.
    pub fn follow(&mut self, location: Location) -> Option<HistoryChange> {
        let left = std::mem::replace(&mut self.location, location);
        self.leaving_dialog.is_none().then(|| self.order_after(left))
    }

    fn order_after(&mut self, left: Location) -> HistoryChange {
        let Location { dialog, visit, .. } = self.location;
        let old = self.entry;
        let is_same_visit = visit == left.visit;
        self.entry.dialog = dialog;
        if old.made_for_dialog && dialog.is_none() && is_same_visit {
            self.leaving_dialog = Some(visit);
            HistoryChange::Back
        } else if old.made_for_dialog {
            // A new visit takes the dialog's entry for its own.
            self.entry.made_for_dialog = is_same_visit;
            HistoryChange::Replace
        } else if !is_same_visit || old.dialog.is_none() && dialog.is_some() {
            self.entry.made_for_dialog = is_same_visit;
            HistoryChange::Push(left.address, Entry { dialog: None, ..old })
        } else {
            HistoryChange::Replace
        }
    }

    /// A browser that refuses new entries must not be sent back out of one.
    pub fn push_refused(&mut self) {
        self.entry.made_for_dialog = false;
    }

    /// The browser has moved to another entry. Returns an order if the page asked for that, and none if the user did.
    pub fn arrive(&mut self, address: String, entry: Entry) -> Option<HistoryChange> {
        let scroll = self.entry.scroll;
        self.entry = entry;
        let Some(visit) = self.leaving_dialog.take() else {
            self.location.address = address;
            return None;
        };
        self.entry.scroll = scroll;
        Some(self.order_after(Location { address, dialog: entry.dialog, visit }))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::language::Lang;
    use crate::testing::seeded;
    use crate::ui::state::View;
    use crate::ui::state::{Action, GameAction, Notebook, ProgramSettings, ScreenAction, State};

    /// A page in a tab that has no other history.
    struct Tab {
        state: State,
        address: Address,
        entries: Vec<(String, Entry)>,
        index: usize,
    }

    impl Tab {
        fn new() -> Self {
            let state = State::new("", Lang::En, Notebook::default(), ProgramSettings::default());
            let entries = vec![(state.location().address, Entry::default())];
            Self { address: Address::new(state.location(), Entry::default()), state, entries, index: 0 }
        }

        fn send(&mut self, action: impl Into<Action>) {
            self.state.apply(action.into());
            let order = self.address.follow(self.state.location());
            self.apply(order.unwrap());
        }

        fn apply(&mut self, order: HistoryChange) {
            match order {
                HistoryChange::Back => return self.go(self.index - 1),
                HistoryChange::Replace => {}
                HistoryChange::Push(address, entry) => {
                    self.entries[self.index] = (address, entry);
                    self.index += 1;
                    self.entries.truncate(self.index);
                    self.entries.push(Default::default());
                }
            }
            let (address, entry) = self.address.current().unwrap();
            self.entries[self.index] = (address.into(), entry);
        }

        fn go(&mut self, index: usize) {
            self.index = index;
            let (address, entry) = self.entries[index].clone();
            match self.address.arrive(address.clone(), entry) {
                Some(order) => self.apply(order),
                None => self.send(Action::Open(address, entry.dialog)),
            }
        }
    }

    const SHARE: ScreenAction = ScreenAction::OpenDialog(Dialog::Share);

    #[test]
    fn back_closes_a_dialog_and_keeps_what_was_done_meanwhile() {
        let mut tab = Tab::new();
        tab.send(SHARE);
        tab.send(GameAction::Seek(7));
        tab.go(0);
        assert_eq!((tab.state.screen.dialog, tab.state.game.cursor.turn), (None, 7));
        assert!(tab.entries[0].0.ends_with("turn=7"));
    }

    #[test]
    fn a_dialog_that_is_gone_leaves_no_entry() {
        let mut tab = Tab::new();
        tab.send(SHARE);
        tab.send(ScreenAction::CloseDialog);
        assert_eq!(tab.index, 0);
        tab.send(SHARE);
        tab.send(Action::View(View::Learn));
        tab.go(tab.index - 1);
        assert_eq!((tab.index, tab.state.screen.view, tab.state.screen.dialog), (0, View::Play, None));
    }

    #[test]
    fn a_visit_that_starts_while_a_dialog_closes_gets_its_entry() {
        let mut tab = Tab::new();
        tab.send(SHARE);
        for (action, order) in
            [(ScreenAction::CloseDialog.into(), Some(HistoryChange::Back)), (Action::View(View::Learn), None)]
        {
            tab.state.apply(action);
            assert_eq!(tab.address.follow(tab.state.location()), order);
        }
        tab.go(0);
        assert_eq!((tab.index, tab.entries[1].0.contains("view=learn")), (1, true));
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn the_current_entry_always_says_where_the_page_is(moves in prop::collection::vec(0..10, 1..30)) {
            let mut tab = Tab::new();
            for kind in moves {
                match kind {
                    0 => tab.send(SHARE),
                    1 => tab.send(ScreenAction::OpenDialog(Dialog::Keys)),
                    2 => tab.send(ScreenAction::CloseDialog),
                    3 => tab.send(GameAction::Forward),
                    4 => tab.send(Action::View(View::Learn)),
                    5 => tab.send(Action::Shuffle(tab.index as u32)),
                    9 => tab.send(ScreenAction::OpenDialog(Dialog::FullScreen)),
                    6 | 7 => tab.go(tab.index.saturating_sub(1)),
                    _ => tab.go((tab.index + 1).min(tab.entries.len() - 1)),
                }
                let (address, entry) = tab.entries[tab.index].clone();
                prop_assert_eq!((address, entry.dialog), (tab.state.location().address, tab.state.screen.dialog));
                prop_assert!(tab.entries[..tab.index].iter().all(|(_, entry)| entry.dialog.is_none()));
            }
        }
    }
}
