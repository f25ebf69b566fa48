//! Small components that recur across the views.

mod alert;
mod chips;
mod choice;
mod copy_block;
mod copy_button;
mod copy_field;
mod icon;
mod legend;
mod menu;
mod number_field;
mod panel;
mod prose;
mod qr_code;
mod switch;
mod tabs;
mod waiting;

pub use alert::Alert;
pub use chips::Chips;
pub use choice::Choice;
pub use copy_block::CopyBlock;
pub use copy_button::CopyButton;
pub use copy_field::CopyField;
pub use icon::{Glyph, Icon};
pub use legend::Legend;
pub use menu::Menu;
pub use number_field::NumberField;
pub use panel::Panel;
pub use prose::{Prose, rich};
pub use qr_code::QrCode;
pub use switch::Switch;
pub use tabs::Tabs;
pub use waiting::Waiting;
