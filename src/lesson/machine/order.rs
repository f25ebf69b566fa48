//! C does not say in which order operands are worked out. A program that depends on it, as `i = i++` does, may give
//! any result, so the machine keeps a log of accesses and looks for such clashes.

use std::ops::Range;

use rustc_hash::FxHashSet;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Access {
    pub address: usize,
    pub kind: AccessKind,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum AccessKind {
    Read,
    /// A write that C may put off until the end of the statement.
    PendingWrite,
    /// A write that a call, `&&`, `||`, `?` or `,` has made sure of.
    Write,
}

impl Access {
    pub fn is_write(self) -> bool {
        self.kind != AccessKind::Read
    }
}

#[derive(Default)]
pub struct AccessLog(pub Vec<Access>);

impl AccessLog {
    /// The place of the next access.
    pub fn mark(&self) -> usize {
        self.0.len()
    }

    pub fn settle(&mut self, since: usize) {
        for access in self.0[since..].iter_mut().filter(|access| access.is_write()) {
            access.kind = AccessKind::Write;
        }
    }

    /// Leaves each access of a finished call once, and forgets those to its own frame.
    pub fn close_call(&mut self, since: usize, frame: usize) {
        self.settle(since);
        let mut accesses = self.0.split_off(since);
        accesses.retain(|access| access.address < frame);
        accesses.sort_unstable();
        accesses.dedup();
        self.0.extend(accesses);
    }

    /// A cell that both the earlier operands and the latest one use, and that one of them changes.
    pub fn clash(&self, earlier: Range<usize>) -> Option<usize> {
        let latest = &self.0[earlier.end..];
        let earlier = &self.0[earlier];
        [(earlier, latest), (latest, earlier)].into_iter().find_map(|(one, other)| {
            let written: FxHashSet<usize> =
                one.iter().filter(|access| access.is_write()).map(|access| access.address).collect();
            other.iter().map(|access| access.address).find(|address| written.contains(address))
        })
    }

    pub fn has_pending_write(&self, since: usize, address: usize) -> bool {
        self.0[since..].contains(&Access { address, kind: AccessKind::PendingWrite })
    }
}
