//! The Play view. Predict borrows its panels.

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
pub use outcome_panel::OutcomePanel;
pub use play_view::PlayView;
pub use rules_panel::{RulesPanel, in_brief};
pub use turns::Turns;
