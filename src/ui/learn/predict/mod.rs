//! Predict: the learner calls each turn before it is played.

mod feedback;
mod picker;
mod predict_panel;

pub use predict_panel::PredictPanel;
