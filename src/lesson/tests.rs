pub(crate) mod diagnosis;
mod listings;
