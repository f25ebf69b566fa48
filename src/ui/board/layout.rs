//! Where everything stands on a board of a given size, in pixels from its top left corner. It touches no browser, so
//! it is tested natively.

use super::spot::{LONGEST_WHOLE, Spot, TAIL_END, folded};
use crate::game::{Both, Player, Rank};

/// A card's height, in widths.
const TALL: f64 = 1.4;
/// The least of a card that shows its rank and suit, in widths: from the left and from the top in a queue, and from
/// the foot in the stack. `styles/cards.css` prints the faces within these.
const LEFT_STRIP: f64 = 0.54;
const TOP_STRIP: f64 = 0.98;
const FOOT_STRIP: f64 = 0.33;
/// More of the foot may show, but the rank keeps to this much.
pub const WIDEST_FOOT: f64 = 0.5;
/// In pixels: the smallest rank that can be read, and the narrowest card that is worth keeping the labels for.
const SMALLEST_RANK: f64 = 10.0;
const FAIR_CARD: f64 = 34.0;
/// Every rank, and the card that matches one of them.
const TALLEST_STACK: usize = Rank::COUNT as usize + 1;
/// A label's height, in sizes of its text.
const LINE: f64 = 1.4;
/// Between two things that must not touch.
const GAP: f64 = 2.0;
/// The least that a finger can hit.
const TARGET: f64 = 44.0;
/// The same for the strip of a card in the stack. It is 24 once its edges are rounded to whole pixels.
const STRIP_TARGET: f64 = 25.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    fn card(x: f64, y: f64, width: f64) -> Self {
        Self { x, y, width, height: width * TALL }
    }

    pub fn right(self) -> f64 {
        self.x + self.width
    }

    pub fn bottom(self) -> f64 {
        self.y + self.height
    }

    /// The font size of the rank on this card, which stands at its left, or else in a strip of this height at its foot.
    pub fn rank_size(self, foot: Option<f64>) -> f64 {
        // A digit is far less tall than its font's size.
        foot.map_or(LEFT_STRIP * self.width, |foot| (1.25 * foot).min(0.48 * self.width))
    }

    /// In whole pixels, which keep the edges sharp.
    pub fn style(self) -> String {
        let [x, y, width, height] = [self.x, self.y, self.width, self.height].map(|length| length.round() as i32);
        format!("left:{x}px;top:{y}px;width:{width}px;height:{height}px")
    }
}

/// What a finger must be able to hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    None,
    Stack,
    /// Every card, and the empty place after each pile.
    CardsAndSlots,
}

/// A player's part of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seat {
    pub cat: Rect,
    pub name: Rect,
    pub lane: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The size of the labels' text.
    pub text: f64,
    /// From the rim to the floor.
    pub well: Rect,
    pub seats: Both<Seat>,
    /// Set where the labels have given their room to the cards.
    pub is_bare: bool,
    /// The width of a card that has all the room that it wants.
    card: f64,
    touch: Touch,
}

/// Equal cards, set out in rows.
struct Grid {
    width: f64,
    columns: usize,
    across: f64,
    down: f64,
    top: f64,
}

impl Layout {
    /// For a deal of this many cards. The cards yield last: where they would be too small, the labels go instead.
    pub fn new(width: f64, height: f64, touch: Touch, cards: usize) -> Self {
        let labelled = Self::labelled(width, height, touch);
        let is_readable = labelled.card >= FAIR_CARD && labelled.smallest_rank(cards) >= SMALLEST_RANK;
        if is_readable || touch == Touch::CardsAndSlots { labelled } else { Self::bare(width, height, touch) }
    }

    /// At any turn of a deal of this many cards.
    fn smallest_rank(&self, cards: usize) -> f64 {
        let in_hand = |count: usize| self.in_queue(Player::A, 0, count).rank_size(None);
        let table = cards.min(TALLEST_STACK);
        let stacked = self.in_stack(0, table);
        let in_stack = stacked.rank_size(Some(self.foot_strip(table) * stacked.width));
        in_hand(cards).min(in_hand(cards.min(LONGEST_WHOLE))).min(in_stack)
    }

    /// The pond, a narrow column for the cats, their letters and the held card, and the lanes.
    fn bare(width: f64, height: f64, touch: Touch) -> Self {
        let text = 12.0;
        let margin = 2.0 * GAP;
        let well = Rect { x: margin, y: GAP, width: (width * 0.15).clamp(48.0, 80.0), height: height - 2.0 * GAP };
        let cat_width = (height * 0.17).min(width * 0.09);
        let cat_x = well.right() + margin;
        let lane_x = cat_x + cat_width + margin;
        let lane_height = (height - 3.0 * GAP) / 2.0;
        let seats = Both::from_fn(|player| {
            let cat_height = cat_width * 1.15;
            let (y, name_y, cat_y) = match player {
                Player::A => (GAP, GAP, GAP + LINE * text),
                Player::B => {
                    (height - GAP - lane_height, height - GAP - LINE * text, height - GAP - LINE * text - cat_height)
                }
            };
            let cat = Rect { x: cat_x, y: cat_y, width: cat_width, height: cat_height };
            let lane = Rect { x: lane_x, y, width: width - margin - lane_x, height: lane_height };
            Seat { cat, name: Rect { y: name_y, height: LINE * text, ..cat }, lane }
        });
        let card = ((lane_height - 4.0 * GAP) / TALL).min(seats[Player::A].lane.width / 4.4).max(1.0);
        Self { text, well, seats, is_bare: true, card, touch }
    }

    fn labelled(width: f64, height: f64, touch: Touch) -> Self {
        // A projector is read from afar, so a wide board has large text even if it is not tall.
        let text = (width / 26.0).min(height / 25.0).max((width / 59.0).min(height / 19.0)).max(12.0);
        // On a wide board each cat sits between the pond and its lane. Otherwise it sits on the lane.
        let is_wide = width >= 520.0 && width > 1.5 * height;
        let margin = text * if is_wide { 1.6 } else { 0.6 };
        let rim = height * 0.135;
        let well_width = (width * 0.215).min(height * 0.33).max(64.0);
        let well = Rect { x: margin, y: rim, width: well_width, height: height - rim - 1.7 * text };

        let cat_width = if is_wide { (width * 0.125).min(height * 0.26) } else { 2.9 * text };
        let cat_x = well.right() + text * 0.9 + cat_width * 0.3;
        let lane_x = if is_wide { cat_x + cat_width + text * 0.6 } else { well.right() + text * 0.9 };
        let lane_width = width - margin - lane_x;
        let above = if is_wide { 1.9 * text } else { cat_width * 1.15 };
        let room = height / 2.0 - above - (LINE + 0.5) * text;
        let card = ((room - text * 0.8) / TALL).min(lane_width / if is_wide { 6.4 } else { 4.4 }).max(1.0);
        let card = if touch == Touch::CardsAndSlots { card.max(TARGET) } else { card };
        let lane_height = room.min(card * TALL * 1.35);

        let seats = Both::from_fn(|player| {
            let band = if player == Player::A { 0.0 } else { height / 2.0 };
            let y = band + 0.3 * text + above + (room - lane_height) / 2.0;
            let lane = Rect { x: lane_x, y, width: lane_width, height: lane_height };
            let cat_height = cat_width * 1.15;
            let feet = if is_wide { y + (lane_height + cat_height) / 2.0 } else { y };
            let cat = Rect { x: cat_x, y: feet - cat_height, width: cat_width, height: cat_height };
            let name_x = if is_wide { lane_x } else { cat.right() + 0.3 * text };
            let name = Rect { x: name_x, y: y - 1.9 * text, width: lane.right() - name_x, height: 1.8 * text };
            Seat { cat, name, lane }
        });
        Self { text, well, seats, is_bare: false, card, touch }
    }

    pub fn place(&self, spot: Spot) -> Rect {
        match spot {
            Spot::In { pile, index, count } => match pile.owner() {
                Some(player) => self.in_queue(player, index, count),
                None => self.in_stack(index, count),
            },
            Spot::Held { .. } if self.is_bare => {
                let Rect { x, width, .. } = self.seats[Player::A].cat;
                Rect::card(x, self.well.y + (self.well.height - width * TALL) / 2.0, width)
            }
            Spot::Held { over } => {
                // It may take the place of the top's name, but not that of the slot.
                let margin = self.text / 2.0;
                let above = self.above_stack(over);
                let clearance = if self.has_slots() { above.y } else { above.bottom() } - margin - GAP;
                self.centred_on_well(margin, self.stack_card(over).min(clearance / TALL))
            }
        }
    }

    /// The places that a card passes on its way. The stack has one opening, so the way into it leads over the rim.
    pub fn path(&self, from: Spot, to: Spot) -> Vec<Rect> {
        let is_in_queue = |spot: Spot| spot.pile().is_some_and(|pile| pile.owner().is_some());
        let over = self.centred_on_well(1.0, (self.well.y - 2.0) / TALL);
        let beside = Rect { x: self.well.right() + 0.3 * over.width, ..over };
        match (is_in_queue(from), is_in_queue(to)) {
            _ if self.is_bare => vec![self.place(from), self.place(to)],
            (true, false) => vec![self.place(from), beside, over, self.place(to)],
            (false, true) => vec![self.place(from), over, beside, self.place(to)],
            _ => vec![self.place(from), self.place(to)],
        }
    }

    /// Whether a hand of this many takes more than one row.
    pub fn wraps(&self, count: usize) -> bool {
        self.grid(count).columns < count
    }

    /// The places of spots in one pile, each with whether a later card of a queue lies on it. This finds a queue's grid
    /// once, where [`Self::place`] would for each card.
    pub fn places(&self, spots: impl Iterator<Item = Spot>) -> impl Iterator<Item = (Rect, bool)> {
        let mut known = None;
        spots.map(move |spot| {
            let Spot::In { pile, index, count } = spot else { return (self.place(spot), false) };
            let Some(player) = pile.owner() else { return (self.place(spot), false) };
            let grid = known.get_or_insert_with(|| self.grid(count));
            let has_next = index + 1 < count && grid.across < grid.width;
            let has_below = index + grid.columns < count && grid.down < grid.width * TALL;
            (self.in_grid(grid, player, index, count), has_next || has_below)
        })
    }

    /// The part of a lane that cards may cover.
    fn inside(&self, player: Player) -> Rect {
        let lane = self.seats[player].lane;
        let pad = if self.is_bare { GAP } else { self.text * 0.4 };
        Rect { x: lane.x + pad, y: lane.y + pad, width: lane.width - 2.0 * pad, height: lane.height - 2.0 * pad }
    }

    fn in_queue(&self, player: Player, index: usize, count: usize) -> Rect {
        self.in_grid(&self.grid(count), player, index, count)
    }

    fn in_grid(
        &self,
        &Grid { width, columns, across, down, top }: &Grid,
        player: Player,
        index: usize,
        count: usize,
    ) -> Rect {
        let folded = folded(count);
        let cell = if index < folded.start { index } else { TAIL_END + index - folded.end };
        let inside = self.inside(player);
        let x = inside.x + (cell % columns) as f64 * across;
        Rect::card(x, inside.y + top + (cell / columns) as f64 * down, width)
    }

    /// The largest cards of which this many fit in a lane with no rank covered.
    fn grid(&self, count: usize) -> Grid {
        let Rect { width: room_across, height: room_down, .. } = self.inside(Player::A);
        let room_across = if self.has_slots() { room_across - TARGET - GAP } else { room_across };
        let spread = |room: f64, size: f64, cards: usize| (size + GAP).min((room - size) / (cards.max(2) - 1) as f64);
        if !folded(count).is_empty() {
            // The two ends have a row each, and a line between them says how many cards are left out.
            let by_width = room_across / (1.0 + LEFT_STRIP * (TAIL_END - 1) as f64);
            let width = by_width.min((room_down - LINE * self.text) / (2.0 * TALL));
            let across = spread(room_across, width, TAIL_END);
            return Grid { width, columns: TAIL_END, across, down: room_down - width * TALL, top: 0.0 };
        }
        let mut width = self.card;
        loop {
            let fitting = |room: f64, size: f64, strip: f64| ((room - size) / (strip * width)) as usize + 1;
            let columns = fitting(room_across, width, LEFT_STRIP);
            let rows = count.div_ceil(columns).max(1);
            if rows <= fitting(room_down, width * TALL, TOP_STRIP) || width < 1.0 {
                let across = spread(room_across, width, columns.min(count));
                let down = spread(room_down, width * TALL, rows);
                let top = (room_down - width * TALL - down * (rows - 1) as f64) / 2.0;
                return Grid { width, columns, across, down, top };
            }
            width *= 0.98;
        }
    }

    /// Where a hand's next card will land, on a board that has slots.
    pub fn after_queue(&self, player: Player, count: usize) -> Rect {
        let last = self.in_queue(player, count.saturating_sub(1), count);
        Rect { x: if count == 0 { last.x } else { last.right() + GAP }, width: TARGET, ..last }
    }

    fn has_slots(&self) -> bool {
        self.touch == Touch::CardsAndSlots
    }

    fn label_height(&self) -> f64 {
        if self.is_bare { 0.0 } else { LINE * self.text }
    }

    /// The height that the stack's cards may take, between the names of its ends.
    fn stack_room(&self) -> f64 {
        let headroom = if self.has_slots() { TARGET + 6.0 - self.well.y } else { self.label_height() };
        self.under_stack().y - GAP - self.well.y - headroom
    }

    fn stack_card(&self, count: usize) -> f64 {
        let by_height = self.stack_room() / (TALL + FOOT_STRIP * count.saturating_sub(1) as f64);
        let by_strips = (self.stack_room() - STRIP_TARGET * count.saturating_sub(1) as f64) / TALL;
        let by_height = if self.touch == Touch::Stack { by_height.min(by_strips.max(STRIP_TARGET)) } else { by_height };
        by_height.min(self.card * 1.08).min(self.well.width * 0.69)
    }

    /// How much shows of each card that lies under another, in widths.
    pub fn foot_strip(&self, count: usize) -> f64 {
        let most = match self.touch {
            Touch::None => WIDEST_FOOT,
            Touch::Stack => WIDEST_FOOT.max(STRIP_TARGET / self.stack_card(count)),
            Touch::CardsAndSlots => 0.85,
        };
        most.min((self.stack_room() / self.stack_card(count) - TALL) / (count.max(2) - 1) as f64)
    }

    fn in_stack(&self, index: usize, count: usize) -> Rect {
        let width = self.stack_card(count);
        let rise = width * (TALL + self.foot_strip(count) * index as f64);
        self.centred_on_well(self.under_stack().y - GAP - rise, width)
    }

    fn centred_on_well(&self, y: f64, width: f64) -> Rect {
        Rect::card(self.well.x + (self.well.width - width) / 2.0, y, width)
    }

    /// The line for the name of the stack's bottom.
    pub fn under_stack(&self) -> Rect {
        let height = self.label_height();
        Rect { y: self.well.bottom() - height - GAP, height, ..self.well }
    }

    /// The line for the name of the top of a stack of this many. On a board with slots it is where the next card lands.
    pub fn above_stack(&self, count: usize) -> Rect {
        self.above(if count == 0 { self.under_stack() } else { self.in_stack(count - 1, count) })
    }

    /// The same, over any card of the stack.
    pub fn above(&self, card: Rect) -> Rect {
        let (width, height) =
            if self.has_slots() { (self.well.width - 8.0, TARGET) } else { (self.well.width, LINE * self.text) };
        let gap = if self.has_slots() { GAP } else { 0.0 };
        Rect { x: self.well.x + (self.well.width - width) / 2.0, y: card.y - height - gap, width, height }
    }

    /// The line under a lane, as far as its last card. It is never too short for the names of both ends.
    pub fn under_queue(&self, player: Player, last: Rect) -> Rect {
        let x = self.inside(player).x;
        let width = (last.right() - x).max(7.6 * self.text);
        Rect { x, y: self.seats[player].lane.bottom() + 0.1 * self.text, width, height: LINE * self.text }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::Pile;
    use crate::testing::seeded;

    const SLACK: f64 = 0.01;

    fn overlap(one: Rect, other: Rect) -> bool {
        let across = one.right().min(other.right()) - one.x.max(other.x);
        let down = one.bottom().min(other.bottom()) - one.y.max(other.y);
        across > SLACK && down > SLACK
    }

    fn holds(outer: Rect, inner: Rect) -> bool {
        let starts = inner.x > outer.x - SLACK && inner.y > outer.y - SLACK;
        starts && inner.right() < outer.right() + SLACK && inner.bottom() < outer.bottom() + SLACK
    }

    fn cards(layout: &Layout, pile: Pile, count: usize) -> Vec<Rect> {
        let drawn = (0..count).filter(|index| !folded(count).contains(index));
        drawn.map(|index| layout.place(Spot::In { pile, index, count })).collect()
    }

    #[test]
    fn a_phone_shows_a_stack_of_15_and_a_hand_of_52_at_a_size_that_can_be_read() {
        let layout = Layout::new(348.0, 336.0, Touch::None, 52);
        assert!(layout.foot_strip(15) * cards(&layout, Pile::Table, 15)[0].width > 12.0);
        assert!(LEFT_STRIP * cards(&layout, Pile::B, 52)[0].width > 12.0);
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn every_rank_can_be_read_and_no_label_is_touched(
            width in prop_oneof![308.0..500.0, 308.0..1920.0], height in prop_oneof![152.0..340.0, 152.0..1080.0],
            hand in 1..70usize, table in 1..=15usize,
        ) {
            let layout = Layout::new(width, height, Touch::None, hand + table);
            let queue = cards(&layout, Pile::B, hand);
            for (index, &card) in queue.iter().enumerate() {
                let corner = Rect { width: LEFT_STRIP * card.width, height: TOP_STRIP * card.width, ..card };
                prop_assert!(holds(layout.seats[Player::B].lane, card));
                prop_assert!(!queue[index + 1..].iter().any(|&later| overlap(corner, later)));
            }
            let stack = cards(&layout, Pile::Table, table);
            prop_assert!(stack.iter().all(|&card| holds(layout.well, card)));
            prop_assert!(stack.windows(2).all(|pair| pair[0].y - pair[1].y > FOOT_STRIP * pair[0].width - SLACK));

            let held = layout.place(Spot::Held { over: table - 1 });
            let foot = layout.foot_strip(table) * stack[0].width;
            let sizes = [queue[0].rank_size(None), stack[0].rank_size(Some(foot)), held.rank_size(Some(held.height))];
            prop_assert!(sizes.iter().all(|size| size.round() >= SMALLEST_RANK), "{sizes:?}");
            prop_assert!(held.y >= 4.0 && !cards(&layout, Pile::Table, table - 1).iter().any(|&card| overlap(held, card)));

            let mut parts = vec![stack[table - 1]];
            for player in Player::BOTH {
                let Seat { cat, name, lane } = layout.seats[player];
                parts.extend([cat, name, lane]);
                parts.extend((!layout.is_bare).then(|| layout.under_queue(player, queue[queue.len() - 1])));
            }
            parts.extend(if layout.is_bare { vec![held] } else { vec![layout.under_stack(), layout.above_stack(table)] });
            for (index, &part) in parts.iter().enumerate() {
                prop_assert!(holds(Rect { x: 0.0, y: 0.0, width, height }, part), "part {index}");
                prop_assert!(!parts[index + 1..].iter().any(|&other| overlap(part, other)), "part {index}");
            }
        }
    }
}
