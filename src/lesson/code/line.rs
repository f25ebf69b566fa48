//! The lines at which the listings stop.

use crate::game::Player;

/// A call is a stop of its own. One that returns a card is a stop again once it has returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    CallPlay(Player),
    CallDequeue,
    ReadHead,
    MoveHead,
    SetCard,
    TestBook,
    CallPush,
    RaiseTop,
    WriteTop,
    Flag,
    EnqueueCard,
    WriteTail,
    MoveTail,
    CallPop,
    ReadTop,
    LowerTop,
    SetTaken,
    Unflag,
    EnqueueTaken,
    TestTaken,
    TestEmpty(Player),
    CallShow(Player),
    PrintWinner,
    PrintHandCaption,
    PrintHead,
    PrintTableCaption,
    PrintCell,
    PrintEnd,
}

impl Line {
    pub const FIRST: Self = Self::CallPlay(Player::A);

    /// Whether it is this line of either listing.
    pub(super) fn is(self, text: &str) -> bool {
        let as_python = text.replace("->", ".").replace('&', "").replace('\'', "\"");
        self.marks().iter().any(|mark| as_python.contains(mark))
    }

    fn marks(self) -> &'static [&'static str] {
        match self {
            Self::CallPlay(Player::A) => &["play(q1)"],
            Self::CallPlay(Player::B) => &["play(q2)"],
            Self::CallDequeue | Self::SetCard => &["card = dequeue"],
            Self::ReadHead => &["x = q.data"],
            Self::MoveHead => &["q.head = "],
            Self::TestBook => &["book[card] == 0"],
            Self::CallPush => &["push(s, card)"],
            Self::RaiseTop => &["st.top + 1"],
            Self::WriteTop => &["st.data[st.top] = x"],
            Self::Flag => &["book[card] = 1"],
            Self::EnqueueCard => &["enqueue(q, card)"],
            Self::WriteTail => &["q.data[q.tail] = x"],
            Self::MoveTail => &["q.tail = "],
            Self::CallPop | Self::SetTaken => &["taken = pop"],
            Self::ReadTop => &["x = st.data"],
            Self::LowerTop => &["st.top - 1"],
            Self::Unflag => &["book[taken] = 0"],
            Self::EnqueueTaken => &["enqueue(q, taken)"],
            Self::TestTaken => &["taken != card", "taken == card"],
            Self::TestEmpty(Player::A) => &["is_empty(q1)"],
            Self::TestEmpty(Player::B) => &["is_empty(q2)"],
            Self::CallShow(Player::A) => &[r#"show("A""#],
            Self::CallShow(Player::B) => &[r#"show("B""#],
            Self::PrintWinner => &["胜利"],
            Self::PrintHandCaption => &["的手牌："],
            Self::PrintHead => &[", dequeue(q)", "print(dequeue(q)"],
            Self::PrintTableCaption => &["桌上的牌"],
            Self::PrintCell => &["s.data[i]"],
            Self::PrintEnd => &[r#"printf("\n")"#, "print()"],
        }
    }
}
