//! Explore's fields, as typed, and the jobs that they describe.

use enum_map::EnumMap;
use enumset::{EnumSet, EnumSetType};

use super::{Parameter, Route};
use crate::exercise::{Exercise, KitOrder, Package};
use crate::explore::{Goal, Job, JobKind, Sample, Search, Size, Task};
use crate::game::{Deck, Rules};
use crate::keyed::Keyed;
use crate::language::Lang;
use crate::notation::Answer;

#[derive(Clone, PartialEq, Eq)]
pub struct Settings {
    pub texts: EnumMap<Parameter, String>,
    pub goal: Goal,
    pub choices: Choices,
    /// The long job that the link was about, until a field is changed or Explore is left.
    pub awaited: Option<JobKind>,
}

/// What Back should find as it was left, though no link says it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Choices {
    pub package: Package,
    pub answer: Answer,
    pub unfolded: EnumSet<Fold>,
}

impl Choices {
    pub fn kit_order(self, rules: Rules, lang: Lang) -> KitOrder {
        let exercise = Exercise::new(rules);
        // A contest has its own form of answer.
        let format = exercise.answers().contains(self.answer).then_some(self.answer);
        KitOrder { exercise: exercise.with_format(format), package: self.package, lang }
    }
}

#[derive(EnumSetType)]
pub enum Fold {
    CensusLengths,
    SampleLengths,
    FinderNumbers,
    SampleNumbers,
}

#[derive(Clone, PartialEq)]
pub enum ExploreAction {
    Choose(Choices),
    Type(Parameter, String),
    Deck(Deck),
    Goal(Goal),
    /// A sample was stopped after this many games, which the link must then say.
    Shorten(Sample, u32),
}

/// Why some fields make no job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    OutOfRange(Parameter),
    DeckTooSmall,
    TurnsCrossed,
}

impl Settings {
    pub(super) fn of(route: &Route) -> Self {
        let texts = route.parameters.map(|_, value| value.to_string());
        let choices = Choices { package: Package::Files, answer: Answer::Plain, unfolded: EnumSet::empty() };
        let settings = Self { texts, goal: route.goal, choices, awaited: None };
        let is_set = |kind| {
            Parameter::of(kind).any(|parameter| route.parameters[parameter] != parameter.usual())
                || kind == JobKind::Find && route.goal != Goal::default()
        };
        let is_long = |kind| settings.job(kind).is_ok_and(|job| !Task { job, rules: route.rules }.is_quick());
        Self { awaited: JobKind::all().find(|&kind| is_set(kind) && is_long(kind)), ..settings }
    }

    pub fn job(&self, kind: JobKind) -> Result<Job, Problem> {
        let value = |parameter: Parameter| parameter.read(&self.texts[parameter]).ok_or(Problem::OutOfRange(parameter));
        match kind {
            JobKind::Census => {
                let size = Size::new(value(Parameter::Cards)?, value(Parameter::Ranks)?);
                Ok(Job::Census(size.expect("the fields have the limits of a census")))
            }
            JobKind::Sample => {
                let deck = Deck::new(value(Parameter::DeckRanks)?, value(Parameter::DeckCopies)?);
                let deck = deck.ok_or(Problem::DeckTooSmall)?;
                Ok(Job::Sample(Sample { deck, games: value(Parameter::Games)?, seed: value(Parameter::Seed)? }))
            }
            JobKind::Find => {
                let search = Search {
                    goal: self.goal,
                    cards: value(Parameter::FindCards)?,
                    ranks: value(Parameter::FindRanks)?,
                    least_turns: value(Parameter::FindLeast)?,
                    most_turns: value(Parameter::FindMost)?,
                    seed: value(Parameter::FindSeed)?,
                };
                if search.least_turns > search.most_turns { Err(Problem::TurnsCrossed) } else { Ok(Job::Find(search)) }
            }
        }
    }

    /// A field that holds no usable number is left out of the link.
    pub(super) fn linked(&self) -> EnumMap<Parameter, u32> {
        EnumMap::from_fn(|parameter: Parameter| parameter.read(&self.texts[parameter]).unwrap_or(parameter.usual()))
    }

    pub(super) fn apply(&mut self, action: ExploreAction) {
        self.awaited = None;
        match action {
            ExploreAction::Type(parameter, text) => self.texts[parameter] = text,
            ExploreAction::Deck(deck) => {
                self.texts[Parameter::DeckRanks] = deck.ranks().to_string();
                self.texts[Parameter::DeckCopies] = deck.copies().to_string();
            }
            ExploreAction::Choose(choices) => self.choices = choices,
            ExploreAction::Goal(goal) => self.goal = goal,
            ExploreAction::Shorten(sample, games) => {
                if self.job(JobKind::Sample) == Ok(Job::Sample(sample)) {
                    self.texts[Parameter::Games] = games.to_string();
                }
            }
        }
    }
}
