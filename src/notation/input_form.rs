//! A deal, in the forms that learners' programs take it.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Answer, Faces};
use crate::game::{Deal, Player};

/// The page stores this by its place in the list, so a new form goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum InputForm {
    /// Two lines of numbers.
    Lines,
    /// The hand size above them.
    Counted,
    /// A 0 after each hand.
    Zero,
    Packed,
    /// `[2,4],[3,1]`, as 华为OD gives it.
    Brackets,
    // Literals, for a program that has its hands in its source.
    C,
    Python,
    Java,
    /// Each hand's size on a line above it.
    CountedEach,
}

impl InputForm {
    /// The forms that a program reads as its input.
    pub const READ: [Self; 6] =
        [Self::Lines, Self::Counted, Self::CountedEach, Self::Zero, Self::Packed, Self::Brackets];
    pub const LITERALS: [Self; 3] = [Self::C, Self::Python, Self::Java];

    /// The form in which an exercise with this answer gives its deal.
    pub fn usual_for(answer: Answer) -> Self {
        match answer {
            Answer::Classic | Answer::Plain => Self::Lines,
            Answer::Lanqiao => Self::Packed,
            Answer::Huawei => Self::Brackets,
        }
    }

    pub fn write(self, deal: &Deal) -> String {
        let hands = |faces: Faces, separator| {
            Player::BOTH.map(|player| faces.join(deal.hand(player).iter().copied(), separator))
        };
        let [a, b] = match self {
            Self::Lines | Self::Counted | Self::CountedEach | Self::Zero => hands(Faces::Numbers, " "),
            Self::Packed => hands(Faces::LettersWithX, ""),
            Self::Brackets => hands(Faces::Numbers, ","),
            Self::C | Self::Python | Self::Java => hands(Faces::Numbers, ", "),
        };
        let [n, m] = Player::BOTH.map(|player| deal.hand(player).len());
        match self {
            Self::Lines | Self::Packed => format!("{a}\n{b}\n"),
            Self::Counted if n == m => format!("{n}\n{a}\n{b}\n"),
            Self::Counted => format!("{n} {m}\n{a}\n{b}\n"),
            Self::CountedEach => format!("{n}\n{a}\n{m}\n{b}\n"),
            Self::Zero => format!("{a} 0\n{b} 0\n"),
            Self::Brackets => format!("[{a}],[{b}]\n"),
            Self::C => format!("int a[] = {{{a}}};\nint b[] = {{{b}}};\n"),
            Self::Python => format!("a = [{a}]\nb = [{b}]\n"),
            Self::Java => format!("int[] a = {{{a}}};\nint[] b = {{{b}}};\n"),
        }
    }
}
