//! The Explore view: the finder, the judge's zip, the exact census and sampling, all run in workers.

mod deal_card;
mod explore_view;
mod fields;
mod finds;
mod folded;
mod histogram;
mod job_form;
mod judge_panel;
mod kit;
mod run_status;
mod shares;
mod statistics;

pub use explore_view::ExploreView;
