//! A link's query string. Its keys are promised for good: see `docs/input.md`.

use std::fmt::Write;

use super::{DealError, MAX_TEXT, TypedDeal, excerpt};
use crate::game::{Both, Deal, Deck, Player, Preset, Rules, Switch};
use crate::language::{Grouped, Lang, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    Play,
    Learn,
    Explore,
}

/// A part of the Learn view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lesson {
    Check,
    Code,
    Predict,
}

impl View {
    pub const ALL: [Self; 3] = [Self::Play, Self::Learn, Self::Explore];
    pub const KEYS: [&str; 3] = ["play", "learn", "explore"];
}

impl Lesson {
    pub const ALL: [Self; 3] = [Self::Check, Self::Code, Self::Predict];
    pub const KEYS: [&str; 3] = ["check", "code", "predict"];
}

/// A whole number that Explore keeps in the link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whole {
    Cards,
    Ranks,
    DeckRanks,
    DeckCopies,
    Games,
    Seed,
}

impl Whole {
    pub const ALL: [Self; 6] = [Self::Cards, Self::Ranks, Self::DeckRanks, Self::DeckCopies, Self::Games, Self::Seed];

    /// Its key, default, least and greatest values.
    pub fn spec(self) -> (&'static str, u32, u32, u32) {
        match self {
            Self::Cards => ("cards", 6, 1, 8),
            Self::Ranks => ("ranks", 10, 1, 13),
            Self::DeckRanks => ("deck-ranks", Deck::FULL.ranks(), 1, 13),
            Self::DeckCopies => ("deck-copies", Deck::FULL.copies(), 1, 150),
            Self::Games => ("games", 100_000, 100, 10_000_000),
            Self::Seed => ("seed", 1, 0, u32::MAX),
        }
    }

    pub fn read(self, text: &str) -> Option<u32> {
        let (_, _, least, most) = self.spec();
        text.parse().ok().filter(|value| (least..=most).contains(value))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub typed: TypedDeal,
    pub rules: Rules,
    pub turn: u32,
    /// Operations done of the turn after `turn`.
    pub step: u32,
    pub view: View,
    pub lesson: Lesson,
    pub lang: Option<Lang>,
    pub hide: bool,
    pub embed: bool,
    /// Indexed by [`Whole`].
    pub wholes: [u32; 6],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LinkError {
    TooLong,
    /// Carries the hands as they were written, for the form.
    Deal(DealError, Both<String>),
    Value {
        key: &'static str,
        value: String,
        allowed: Allowed,
    },
    Conflict {
        key: &'static str,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Allowed {
    OneOf(&'static [&'static str]),
    Between(u32, u32),
    Count,
}

impl Link {
    pub fn new(typed: TypedDeal, rules: Rules) -> Self {
        let wholes = Whole::ALL.map(|whole| whole.spec().1);
        let (view, lesson) = (View::Play, Lesson::Check);
        Self { typed, rules, turn: 0, step: 0, view, lesson, lang: None, hide: false, embed: false, wholes }
    }

    /// Whatever can be read, with defaults for the rest, and what was wrong.
    pub fn read(query: &str) -> (Self, Vec<LinkError>) {
        let mut link = Self::new(Deal::textbook().into(), Rules::default());
        // Escaping at most triples a text.
        if query.len() > 3 * MAX_TEXT {
            return (link, vec![LinkError::TooLong]);
        }
        let pairs = form_urlencoded::parse(query.strip_prefix('?').unwrap_or(query).as_bytes());
        // Links copied out of HTML keep their `&amp;`.
        let pairs = pairs.map(|(key, value)| (key.strip_prefix("amp;").unwrap_or(&key).to_owned(), value.into_owned()));
        let mut keys = Keys { pairs: pairs.collect(), errors: Vec::new() };

        link.rules = Preset::ALL[keys.choice("rules", &Preset::KEYS).unwrap_or(0)].rules();
        for switch in Switch::ALL {
            if let Some(value) = keys.choice(switch.key(), switch.values()) {
                link.rules = link.rules.with(switch, value);
            }
        }
        link.turn = keys.count("turn");
        link.step = keys.count("step");
        link.view = View::ALL[keys.choice("view", &View::KEYS).unwrap_or(0)];
        link.lesson = Lesson::ALL[keys.choice("lesson", &Lesson::KEYS).unwrap_or(0)];
        link.lang = keys.choice("lang", &["zh", "en"]).map(|index| [Lang::Zh, Lang::En][index]);
        link.hide = keys.choice("hide", &["0", "1"]) == Some(1);
        link.embed = keys.choice("embed", &["0", "1"]) == Some(1);
        for whole in Whole::ALL {
            let (key, default, least, most) = whole.spec();
            let value = keys.value(key, Allowed::Between(least, most), &|text| whole.read(text));
            link.wholes[whole as usize] = value.unwrap_or(default);
        }

        let hands = Both::from_fn(|player| keys.text(player.key()));
        if hands.0.iter().any(Option::is_some) {
            let texts = Both(hands.0.map(Option::unwrap_or_default));
            match TypedDeal::parse_hands(Both::from_fn(|player| texts[player].as_str())) {
                Ok(typed) => link.typed = typed,
                Err(error) => {
                    (link.turn, link.step) = (0, 0);
                    keys.errors.insert(0, LinkError::Deal(error, texts));
                }
            }
        }
        (link, keys.errors)
    }

    /// The query string, `?` included. It names both hands and leaves other defaults out.
    pub fn query(&self) -> String {
        let mut query = format!("?a={}&b={}", self.typed.hand(Player::A, ","), self.typed.hand(Player::B, ","));
        let mut add = |wanted: bool, key: &str, value: &dyn std::fmt::Display| {
            if wanted {
                let _ = write!(query, "&{key}={value}");
            }
        };
        add(self.turn > 0, "turn", &self.turn);
        add(self.step > 0, "step", &self.step);
        let preset = self.rules.preset().unwrap_or(Preset::Classic);
        add(preset != Preset::Classic, "rules", &preset.key());
        for switch in Switch::ALL {
            let value = self.rules.get(switch);
            add(value != preset.rules().get(switch), switch.key(), &switch.values()[value]);
        }
        add(self.view != View::Play, "view", &View::KEYS[self.view as usize]);
        add(self.view == View::Learn && self.lesson != Lesson::Check, "lesson", &Lesson::KEYS[self.lesson as usize]);
        for whole in Whole::ALL {
            let ((key, default, ..), value) = (whole.spec(), self.wholes[whole as usize]);
            add(self.view == View::Explore && (value != default || whole == Whole::Seed), key, &value);
        }
        add(self.lang.is_some(), "lang", &self.lang.map_or("", Lang::key));
        add(self.hide, "hide", &1);
        add(self.embed, "embed", &1);
        query
    }

    pub fn is_predicting(&self) -> bool {
        (self.view, self.lesson) == (View::Learn, Lesson::Predict)
    }
}

struct Keys {
    pairs: Vec<(String, String)>,
    errors: Vec<LinkError>,
}

impl Keys {
    fn text(&mut self, key: &'static str) -> Option<String> {
        let mut values = self.pairs.iter().filter(|pair| pair.0 == key).map(|pair| &pair.1);
        let first = values.next()?;
        if values.any(|value| value != first) {
            self.errors.push(LinkError::Conflict { key });
        }
        Some(first.clone())
    }

    fn value(&mut self, key: &'static str, allowed: Allowed, read: &dyn Fn(&str) -> Option<u32>) -> Option<u32> {
        let text = self.text(key)?;
        let value = read(&text);
        if value.is_none() {
            self.errors.push(LinkError::Value { key, value: excerpt(&text), allowed });
        }
        value
    }

    fn choice(&mut self, key: &'static str, names: &'static [&'static str]) -> Option<usize> {
        let index =
            |text: &str| names.iter().position(|name| name.eq_ignore_ascii_case(text)).map(|index| index as u32);
        self.value(key, Allowed::OneOf(names), &index).map(|index| index as usize)
    }

    /// Any number of digits will do, since past the end means the end.
    fn count(&mut self, key: &'static str) -> u32 {
        let digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        self.value(key, Allowed::Count, &|text| digits(text).then(|| text.parse().unwrap_or(u32::MAX))).unwrap_or(0)
    }
}

impl LinkError {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::TooLong => DealError::TooLong.message(lang),
            Self::Deal(error, _) => error.message(lang),
            Self::Conflict { key } => {
                say!(
                    lang,
                    "{0} 有两个不同的值，这里用的是第一个。",
                    "{0} has two different values; the first is used.",
                    key
                )
            }
            Self::Value { key, value, allowed } => {
                let allowed = match allowed {
                    Allowed::OneOf(names) => names.join(" / "),
                    Allowed::Between(least, most) => format!("{}–{}", Grouped(*least), Grouped(*most)),
                    Allowed::Count => "0, 1, 2…".into(),
                };
                say!(
                    lang,
                    "{0} 不能是“{1}”（可以是 {2}），已忽略。",
                    "{0} cannot be “{1}” (it takes {2}), so it is ignored.",
                    key,
                    value,
                    allowed
                )
            }
        }
    }
}
