//! Which rows of a long list are in sight. Lengths are counted in rows.

/// Browsers cannot make a box much taller than this, so a longer list scrolls faster than its rows.
const TALLEST: f64 = 100_000.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Viewport {
    pub rows: u32,
    pub in_sight: u32,
}

impl Viewport {
    pub fn height(self) -> f64 {
        f64::from(self.rows).min(TALLEST)
    }

    /// How many rows pass for each row's length that is scrolled.
    fn speed(self) -> f64 {
        if f64::from(self.rows) <= TALLEST { 1.0 } else { self.last_top() / (TALLEST - f64::from(self.in_sight)) }
    }

    fn last_top(self) -> f64 {
        self.rows.saturating_sub(self.in_sight).into()
    }

    /// The rows above the upper edge at this scroll position, and a fraction for one that the edge cuts.
    pub fn top_at(self, scroll: f64) -> f64 {
        (scroll * self.speed()).clamp(0.0, self.last_top())
    }

    pub fn scroll_for(self, top: f64) -> f64 {
        top.min(self.last_top()) / self.speed()
    }

    /// The top that puts this row, counted from 0, in the middle; none if it is wholly in sight from `top`.
    pub fn top_to_show(self, row: u32, top: f64) -> Option<f64> {
        let is_in_sight = f64::from(row) >= top - 0.1 && f64::from(row + 1) <= top + f64::from(self.in_sight) + 0.1;
        (!is_in_sight).then(|| f64::from(row.saturating_sub(self.in_sight / 2)).min(self.last_top()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scroll_bar_reaches_both_ends_of_any_list() {
        for rows in [3, 49, 100_000, 10_000_000] {
            let viewport = Viewport { rows, in_sight: 7 };
            assert_eq!(viewport.top_at(0.0), 0.0);
            assert_eq!(viewport.top_at(viewport.height() - 7.0).round(), f64::from(rows.saturating_sub(7)));
        }
    }

    #[test]
    fn a_row_in_sight_moves_nothing() {
        let viewport = Viewport { rows: 49, in_sight: 7 };
        let tops = [9, 10, 16, 17, 48].map(|row| viewport.top_to_show(row, 10.0));
        assert_eq!(tops, [Some(6.0), None, None, Some(14.0), Some(42.0)]);
    }
}
