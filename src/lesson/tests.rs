mod diagnosis;
mod listings;
mod outputs;
