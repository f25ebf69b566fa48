use yew::prelude::*;

use super::layout::{Layout, Rect};
use crate::game::Player;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub layout: Layout,
    /// Who is fishing, and the foot of the card on the hook.
    pub catch: Option<(Player, Rect)>,
}

/// The cats' rods and lines.
#[component]
pub fn Rods(&Props { layout, catch }: &Props) -> Html {
    let Layout { text, well, .. } = layout;
    let rod = |player: Player| {
        let Rect { x, y, width: size, .. } = layout.seats[player].cat;
        let paw = point(x + 0.21 * size, y + 0.83 * size);
        let card = catch.filter(|&(angler, _)| angler == player).map(|(_, card)| card);
        let (rod, line) = match card {
            None => {
                let tip = point(x - 0.2 * size, y + 0.2 * size);
                let curl = 0.05 * size;
                let line =
                    format!("M{tip}v{:.1}a{curl:.1} {curl:.1} 0 0 1 {:.1} 0v-{curl:.1}", 0.36 * size, -2.0 * curl);
                (format!("M{paw}L{tip}"), line)
            }
            Some(card) => {
                // The rod bends down towards the pond.
                let tip_y = (y + 0.3 * size).max(well.y - 0.4 * text);
                let tip = point(well.right() + 0.5 * text, tip_y);
                let inside = (card.right() + well.right()) / 2.0;
                let bend = point(inside, tip_y);
                let curl = 0.5 * (inside - card.right()) + 0.04 * card.width;
                let barb = format!("a{curl:.1} {curl:.1} 0 0 1 {:.1} 0", -2.0 * curl);
                let line = format!("M{tip}C{bend} {bend} {}{barb}", point(inside, card.y + 0.3 * card.height));
                (format!("M{paw}Q{} {tip}", point(x, tip_y - 0.3 * size)), line)
            }
        };
        html! {
            <>
                <path d={rod} stroke-width={format!("{:.1}", 1.0 + size / 40.0)} />
                <path class={if card.is_some() { "line cast" } else { "line" }} d={line} pathLength="1" />
            </>
        }
    };
    html! { <svg class="rods" aria-hidden="true">{ for Player::BOTH.map(rod) }</svg> }
}

fn point(x: f64, y: f64) -> String {
    format!("{x:.1} {y:.1}")
}
