//! The board and its transport, which Play and Learn share.

mod board;
mod book_lamps;
mod card_view;
mod choreography;
mod flights;
mod hand;
mod lane;
mod narration;
mod stack;
mod stage;
mod step_button;
mod step_options;
mod timeline;
mod transport;

pub use narration::{narrate, narrate_turn};
pub use stage::Stage;
