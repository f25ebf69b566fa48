use std::rc::Rc;

use itertools::Itertools;
use yew::prelude::*;

use crate::exercise::Skill;
use crate::game::Rules;
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::notation::{InputForm, Named, WrittenDeal};
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{CheckAction, ProgramSettings};
use crate::ui::widgets::{Choice, CopyButton, Menu, Prose};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub written: Rc<WrittenDeal>,
    pub rules: Rules,
    pub program: ProgramSettings,
    /// What the deal tests, if it is a rung of the ladder.
    pub skills: Vec<Skill>,
}

/// The deal, in the form that the learner's program takes.
#[component]
pub fn DealInput(&Props { ref written, rules, program, ref skills }: &Props) -> Html {
    let lang = use_lang();
    let source = use_node_ref();
    let form = program.exercise(rules).input;
    let forms = InputForm::READ.into_iter().chain(InputForm::LITERALS);
    let choices = forms.map(|form| Choice::new(form, form.key(), name(form, lang))).collect_vec();
    let onchoose = use_send().with(move |form| CheckAction::Program(ProgramSettings { input: Some(form), ..program }));
    let rules = rules.name(lang);
    let lead = say!(lang, "① 用这副牌运行你的程序（{rules}）", "① Run your program on this deal ({rules})");
    html! {
        <>
            <Prose text={lead} />
            for skill in skills {
                <Prose note=true text={skill.purpose(lang)} />
            }
            <div class="copyable">
                <pre ref={&source} data-testid="input-text" tabindex="0">{ form.write(&written.deal) }</pre>
                <CopyButton source={&source} id="copy-input" />
            </div>
            <Menu<InputForm> name="input-form" label={say!(lang, "程序怎么读牌", "It takes")}
                {choices} chosen={form} {onchoose} />
        </>
    }
}

fn name(form: InputForm, lang: Lang) -> String {
    match form {
        InputForm::Lines => say!(lang, "输入两行数字", "Two lines of numbers"),
        InputForm::Counted => say!(lang, "先输入张数", "The hand size first"),
        InputForm::CountedEach => say!(lang, "每人的手牌前都输入张数", "A size above each hand"),
        InputForm::Zero => say!(lang, "每人的手牌以 0 结束", "A 0 after each hand"),
        InputForm::Packed => say!(lang, "不带空格，如 K8XKA2", "No spaces, as in K8XKA2"),
        InputForm::Brackets => say!(lang, "方括号，如 [2,4],[3,1]", "Brackets, as in [2,4],[3,1]"),
        InputForm::C => say!(lang, "写在 C / C++ 代码里", "Arrays in C or C++ source"),
        InputForm::Python => say!(lang, "写在 Python / JS 代码里", "Lists in Python or JS source"),
        InputForm::Java => say!(lang, "写在 Java 代码里", "Arrays in Java source"),
    }
}
