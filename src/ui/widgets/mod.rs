//! Small components that take data and callbacks, and know nothing of the game.

mod alert;
mod choice;
mod copy_block;
mod copy_button;
mod copy_field;
mod icon;
mod menu;
mod number_field;
mod panel;
mod prose;
mod qr_code;
mod switch;
mod tabs;
mod waiting;

pub use alert::Alert;
pub use choice::{Choice, choices};
pub use copy_block::CopyBlock;
pub use copy_button::CopyButton;
pub use copy_field::CopyField;
pub use icon::{Glyph, Icon};
pub use menu::Menu;
pub use number_field::NumberField;
pub use panel::Panel;
pub use prose::{Prose, rich};
pub use qr_code::QrCode;
pub use switch::Switch;
pub use tabs::Tabs;
pub use waiting::Waiting;
