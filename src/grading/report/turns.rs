//! How far a run got: where its log leaves the right game, and whether that game ends.

use enum_map::EnumMap;
use itertools::Itertools;

use super::{Block, Reporter, columns};
use crate::game::{BATCH_LIMIT, Outcome, Pile};
use crate::grading::graded_run::GradedRun;
use crate::grading::log::{LogEnd, LogVerdict};
use crate::language::{Grouped, say};
use crate::notation::numbers::pile_of;

impl Reporter<'_> {
    pub(super) fn turn_to_show(self, run: &GradedRun) -> Option<u32> {
        let log = run.log.as_ref().filter(|_| !run.is_right())?;
        match log.end {
            LogEnd::Differs { turn, .. } => Some(self.history.first_showing(turn)),
            LogEnd::Stops => Some(self.history.first_showing(log.right_until + 1)),
            LogEnd::Whole | LogEnd::GoesOn => None,
        }
    }

    /// What the log of a run that is not right shows. Only one with all three piles clears the turns that it agrees on.
    pub(super) fn log(self, run: &GradedRun) -> Vec<Block> {
        let lang = self.lang;
        let Some(log @ LogVerdict { right_until, end, shows_all }) = &run.log else { return Vec::new() };
        let until = Grouped(right_until);
        let text = match end {
            LogEnd::Differs { turn, theirs } => return self.wrong_piles(log, *turn, theirs),
            LogEnd::GoesOn => say!(
                lang,
                "牌局在*第 {until} 手*就该结束了，记录却还在继续。",
                "The game is over at *turn {until}*, but the log goes on."
            ),
            LogEnd::Stops => {
                let next = right_until + 1;
                let text = say!(
                    lang,
                    "记录到第 {until} 手都对得上，*停在了第 {} 手*，而牌局还没结束。",
                    "The log agrees up to turn {until}, and *stops in turn {}*, though the game goes on.",
                    Grouped(next)
                );
                return [Block::Prose(text)].into_iter().chain(self.duty(next)).chain([self.show_turn(next)]).collect();
            }
            LogEnd::Whole if !shows_all => say!(
                lang,
                "记录都对得上，但它没有列出全部三堆牌，看不出错在哪一手。",
                "The log agrees, but it does not show all three piles, so it cannot place the fault."
            ),
            LogEnd::Whole if *right_until < self.history.turns() => say!(
                lang,
                "记录到*第 {until} 手*都对，所以问题在这之后：出牌、判断结束或者输出结果的代码里。",
                "The log is right up to *turn {until}*. So the fault comes later: in a turn, the test for the end, or the printing."
            ),
            LogEnd::Whole => say!(
                lang,
                "记录里的每一手都对，所以问题在*判断结束*或者*输出结果*的代码里。",
                "Every turn of the log is right, so the fault is in the *test for the end* or the code that *prints the result*."
            ),
        };
        vec![Block::Prose(text)]
    }

    fn wrong_piles(self, log: &LogVerdict, turn: u32, theirs: &EnumMap<Pile, Option<Vec<i32>>>) -> Vec<Block> {
        let lang = self.lang;
        let number = Grouped(turn);
        let lead = match log.first_wrong_turn() {
            _ if log.right_until == 0 => say!(
                lang,
                "记录*从一开始*就对不上。请先确认程序读入了这副牌，打印的下标范围也没有错。",
                "The log differs *from its start*. Make sure first that the program has read this deal, and prints the right range of each pile."
            ),
            Some(_) => say!(
                lang,
                "记录到第 {} 手都对，从*第 {number} 手*起不对了：",
                "The log is right up to turn {}, and wrong after *turn {number}*:",
                Grouped(log.right_until)
            ),
            None => say!(
                lang,
                "记录在第 {number} 手之后对不上，所以错在*第 {number} 手或者更早*：",
                "The log differs after turn {number}, so the fault is *at or before turn {number}*:"
            ),
        };
        let ours = self.history.position(self.history.first_showing(turn));
        let right = columns::of_piles(|pile| theirs[pile].as_ref().map(|_| pile_of(&ours, pile)), lang);
        let mut blocks =
            vec![Block::Prose(lead), Block::sides(right, columns::of_piles(|pile| theirs[pile].clone(), lang))];
        if log.right_until > 0 && log.first_wrong_turn().is_some() {
            blocks.extend(self.duty(turn));
        }
        blocks.push(self.show_turn(turn));
        blocks
    }

    /// What a right program does in this turn.
    fn duty(self, number: u32) -> Option<Block> {
        let turn = self.history.turn(self.history.first_showing(number))?;
        let number = Grouped(number);
        let player = turn.player;
        let card = self.faces.of(turn.card.rank());
        Some(Block::Prose(match turn.captures() {
            true => say!(
                self.lang,
                "第 {number} 手 {player} 应该打出 {card}，再把 *{}* 依次入队。",
                "In turn {number}, {player} should play {card} and enqueue *{}*, in that order.",
                self.faces.cards(&turn.captured)
            ),
            false => say!(
                self.lang,
                "第 {number} 手 {player} 应该让队首的 {card} 出队、入栈，不收牌。",
                "In turn {number}, {player} should dequeue {card}, push it and take nothing."
            ),
        }))
    }

    /// The game's capture, if it has only one.
    pub(super) fn sole_capture(self) -> Vec<Block> {
        let turns = (1..).zip(self.history.turns_after(0, BATCH_LIMIT));
        let Ok((number, _)) = turns.filter(|(_, turn)| turn.captures()).exactly_one() else { return Vec::new() };
        let only = Block::Prose(say!(self.lang, "这一局只收一次牌。", "This game has one capture."));
        [only].into_iter().chain(self.duty(number)).chain([self.show_turn(number)]).collect()
    }

    /// For a run that hung or crashed: what is certain about this deal, and what its log shows.
    pub fn hang(self, run: &GradedRun) -> Vec<Block> {
        [self.does_it_end(), self.log(run)].concat()
    }

    pub(super) fn does_it_end(self) -> Vec<Block> {
        vec![Block::Heading(say!(self.lang, "这副牌会结束吗？", "Does this deal end?")), Block::Prose(self.length())]
    }

    fn length(self) -> String {
        let lang = self.lang;
        let last = Grouped(self.history.turns());
        let turns = lang.turns(self.history.turns());
        match self.history.ending.outcome {
            Outcome::Endless { start, .. } => say!(
                lang,
                "*不会*。第 {last} 手的局面和第 {} 手相同。程序要记下出现过的局面，或者限制手数。",
                "*No*. Turn {last} repeats turn {}. A program must remember positions, or limit its turns.",
                Grouped(start)
            ),
            Outcome::Undecided => say!(
                lang,
                "到第 {turns}还没结束，程序看起来就像卡住了。",
                "Not within {turns}, so a program may seem to hang."
            ),
            Outcome::Won(_) | Outcome::Draw => say!(lang, "*会*，共 {turns}。", "*Yes*, after {turns}."),
        }
    }
}
