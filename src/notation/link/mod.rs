//! A game as a query string. Its keys are promised for good: see `docs/input.md`.

mod query;

pub(crate) use query::{LinkError, Query};

use super::WrittenDeal;
use crate::game::{Both, Deal, Player, Preset, Rules, Setting, Switch};
use crate::keyed::Keyed;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub written: WrittenDeal,
    pub rules: Rules,
    pub turn: u32,
}

impl Link {
    pub fn new(written: WrittenDeal, rules: Rules) -> Self {
        Self { written, rules, turn: 0 }
    }

    /// Whatever can be read, with defaults for the rest.
    pub fn read(query: &mut Query) -> Self {
        let mut rules = query.variant("rules").map(Preset::rules).unwrap_or_default();
        for switch in Switch::all() {
            if let Some(setting) = query.choice(switch.key(), &switch.settings(), Setting::key) {
                rules = rules.with(setting);
            }
        }
        let turn = query.count("turn").unwrap_or(0);
        let example = Self::new(Deal::textbook().into(), rules);
        let hands = Both::from_fn(|player| query.text(player.key()));
        if hands.0.iter().all(Option::is_none) {
            return Self { turn, ..example };
        }
        let texts = Both(hands.0.map(Option::unwrap_or_default));
        match WrittenDeal::parse_hands(Both::from_fn(|player| texts[player].as_str())) {
            Ok(written) => Self { written, rules, turn },
            Err(error) => {
                query.errors.insert(0, LinkError::Deal(error, texts));
                example
            }
        }
    }

    /// The query string of a link or a deal code that stands anywhere in `text`, such as a chat message.
    pub fn find_in(text: &str) -> Option<&str> {
        let ends_link = |symbol: char| !symbol.is_ascii_graphic() || "?#\"'<>()[]".contains(symbol);
        let names = |query: &str, key: &str| query.split(['&', ';']).any(|pair| pair.starts_with(key));
        let query =
            text.split(ends_link).find(|query| query.contains('&') && (names(query, "a=") || names(query, "b=")))?;
        Some(query.trim_end_matches(['.', ',', ';', ':', '!']))
    }

    /// The query string, `?` included. It names both hands and leaves other defaults out.
    pub fn query(&self) -> String {
        let mut pairs =
            Vec::from(Player::BOTH.map(|player| format!("{}={}", player.key(), self.written.hand(player, ","))));
        if self.turn > 0 {
            pairs.push(format!("turn={}", self.turn));
        }
        pairs.extend(self.rules.choices().into_iter().map(|(key, value)| format!("{key}={value}")));
        format!("?{}", pairs.join("&"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_found_among_other_words_but_not_in_source_code() {
        for text in [
            "?a=1,2&b=3",
            "a=1,2&b=3",
            "看https://x.test/?a=1,2&b=3，好吗？",
            "Why? See <x.test/?a=1,2&b=3#top>",
            "代码：？a=1,2&b=3.",
        ] {
            assert_eq!(Link::find_in(text), Some("a=1,2&b=3"), "{text}");
        }
        for text in ["a=[1,2];b=[3]", "a=12 b=3", "scanf(\"%d\",&a);", "1 2?"] {
            assert_eq!(Link::find_in(text), None, "{text}");
        }
    }
}
