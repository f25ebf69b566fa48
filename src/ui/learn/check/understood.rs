use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::game::{Pile, Player};
use crate::grading::Fields;
use crate::language::say;
use crate::notation::{ClaimedOutcome, Named};
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::CheckAction;
use crate::ui::widgets::{Choice, Menu};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub fields: Fields,
}

/// What was understood of the output, for the learner to correct or fill in.
#[component]
pub fn Understood(Props { fields }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let not_printed = say!(lang, "没有打印", "Not printed");
    let choice = |said: ClaimedOutcome, key: &'static str| Choice::new(Some(said), key, said.name(lang));
    let choices = vec![
        Choice::new(None, "unknown", not_printed.clone()),
        choice(ClaimedOutcome::Wins(Player::A), "a"),
        choice(ClaimedOutcome::Wins(Player::B), "b"),
        choice(ClaimedOutcome::NoWinner, "nobody"),
        choice(ClaimedOutcome::NeverEnds, "endless"),
    ];
    let onchoose = send.with({
        let fields = fields.clone();
        move |said| CheckAction::Correct(Fields { said, ..fields.clone() })
    });
    let field = |id: &'static str, label: String, text: &String, edit: fn(Fields, String) -> Fields| {
        let fields = fields.clone();
        let oninput = send.with(move |event: InputEvent| {
            CheckAction::Correct(edit(fields.clone(), event.target_unchecked_into::<HtmlInputElement>().value()))
        });
        html! {
            <label class="labelled">
                <span>{ label }</span>
                <input data-testid={id} value={text.clone()} placeholder={not_printed.clone()} autocomplete="off" maxlength="6000" {oninput} />
            </label>
        }
    };
    html! {
        <section class="panel understood">
            <h3>{ say!(lang, "从输出里读到的内容。读错了或者漏了，请直接改：", "What was read from your output. Correct it, or fill it in:") }</h3>
            <div class="numbers">
                <Menu<Option<ClaimedOutcome>> name="winner" label={say!(lang, "赢家", "Winner")} {choices} chosen={fields.said} {onchoose} />
                { field("read-hand", say!(lang, "赢家的手牌", "Winner’s hand"), &fields.hand, |fields, hand| Fields { hand, ..fields }) }
                { field("read-table", Pile::Table.name(lang), &fields.table, |fields, table| Fields { table, ..fields }) }
            </div>
        </section>
    }
}
