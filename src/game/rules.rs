/// The order in which captured cards join the hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pickup {
    #[default]
    Top,
    Bottom,
}

/// What a capture takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Match {
    #[default]
    Take,
    Leave,
    Pair,
}

/// Who moves after a capture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Next {
    #[default]
    Pass,
    Again,
}

/// When an empty hand loses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum End {
    #[default]
    Now,
    Round,
    Turn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Jack {
    #[default]
    Plain,
    Sweep,
}

/// The five switches. The default is the classic game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules {
    pub pickup: Pickup,
    pub matching: Match,
    pub next: Next,
    pub end: End,
    pub jack: Jack,
}

/// A field of [`Rules`], for code that treats all five alike: links, flags and menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Switch {
    Pickup,
    Match,
    Next,
    End,
    Jack,
}

impl Switch {
    pub const ALL: [Self; 5] = [Self::Pickup, Self::Match, Self::Next, Self::End, Self::Jack];

    pub fn key(self) -> &'static str {
        ["pickup", "match", "next", "end", "jack"][self as usize]
    }

    /// The names of its values, in the order of their enum: the classic one first.
    pub fn values(self) -> &'static [&'static str] {
        match self {
            Self::Pickup => &["top", "bottom"],
            Self::Match => &["take", "leave", "pair"],
            Self::Next => &["pass", "again"],
            Self::End => &["now", "round", "turn"],
            Self::Jack => &["plain", "sweep"],
        }
    }
}

impl Rules {
    /// The switch's value, as an index into [`Switch::values`].
    pub fn get(self, switch: Switch) -> usize {
        match switch {
            Switch::Pickup => self.pickup as usize,
            Switch::Match => self.matching as usize,
            Switch::Next => self.next as usize,
            Switch::End => self.end as usize,
            Switch::Jack => self.jack as usize,
        }
    }

    pub fn with(mut self, switch: Switch, value: usize) -> Self {
        match switch {
            Switch::Pickup => self.pickup = [Pickup::Top, Pickup::Bottom][value],
            Switch::Match => self.matching = [Match::Take, Match::Leave, Match::Pair][value],
            Switch::Next => self.next = [Next::Pass, Next::Again][value],
            Switch::End => self.end = [End::Now, End::Round, End::Turn][value],
            Switch::Jack => self.jack = [Jack::Plain, Jack::Sweep][value],
        }
        self
    }

    pub fn with_named(self, switch: Switch, name: &str) -> Option<Self> {
        Some(self.with(switch, switch.values().iter().position(|value| *value == name)?))
    }

    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.rules() == self)
    }

    /// All 72 settings.
    #[cfg(test)]
    pub fn all() -> Vec<Self> {
        Switch::ALL.into_iter().fold(vec![Self::default()], |settings, switch| {
            let each = |rules: Self| (0..switch.values().len()).map(move |value| rules.with(switch, value));
            settings.into_iter().flat_map(each).collect()
        })
    }
}

/// The rules as some book or contest states them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preset {
    Classic,
    Pairs,
    FirstPrinting,
    Lanqiao,
    Huawei,
}

impl Preset {
    pub const ALL: [Self; 5] = [Self::Classic, Self::Pairs, Self::FirstPrinting, Self::Lanqiao, Self::Huawei];
    pub const KEYS: [&str; 5] = ["classic", "pairs", "first-printing", "lanqiao", "huawei"];

    pub fn key(self) -> &'static str {
        Self::KEYS[self as usize]
    }

    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.key() == key)
    }

    pub fn rules(self) -> Rules {
        let classic = Rules::default();
        match self {
            Self::Classic => classic,
            Self::Pairs => Rules { matching: Match::Pair, ..classic },
            Self::FirstPrinting => Rules { matching: Match::Leave, end: End::Round, ..classic },
            Self::Lanqiao => Rules { next: Next::Again, ..classic },
            Self::Huawei => {
                Rules { pickup: Pickup::Bottom, next: Next::Again, end: End::Turn, jack: Jack::Sweep, ..classic }
            }
        }
    }
}

/// Rules, and the faults of learners' programs that no switch expresses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Variant {
    pub rules: Rules,
    pub never_matches: bool,
    pub plays_from_back: bool,
}

impl From<Rules> for Variant {
    fn from(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }
}
