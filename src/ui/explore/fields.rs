//! The fields of Explore's forms, and what is said of them.

use crate::explore::JobKind;
use crate::keyed::Keyed;
use crate::language::{Grouped, Lang, say};
use crate::ui::state::{Parameter, Problem};

/// The finder's seed has no field, since its button changes it.
pub fn of(kind: JobKind) -> impl Iterator<Item = Parameter> {
    Parameter::of(kind).filter(|&parameter| parameter != Parameter::FindSeed)
}

pub fn test_id(parameter: Parameter) -> &'static str {
    match parameter {
        Parameter::Cards => "census-cards",
        Parameter::Ranks => "census-ranks",
        Parameter::DeckRanks => "sample-ranks",
        Parameter::DeckCopies => "sample-copies",
        Parameter::Games => "sample-games",
        Parameter::Seed => "sample-seed",
        Parameter::FindCards
        | Parameter::FindRanks
        | Parameter::FindLeast
        | Parameter::FindMost
        | Parameter::FindSeed => parameter.key(),
    }
}

pub fn label(parameter: Parameter, lang: Lang) -> String {
    match parameter {
        Parameter::Cards | Parameter::FindCards => say!(lang, "每人几张", "Cards each"),
        Parameter::Ranks | Parameter::DeckRanks | Parameter::FindRanks => say!(lang, "几种点数", "Ranks"),
        Parameter::DeckCopies => say!(lang, "每种几张", "Copies of each"),
        Parameter::Games => say!(lang, "局数", "Games"),
        Parameter::Seed | Parameter::FindSeed => say!(lang, "洗牌编号", "Seed"),
        Parameter::FindLeast => say!(lang, "最少几手", "Fewest turns"),
        Parameter::FindMost => say!(lang, "最多几手", "Most turns"),
    }
}

pub fn explain(problem: Problem, lang: Lang) -> String {
    match problem {
        Problem::OutOfRange(parameter) => {
            let name = label(parameter, lang);
            let (least, most) = parameter.range().into_inner();
            let most = Grouped(most);
            say!(
                lang,
                "“{name}”要填 {least} 到 {most} 的整数。",
                "“{name}” takes a whole number from {least} to {most}."
            )
        }
        Problem::DeckTooSmall => say!(lang, "一副牌至少要有两张。", "A deck needs at least two cards."),
        Problem::TurnsCrossed => {
            say!(lang, "最少的手数不能大于最多的手数。", "The fewest turns cannot be more than the most.")
        }
    }
}
