//! The board and its transport, which Play and Learn share.

mod board;
mod book_lamps;
mod card_view;
mod choreography;
mod flights;
mod grid;
mod guides;
mod hand;
mod lane;
mod moment;
mod narration;
mod size_chart;
mod stack;
mod stage;
mod step_button;
mod step_buttons;
mod step_options;
#[cfg(test)]
mod tests;
mod timeline;
mod transport;

pub use board::Board;
pub use narration::narrate;
pub use stage::Stage;
