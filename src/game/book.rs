use super::Rank;

/// `book[]`: a flag for each rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Book([bool; Rank::COUNT as usize]);

impl Book {
    pub fn has(self, rank: Rank) -> bool {
        self.0[usize::from(rank.value())]
    }

    pub fn set(&mut self, rank: Rank, flag: bool) {
        self.0[usize::from(rank.value())] = flag;
    }

    /// The ranks whose flags are set, lowest first.
    pub fn ranks(self) -> impl Iterator<Item = Rank> {
        Rank::all().filter(move |&rank| self.has(rank))
    }
}

impl FromIterator<Rank> for Book {
    fn from_iter<I: IntoIterator<Item = Rank>>(ranks: I) -> Self {
        let mut book = Self::default();
        ranks.into_iter().for_each(|rank| book.set(rank, true));
        book
    }
}
