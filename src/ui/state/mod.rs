//! The one reducer, in a part for each concern. It never touches the browser, so it is tested natively.

mod check;
mod code;
mod cue;
mod dealing;
mod draft;
mod explore;
mod game;
mod intro;
mod navigation;
mod notebook;
mod pace;
mod paper;
mod predict;
mod scene;
mod screen;
mod serial;
pub mod stored;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use check::{Check, CheckVerb, Program};
pub use code::{Code, CodeVerb};
pub(crate) use cue::{Anchor, Cue, Effect};
use derive_more::From;
pub use draft::{Draft, DraftVerb, ShuffleSize};
pub use explore::{ExploreVerb, Problem, Settings};
pub use game::{Game, GameVerb, Motion, Recording};
pub use intro::{Intro, IntroVerb, Move, Prompt};
pub use navigation::Location;
pub use notebook::Notebook;
pub(crate) use pace::Pace;
pub use paper::{Paper, PaperKind, PaperVerb};
pub use predict::{Answered, Predict, PredictVerb, Score};
pub use scene::{Scene, Target};
pub use screen::{Damage, Screen, ScreenVerb, Sheet};
pub use serial::Serial;
use yew::Reducible;

use crate::game::{Cursor, Deal, Rules};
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
        let (link, errors) = Link::read(query);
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
        state.apply(CheckVerb::Program(program).into());
        state.follow(query, &link, errors);
        state.fill_form();
        state
    }

    /// What Check needs to know, while it is open.
    pub fn question(&self) -> Option<Question> {
        let current = self.check.current(&self.game.typed);
        (self.screen.shows_lesson(Lesson::Check) && !self.screen.embed).then(|| Question {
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

    fn apply(&mut self, verb: Verb) {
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
            Verb::Screen(verb) => self.change_screen(verb),
            Verb::Submit => self.submit(),
            Verb::Shuffle(seed) => self.draft.shuffle.deal(seed).map(|typed| self.deal(typed, self.game.rules)),
            Verb::Deal(typed, rules) => Some(self.deal(typed, rules)),
            Verb::Watch(typed, rules) => {
                self.go_to(View::Play, self.screen.lesson);
                Some(self.deal(typed, rules))
            }
            Verb::Rules(rules) => {
                self.set_rules(rules);
                None
            }
            Verb::Jump(turn, rules) => {
                self.visit.advance();
                self.set_rules(rules.unwrap_or(self.game.rules));
                self.game_mut().jump(Cursor::after(turn), Motion::Jump);
                Some(Effect::Reveal(Anchor::Board))
            }
            Verb::Climb(deal) => {
                let effect = self.deal(deal.into(), self.game.rules);
                Rc::make_mut(&mut self.check).turn_to(&self.game.typed);
                Some(effect)
            }
            Verb::Rejudge(deal) => {
                self.deal(deal.into(), self.game.rules);
                self.change_check(CheckVerb::Judge)
            }
            Verb::View(view) => self.go_to(view, self.screen.lesson),
            Verb::Lesson(lesson) => self.go_to(View::Learn, lesson),
            Verb::Open(query, sheet) => {
                self.open(&query, sheet);
                None
            }
        };
        if let Some(effect) = effect {
            self.cue.give(effect);
        }
    }

    fn game_mut(&mut self) -> &mut Game {
        Rc::make_mut(&mut self.game)
    }
}
