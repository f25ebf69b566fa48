//! The form in which hands are typed and rules are chosen.

mod deal_form;
mod examples;
mod hand_field;
mod rules_picker;
mod undealt_notice;

pub use deal_form::DealForm;
pub use rules_picker::{PresetMenu, SwitchMenus};
pub use undealt_notice::UndealtNotice;
