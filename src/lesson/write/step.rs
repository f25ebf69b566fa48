//! The six steps, and what each starts from.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::exercise::CodeLanguage;
use crate::game::{Deal, History, Player, Rules, TURN_LIMIT};
use crate::keyed::Keyed;
use crate::lesson::code::{Change, Line, Listing, Memory, walk};
use crate::lesson::picture::{Array, Picture, Queues};

/// `SIZE` in the lesson. The first is a textbook's, and far more than its games need.
const PLAIN_SIZE: usize = 1000;
/// One more than the cards of a game.
const RING_SIZE: usize = 13;

/// The key of each of the first five is the name of its function. This is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Enum, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Step {
    #[default]
    Enqueue,
    Dequeue,
    Push,
    Pop,
    Play,
    Ring,
}

impl Step {
    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }

    /// The functions that its text holds.
    pub(super) fn functions(self) -> Vec<Self> {
        if self == Self::Ring { vec![Self::Enqueue, Self::Dequeue] } else { vec![self] }
    }

    pub fn queue_size(self) -> usize {
        if self == Self::Ring { RING_SIZE } else { PLAIN_SIZE }
    }

    /// The listing that it is a part of.
    pub(super) fn listing(self) -> Listing {
        Listing::new(CodeLanguage::C, &Deal::textbook(), 0, self == Self::Ring)
    }

    /// Its text as the listing has it.
    pub fn ours(self) -> String {
        let listing = self.listing();
        let functions: Vec<&str> = self.functions().into_iter().map(|step| listing.function(step.key())).collect();
        functions.join("\n\n")
    }

    /// What the editor holds before anything is typed. The ring starts from our plain queue, which is sure to overflow.
    pub fn starter(self) -> String {
        match self {
            Self::Ring => format!("{}\n\n{}", Self::Enqueue.ours(), Self::Dequeue.ours()),
            _ => format!("{} {{\n  \n}}", self.signatures()[0]),
        }
    }

    pub fn signatures(self) -> Vec<String> {
        self.ours()
            .lines()
            .filter(|line| !line.starts_with(' '))
            .filter_map(|line| line.strip_suffix(" {"))
            .map(String::from)
            .collect()
    }

    /// The lines of our text with a near miss or two, out of order.
    pub fn tray(self) -> &'static [&'static str] {
        match self {
            Self::Enqueue => {
                &["q->head = q->head + 1;", "q->tail = q->tail + 1;", "q->data[q->head] = x;", "q->data[q->tail] = x;"]
            }
            Self::Dequeue => {
                &["return x;", "q->head = q->head + 1;", "int x = q->data[q->tail];", "int x = q->data[q->head];"]
            }
            Self::Push => &["st->data[st->top] = x;", "st->top = st->top - 1;", "st->top = st->top + 1;"],
            Self::Pop => &["return x;", "st->top = st->top - 1;", "int x = st->data[0];", "int x = st->data[st->top];"],
            Self::Play => &[
                "push(&s, card);",
                "card = dequeue(q);",
                "do {",
                "book[taken] = 0;",
                "} else {",
                "int card, taken;",
                "enqueue(q, taken);",
                "}",
                "book[card] = 1;",
                "if (book[card] == 0) {",
                "taken = pop(&s);",
                "} while (taken != card);",
                "book[card] = 0;",
                "enqueue(q, card);",
            ],
            Self::Ring => &[
                "q->head = (q->head + 1) % SIZE;",
                "q->tail = q->tail + 1 % SIZE;",
                "q->tail = (q->tail + 1) % SIZE;",
                "q->data[q->tail] = x;",
                "return x;",
                "int x = q->data[q->head];",
            ],
        }
    }

    /// The turn of the textbook's game that shows it at work. In the ring's, A's `tail` goes round.
    pub(super) fn example_turn(self) -> u32 {
        match self {
            Self::Push => 3,
            Self::Ring => 11,
            _ => 5,
        }
    }

    /// The memory that it works on, just before it is called in that turn.
    pub fn example(self) -> Picture {
        let hand = Array::Hand(Player::A);
        let (call, arrays, arguments): (_, &[Array], &[&str]) = match self {
            Self::Enqueue | Self::Ring => (Line::EnqueueCard, &[hand], &["q", "x"]),
            Self::Dequeue => (Line::CallDequeue, &[hand], &["q"]),
            Self::Push => (Line::CallPush, &[Array::Stack], &["x"]),
            Self::Pop => (Line::CallPop, &[Array::Stack], &[]),
            Self::Play => (Line::CallPlay(Player::A), &Array::ALL, &["q"]),
        };
        let history = History::of(&Deal::textbook(), Rules::default(), TURN_LIMIT);
        let turn = self.example_turn();
        let mut memory = Memory::after(&history, turn - 1);
        for step in walk(&history, turn) {
            memory.run(step);
            if step.line == call {
                break;
            }
        }
        let mut picture = memory.picture(arrays, Change::Nothing, self.queue_size(), Queues::Plain, &Deal::textbook());
        picture.variables.retain(|variable| arguments.contains(&variable.name.as_str()));
        picture
    }
}
