//! The programs in `listings/`, fitted to a deal.

use std::iter;

use super::Line;
use crate::exercise::CodeLanguage;
use crate::game::{Deal, Player};
use crate::language::{Lang, say};

/// The turn limit as the files have it.
const TURNS: u32 = 100_000;

/// The files' comments, and what they become on a Chinese page.
const COMMENTS: [(&str, &str); 5] = [
    ("some deals never end", "有的牌局永不结束"),
    ("A's hand", "A 的手牌"),
    ("B's hand", "B 的手牌"),
    ("1 if on the table", "桌上有它就是 1"),
    ("the table", "桌面"),
];

#[derive(Clone, PartialEq)]
pub(crate) struct Listing {
    pub text: String,
    language: CodeLanguage,
    ring: bool,
}

impl Listing {
    /// A program that reads this deal's sizes and plays at least `turns` turns, with plain arrays or with rings.
    pub fn new(language: CodeLanguage, deal: &Deal, turns: u32, ring: bool) -> Self {
        let file = match language {
            CodeLanguage::C => include_str!("listings/cat_fishing.c"),
            CodeLanguage::Python => include_str!("listings/cat_fishing.py"),
        };
        let mut text = file.replace(&TURNS.to_string(), &turns.max(TURNS).to_string());
        for (queue, player) in [("q1", Player::A), ("q2", Player::B)] {
            text = text.replace(&format!("{queue}, 6)"), &format!("{queue}, {})", deal.hand(player).len()));
        }
        if ring {
            let slots = Self::ring_slots(deal).to_string();
            text = text.replace("(TURNS + 2000)", &slots).replace("TURNS + 2000", &slots);
            for index in ["q->head", "q->tail", "q.head", "q.tail"] {
                text = text.replace(&format!("{index} + 1"), &format!("({index} + 1) % SIZE"));
            }
        }
        Self { text, language, ring }
    }

    pub fn commented_in(mut self, lang: Lang) -> Self {
        if lang == Lang::Zh {
            for (english, chinese) in COMMENTS {
                self.text = self.text.replace(english, chinese);
            }
        }
        self
    }

    /// One slot stays free, so that a full ring differs from an empty one.
    pub fn ring_slots(deal: &Deal) -> usize {
        deal.size() + 1
    }

    /// The index of a line among the text's lines.
    pub fn place(&self, line: Line) -> usize {
        self.text.lines().position(|text| line.is(text)).expect("both listings have every line")
    }

    /// The text of a function of the C listing, from its signature to its last brace.
    pub fn function(&self, name: &str) -> &str {
        let signature = self.text.find(&format!(" {name}(")).expect("the listing has it");
        let rest = &self.text[self.text[..signature].rfind('\n').map_or(0, |end| end + 1)..];
        &rest[..rest.find("\n}").map_or(rest.len(), |brace| brace + 2)]
    }

    /// The same program with five bodies left to write. It builds as it is.
    pub fn skeleton(&self, lang: Lang) -> String {
        let wrap = if self.ring { say!(lang, "，别忘了 % SIZE", ", with % SIZE") } else { String::new() };
        let tasks = [
            (
                " enqueue(",
                say!(lang, "把 x 写到队尾，再后移 tail{wrap}", "write x at the tail, and move tail on{wrap}"),
            ),
            (
                " dequeue(",
                say!(lang, "返回队首的牌，并后移 head{wrap}", "return the card at the head, and move head on{wrap}"),
            ),
            (" push(", say!(lang, "top 加一，再把 x 写到栈顶", "raise top, and write x there")),
            (" pop(", say!(lang, "返回栈顶的牌，并让 top 减一", "return the top card, and lower top")),
            (
                " play(",
                say!(
                    lang,
                    "从 q 出一张牌：桌上没有它就入栈，有就收牌；别忘了改 book",
                    "play a card from q: push it, or capture if it is on the table; keep book true"
                ),
            ),
        ];
        let mut lines = self.text.lines().peekable();
        let mut skeleton = String::new();
        while let Some(line) = lines.next() {
            skeleton += &format!("{line}\n");
            if let Some((_, task)) = tasks.iter().find(|(name, _)| !line.starts_with(' ') && line.contains(name)) {
                let body: Vec<&str> = iter::from_fn(|| lines.next_if(|line| line.starts_with(' '))).collect();
                skeleton += &self.stub(task, body.iter().any(|line| line.contains("return")));
            }
        }
        skeleton
    }

    fn stub(&self, task: &str, returns_card: bool) -> String {
        match (self.language, returns_card) {
            (CodeLanguage::C, true) => format!("  /* TODO: {task} */\n  return 0;\n"),
            (CodeLanguage::C, false) => format!("  /* TODO: {task} */\n"),
            (CodeLanguage::Python, true) => format!("    # TODO: {task}\n    return 0\n"),
            (CodeLanguage::Python, false) => format!("    # TODO: {task}\n    pass\n"),
        }
    }
}
