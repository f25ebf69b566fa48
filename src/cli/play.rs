//! Plays one deal and prints it.

use std::io::Write;

use super::args::{Format, Play};
use super::{Failure, input};
use crate::exercise::Exercise;
use crate::game::{Ending, Position, TURN_LIMIT};
use crate::language::{Lang, say};
use crate::notation::{self, Answer, Link};

pub fn run(arguments: &Play, lang: Lang, out: &mut impl Write) -> Result<(), Failure> {
    if arguments.base.is_some() && arguments.format != Some(Format::Link) {
        return Err(Failure::BadInput(say!(
            lang,
            "--base 只能和 --format link 一起用。",
            "--base goes with --format link."
        )));
    }
    let base = input::base(arguments.base.as_deref(), lang)?;
    let written = input::deal(arguments.file.as_deref(), lang)?;
    let rules = arguments.rules.rules();
    let ending = || Ending::of(&written.deal, rules, TURN_LIMIT);
    let answer = |form: Answer| form.print(&written.deal, rules, &ending());
    let text = match arguments.format {
        None => answer(Exercise::new(rules).answer()),
        Some(Format::Classic) => answer(Answer::Classic),
        Some(Format::Plain) => answer(Answer::Plain),
        Some(Format::Lanqiao) => answer(Answer::Lanqiao),
        Some(Format::Huawei) => answer(Answer::Huawei),
        Some(Format::Json) => notation::json(&ending()),
        Some(Format::Link) => format!("{base}{}\n", Link::new(written.clone(), rules).query()),
        Some(Format::Trace) => {
            let mut position = Position::start(&written.deal);
            for turn in 1..=ending().turns {
                position.play(rules);
                out.write_all(notation::trace_line(turn, &position).as_bytes())?;
            }
            return Ok(());
        }
    };
    Ok(out.write_all(text.as_bytes())?)
}
