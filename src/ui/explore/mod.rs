//! The Explore view: the exact census, sampling and the finder, all run in workers.

mod chart;
mod crew;
mod panels;
mod run;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::browser;
use super::page::Page;
use super::state::Verb;
use crate::explore::{Job, Search, Size, Wish, has_long_cycles};
use crate::game::{BATCH_LIMIT, Deck, Rules};
use crate::notation::{View, Whole};
use crew::{Crew, Failure, Reply};
use run::{Run, Status};

/// Milliseconds between redraws while results stream in.
const REDRAW: f64 = 100.0;

/// Always mounted, so that results are still there after a look at one of their deals in Play.
pub fn view(page: &Page) -> Html {
    html! { <Explore ..page.clone() /> }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Census,
    Sample,
    Finder,
}

/// A number field.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Linked(Whole),
    FindCards,
    FindRanks,
    LeastTurns,
    MostTurns,
}

impl Field {
    /// Its place in [`Explore::texts`], and the least and the most that it takes.
    fn spec(self) -> (usize, u32, u32) {
        match self {
            Self::Linked(whole) => (whole as usize, whole.spec().2, whole.spec().3),
            Self::FindCards => (6, 1, 100),
            Self::FindRanks => (7, 1, 13),
            Self::LeastTurns => (8, 1, BATCH_LIMIT),
            Self::MostTurns => (9, 1, BATCH_LIMIT),
        }
    }

    fn index(self) -> usize {
        self.spec().0
    }

    fn limits(self) -> (u32, u32) {
        (self.spec().1, self.spec().2)
    }
}

struct Explore {
    /// As typed, by [`Field`].
    texts: [String; 10],
    wish: Wish,
    /// By [`Part`]. At most one is running.
    runs: [Option<Run>; 3],
    /// A few slices of a long job, timed before the user commits to it.
    trials: [Option<Run>; 2],
    crew: Option<Crew>,
    drawn_at: f64,
    trying: Option<Timeout>,
}

enum Message {
    Type(Field, String),
    Deck(Deck),
    Wish(Wish),
    Start(Part),
    Stop,
    Try,
    Reply(usize, Reply),
}

impl Component for Explore {
    type Message = Message;
    type Properties = Page;

    fn create(context: &Context<Self>) -> Self {
        let texts = ["", "", "", "", "", "", "6", "9", "1", "20000"].map(String::from);
        let (runs, trials) = Default::default();
        let mut explore = Self { texts, wish: Wish::Endless, runs, trials, crew: None, drawn_at: 0.0, trying: None };
        explore.follow(context, None);
        explore
    }

    fn changed(&mut self, context: &Context<Self>, old: &Page) -> bool {
        self.follow(context, Some(old));
        context.props().link.view == View::Explore || old.link.view == View::Explore
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let page = context.props();
        match message {
            Message::Type(field, text) => self.set(page, field, text),
            Message::Deck(deck) => {
                self.set(page, Field::Linked(Whole::DeckRanks), deck.ranks().to_string());
                self.set(page, Field::Linked(Whole::DeckCopies), deck.copies().to_string());
            }
            Message::Wish(wish) => self.wish = wish,
            Message::Start(part) => {
                if let Some(job) = self.job(part) {
                    self.halt(Status::Stopped);
                    self.runs[part as usize] = Some(Run::new(job, page.link.rules, None));
                    self.dispatch(context);
                }
            }
            Message::Stop => self.halt(Status::Stopped),
            Message::Try => self.try_next(context),
            Message::Reply(_, Err(failure)) => {
                self.halt(Status::Failed(failure));
                self.crew = None;
            }
            Message::Reply(worker, Ok((slice, tally))) => {
                self.crew.iter_mut().for_each(|crew| crew.heard_from(worker));
                let finished = self.running().is_some_and(|run| run.accept(slice, tally));
                if finished {
                    self.halt(Status::Stopped);
                    self.try_soon(context);
                }
                self.dispatch(context);
                if !finished && browser::now() < self.drawn_at + REDRAW {
                    return false;
                }
            }
        }
        self.drawn_at = browser::now();
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        if is_open(context.props()) { panels::view(self, context) } else { Html::default() }
    }
}

fn is_open(page: &Page) -> bool {
    page.link.view == View::Explore && !page.link.embed
}

impl Explore {
    /// Takes the link's numbers, and has workers ready once the view is open.
    fn follow(&mut self, context: &Context<Self>, old: Option<&Page>) {
        let link = &context.props().link;
        for (index, value) in link.wholes.iter().enumerate() {
            if old.is_none_or(|old| old.link.wholes[index] != *value) && self.texts[index].parse() != Ok(*value) {
                self.texts[index] = value.to_string();
            }
        }
        let open = is_open(context.props());
        if old.is_none_or(|old| (is_open(old), old.link.wholes, old.link.rules) != (open, link.wholes, link.rules)) {
            if self.trials.iter().flatten().any(|trial| trial.status == Status::Running) {
                self.halt(Status::Stopped);
            }
            if open {
                self.hire(context);
                self.try_soon(context);
            }
        }
    }

    fn set(&mut self, page: &Page, field: Field, text: String) {
        self.texts[field.index()] = text;
        if let (Field::Linked(whole), Some(value)) = (field, self.value(field)) {
            page.send.emit(Verb::Whole(whole, value));
        }
    }

    fn value(&self, field: Field) -> Option<u32> {
        let (least, most) = field.limits();
        self.texts[field.index()].parse().ok().filter(|value| (least..=most).contains(value))
    }

    /// None while the part's fields do not make a job.
    fn job(&self, part: Part) -> Option<Job> {
        let get = |field| self.value(field);
        Some(match part {
            Part::Census => {
                Job::Census(Size::new(get(Field::Linked(Whole::Cards))?, get(Field::Linked(Whole::Ranks))?)?)
            }
            Part::Sample => Job::Sample {
                deck: Deck::new(get(Field::Linked(Whole::DeckRanks))?, get(Field::Linked(Whole::DeckCopies))?)?,
                games: get(Field::Linked(Whole::Games))?,
                seed: get(Field::Linked(Whole::Seed))?,
            },
            Part::Finder => {
                let (cards, ranks, seed) =
                    (get(Field::FindCards)?, get(Field::FindRanks)?, get(Field::Linked(Whole::Seed))?);
                let (least_turns, most_turns) = (get(Field::LeastTurns)?, get(Field::MostTurns)?);
                (least_turns <= most_turns).then_some(Job::Find(Search {
                    wish: self.wish,
                    cards,
                    ranks,
                    least_turns,
                    most_turns,
                    seed,
                }))?
            }
        })
    }

    fn running(&mut self) -> Option<&mut Run> {
        self.runs.iter_mut().chain(&mut self.trials).flatten().find(|run| run.status == Status::Running)
    }

    /// Ends whatever is running. A worker cannot be interrupted, so busy ones are let go.
    fn halt(&mut self, status: Status) {
        if let Some(run) = self.running() {
            run.status = status;
        }
        self.crew.take_if(|crew| crew.is_busy());
    }

    fn hire(&mut self, context: &Context<Self>) {
        if self.crew.is_none() {
            self.crew = Crew::hire(&context.link().callback(|(worker, reply)| Message::Reply(worker, reply)));
        }
    }

    fn dispatch(&mut self, context: &Context<Self>) {
        if self.running().is_none() {
            return;
        }
        self.hire(context);
        let Some(mut crew) = self.crew.take() else { return self.halt(Status::Failed(Failure::Start)) };
        if let Some(run) = self.running() {
            crew.feed(&mut || run.next_request());
        }
        self.crew = Some(crew);
    }

    fn try_soon(&mut self, context: &Context<Self>) {
        let link = context.link().clone();
        self.trying = Some(Timeout::new(150, move || link.send_message(Message::Try)));
    }

    /// Times the first job on the page that may be long and has not been timed.
    fn try_next(&mut self, context: &Context<Self>) {
        let rules = context.props().link.rules;
        for part in [Part::Census, Part::Sample] {
            let job = self.job(part).filter(|&job| may_be_long(job, rules) && self.trial(part, rules).is_none());
            if let Some(job) = job.filter(|_| is_open(context.props()) && self.running().is_none()) {
                self.trials[part as usize] = Some(Run::new(job, rules, Some(Crew::size())));
                self.dispatch(context);
            }
        }
    }

    fn trial(&self, part: Part, rules: Rules) -> Option<&Run> {
        self.trials
            .get(part as usize)?
            .as_ref()
            .filter(|run| (Some(run.job), run.rules) == (self.job(part), rules) && run.status != Status::Stopped)
    }
}

fn may_be_long(job: Job, rules: Rules) -> bool {
    match job {
        Job::Census(size) => size.cards() > if has_long_cycles(rules) { 5 } else { 6 },
        Job::Sample { deck, games, .. } => {
            rules != Rules::default() || games > 100_000 || deck.ranks() * deck.copies() > 52
        }
        Job::Find(_) => false,
    }
}
