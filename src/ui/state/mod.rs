//! The one reducer, in a part for each concern. It never touches the browser, so it is tested natively.

mod check;
mod code;
mod cue;
mod draft;
mod explore;
mod game;
mod pace;
mod predict;
mod scene;
mod screen;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use check::{Check, CheckVerb};
pub use code::{Code, CodeVerb};
pub(crate) use cue::{Anchor, Cue, Effect};
use derive_more::From;
pub use draft::{Draft, DraftVerb, ShuffleSize};
pub use explore::{ExploreVerb, Problem, Settings};
pub use game::{Game, GameVerb, Motion, Record};
pub(crate) use pace::Pace;
pub use predict::{Answered, Predict, PredictVerb};
pub use scene::{Look, Role, Scene, Shown};
pub use screen::{Damage, Screen, ScreenVerb, Sheet};
use yew::Reducible;

use crate::game::{Cursor, Rules};
use crate::language::Lang;
use crate::notation::{Lesson, Link, LinkError, TypedDeal, View};

/// Each part is shared with the components that show it, so a verb copies only the part that it changes.
#[derive(Clone)]
pub struct State {
    pub game: Rc<Game>,
    pub draft: Rc<Draft>,
    pub check: Rc<Check>,
    pub code: Code,
    pub predict: Rc<Predict>,
    pub explore: Rc<Settings>,
    pub screen: Screen,
    /// How many entries the page has asked to add to the browser's history.
    pub entries: u32,
    pub cue: Option<Cue>,
}

/// A verb of one part, or one that concerns several.
#[derive(Clone, PartialEq, From)]
pub enum Verb {
    #[from]
    Game(GameVerb),
    #[from]
    Draft(DraftVerb),
    #[from]
    Check(CheckVerb),
    #[from]
    Code(CodeVerb),
    #[from]
    Predict(PredictVerb),
    #[from]
    Explore(ExploreVerb),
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
    Jump(u32, Rules),
    View(View),
    Lesson(Lesson),
    /// The address changed under the page.
    Open(String),
}

impl Reducible for State {
    type Action = Verb;

    fn reduce(self: Rc<Self>, verb: Verb) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        state.apply(verb);
        Rc::new(state)
    }
}

impl State {
    pub fn new(query: &str, browser_lang: Lang) -> Self {
        let (link, errors) = Link::read(query);
        let mut state = Self {
            game: Rc::new(Game::opened(&link)),
            draft: Rc::default(),
            check: Rc::default(),
            code: Code::default(),
            predict: Rc::default(),
            explore: Rc::default(),
            screen: Screen::new(browser_lang),
            entries: 0,
            cue: None,
        };
        state.arrive(query, &link, errors);
        state
    }

    pub fn link(&self) -> Link {
        Link {
            typed: TypedDeal::clone(&self.game.typed),
            rules: self.game.rules,
            cursor: self.game.cursor,
            view: self.screen.view,
            lesson: self.screen.lesson,
            lang: self.screen.chosen_lang,
            hide: self.game.hide,
            embed: self.screen.embed,
            parameters: self.explore.linked(),
        }
    }

    /// A damaged link stays in the address as it came until the user moves on, so that a reload still explains it.
    pub fn address(&self) -> String {
        let query = self.link().query();
        match &self.screen.damage {
            Some(damage) if damage.understood == query => damage.query.clone(),
            _ => query,
        }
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
            Verb::Check(verb) => Rc::make_mut(&mut self.check).apply(verb),
            Verb::Code(verb) => {
                self.code.apply(verb, Rc::make_mut(&mut self.game));
                None
            }
            Verb::Predict(verb) => Rc::make_mut(&mut self.predict).apply(verb, Rc::make_mut(&mut self.game)),
            Verb::Explore(verb) => {
                Rc::make_mut(&mut self.explore).apply(verb);
                None
            }
            Verb::Screen(verb) => self.change_screen(verb),
            Verb::Submit => self.submit(),
            Verb::Shuffle(seed) => self.draft.shuffle(seed).map(|typed| self.deal(typed, self.game.rules)),
            Verb::Deal(typed, rules) => Some(self.deal(typed, rules)),
            Verb::Watch(typed, rules) => {
                self.screen.view = View::Play;
                self.entries += 1;
                Some(self.deal(typed, rules))
            }
            Verb::Rules(rules) => {
                self.set_rules(rules);
                None
            }
            Verb::Jump(turn, rules) => {
                self.set_rules(rules);
                self.game_mut().jump(Cursor::after(turn), Motion::Jump);
                Some(Effect::Reveal(Anchor::Board))
            }
            Verb::View(view) => self.go_to(view, self.screen.lesson),
            Verb::Lesson(lesson) => self.go_to(View::Learn, lesson),
            Verb::Open(query) => {
                self.open(&query);
                None
            }
        };
        if let Some(effect) = effect {
            self.cue = Some(Cue::following(self.cue, effect));
        }
    }

    fn game_mut(&mut self) -> &mut Game {
        Rc::make_mut(&mut self.game)
    }

    fn change_screen(&mut self, verb: ScreenVerb) -> Option<Effect> {
        // A link that moves on cannot be copied or scanned.
        if verb == ScreenVerb::OpenSheet(Sheet::Share) {
            self.game_mut().playing = false;
        }
        self.screen.apply(verb)
    }

    fn submit(&mut self) -> Option<Effect> {
        self.screen.damage = None;
        if let Some(query) = self.draft.link() {
            self.open(&query);
            self.entries += 1;
            return Some(Effect::Reveal(Anchor::Board));
        }
        Some(match Rc::make_mut(&mut self.draft).submit(&self.game.typed) {
            Ok(typed) => self.put_on_board(typed, self.game.rules),
            Err(player) => Effect::Focus(Anchor::field_of(player)),
        })
    }

    fn deal(&mut self, typed: TypedDeal, rules: Rules) -> Effect {
        Rc::make_mut(&mut self.draft).fill(&typed);
        self.put_on_board(typed, rules)
    }

    /// Leaves the form's text alone.
    fn put_on_board(&mut self, typed: TypedDeal, rules: Rules) -> Effect {
        if typed != *self.game.typed {
            self.entries += 1;
            Rc::make_mut(&mut self.check).new_deal();
        }
        self.screen.damage = None;
        self.start_game(typed, rules, Cursor::default());
        // Beside Check, the next thing to do with a new deal is to paste its output.
        Effect::Reveal(if self.screen.shows_lesson(Lesson::Check) { Anchor::CheckPanel } else { Anchor::Board })
    }

    fn set_rules(&mut self, rules: Rules) {
        if rules != self.game.rules {
            self.start_game(TypedDeal::clone(&self.game.typed), rules, Cursor::after(self.game.cursor.turn));
        }
    }

    fn start_game(&mut self, typed: TypedDeal, rules: Rules, cursor: Cursor) {
        self.game_mut().restart(typed, rules, cursor);
        self.predict = Rc::default();
        self.code.leave_turn();
    }

    fn open(&mut self, query: &str) {
        let (link, errors) = Link::read(query);
        self.game_mut().hide = link.hide;
        self.start_game(link.typed.clone(), link.rules, link.cursor);
        Rc::make_mut(&mut self.check).new_deal();
        self.arrive(query, &link, errors);
    }

    /// Takes all but the game from a link.
    fn arrive(&mut self, query: &str, link: &Link, errors: Vec<LinkError>) {
        self.screen.follow(link);
        Rc::make_mut(&mut self.explore).follow(link);
        let predicting = self.screen.shows_lesson(Lesson::Predict);
        let game = self.game_mut();
        game.hide |= predicting;
        game.small_steps |= link.cursor.step > 0;
        match errors.first() {
            Some(LinkError::Deal(_, texts)) => Rc::make_mut(&mut self.draft).replace(texts.clone()),
            _ => Rc::make_mut(&mut self.draft).fill(&link.typed),
        }
        let understood = self.link().query();
        self.screen.damage = (!errors.is_empty()).then(|| Rc::new(Damage { errors, query: query.into(), understood }));
    }

    fn go_to(&mut self, view: View, lesson: Lesson) -> Option<Effect> {
        let effect = (view != self.screen.view).then_some(Effect::Reveal(Anchor::Top));
        self.screen.view = view;
        self.screen.lesson = lesson;
        let predicting = self.screen.shows_lesson(Lesson::Predict);
        let game = self.game_mut();
        game.playing = false;
        if predicting {
            game.apply(GameVerb::Hide(true));
            game.jump(Cursor::after(game.cursor.turn), Motion::Jump);
        }
        effect
    }
}
