//! What surrounds every view: the header, the footer, the dialogs and notices.

mod dialog_frame;
mod footer;
mod header;
mod keys_dialog;
mod link_notice;
mod offline_copy;
mod share_dialog;

pub use footer::Footer;
pub use header::Header;
pub use keys_dialog::KeysDialog;
pub use link_notice::LinkNotice;
pub use share_dialog::ShareDialog;
