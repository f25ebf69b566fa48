mod diagnosis;
mod listings;
mod traces;
