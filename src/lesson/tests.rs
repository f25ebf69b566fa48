pub(super) mod diagnosis;
mod listings;
