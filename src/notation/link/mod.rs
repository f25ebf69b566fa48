//! A link's query string. Its keys are promised for good: see `docs/input.md`.

mod error;
mod goal;
mod parameter;
mod query;
#[cfg(test)]
mod tests;

use enum_map::EnumMap;
use strum::{IntoStaticStr, VariantArray};

pub(crate) use error::LinkError;
pub(crate) use goal::Goal;
pub(crate) use parameter::Parameter;
use query::Query;

use super::{MAX_TEXT, WrittenDeal};
use crate::game::{Both, Cursor, Deal, Player, Preset, Rules, Setting, Switch};
use crate::keyed::Keyed;
use crate::language::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum View {
    #[default]
    Play,
    Learn,
    Explore,
}

/// A part of the Learn view, in the order in which each leads to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Lesson {
    Intro,
    Predict,
    Code,
    #[default]
    Check,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub written: WrittenDeal,
    pub rules: Rules,
    pub cursor: Cursor,
    pub small_steps: bool,
    pub view: View,
    pub lesson: Lesson,
    pub lang: Option<Lang>,
    pub hide: bool,
    pub embed: bool,
    pub parameters: EnumMap<Parameter, u32>,
    pub goal: Goal,
}

impl Link {
    pub fn new(written: WrittenDeal, rules: Rules) -> Self {
        Self {
            written,
            rules,
            cursor: Cursor::default(),
            small_steps: false,
            view: View::default(),
            lesson: Lesson::default(),
            lang: None,
            hide: false,
            embed: false,
            parameters: EnumMap::from_fn(Parameter::usual),
            goal: Goal::default(),
        }
    }

    /// Whatever can be read, with defaults for the rest, and what was wrong.
    pub fn read(text: &str) -> (Self, Vec<LinkError>) {
        let mut link = Self::new(Deal::textbook().into(), Rules::default());
        // Escaping at most triples a text.
        if text.len() > 3 * MAX_TEXT {
            return (link, vec![LinkError::TooLong]);
        }
        let mut query = Query::parse(text);

        link.rules = query.variant("rules").map(Preset::rules).unwrap_or_default();
        for switch in Switch::all() {
            if let Some(setting) = query.choice(switch.key(), &switch.settings(), Setting::key) {
                link.rules = link.rules.with(setting);
            }
        }
        let turn = query.count("turn").unwrap_or(0);
        let step = query.count("step");
        link.cursor = Cursor { turn, step: step.unwrap_or(0) };
        link.small_steps = step.is_some();
        let view = query.variant("view");
        link.lesson = query.variant("lesson").unwrap_or_default();
        // The first lesson opens by its own key alone.
        link.view = view.unwrap_or(if link.lesson == Lesson::Intro { View::Learn } else { View::Play });
        link.lang = query.variant("lang");
        link.hide = query.flag("hide");
        link.embed = query.flag("embed");
        for parameter in Parameter::all() {
            link.parameters[parameter] = query.parameter(parameter).unwrap_or(link.implied(parameter));
        }
        link.goal = query.variant("find-goal").unwrap_or_default();

        let hands = Both::from_fn(|player| query.text(player.key()));
        if hands.0.iter().any(Option::is_some) {
            let texts = Both(hands.0.map(Option::unwrap_or_default));
            match WrittenDeal::parse_hands(Both::from_fn(|player| texts[player].as_str())) {
                Ok(written) => link.written = written,
                Err(error) => {
                    link.cursor = Cursor::default();
                    query.errors.insert(0, LinkError::Deal(error, texts));
                }
            }
        }
        (link, query.errors)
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
        if self.cursor.turn > 0 {
            pairs.push(format!("turn={}", self.cursor.turn));
        }
        if self.small_steps || self.cursor.step > 0 {
            pairs.push(format!("step={}", self.cursor.step));
        }
        let preset = self.rules.preset().unwrap_or(Preset::Classic);
        if preset != Preset::Classic {
            pairs.push(format!("rules={}", preset.key()));
        }
        for setting in self.rules.unlike(preset.rules()) {
            pairs.push(format!("{}={}", setting.switch().key(), setting.key()));
        }
        pairs.extend(self.view_pairs());
        if let Some(lang) = self.lang {
            pairs.push(format!("lang={}", lang.key()));
        }
        if self.hide {
            pairs.push("hide=1".into());
        }
        if self.embed {
            pairs.push("embed=1".into());
        }
        format!("?{}", pairs.join("&"))
    }

    /// A parameter's value where the link does not name it. `seed` alone seeds the finder too.
    fn implied(&self, parameter: Parameter) -> u32 {
        if parameter == Parameter::FindSeed { self.parameters[Parameter::Seed] } else { parameter.usual() }
    }

    /// The view, and the keys that only it reads.
    fn view_pairs(&self) -> Vec<String> {
        let mut pairs = vec![format!("view={}", self.view.key())];
        match self.view {
            View::Play => pairs.clear(),
            View::Learn if self.lesson == Lesson::default() => {}
            View::Learn => pairs.push(format!("lesson={}", self.lesson.key())),
            View::Explore => {
                for (parameter, &value) in &self.parameters {
                    if value != self.implied(parameter) || parameter == Parameter::Seed {
                        pairs.push(format!("{}={value}", parameter.key()));
                    }
                }
                if self.goal != Goal::default() {
                    pairs.push(format!("find-goal={}", self.goal.key()));
                }
            }
        }
        pairs
    }
}
