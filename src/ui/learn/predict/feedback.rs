use yew::prelude::*;

use crate::game::Rules;
use crate::language::say;
use crate::lesson::Judgement;
use crate::notation::Faces;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Answered, PredictVerb};
use crate::ui::table::narrate_turn;
use crate::ui::widgets::Prose;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub answered: Answered,
    pub rules: Rules,
    pub faces: Faces,
}

#[component]
pub fn Feedback(&Props { ref answered, rules, faces }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let Answered { number, turn, guess, judgement, scored } = answered;
    let said = faces.cards(guess);
    let real = faces.cards(&turn.captured);
    let verdict = match judgement {
        Judgement::Right => say!(lang, "✓ 对了！", "✓ Right!"),
        Judgement::NoCapture => say!(lang, "✗ 这一手不收牌。", "✗ It does not capture."),
        Judgement::MissedCapture => say!(lang, "✗ 这一手会收牌。", "✗ It does capture."),
        Judgement::WrongCards => say!(lang, "✗ 收走的是 {real}，不是 {said}。", "✗ It takes {real}, not {said}."),
        Judgement::WrongOrder => {
            say!(
                lang,
                "✗ 牌对了，但顺序是 {real}，不是 {said}。",
                "✗ The right cards, but in the order {real}, not {said}."
            )
        }
    };
    // The next question already stands above, so this says which turn it is about.
    let verdict = say!(lang, "第 {number} 手：*{verdict}*", "Turn {number}: *{verdict}*");
    html! {
        <div class={classes!("feedback", "flow", (*judgement == Judgement::Right).then_some("right"))}>
            <Prose text={lang.sentences([verdict, narrate_turn(turn, rules, faces, lang)])} />
            if !scored {
                <Prose note=true text={say!(lang, "这一手已经看过了，不计分。", "This turn had been seen, so it is not scored.")} />
                <div class="row">
                    <button class="primary" onclick={send.click(PredictVerb::StartOver)}>{ say!(lang, "从头再猜", "Start over") }</button>
                </div>
            }
        </div>
    }
}
