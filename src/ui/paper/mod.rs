//! Play on paper: a handout, or a worksheet with its key.

mod print_panel;
mod printed_part;
mod printout;
mod turn_table;

pub use print_panel::PrintPanel;
pub use printout::Printout;
