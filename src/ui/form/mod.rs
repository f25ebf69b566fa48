//! The form in which hands are typed and rules are chosen.

mod deal_form;
mod examples;
mod hand_field;
mod rules_picker;

pub use deal_form::{DealForm, UndealtNotice};
pub use rules_picker::{PresetMenu, SwitchMenus};
