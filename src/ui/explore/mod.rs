//! The Explore view: the exact census, sampling and the finder, all run in workers.

mod deal_card;
mod explore_view;
mod finds;
mod histogram;
mod job_form;
mod run_status;
mod shares;
mod statistics;

pub use explore_view::ExploreView;
