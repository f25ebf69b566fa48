//! How a lane is divided into cells. A lane keeps its height, so a longer pile gets smaller cards.

use std::ops::Range;

use crate::game::Pile;

/// A longer hand shows only its ends. The tail end has room for the largest capture.
const LONGEST_WHOLE: usize = 60;
const FOLDED_HEAD: usize = 14;
const FOLDED_TAIL: usize = 16;
/// The fold between the ends is as wide as this many cards. `styles/board.css` knows it too.
const FOLD_CELLS: usize = 3;

#[derive(Clone, Copy)]
pub struct Grid {
    rows: usize,
    pub columns: usize,
    pub class: &'static str,
}

/// For cards that must be large enough for any finger.
const ROOMY: Grid = Grid { rows: 1, columns: 6, class: "track roomy" };
const GRIDS: [Grid; 7] = [
    Grid { rows: 1, columns: 7, class: "track" },
    Grid { rows: 1, columns: 10, class: "track snug" },
    Grid { rows: 1, columns: 14, class: "track tight" },
    Grid { rows: 2, columns: 12, class: "track rows-2" },
    Grid { rows: 2, columns: 17, class: "track rows-2" },
    Grid { rows: 3, columns: 16, class: "track rows-3" },
    Grid { rows: 3, columns: 21, class: "track rows-3" },
];
/// The table stays on one row.
const FULL_TABLE: Grid = Grid { rows: 1, columns: 17, class: "track tight" };

impl Grid {
    /// Leaves a cell for the dashed slot, and on the table another for a card on its way.
    pub fn of(pile: Pile, count: usize, roomy: bool) -> Self {
        let cells = cells(count);
        let fits = |grid: &Self| match pile {
            Pile::Table => grid.rows == 1 && grid.columns > cells + 1,
            Pile::A | Pile::B => grid.cells() > cells,
        };
        roomy.then_some(ROOMY).into_iter().chain(GRIDS).find(fits).unwrap_or(FULL_TABLE)
    }

    fn cells(self) -> usize {
        self.rows * self.columns
    }

    pub fn style(self) -> String {
        format!("--rows:{};--columns:{}", self.rows, self.columns)
    }

    /// The style that puts something in this cell.
    pub fn place(self, cell: usize) -> String {
        format!("--row:{};--column:{}", cell / self.columns, cell % self.columns)
    }
}

/// The indexes of the cards that a pile of this many leaves out.
pub fn folded(count: usize) -> Range<usize> {
    if count > LONGEST_WHOLE { FOLDED_HEAD..count - FOLDED_TAIL } else { count..count }
}

/// How many cells a pile of this many takes up.
pub fn cells(count: usize) -> usize {
    if count > LONGEST_WHOLE { FOLDED_HEAD + FOLD_CELLS + FOLDED_TAIL } else { count }
}
