use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::keyed::Keyed;

/// The order in which captured cards join the hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Pickup {
    #[default]
    Top,
    Bottom,
}

/// What a capture takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Match {
    #[default]
    Take,
    Leave,
    Pair,
}

/// Who moves after a capture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Next {
    #[default]
    Pass,
    Again,
}

/// When an empty hand loses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum End {
    #[default]
    Now,
    Round,
    Turn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Jack {
    #[default]
    Plain,
    Sweep,
}

/// A contest whose problem has its own cards, input and answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Contest {
    Lanqiao,
    Huawei,
}

/// The five switches. The default is the classic game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rules {
    pub pickup: Pickup,
    pub matching: Match,
    pub next: Next,
    pub end: End,
    pub jack: Jack,
    /// Set only by choosing the contest's preset, never by matching its switches. It changes no turn.
    pub contest: Option<Contest>,
}

/// A field of [`Rules`], for code that treats all five alike: links, flags and menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Switch {
    Pickup,
    Match,
    Next,
    End,
    Jack,
}

/// A switch with one of its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Pickup(Pickup),
    Match(Match),
    Next(Next),
    End(End),
    Jack(Jack),
}

impl Switch {
    /// The classic one first.
    pub fn settings(self) -> Vec<Setting> {
        match self {
            Self::Pickup => Pickup::all().map(Setting::Pickup).collect(),
            Self::Match => Match::all().map(Setting::Match).collect(),
            Self::Next => Next::all().map(Setting::Next).collect(),
            Self::End => End::all().map(Setting::End).collect(),
            Self::Jack => Jack::all().map(Setting::Jack).collect(),
        }
    }
}

impl Setting {
    pub fn switch(self) -> Switch {
        match self {
            Self::Pickup(_) => Switch::Pickup,
            Self::Match(_) => Switch::Match,
            Self::Next(_) => Switch::Next,
            Self::End(_) => Switch::End,
            Self::Jack(_) => Switch::Jack,
        }
    }

    /// The value's name in links and flags.
    pub fn key(self) -> &'static str {
        match self {
            Self::Pickup(value) => value.key(),
            Self::Match(value) => value.key(),
            Self::Next(value) => value.key(),
            Self::End(value) => value.key(),
            Self::Jack(value) => value.key(),
        }
    }
}

impl Rules {
    pub fn get(self, switch: Switch) -> Setting {
        match switch {
            Switch::Pickup => Setting::Pickup(self.pickup),
            Switch::Match => Setting::Match(self.matching),
            Switch::Next => Setting::Next(self.next),
            Switch::End => Setting::End(self.end),
            Switch::Jack => Setting::Jack(self.jack),
        }
    }

    pub fn has(self, setting: Setting) -> bool {
        self.get(setting.switch()) == setting
    }

    pub fn with(self, setting: Setting) -> Self {
        match setting {
            Setting::Pickup(pickup) => Self { pickup, ..self },
            Setting::Match(matching) => Self { matching, ..self },
            Setting::Next(next) => Self { next, ..self },
            Setting::End(end) => Self { end, ..self },
            Setting::Jack(jack) => Self { jack, ..self },
        }
    }

    /// The settings that `other` does not share.
    pub fn unlike(self, other: Self) -> impl Iterator<Item = Setting> {
        Switch::all().map(move |switch| self.get(switch)).filter(move |&setting| !other.has(setting))
    }

    pub fn preset(self) -> Option<Preset> {
        Preset::all().find(|preset| preset.rules() == self)
    }

    /// The preset that a link or a command names, before the switches that differ from it.
    pub fn base(self) -> Preset {
        match self.contest {
            Some(Contest::Lanqiao) => Preset::Lanqiao,
            Some(Contest::Huawei) => Preset::Huawei,
            None => self.preset().unwrap_or(Preset::Classic),
        }
    }

    /// The keys and values that choose these rules, in a link or as flags.
    pub fn choices(self) -> Vec<(&'static str, &'static str)> {
        let base = self.base();
        let preset = (base != Preset::Classic).then(|| ("rules", base.key()));
        let switches = self.unlike(base.rules()).map(|setting| (setting.switch().key(), setting.key()));
        preset.into_iter().chain(switches).collect()
    }

    /// All 72 sets of rules.
    #[cfg(test)]
    pub fn all() -> Vec<Self> {
        Switch::all().fold(vec![Self::default()], |known, switch| {
            let each = |rules: Self| switch.settings().into_iter().map(move |setting| rules.with(setting));
            known.into_iter().flat_map(each).collect()
        })
    }
}

/// The rules as some book or contest states them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Preset {
    Classic,
    Pairs,
    FirstPrinting,
    Lanqiao,
    Huawei,
}

impl Preset {
    pub fn rules(self) -> Rules {
        let classic = Rules::default();
        match self {
            Self::Classic => classic,
            Self::Pairs => Rules { matching: Match::Pair, ..classic },
            Self::FirstPrinting => Rules { matching: Match::Leave, end: End::Round, ..classic },
            Self::Lanqiao => Rules { next: Next::Again, contest: Some(Contest::Lanqiao), ..classic },
            Self::Huawei => Rules {
                pickup: Pickup::Bottom,
                next: Next::Again,
                end: End::Turn,
                jack: Jack::Sweep,
                contest: Some(Contest::Huawei),
                ..classic
            },
        }
    }
}
