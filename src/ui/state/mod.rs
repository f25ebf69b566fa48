//! The one reducer, in a part for each concern. It never touches the browser, so it is tested natively.

mod address;
mod bookmark;
mod check;
mod code;
mod draft;
mod effect;
mod explore;
mod game;
mod intro;
mod navigation;
mod notebook;
mod pace;
mod paper;
mod parameter;
#[cfg(test)]
mod properties;
mod quiz;
mod route;
mod scene;
mod screen;
mod spoilers;
pub mod stored;
mod suits;
#[cfg(test)]
mod tests;
mod write;

use std::rc::Rc;

pub use address::{Address, Entry, HistoryChange, Location};
pub use bookmark::{Bookmark, Place};
pub use check::{Check, CheckAction, ProgramSettings, TutorReply};
pub use code::{Code, CodeAction};
use derive_more::From;
pub use draft::{Draft, DraftAction};
pub(crate) use effect::{Anchor, Effect, PendingEffect, RequestId};
pub use explore::{Choices, ExploreAction, Fold, Problem, Settings};
pub use game::{Game, GameAction, Motion, Recording};
pub use intro::{Intro, IntroAction, Move, Prompt};
use navigation::Arrival;
pub use notebook::Notebook;
pub(crate) use pace::Pace;
pub use paper::{Paper, PaperAction, PaperKind};
pub(crate) use parameter::Parameter;
pub use quiz::{Answer, Phase, Quiz, QuizAction, Score, questions};
pub(crate) use route::{Lesson, Route, View};
pub use scene::{Scene, Target};
pub use screen::{Dialog, LinkErrors, Screen, ScreenAction};
pub use spoilers::Spoilers;
pub use suits::Suits;
pub use write::{Replay, ReplayAction, Work, Write, WriteAction};
use yew::Reducible;

use crate::game::{Deal, Dealer, Deck, Rules};
use crate::grading::Question;
use crate::language::Lang;
use crate::notation::{Faces, WrittenDeal};

/// Each part is shared with the components that show it, so an action copies only the part that it changes.
#[derive(Clone)]
pub struct State {
    pub game: Rc<Game>,
    pub draft: Rc<Draft>,
    pub intro: Rc<Intro>,
    pub check: Rc<Check>,
    pub code: Code,
    pub write: Rc<Write>,
    pub quiz: Rc<Quiz>,
    pub explore: Rc<Settings>,
    pub paper: Rc<Paper>,
    pub screen: Screen,
    /// Of other games than the one on the board.
    notebook: Rc<Notebook>,
    /// Advances with each action that Back should undo.
    visit: RequestId,
    pub pending: PendingEffect,
}

/// An action of one part, or one that concerns several.
#[derive(Clone, PartialEq, From)]
pub enum Action {
    #[from]
    Game(GameAction),
    #[from]
    Draft(DraftAction),
    #[from]
    Intro(IntroAction),
    #[from]
    Check(CheckAction),
    #[from]
    Code(CodeAction),
    #[from]
    Write(WriteAction),
    #[from]
    Quiz(QuizAction),
    #[from]
    Explore(ExploreAction),
    #[from]
    Paper(PaperAction),
    #[from]
    Screen(ScreenAction),
    /// Deals what is in the form.
    Submit,
    /// Deals as many cards as the board has at random, from this seed.
    Shuffle(u32),
    Deal(WrittenDeal, Rules),
    /// Deals, and goes to Play.
    Watch(WrittenDeal, Rules),
    /// Deals, and goes to the printing of its worksheet.
    Worksheet(WrittenDeal, Rules),
    Rules(Rules),
    /// A seek from elsewhere on the page, perhaps under other rules.
    Jump(u32, Option<Rules>),
    /// Deals a rung of the ladder.
    Climb(Deal),
    /// Goes to Check, and deals the first rung that has not passed.
    StartLadder,
    /// Judges the pasted output against another deal.
    Rejudge(Deal),
    /// The tutor has answered.
    Advised(TutorReply),
    View(View),
    Lesson(Lesson),
    /// The browser has gone back or forward, to this query string.
    Open(String, Option<Dialog>),
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = State::clone(&self);
        state.apply(action);
        Rc::new(state)
    }
}

impl State {
    pub fn new(query: &str, browser_lang: Lang, notebook: Notebook, program: ProgramSettings) -> Self {
        let (route, _) = Route::read(query);
        let mut state = Self {
            game: Rc::new(Game::opened(&route)),
            draft: Rc::default(),
            intro: Rc::default(),
            check: Rc::default(),
            code: Code::default(),
            write: Rc::default(),
            quiz: Rc::default(),
            explore: Rc::new(Settings::of(&route)),
            paper: Rc::default(),
            screen: Screen::new(browser_lang, route.lesson),
            notebook: Rc::new(notebook),
            visit: RequestId::default(),
            pending: PendingEffect::default(),
        };
        state.open(query, Arrival::Deal);
        state.apply(CheckAction::Program(program).into());
        state
    }

    /// What Check needs to know, while it is open.
    pub fn question(&self) -> Option<Question> {
        let current = self.check.current(&self.game.written);
        self.screen.shows_lesson(Lesson::Check).then(|| Question {
            deal: self.game.written.deal.clone(),
            exercise: self.check.program.exercise(self.game.rules),
            current: current.cloned(),
            others: self.check.attempts.iter().filter(|&attempt| Some(attempt) != current).cloned().collect(),
            lang: self.screen.lang(),
            language: self.code.language,
        })
    }

    /// Whether the view may still grow, since Check is waiting for the tutor.
    pub fn is_waiting(&self) -> bool {
        let answered = self.check.reply.as_ref().map(|last| &*last.question);
        self.question().is_some_and(|question| Some(&question) != answered)
    }

    fn apply(&mut self, action: Action) {
        let rules = self.game.rules;
        let view = self.screen.view;
        let effect = match action {
            Action::Game(action) => {
                self.game_mut().apply(action);
                None
            }
            Action::Draft(action) => {
                Rc::make_mut(&mut self.draft).apply(action, &self.game.written);
                None
            }
            Action::Intro(action) => Rc::make_mut(&mut self.intro).apply(action),
            Action::Check(action) => self.change_check(action),
            Action::Code(action) => {
                if let CodeAction::Language(language) = action {
                    Rc::make_mut(&mut self.check).program.logger = language.into();
                }
                self.code.apply(action, Rc::make_mut(&mut self.game))
            }
            Action::Write(action) => Rc::make_mut(&mut self.write).apply(action),
            Action::Quiz(action) => Rc::make_mut(&mut self.quiz).apply(action, Rc::make_mut(&mut self.game)),
            Action::Explore(action) => {
                Rc::make_mut(&mut self.explore).apply(action);
                None
            }
            Action::Paper(action) => {
                Rc::make_mut(&mut self.paper).apply(action);
                None
            }
            Action::Screen(action) => {
                // A link that moves on cannot be copied or scanned.
                if action == ScreenAction::OpenDialog(Dialog::Share) {
                    self.game_mut().apply(GameAction::Pause);
                }
                self.screen.apply(action)
            }
            Action::Submit => Some(self.submit()),
            Action::Shuffle(seed) => Some(self.deal(shuffled_like(&self.game.written.deal, seed), rules, view)),
            Action::Deal(written, rules) => Some(self.deal(written, rules, view)),
            Action::Watch(written, rules) => Some(self.deal(written, rules, View::Play)),
            Action::Worksheet(written, rules) => {
                self.deal(written, rules, View::Play);
                self.paper = Rc::new(Paper::worksheet_for(self.game.turns()));
                Some(Effect::RevealWhole(Anchor::Printing))
            }
            Action::Rules(rules) => {
                self.set_rules(rules);
                None
            }
            Action::Jump(turn, other_rules) => Some(self.jump(turn, other_rules.unwrap_or(rules))),
            Action::Climb(deal) => Some(self.climb(deal)),
            Action::StartLadder => {
                let effect = self.show_view(View::Learn, Lesson::Check);
                Rc::make_mut(&mut self.check).awaits_rung = true;
                effect
            }
            Action::Rejudge(deal) => {
                self.deal(deal.into(), rules, view);
                self.change_check(CheckAction::Judge)
            }
            Action::Advised(reply) => self.on_reply(reply),
            Action::View(view) => self.show_view(view, self.screen.lesson),
            Action::Lesson(lesson) => self.show_view(View::Learn, lesson),
            Action::Open(query, dialog) => {
                self.traverse(&query, dialog);
                None
            }
        };
        if let Some(effect) = effect {
            self.pending.give(effect);
        }
        self.reveal_played_turns();
    }

    /// Only a verdict that was asked for moves the board and the page, so that Back and a reload keep their place.
    fn on_reply(&mut self, reply: TutorReply) -> Option<Effect> {
        let wrong_turn = reply.wrong_turn();
        let open_rung = reply.open_rung();
        Rc::make_mut(&mut self.check).reply = Some(reply);
        if self.check.awaits_rung && !self.is_waiting() {
            Rc::make_mut(&mut self.check).awaits_rung = false;
            // The rung takes the place of the entry that Check was opened with, so that Back leaves Check.
            let visit = self.visit;
            let effect = open_rung.map(|deal| self.climb(deal));
            self.visit = visit;
            return effect;
        }
        if !self.check.awaits_verdict || self.is_waiting() {
            return None;
        }
        Rc::make_mut(&mut self.check).awaits_verdict = false;
        if let Some(turn) = wrong_turn {
            self.game_mut().apply(GameAction::Seek(turn));
        }
        Some(Effect::Reveal(Anchor::Finding))
    }

    fn climb(&mut self, deal: Deal) -> Effect {
        let effect = self.deal(deal.into(), self.game.rules, self.screen.view);
        Rc::make_mut(&mut self.check).turn_to(&self.game.written);
        effect
    }

    fn reveal_played_turns(&mut self) {
        let spoilers = self.game.spoilers.at(self.game.cursor);
        if spoilers != self.game.spoilers {
            self.game_mut().spoilers = spoilers;
        }
    }

    fn game_mut(&mut self) -> &mut Game {
        Rc::make_mut(&mut self.game)
    }
}

fn shuffled_like(deal: &Deal, seed: u32) -> WrittenDeal {
    let mut dealer = Dealer::new(seed, 0);
    if deal.size() == Deck::FULL.size() as usize {
        return WrittenDeal { deal: dealer.shuffle(Deck::FULL), faces: Faces::Letters };
    }
    let cards = deal.size().div_ceil(2);
    // Small deals stay within what the textbook's program accepts.
    dealer.draw(cards, 1, if cards <= 10 { 9 } else { 13 }).into()
}
