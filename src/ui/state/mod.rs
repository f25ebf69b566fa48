//! The one reducer. It never touches the browser, so it is tested natively.

mod comparison;
mod draft;
mod learning;
mod pace;
mod scene;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use comparison::{Compared, Comparison};
pub use draft::Draft;
pub use learning::{Answered, Learning, Study};
pub use pace::{Pace, SPEEDS};
pub use scene::{Motion, Scene};

use crate::game::{History, Outcome, Player, Rules, TURN_LIMIT, Turn};
use crate::language::Lang;
use crate::notation::{Faces, Lesson, Link, LinkError, TypedDeal, View, Whole};

#[derive(Clone)]
pub struct State {
    /// Everything that the address holds: deal, rules, cursor and view.
    pub link: Link,
    pub lang: Lang,
    /// None while the game is being worked out.
    pub history: Option<Rc<History>>,
    /// Turns played so far in working it out.
    pub work: u32,
    /// Changes whenever the deal or the rules do.
    pub game: u32,
    pub scene: Rc<Scene>,
    /// The furthest turn that has been on the board.
    pub seen: u32,
    pub playing: bool,
    pub pace: Pace,
    pub small_steps: bool,
    pub draft: Draft,
    pub learning: Learning,
    pub link_errors: Vec<LinkError>,
    pub sheet: Option<Sheet>,
    /// Worked out only while it is open.
    pub comparison: Option<Comparison>,
    /// Whether `?` opens the list of keys. Speech input needs a way to turn a one-letter shortcut off.
    pub shortcuts: bool,
    /// What the browser should do about the last verb, once the page is drawn.
    pub effect: Effect,
}

/// A panel that opens under the header.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Share,
    Keys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    None,
    /// Make a history entry, and bring the board into sight.
    NewDeal,
    Reveal(&'static str),
    Focus(&'static str),
    EnterSheet,
    /// Give the focus back to where it was.
    LeaveSheet,
}

#[derive(Clone)]
pub enum Verb {
    Seek(u32),
    /// A seek from elsewhere on the page, perhaps under other rules.
    Jump(u32, Rules),
    Back,
    Forward,
    Play,
    Tick,
    Speed(usize),
    SmallSteps,
    Type(Player, String),
    /// What was last typed came all at once.
    Pasted(Player),
    Split,
    Submit,
    Deal(TypedDeal, Rules),
    /// Deals, and goes to Play.
    Watch(TypedDeal, Rules),
    ShuffleSize(usize),
    ShuffleCards(String),
    Shuffle(u32),
    Rules(Rules),
    Compare,
    /// The address changed under the page.
    Open(String),
    Dismiss,
    View(View),
    Lesson(Lesson),
    Study(Study),
    Whole(Whole, u32),
    Hide(bool),
    Lang(Lang),
    Sheet(Option<Sheet>),
    QuestionMark,
    Shortcuts,
    Worked(u32),
    Recorded(Rc<History>),
}

impl State {
    pub fn new(query: &str, lang: Lang) -> Self {
        let link = Link::read("").0;
        let mut state = Self {
            scene: Rc::new(Scene::start(&link.typed.deal)),
            draft: Draft::new(&link.typed),
            link,
            lang,
            history: None,
            work: 0,
            game: 0,
            seen: 0,
            playing: false,
            pace: Pace::default(),
            small_steps: false,
            learning: Learning::default(),
            link_errors: Vec::new(),
            sheet: None,
            comparison: None,
            shortcuts: true,
            effect: Effect::None,
        };
        state.open(query);
        state
    }

    pub fn faces(&self) -> Faces {
        self.link.typed.faces
    }

    /// The game's length; until that is known, the most that it can be.
    fn turns(&self) -> u32 {
        self.history.as_ref().map_or(TURN_LIMIT, |history| history.turns())
    }

    /// Whether the length and the result must be kept back.
    pub fn hiding(&self) -> bool {
        self.link.hide && self.seen < self.turns()
    }

    /// The last turn that a seek may reach.
    pub fn horizon(&self) -> u32 {
        if self.hiding() { self.seen } else { self.turns() }
    }

    /// The outcome, if the cursor is at the last turn.
    pub fn result(&self) -> Option<Outcome> {
        self.history.as_ref().filter(|history| history.turns() == self.link.turn).map(|history| history.ending.outcome)
    }

    /// The turn that follows the cursor.
    pub fn next_turn(&self) -> Option<Turn> {
        self.history.as_ref()?.turns_after(self.link.turn, 1).pop()
    }

    pub fn apply(&mut self, verb: Verb) {
        self.effect = Effect::None;
        match verb {
            Verb::Seek(turn) => self.seek(turn),
            Verb::Jump(turn, rules) => {
                self.set_rules(rules);
                self.playing = false;
                self.show(turn, 0, Motion::None);
                self.effect = Effect::Reveal("board");
            }
            Verb::Back => {
                self.playing = false;
                self.back();
            }
            Verb::Forward => {
                self.playing = false;
                self.forward();
            }
            Verb::Play => {
                self.playing = !self.playing;
                if self.playing && self.result().is_some() {
                    self.show(0, 0, Motion::None);
                } else {
                    self.tick();
                }
            }
            Verb::Tick => self.tick(),
            Verb::Speed(index) => self.pace = Pace(index),
            Verb::SmallSteps => {
                self.small_steps = !self.small_steps;
                if self.link.step > 0 && !self.small_steps {
                    self.forward();
                }
            }
            Verb::Type(player, text) => self.draft.typed(player, text, &self.link.typed),
            Verb::Pasted(player) => self.draft.pasted(player, &self.link.typed),
            Verb::Split => self.draft.split(),
            Verb::Submit => self.submit(),
            Verb::Deal(typed, rules) => self.deal(typed, rules),
            Verb::Watch(typed, rules) => {
                self.link.view = View::Play;
                self.deal(typed, rules);
                self.effect = Effect::NewDeal;
            }
            Verb::ShuffleSize(index) => self.draft.shuffle_size = index,
            Verb::ShuffleCards(text) => self.draft.shuffle_cards = text,
            Verb::Shuffle(seed) => {
                if let Some(typed) = self.draft.shuffle(seed) {
                    self.deal(typed, self.link.rules);
                    self.effect = Effect::NewDeal;
                }
            }
            Verb::Rules(rules) => self.set_rules(rules),
            Verb::Compare => self.compare(self.comparison.is_none()),
            Verb::Open(query) => self.open(&query),
            Verb::Dismiss => self.link_errors.clear(),
            Verb::View(view) => self.go_to(view, self.link.lesson),
            Verb::Lesson(lesson) => self.go_to(View::Learn, lesson),
            Verb::Study(study) => self.study(study),
            Verb::Whole(whole, value) => self.link.wholes[whole as usize] = value,
            Verb::Hide(hide) => self.hide(hide),
            Verb::Lang(lang) => (self.lang, self.link.lang) = (lang, Some(lang)),
            Verb::Sheet(sheet) => {
                self.effect = if sheet.is_some() { Effect::EnterSheet } else { Effect::LeaveSheet };
                // A link that moves on cannot be copied or scanned.
                self.playing &= sheet != Some(Sheet::Share);
                self.sheet = sheet;
            }
            Verb::QuestionMark if self.shortcuts => self.apply(Verb::Sheet(Some(Sheet::Keys))),
            Verb::QuestionMark => {}
            Verb::Shortcuts => self.shortcuts = !self.shortcuts,
            Verb::Worked(work) => self.work = work,
            Verb::Recorded(history) => {
                self.history = Some(history);
                self.show(self.link.turn, self.link.step, Motion::None);
            }
        }
    }

    /// Moves the cursor, which a game still being worked out keeps for later.
    fn show(&mut self, turn: u32, step: u32, motion: Motion) {
        self.learning.leave_turn();
        (self.link.turn, self.link.step) = (turn.min(self.turns()), step);
        if let Some(history) = &self.history {
            let scene = Scene::at(history, self.link.turn, step, motion);
            (self.link.turn, self.link.step) = (scene.turns, scene.step);
            self.seen = self.seen.max(scene.turns);
            self.playing &= scene.turns < history.turns();
            self.scene = Rc::new(scene);
        }
    }

    fn seek(&mut self, turn: u32) {
        self.playing = false;
        self.show(turn.min(self.horizon()), 0, Motion::None);
    }

    fn forward(&mut self) {
        let Link { turn, step, .. } = self.link;
        match self.next_turn() {
            None if self.history.is_some() => {}
            Some(_) if self.small_steps => self.show(turn, step + 1, Motion::Slide),
            Some(next) if step == 0 => self.show(turn + 1, 0, Motion::Turn { turn: next, backward: false }),
            _ => self.show(turn + 1, 0, Motion::Slide),
        }
    }

    fn back(&mut self) {
        let Link { turn, step, .. } = self.link;
        match self.scene.turn.clone() {
            _ if step > 0 => self.show(turn, if self.small_steps { step - 1 } else { 0 }, Motion::Slide),
            Some(last) if self.small_steps => self.show(turn - 1, last.operations().len() as u32 - 1, Motion::Slide),
            Some(last) => self.show(turn - 1, 0, Motion::Turn { turn: last, backward: true }),
            None => self.show(turn.saturating_sub(1), 0, Motion::None),
        }
    }

    fn tick(&mut self) {
        match self.pace.turns_a_tick() {
            _ if !self.playing || self.history.is_none() => {}
            1 => self.forward(),
            turns => self.show(self.link.turn + turns, 0, Motion::None),
        }
    }

    fn submit(&mut self) {
        self.link_errors.clear();
        if let Some(query) = self.draft.link() {
            self.open(&query);
            self.effect = Effect::NewDeal;
            return;
        }
        match self.draft.submit(&self.link.typed) {
            Ok(typed) => self.put_on_board(typed, self.link.rules),
            Err(player) => self.effect = Effect::Focus(Draft::FIELDS[player]),
        }
    }

    fn deal(&mut self, typed: TypedDeal, rules: Rules) {
        self.draft.fill(&typed);
        self.put_on_board(typed, rules);
    }

    /// Leaves the form's text alone.
    fn put_on_board(&mut self, typed: TypedDeal, rules: Rules) {
        if typed == self.link.typed {
            self.effect = Effect::Reveal("board");
        } else {
            self.effect = Effect::NewDeal;
            self.learning.new_deal();
        }
        self.link_errors.clear();
        self.link = Link { typed, rules, turn: 0, step: 0, ..self.link.clone() };
        self.restart();
    }

    fn set_rules(&mut self, rules: Rules) {
        if rules != self.link.rules {
            (self.link.rules, self.link.step) = (rules, 0);
            self.restart();
        }
    }

    fn open(&mut self, query: &str) {
        let (link, errors) = Link::read(query);
        self.lang = link.lang.unwrap_or(self.lang);
        // A language chosen on the page outlasts Back and Forward.
        self.link = Link { lang: link.lang.or(self.link.lang), ..link };
        self.link.hide |= self.link.is_predicting();
        self.small_steps |= self.link.step > 0;
        self.draft.fill(&self.link.typed);
        if let Some(LinkError::Deal(_, texts)) = errors.first() {
            self.draft.mend(texts);
        }
        self.link_errors = errors;
        self.learning.new_deal();
        self.restart();
    }

    fn restart(&mut self) {
        self.scene = Rc::new(Scene::start(&self.link.typed.deal));
        (self.history, self.work, self.seen, self.playing) = (None, 0, 0, false);
        self.learning.new_game();
        self.compare(self.comparison.is_some());
        self.game += 1;
    }

    fn compare(&mut self, open: bool) {
        self.comparison = open.then(|| comparison::compare(&self.link.typed.deal, self.link.rules));
    }

    fn go_to(&mut self, view: View, lesson: Lesson) {
        if view != self.link.view {
            self.effect = Effect::Reveal("top");
        }
        (self.link.view, self.link.lesson, self.playing) = (view, lesson, false);
        if self.link.is_predicting() {
            self.hide(true);
            self.show(self.link.turn, 0, Motion::None);
        }
    }

    fn hide(&mut self, hide: bool) {
        if hide && !self.link.hide {
            self.seen = self.link.turn;
        }
        self.link.hide = hide;
    }
}
