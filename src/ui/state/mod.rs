//! The one reducer, in a part for each concern. It never touches the browser, so it is tested natively.

mod address;
mod check;
mod code;
mod cue;
mod draft;
mod explore;
mod game;
mod intro;
mod navigation;
mod notebook;
mod pace;
mod paper;
mod predict;
#[cfg(test)]
mod properties;
mod scene;
mod screen;
mod serial;
mod spoilers;
pub mod stored;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use address::{Address, Entry, Location, Order};
pub use check::{Check, CheckVerb, Consultation, Program};
pub use code::{Code, CodeVerb};
pub(crate) use cue::{Anchor, Cue, Effect};
use derive_more::From;
pub use draft::{Draft, DraftVerb, ShuffleSize};
pub use explore::{ExploreVerb, Problem, Settings};
pub use game::{Game, GameVerb, Motion, Recording};
pub use intro::{Intro, IntroVerb, Move, Prompt};
use navigation::Arrival;
pub use notebook::Notebook;
pub(crate) use pace::Pace;
pub use paper::{Paper, PaperKind, PaperVerb};
pub use predict::{Answered, Predict, PredictVerb, Score};
pub use scene::{Scene, Target};
pub use screen::{Damage, Screen, ScreenVerb, Sheet};
pub use serial::Serial;
pub use spoilers::Spoilers;
use yew::Reducible;

use crate::game::{Deal, Rules};
use crate::language::Lang;
use crate::lesson::Question;
use crate::notation::{Lesson, Link, TypedDeal, View};

/// Each part is shared with the components that show it, so a verb copies only the part that it changes.
#[derive(Clone)]
pub struct State {
    pub game: Rc<Game>,
    pub draft: Rc<Draft>,
    pub intro: Rc<Intro>,
    pub check: Rc<Check>,
    pub code: Code,
    pub predict: Rc<Predict>,
    pub explore: Rc<Settings>,
    pub paper: Rc<Paper>,
    pub screen: Screen,
    /// Of other games than the one on the board.
    notebook: Rc<Notebook>,
    /// Advances with each verb that Back should undo.
    visit: Serial,
    pub cue: Cue,
}

/// A verb of one part, or one that concerns several.
#[derive(Clone, PartialEq, From)]
pub enum Verb {
    #[from]
    Game(GameVerb),
    #[from]
    Draft(DraftVerb),
    #[from]
    Intro(IntroVerb),
    #[from]
    Check(CheckVerb),
    #[from]
    Code(CodeVerb),
    #[from]
    Predict(PredictVerb),
    #[from]
    Explore(ExploreVerb),
    #[from]
    Paper(PaperVerb),
    #[from]
    Screen(ScreenVerb),
    /// Deals what is in the form.
    Submit,
    /// Deals at random, from this seed.
    Shuffle(u32),
    Deal(TypedDeal, Rules),
    /// Deals, and goes to Play.
    Watch(TypedDeal, Rules),
    Rules(Rules),
    /// A seek from elsewhere on the page, perhaps under other rules.
    Jump(u32, Option<Rules>),
    /// Deals a rung of the ladder.
    Climb(Deal),
    /// Judges the pasted output against another deal.
    Rejudge(Deal),
    /// The tutor has answered.
    Advised(Consultation),
    View(View),
    Lesson(Lesson),
    /// The browser has gone back or forward, to this query string.
    Open(String, Option<Sheet>),
}

impl Reducible for State {
    type Action = Verb;

    fn reduce(self: Rc<Self>, verb: Verb) -> Rc<Self> {
        let mut state = State::clone(&self);
        state.apply(verb);
        Rc::new(state)
    }
}

impl State {
    pub fn new(query: &str, browser_lang: Lang, notebook: Notebook, program: Program) -> Self {
        let (link, _) = Link::read(query);
        let mut state = Self {
            game: Rc::new(Game::opened(&link)),
            draft: Rc::default(),
            intro: Rc::default(),
            check: Rc::default(),
            code: Code::default(),
            predict: Rc::default(),
            explore: Rc::new(Settings::of(&link)),
            paper: Rc::default(),
            screen: Screen::new(browser_lang),
            notebook: Rc::new(notebook),
            visit: Serial::default(),
            cue: Cue::default(),
        };
        state.open(query, Arrival::Deal);
        state.apply(CheckVerb::Program(program).into());
        state
    }

    /// What Check needs to know, while it is open.
    pub fn question(&self) -> Option<Question> {
        let current = self.check.current(&self.game.typed);
        self.screen.shows_lesson(Lesson::Check).then(|| Question {
            deal: self.game.typed.deal.clone(),
            rules: self.game.rules,
            cards: self.check.program.cards,
            current: current.cloned(),
            others: self.check.attempts.iter().filter(|&attempt| Some(attempt) != current).cloned().collect(),
            lang: self.screen.lang(),
            language: self.code.language,
            logger: self.check.program.logger,
        })
    }

    /// Whether the view may still grow, since Check is waiting for the tutor.
    pub fn is_waiting(&self) -> bool {
        let answered = self.check.consultation.as_ref().map(|last| &*last.question);
        self.question().is_some_and(|question| Some(&question) != answered)
    }

    fn apply(&mut self, verb: Verb) {
        let rules = self.game.rules;
        let view = self.screen.view;
        let effect = match verb {
            Verb::Game(verb) => {
                self.game_mut().apply(verb);
                None
            }
            Verb::Draft(verb) => {
                Rc::make_mut(&mut self.draft).apply(verb, &self.game.typed);
                None
            }
            Verb::Intro(verb) => Rc::make_mut(&mut self.intro).apply(verb),
            Verb::Check(verb) => self.change_check(verb),
            Verb::Code(verb) => {
                self.code.apply(verb, Rc::make_mut(&mut self.game));
                None
            }
            Verb::Predict(verb) => Rc::make_mut(&mut self.predict).apply(verb, Rc::make_mut(&mut self.game)),
            Verb::Explore(verb) => {
                Rc::make_mut(&mut self.explore).apply(verb);
                None
            }
            Verb::Paper(verb) => {
                Rc::make_mut(&mut self.paper).apply(verb);
                None
            }
            Verb::Screen(verb) => {
                // A link that moves on cannot be copied or scanned.
                if verb == ScreenVerb::OpenSheet(Sheet::Share) {
                    self.game_mut().apply(GameVerb::Pause);
                }
                self.screen.apply(verb)
            }
            Verb::Submit => Some(self.submit()),
            Verb::Shuffle(seed) => self.draft.shuffle.deal(seed).map(|typed| self.deal(typed, rules, view)),
            Verb::Deal(typed, rules) => Some(self.deal(typed, rules, view)),
            Verb::Watch(typed, rules) => Some(self.deal(typed, rules, View::Play)),
            Verb::Rules(rules) => {
                self.set_rules(rules);
                None
            }
            Verb::Jump(turn, other_rules) => Some(self.jump(turn, other_rules.unwrap_or(rules))),
            Verb::Climb(deal) => {
                let effect = self.deal(deal.into(), rules, view);
                Rc::make_mut(&mut self.check).turn_to(&self.game.typed);
                Some(effect)
            }
            Verb::Rejudge(deal) => {
                self.deal(deal.into(), rules, view);
                self.change_check(CheckVerb::Judge)
            }
            Verb::Advised(consultation) => self.hear(consultation),
            Verb::View(view) => self.show_view(view, self.screen.lesson),
            Verb::Lesson(lesson) => self.show_view(View::Learn, lesson),
            Verb::Open(query, sheet) => {
                self.traverse(&query, sheet);
                None
            }
        };
        if let Some(effect) = effect {
            self.cue.give(effect);
        }
        self.note_what_is_seen();
    }

    /// Only a verdict that was asked for moves the board and the page, so that Back and a reload keep their place.
    fn hear(&mut self, consultation: Consultation) -> Option<Effect> {
        let wrong_turn = consultation.wrong_turn();
        Rc::make_mut(&mut self.check).consultation = Some(consultation);
        if !self.check.awaits_verdict || self.is_waiting() {
            return None;
        }
        Rc::make_mut(&mut self.check).awaits_verdict = false;
        if let Some(turn) = wrong_turn {
            self.game_mut().apply(GameVerb::Seek(turn));
        }
        Some(Effect::Reveal(Anchor::Finding))
    }

    fn note_what_is_seen(&mut self) {
        let spoilers = self.game.spoilers.at(self.game.cursor, self.screen.shows_lesson(Lesson::Predict));
        if spoilers != self.game.spoilers {
            self.game_mut().spoilers = spoilers;
        }
    }

    fn game_mut(&mut self) -> &mut Game {
        Rc::make_mut(&mut self.game)
    }
}
