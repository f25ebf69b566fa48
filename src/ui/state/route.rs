//! The page's address: a link to a game, and the keys that say how to show it.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Parameter;
use crate::explore::{Goal, JobKind};
use crate::game::{Cursor, Rules};
use crate::keyed::Keyed;
use crate::language::Lang;
use crate::notation::{Link, LinkError, Query, WrittenDeal};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum View {
    #[default]
    Play,
    Learn,
    Explore,
}

/// A part of the Learn view. This is stored, so a new one goes last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Lesson {
    #[default]
    Intro,
    #[strum(serialize = "predict")]
    Quiz,
    Code,
    Check,
    Write,
}

impl Lesson {
    /// Each leads to the next.
    pub const PATH: [Self; 5] = [Self::Intro, Self::Quiz, Self::Write, Self::Code, Self::Check];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route {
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

impl Route {
    /// Whatever can be read, with defaults for the rest, and what was wrong.
    pub fn read(text: &str) -> (Self, Vec<LinkError>) {
        let mut query = Query::parse(text);
        let Link { written, rules, turn } = Link::read(&mut query);
        let step = query.count("step");
        let view = query.variant("view");
        let lesson = query.variant("lesson");
        let mut route = Self {
            written,
            rules,
            cursor: Cursor { turn, step: step.unwrap_or(0) },
            small_steps: step.is_some(),
            // The first lesson opens by its own key alone.
            view: view.unwrap_or(if lesson == Some(Lesson::Intro) { View::Learn } else { View::Play }),
            lesson: lesson.unwrap_or(if view == Some(View::Learn) { Lesson::Check } else { Lesson::default() }),
            lang: query.variant("lang"),
            hide: query.flag("hide"),
            embed: query.flag("embed"),
            parameters: EnumMap::default(),
            goal: Goal::default(),
        };
        route.read_explore(&mut query);
        (route, query.errors)
    }

    /// The query string, `?` included. It leaves defaults out.
    pub fn query(&self) -> String {
        let mut pairs = vec![Link { written: self.written.clone(), rules: self.rules, turn: self.cursor.turn }.query()];
        if self.small_steps || self.cursor.step > 0 {
            pairs.push(format!("step={}", self.cursor.step));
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
        pairs.join("&")
    }

    fn read_explore(&mut self, query: &mut Query) {
        let named = EnumMap::from_fn(|parameter: Parameter| query.within(parameter.key(), parameter.range()));
        let goal = query.variant("find-goal");
        self.parameters = named.map(|parameter, value| value.unwrap_or(parameter.usual()));
        self.goal = goal.unwrap_or_default();

        // Links of format 1 always name `seed`. They leave out an equal `find-seed`, and `order` once the finder is set.
        let Some(seed) = named[Parameter::Seed] else { return };
        self.parameters[Parameter::FindSeed] = named[Parameter::FindSeed].unwrap_or(seed);
        let sets_finder = Parameter::of(JobKind::Find).any(|parameter| self.parameters[parameter] != parameter.usual());
        if goal.is_none() && sets_finder {
            self.goal = Goal::Order;
        }
    }

    /// The view, and the keys that only it reads.
    fn view_pairs(&self) -> Vec<String> {
        let mut pairs = vec![format!("view={}", self.view.key())];
        match self.view {
            View::Play => pairs.clear(),
            View::Learn if self.lesson == Lesson::Check => {}
            View::Learn => pairs.push(format!("lesson={}", self.lesson.key())),
            View::Explore => {
                let is_named = |parameter| matches!(parameter, Parameter::Seed | Parameter::FindSeed);
                for (parameter, &value) in &self.parameters {
                    if value != parameter.usual() || is_named(parameter) {
                        pairs.push(format!("{}={value}", parameter.key()));
                    }
                }
                pairs.push(format!("find-goal={}", self.goal.key()));
            }
        }
        pairs
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::Preset;
    use crate::testing::{any_deal, any_rules, deal, seeded};

    #[test]
    fn released_links_keep_their_meaning() {
        let (link, errors) =
            Route::read("?from=timeline&b=3,1+3&amp;a=K%2C4&turn=99999999999&rules=lanqiao&end=turn&hide=1");
        assert_eq!(errors, []);
        assert_eq!((&link.written.deal, link.cursor.turn, link.hide), (&deal(&[13, 4], &[3, 1, 3]), u32::MAX, true));
        assert_eq!(
            Route { cursor: Cursor::after(7), ..link }.query(),
            "?a=K,4&b=3,A,3&turn=7&rules=lanqiao&end=turn&hide=1"
        );
        assert_eq!(Route::read("").0.query(), "?a=2,4,1,2,5,6&b=3,1,3,5,6,4");
        assert_eq!(Link::new(deal(&[1], &[2]).into(), Preset::Huawei.rules()).query(), "?a=1&b=2&rules=huawei");
    }

    #[test]
    fn a_released_link_to_explore_keeps_its_finder() {
        let (shared, _) = Route::read("view=explore&seed=5");
        assert_eq!((shared.parameters[Parameter::FindSeed], shared.goal), (5, Goal::Order));
        assert!(shared.query().ends_with("view=explore&seed=5&find-seed=5&find-goal=order"));
        assert_eq!(Route::read("view=explore&find-cards=4").0.goal, Goal::Varied);
        let own = "view=explore&seed=5&find-seed=1&find-goal=comeback";
        assert!(Route::read(own).0.query().ends_with(own));
    }

    #[test]
    fn a_damaged_link_keeps_what_it_can_and_says_the_rest() {
        let messages = |query| Route::read(query).1.iter().map(|error| error.message(Lang::En)).collect::<Vec<_>>();
        assert_eq!(messages("a=1,2"), ["Hand B is missing: each hand needs at least one card."]);
        assert_eq!(messages("turn=-1"), ["turn cannot be “-1” (it takes 0, 1, 2…), so it is ignored."]);
        assert_eq!(messages("jack=x"), ["jack cannot be “x” (it takes plain / sweep), so it is ignored."]);
        assert_eq!(messages("a=1&b=2&a=3"), ["a has two different values; the first is used."]);
        assert_eq!(Route::read("a=1&b=2&rules=x").0, Route::read("a=1&b=2").0);
        assert_eq!(Route::read("a=1&b=z&turn=5").0, Route::read("").0);
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn a_link_gives_back_its_deal_rules_and_turn(deal in any_deal(9), rules in any_rules(), turn: u32, view in prop::sample::select(View::VARIANTS), hide: bool) {
            let link = Route { cursor: Cursor::after(turn), hide, view, written: deal.into(), rules, ..Route::read("").0 };
            prop_assert_eq!(Route::read(&link.query()), (link, vec![]));
        }
    }
}
