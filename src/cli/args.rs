//! The commands and their flags.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum, value_parser};

use super::Failure;
use crate::exercise::{Exercise, Plan, Ranks};
use crate::game::{Preset, Rules, Setting, Switch};
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::notation::{Answer, InputForm};

const EXAMPLES: &str = "\
Examples:
  echo 2 4 1 2 5 6 3 1 3 5 6 4 | cat-fishing      what the classic C program prints
  cat-fishing deal.txt --rules lanqiao            the answer to 蓝桥杯's 拉马车
  cat-fishing deal.txt --format trace             the position after every turn
  cat-fishing census --cards 6 --ranks 10         exact odds over 10^12 deals
  cat-fishing cases --ladder --out tests          test files for an online judge
  cat-fishing check deal.txt output.txt           whether a program's output is right
  cat-fishing test main.c                         run a program on deals that find its faults

Any outcome exits 0. Bad input exits 2, with a message on standard error.
`check` and `test` exit 1 if a program is not right.";

const TEST_EXAMPLES: &str = "\
Examples:
  cat-fishing test main.c                 the checklist, the simplest failing deal and its cause
  cat-fishing test -- java Main           the same for a command, run in the current folder
  cat-fishing test --csv class/*          a row for each file or folder

Compilers and programs are confined: each may write only in a temporary folder of its own.

Exits 0 if every program is right, 1 if one is not, and 2 for bad input or if programs cannot be confined.";

/// Plays Cat Fishing (小猫钓鱼): two hands are queues, the table is a stack, and a matching card captures.
#[derive(Parser)]
#[command(name = "cat-fishing", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
    /// The language of messages [default: the system's]
    #[arg(long, global = true, value_parser = variant::<Lang>())]
    pub lang: Option<Lang>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Count the outcomes of every deal of one size, exactly
    Census(Census),
    /// Write numbered .in and .out files that expose learners' usual mistakes
    Cases(Cases),
    /// Judge what a program printed for one deal
    Check(Check),
    /// Run programs on a ladder of deals, and say what is wrong with them
    Test(Test),
}

#[derive(Args)]
pub struct Play {
    /// The deal, in UTF-8, UTF-16 or GBK [default: standard input]
    pub file: Option<PathBuf>,
    /// What to print [default: the contest's own format, or else classic]
    #[arg(long)]
    pub format: Option<Format>,
    /// With --format link: the page's address, to put before the query
    #[arg(long, value_name = "URL")]
    pub base: Option<String>,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct Census {
    /// Cards in each hand, 1 to 8
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=8))]
    pub cards: u32,
    /// Each card is one of this many ranks, 1 to 13
    #[arg(long, value_name = "R", value_parser = value_parser!(u32).range(1..=13))]
    pub ranks: u32,
    /// No more are used than there are cores [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Print exact integers as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct Cases {
    /// How many cases to write
    #[arg(long, value_name = "N", default_value_t = Plan::USUAL.count as u16, value_parser = value_parser!(u16).range(1..=10_000))]
    pub count: u16,
    /// Another seed gives other random deals
    #[arg(long, value_name = "S", default_value_t = Plan::USUAL.seed)]
    pub seed: u64,
    /// Begin with the deals that `test` uses, as the page's zip does
    #[arg(long)]
    pub ladder: bool,
    /// The folder to write to, made if need be
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// Replace all the numbered .in and .out files in the folder
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub exercise: ExerciseFlags,
}

#[derive(Args)]
pub struct Check {
    /// The file with the deal, or - for standard input
    pub deal: PathBuf,
    /// The file with what the program printed, or - for standard input
    pub output: PathBuf,
    /// Print the verdict as JSON
    #[arg(long)]
    pub json: bool,
    /// The page's address, to put before each link's query
    #[arg(long, value_name = "URL")]
    pub base: Option<String>,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
#[command(after_help = TEST_EXAMPLES, group = ArgGroup::new("programs").required(true))]
pub struct Test {
    /// Source (.c, .cpp, .py, .java, .js), a folder with one program's sources, or a program that is already built
    #[arg(value_name = "FILE", group = "programs")]
    pub files: Vec<PathBuf>,
    /// A command that runs one program, with its arguments
    #[arg(last = true, group = "programs")]
    pub command: Vec<OsString>,
    /// Print a line of JSON for each program
    #[arg(long, conflicts_with = "csv")]
    pub json: bool,
    /// Print a table for Excel or WPS
    #[arg(long)]
    pub csv: bool,
    /// How the deal is written to standard input [default: the one that goes with the answer]
    #[arg(long, value_name = "FORM", value_parser = one_of(InputForm::READ.into(), InputForm::key))]
    pub input: Option<InputForm>,
    /// How much CPU time a program may use on one deal
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    pub timeout: Duration,
    /// Run programs with your own rights, so that they can read, change and delete your files
    #[arg(long)]
    pub unconfined: bool,
    /// The page's address, to put before each link's query
    #[arg(long, value_name = "URL")]
    pub base: Option<String>,
    #[command(flatten)]
    pub exercise: ExerciseFlags,
}

#[derive(Args)]
pub struct ExerciseFlags {
    /// Cards in each hand
    #[arg(long, value_name = "N", default_value_t = Exercise::USUAL_CARDS as u16, value_parser = value_parser!(u16).range(1..=100))]
    cards: u16,
    /// The lowest rank dealt [default: 1]
    #[arg(long, value_name = "RANK", value_parser = value_parser!(u8).range(0..=13))]
    low: Option<u8>,
    /// The highest rank dealt [default: 9, or 13 for a contest or if jacks sweep]
    #[arg(long, value_name = "RANK", value_parser = value_parser!(u8).range(0..=13))]
    high: Option<u8>,
    /// The form of the answer, and of the input that goes with it [default: the contest's own, or else the textbook's]
    #[arg(long, value_parser = variant::<Answer>())]
    format: Option<Answer>,
    #[command(flatten)]
    rules: RuleFlags,
}

impl ExerciseFlags {
    pub fn exercise(&self, lang: Lang) -> Result<Exercise, Failure> {
        let usual = Exercise::new(self.rules.rules()).with_format(self.format);
        let low = self.low.unwrap_or(usual.ranks.low());
        let high = self.high.unwrap_or(usual.ranks.high());
        let ranks = Ranks::new(low, high).ok_or_else(|| {
            Failure::BadInput(say!(
                lang,
                "--low（{low}）不能大于 --high（{high}）。",
                "--low ({low}) cannot be above --high ({high})."
            ))
        })?;
        Ok(Exercise { cards: self.cards.into(), ranks, ..usual })
    }
}

/// The fewest flags of `test` that choose this exercise.
pub fn flags_for(exercise: Exercise) -> Vec<String> {
    let Exercise { rules, cards, ranks, input, format } = exercise;
    let usual = Exercise::new(rules).with_format(format);
    let others = [
        format.map(|format| ("format", format.key().into())),
        (input != usual.input).then(|| ("input", input.key().into())),
        (cards != usual.cards).then(|| ("cards", cards.to_string())),
        (ranks.low() != usual.ranks.low()).then(|| ("low", ranks.low().to_string())),
        (ranks.high() != usual.ranks.high()).then(|| ("high", ranks.high().to_string())),
    ];
    let of_rules = rules.choices().into_iter().map(|(name, value)| (name, value.into()));
    of_rules.chain(others.into_iter().flatten()).flat_map(|(name, value)| [format!("--{name}"), value]).collect()
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// The classic C program's three lines
    Classic,
    /// The winner, the hand and the table, in ASCII
    Plain,
    /// The winner's hand, packed, or -1
    Lanqiao,
    /// The winner's front card
    Huawei,
    /// The outcome and the last position
    Json,
    /// The position after each turn
    Trace,
    /// A link that opens this deal on the page
    Link,
}

/// Takes one of `choices` by its name.
fn one_of<T: Copy + Send + Sync + 'static>(
    choices: Vec<T>,
    key: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(choices.iter().copied().map(key));
    names.map(move |name| {
        choices.iter().copied().find(|&choice| key(choice) == name).expect("clap has checked the name")
    })
}

fn variant<T: Keyed + Send + Sync>() -> impl TypedValueParser<Value = T> {
    one_of(T::all().collect(), T::key)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

fn values(switch: Switch) -> impl TypedValueParser<Value = Setting> {
    one_of(switch.settings(), Setting::key)
}

#[derive(Args)]
#[command(next_help_heading = "Rules (a switch overrides the preset)")]
pub struct RuleFlags {
    /// The rules as some book or contest states them
    #[arg(long = "rules", value_name = "PRESET", default_value = "classic", value_parser = variant::<Preset>())]
    preset: Preset,
    /// Which captured card joins the hand first
    #[arg(long, value_name = "V", value_parser = values(Switch::Pickup))]
    pickup: Option<Setting>,
    /// Take the equal card too, leave it, or take the pair alone
    #[arg(long = "match", value_name = "V", value_parser = values(Switch::Match))]
    matching: Option<Setting>,
    /// After a capture, the turn passes or the capturer moves again
    #[arg(long, value_name = "V", value_parser = values(Switch::Next))]
    next: Option<Setting>,
    /// An empty hand loses now, after B's turn, or when it must move
    #[arg(long, value_name = "V", value_parser = values(Switch::End))]
    end: Option<Setting>,
    /// Whether a jack captures the whole table
    #[arg(long, value_name = "V", value_parser = values(Switch::Jack))]
    jack: Option<Setting>,
}

impl RuleFlags {
    pub fn rules(&self) -> Rules {
        let switches = [self.pickup, self.matching, self.next, self.end, self.jack];
        switches.into_iter().flatten().fold(self.preset.rules(), Rules::with)
    }
}
