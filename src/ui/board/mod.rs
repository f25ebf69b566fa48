//! The board and its transport, which Play and Learn share.

mod announcer;
mod board_view;
mod caption;
mod card_view;
mod cat;
mod chips;
mod flights;
mod layout;
mod moment;
mod narration;
mod notes;
mod plan;
mod present_button;
mod queue;
mod rods;
mod spot;
mod stack;
mod stage;
mod step_buttons;
#[cfg(test)]
mod tests;
mod timeline;
mod transport;
mod venue;

pub use announcer::use_announcer;
pub use board_view::Board;
pub use card_view::small_card;
pub use cat::CheeringCat;
pub use chips::Chips;
pub use present_button::PresentButton;
pub use stage::Stage;
pub use venue::Venue;
