use strum::{IntoStaticStr, VariantArray};
use yew::prelude::*;

use crate::game::{Deal, Dealer, Deck, Preset, Rules};
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::notation::{Faces, Named, WrittenDeal};
use crate::ui::browser;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::Action;
use crate::ui::widgets::{Choice, Menu};

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Example {
    Textbook,
    Longest,
    Endless,
    Deck,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub in_form: Option<WrittenDeal>,
    pub rules: Rules,
}

/// The menu of examples. It names the one that is in the form, if any.
#[component]
pub fn Examples(&Props { ref in_form, rules }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let label = say!(lang, "例题", "Examples");
    let chosen = Example::all().find(|example| example.rules(rules) == rules && Some(example.deal()) == *in_form);
    let placeholder = chosen.is_none().then(|| Choice::new(None, "none", label.clone()));
    let examples = Example::all().map(|example| Choice::new(Some(example), example.key(), example.name(lang)));
    let onchoose = move |example: Option<Example>| {
        let Some(example) = example else { return };
        let needed = example.rules(rules);
        if needed != rules {
            let name = needed.name(lang);
            browser::toast(&say!(
                lang,
                "这道例题要用{name}，已经换好了。",
                "This example needs other rules. They are now: {name}."
            ));
        }
        send.emit(Action::Deal(example.deal(), needed));
    };
    html! {
        <Menu<Option<Example>> name="example" {label} choices={Vec::from_iter(placeholder.into_iter().chain(examples))} {chosen} {onchoose} />
    }
}

impl Example {
    fn name(self, lang: Lang) -> String {
        match self {
            Self::Textbook => say!(lang, "课本例题", "Textbook"),
            Self::Longest => say!(lang, "最长的 6 + 6", "Longest 6 + 6"),
            Self::Endless => say!(lang, "永不结束", "Never ends"),
            Self::Deck => say!(lang, "整副牌", "Full deck"),
        }
    }

    fn deal(self) -> WrittenDeal {
        let of = |a: &[u8], b: &[u8]| Deal::from_values(a, b).expect("a valid deal").into();
        match self {
            Self::Textbook => Deal::textbook().into(),
            Self::Longest => of(&[1, 2, 2, 3, 3, 2], &[1, 2, 4, 4, 4, 3]),
            Self::Endless => of(&[4, 8, 5, 6, 3, 5], &[5, 3, 2, 6, 6, 3]),
            Self::Deck => WrittenDeal { deal: Dealer::new(1, 0).shuffle(Deck::FULL), faces: Faces::Letters },
        }
    }

    /// The rules under which it is what its name says.
    fn rules(self, in_force: Rules) -> Rules {
        if self == Self::Deck { in_force } else { Preset::Classic.rules() }
    }
}
