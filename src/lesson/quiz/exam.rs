//! 1 2 3 4 wait to be pushed. Can they be popped in a given order?

use itertools::Itertools;

use crate::game::{Card, Deal, Pile, Player, Position, Rank};
use crate::language::{Lang, say};

/// Those that can be done and those that cannot take turns.
const ORDERS: [[u8; 4]; 6] = [[3, 2, 4, 1], [3, 1, 2, 4], [2, 4, 3, 1], [1, 4, 2, 3], [2, 1, 4, 3], [3, 4, 1, 2]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StackMove {
    Push,
    Pop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exam {
    pub order: [u8; 4],
}

/// Why an order cannot be had: the card that must come out lies under another.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Buried {
    pub wanted: u8,
    pub under: u8,
}

impl Exam {
    /// Each deal has its own, so that a link and a worksheet always ask the same. Each `round` has the next.
    pub fn of(deal: &Deal, round: usize) -> Self {
        let sum: usize = deal.ranks().map(|rank| usize::from(rank.value())).sum();
        Self { order: ORDERS[(sum + round) % ORDERS.len()] }
    }

    /// The cards wait in A's lane, and come out into B's. A move that cannot be made does nothing.
    pub fn position(moves: &[StackMove]) -> Position {
        let mut position = Position { hands: Default::default(), table: Vec::new(), mover: Player::A };
        position.hands[Player::A] =
            Rank::all().skip(1).take(4).enumerate().map(|(id, rank)| Card::new(id, rank)).collect();
        for step in moves {
            match step {
                StackMove::Push => position.table.extend(position.hands[Player::A].pop_front()),
                StackMove::Pop => position.hands[Player::B].extend(position.table.pop()),
            }
        }
        position
    }

    pub fn is_solved_by(self, moves: &[StackMove]) -> bool {
        Self::position(moves).values(Pile::B) == self.order
    }

    pub fn order_text(self) -> String {
        self.order.iter().join(" ")
    }

    /// The answer, with its moves or its reason.
    pub fn key(self, lang: Lang) -> String {
        match self.solve() {
            Ok(moves) => say!(lang, "做得到。{}。", "It can be done: {}.", self.in_words(&moves, lang)),
            Err(Buried { wanted, under }) => say!(
                lang,
                "做不到。轮到 {wanted} 出栈时，{under} 还压在它上面。",
                "It cannot be done: when {wanted} must come out, {under} still lies on it."
            ),
        }
    }

    /// As in "push 1 2 3, pop 3 2, push 4, pop 4 1".
    fn in_words(self, moves: &[StackMove], lang: Lang) -> String {
        let mut pushed = 1..;
        let mut popped = self.order.into_iter();
        let mut runs = moves.iter().dedup_with_count().map(|(count, step)| match step {
            StackMove::Push => {
                let cards = pushed.by_ref().take(count).join(" ");
                say!(lang, "{cards} 入栈", "push {cards}")
            }
            StackMove::Pop => {
                let cards = popped.by_ref().take(count).join(" ");
                say!(lang, "{cards} 出栈", "pop {cards}")
            }
        });
        runs.join(&say!(lang, "，", ", "))
    }

    /// There is never a choice: push until the wanted card is in, and then it must be on top.
    pub fn solve(self) -> Result<Vec<StackMove>, Buried> {
        let mut moves = Vec::new();
        for wanted in self.order {
            while !Self::position(&moves).values(Pile::Table).contains(&wanted) {
                moves.push(StackMove::Push);
            }
            if let Some(&under) = Self::position(&moves).values(Pile::Table).last().filter(|&&top| top != wanted) {
                return Err(Buried { wanted, under });
            }
            moves.push(StackMove::Pop);
        }
        Ok(moves)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_order_is_solved_exactly_if_some_moves_give_it() {
        let all_moves = (0..8).map(|_| [StackMove::Push, StackMove::Pop]).multi_cartesian_product().collect_vec();
        let mut possible = 0;
        for order in (1..=4).permutations(4) {
            let exam = Exam { order: order.try_into().unwrap() };
            assert_eq!(
                exam.solve().is_ok_and(|moves| exam.is_solved_by(&moves)),
                all_moves.iter().any(|moves| exam.is_solved_by(moves))
            );
            possible += usize::from(exam.solve().is_ok());
        }
        assert_eq!(possible, 14);
        assert_eq!(Exam { order: [3, 2, 4, 1] }.key(Lang::En), "It can be done: push 1 2 3, pop 3 2, push 4, pop 4 1.");
        assert_eq!(Exam { order: [3, 1, 2, 4] }.solve(), Err(Buried { wanted: 1, under: 2 }));
    }
}
