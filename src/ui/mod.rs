//! The page: Yew components around one reducer. `docs/code.md` draws the tree.

mod app;
mod board;
mod browser;
mod context;
mod explore;
mod form;
mod hooks;
mod learn;
mod paper;
mod play;
mod shell;
mod state;
mod widgets;

/// Replaces the static greeting of `index.html` with the app.
pub(crate) fn start() {
    let root = gloo_utils::document().get_element_by_id("app").expect("index.html has #app");
    yew::Renderer::<app::App>::with_root(root).render();
}
