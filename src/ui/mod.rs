//! The Yew components and the words they show.
//!
//! Components read one [`state::State`] and send it verbs. A part with no life of its own is a plain function that
//! returns `Html`, since every component type adds to the download.

mod address;
mod app;
mod browser;
mod copy;
mod explore;
mod form;
mod header;
mod icon;
mod keys;
mod learn;
mod markup;
mod page;
mod play;
mod rules;
mod share;
mod state;

/// Replaces the static greeting of `index.html` with the app.
pub(crate) fn start() {
    let root = browser::document().get_element_by_id("app").expect("index.html has #app");
    yew::Renderer::<app::App>::with_root(root).render();
}
