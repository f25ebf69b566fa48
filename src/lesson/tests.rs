mod diagnosis;
mod listings;
