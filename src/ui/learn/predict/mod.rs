//! Predict: the learner calls each turn before it is played.

mod feedback;
mod final_score;
mod predict_panel;

pub use predict_panel::PredictPanel;
