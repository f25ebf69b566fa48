//! The board and its transport, which Play and Learn share.

mod announcer;
mod board_view;
mod book_lamps;
mod card_view;
mod chips;
mod choreography;
mod flights;
mod grid;
mod guides;
mod hand;
mod lane;
mod legend;
mod moment;
mod narration;
mod size_chart;
mod stack;
mod stage;
mod step_buttons;
mod step_options;
#[cfg(test)]
mod tests;
mod timeline;
mod transport;

pub use announcer::use_announcer;
pub use board_view::Board;
pub use chips::Chips;
pub use legend::Legend;
pub use stage::Stage;
