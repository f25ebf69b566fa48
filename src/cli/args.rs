//! The flags, which are promised for good.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum, value_parser};

use crate::game::{Preset, Rules, Setting, Switch};
use crate::keyed::Keyed;
use crate::language::Lang;
use crate::notation::{Answer, InputForm};

pub const USUAL_CARDS: u16 = 6;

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

Programs run with your own rights. This is not a sandbox: test only code that you trust.
被测程序以你本人的权限运行，没有沙箱隔离，请只测试你信任的代码。

Exits 0 if every program is right, 1 if one is not, and 2 for bad input.";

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
    /// What to print [default: the contest's own format for its rules, or else classic]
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
    /// How many cases to write [default with --ladder: 20]
    #[arg(long, value_name = "N", required_unless_present = "ladder", value_parser = value_parser!(u32).range(1..=10_000))]
    pub count: Option<u32>,
    /// The same seed gives the same cases [default with --ladder: 1]
    #[arg(long, value_name = "S", required_unless_present = "ladder")]
    pub seed: Option<u64>,
    /// Begin with the deals that `test` uses, as the page's zip does
    #[arg(long)]
    pub ladder: bool,
    /// The folder to write to, made if need be
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// Cards in each hand
    #[arg(long, value_name = "N", default_value_t = USUAL_CARDS, value_parser = value_parser!(u16).range(1..=100))]
    pub cards: u16,
    /// The lowest rank dealt [default: 0, or 1 with --ladder]
    #[arg(long, value_name = "RANK", value_parser = value_parser!(u8).range(0..=13))]
    pub low: Option<u8>,
    /// The highest rank dealt [default: 9, or 13 if the ladder has face cards]
    #[arg(long, value_name = "RANK", value_parser = value_parser!(u8).range(0..=13))]
    pub high: Option<u8>,
    /// The form of both files [default: the contest's own for its rules, or else classic]
    #[arg(long, value_parser = variant::<Answer>())]
    pub format: Option<Answer>,
    /// Replace all the numbered .in and .out files in the folder
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub rules: RuleFlags,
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
    /// How the deal is written to standard input [default: the contest's own for its rules, or else lines]
    #[arg(long, value_name = "FORM", value_parser = one_of(InputForm::READ.into(), InputForm::key))]
    pub input: Option<InputForm>,
    /// Cards in each hand
    #[arg(long, value_name = "N", default_value_t = USUAL_CARDS, value_parser = value_parser!(u16).range(1..=100))]
    pub cards: u16,
    /// How long a program may take over one deal
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    pub timeout: Duration,
    /// The page's address, to put before each link's query
    #[arg(long, value_name = "URL")]
    pub base: Option<String>,
    #[command(flatten)]
    pub rules: RuleFlags,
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

    /// The form of answer that goes with the preset.
    pub fn answer(&self) -> Answer {
        Answer::usual_for(Some(self.preset))
    }
}
