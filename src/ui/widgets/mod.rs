//! Small components that take data and callbacks, and know nothing of the game.

mod arriving;
mod choice;
mod copy;
mod icon;
mod number_field;
mod panel;
mod prose;
mod qr_code;
mod switch;
mod waiting;

pub use arriving::Arriving;
pub use choice::{Choice, Menu, Tabs, choices};
pub use copy::{CopyBlock, CopyButton, CopyField};
pub use icon::{Glyph, Icon};
pub use number_field::NumberField;
pub use panel::Panel;
pub use prose::{Alert, Prose, rich};
pub use qr_code::QrCode;
pub use switch::Switch;
pub use waiting::Waiting;
