mod game;
mod notation;
#[cfg(test)]
mod testing;
