//! What surrounds every view: the header, the footer, the sheets and notices.

mod footer;
mod header;
mod keys_sheet;
mod link_notice;
mod share_sheet;
mod sheet_frame;

pub use footer::Footer;
pub use header::Header;
pub use keys_sheet::KeysSheet;
pub use link_notice::LinkNotice;
pub use share_sheet::ShareSheet;
