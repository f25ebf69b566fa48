//! The game as a picture: A's cards from the top, B's from the bottom, the table between. It is also the slider.

use std::fmt::Write;

use yew::prelude::*;

use crate::game::{History, Outcome, Player};
use crate::language::{Grouped, say};
use crate::ui::browser;
use crate::ui::page::Page;
use crate::ui::state::Verb;

const POINTS: u32 = 300;
/// The picture's own width, in the units of its paths.
const WIDTH: u64 = 10_000;

/// The outlines of the two hands, worked out once for each game and horizon.
#[derive(Default)]
pub struct Picture {
    drawn_for: Option<(u32, u32)>,
    paths: [AttrValue; 2],
    most: [usize; 2],
}

impl Picture {
    pub fn refresh(&mut self, page: &Page) {
        let Some(history) = &page.history else { return };
        let (until, cards) = (page.horizon(), page.link.typed.deal.size());
        if self.drawn_for.replace((page.game, until)) == Some((page.game, until)) {
            return;
        }
        let sizes = history.sizes(until, POINTS);
        for player in Player::BOTH {
            let (edge, mut y) = (if player == Player::A { 0 } else { cards }, 0);
            let mut path = format!("M0 {edge}");
            for (turn, size) in &sizes {
                y = edge.abs_diff(size[player]);
                let _ = write!(path, "L{} {y}", along(*turn, until));
            }
            let _ = write!(path, "L{WIDTH} {y}V{edge}z");
            self.paths[player as usize] = path.into();
            self.most[player as usize] = sizes.iter().map(|(_, size)| size[player]).max().unwrap_or(0);
        }
    }
}

fn along(turn: u32, until: u32) -> u64 {
    WIDTH * u64::from(turn) / u64::from(until.max(1))
}

pub fn view(page: &Page, history: &History, picture: &Picture) -> Html {
    let (lang, turn, until) = (page.lang, page.link.turn, page.horizon());
    let position = &page.scene.frame.position;
    let [a, b] = Player::BOTH.map(|player| position.hands[player].len());
    let value_text = say!(lang, "第 {0} 手：A {1} 张，B {2} 张", "Turn {0}: A holds {1}, B holds {2}", turn, a, b);
    let description = say!(
        lang,
        "各手之后两人的牌数。图中 A 最多 {0} 张，B 最多 {1} 张。",
        "The hands’ sizes, turn by turn. In the picture A peaks at {0} and B at {1}.",
        picture.most[0],
        picture.most[1]
    );
    let cycle = match history.ending.outcome {
        Outcome::Endless { start, length } if !page.hiding() => html! {
            <div class="cycle" data-testid="cycle" style={format!("left:{}e-2%", along(start, until))}>
                <span>{ say!(lang, "↻ {0} 手一循环", "↻ every {0} turns", Grouped(length)) }</span>
            </div>
        },
        _ => Html::default(),
    };
    // iOS drags a slider by its thumb alone, so a finger is followed here.
    let send = page.send.clone();
    let follow = Callback::from(move |event: PointerEvent| {
        if let Some(slider) = browser::target(&event).filter(|_| event.pointer_type() != "mouse" && event.buttons() > 0)
        {
            let rect = slider.get_bounding_client_rect();
            send.emit(Verb::Seek(
                ((f64::from(event.client_x()) - rect.left()) / rect.width() * f64::from(until) + 0.5) as u32,
            ));
        }
    });
    html! {
        <div class="timeline" style={format!("--cursor:{}e-2%", along(turn, until))}>
            <input type="range" data-testid="timeline" min="0" max={until.to_string()} value={turn.to_string()}
                aria-label={say!(lang, "时间轴", "Timeline")} aria-valuetext={value_text}
                oninput={page.typing(|text| Verb::Seek(text.parse().unwrap_or(0)))}
                onpointerdown={follow.clone()} onpointermove={follow} />
            <svg role="img" aria-label={description} preserveAspectRatio="none"
                viewBox={format!("0 0 {WIDTH} {}", page.link.typed.deal.size())}>
                <path class="a" d={&picture.paths[0]} />
                <path class="b" d={&picture.paths[1]} />
            </svg>
            { cycle }
        </div>
    }
}
