//! The Play view. Check borrows its panel of rules.

mod comparison;
mod copy_turns;
mod embed;
mod outcome_panel;
mod play_view;
mod rules_panel;
mod shorten;
mod turn_field;
mod turn_list;
mod turns;
mod viewport;

pub use embed::Embed;
pub use play_view::PlayView;
pub use rules_panel::{RulesPanel, in_brief};
