use itertools::Itertools;

use crate::cli::args::{self, USUAL_CARDS};
use crate::cli::terminal::rule_flags;
use crate::game::{Preset, Rules};
use crate::keyed::Keyed;
use crate::notation::{Answer, InputForm};

/// The other hand size that exercises often have.
const FEWER_CARDS: usize = 5;

/// What an exercise asks a program to read, and by which rules to play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub form: InputForm,
    pub cards: usize,
}

impl Setup {
    pub fn of(arguments: &args::Test) -> Self {
        let form = arguments.input.unwrap_or_else(|| InputForm::usual_for(arguments.rules.answer()));
        Self { rules: arguments.rules.rules(), form, cards: arguments.cards.into() }
    }

    /// The other usual exercises, those with the fewest flags first.
    pub fn others(self) -> Vec<Self> {
        let custom = Some(self.rules).filter(|rules| rules.preset().is_none());
        let rules = custom.into_iter().chain(Preset::all().map(Preset::rules));
        let sizes = [self.cards, USUAL_CARDS.into(), FEWER_CARDS].into_iter().unique().collect_vec();
        itertools::iproduct!(rules, InputForm::READ, sizes)
            .map(|(rules, form, cards)| Self { rules, form, cards })
            .filter(|&other| other != self)
            .sorted_by_key(|other| other.flags().len())
            .collect()
    }

    /// The fewest flags that ask for it.
    pub fn flags(self) -> Vec<String> {
        let mut flags = rule_flags(self.rules);
        if self.form != InputForm::usual_for(Answer::usual_for(self.rules.preset())) {
            flags.extend(["--input".into(), self.form.key().into()]);
        }
        if self.cards != usize::from(USUAL_CARDS) {
            flags.extend(["--cards".into(), self.cards.to_string()]);
        }
        flags
    }
}
