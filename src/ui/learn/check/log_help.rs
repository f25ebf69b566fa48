use yew::prelude::*;

use crate::grading::Logger;
use crate::language::{Lang, say};
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{CheckAction, ProgramSettings};
use crate::ui::widgets::{CopyBlock, Menu, Prose, choices};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub program: ProgramSettings,
    pub open: bool,
}

/// How to make a program print its piles after every turn.
#[component]
pub fn LogHelp(&Props { program, open }: &Props) -> Html {
    let lang = use_lang();
    let onchoose = use_send().with(move |logger| CheckAction::Program(ProgramSettings { logger, ..program }));
    let then = say!(
        lang,
        "再运行一次，把全部输出粘贴到上面的框里。程序卡死也没关系：停掉它，粘贴开头的几十行就行。",
        "Run it again, and paste all that it prints into the box above. If it hangs, stop it and paste the first few dozen lines."
    );
    html! {
        <details data-testid="log-help" {open}>
            <summary>{ say!(lang, "找出最早出错的那一手：打印每一手的记录", "Find the first wrong turn: print a log") }</summary>
            <div class="flow">
                <Menu<Logger> name="logger" label={say!(lang, "我的程序用的是", "My program uses")}
                    choices={choices(|logger| name(logger, lang))} chosen={program.logger} {onchoose} />
                <Prose text={program.logger.instructions(lang)} />
                <CopyBlock id="log-function" text={program.logger.function()} />
                <CopyBlock id="log-call" text={program.logger.call()} />
                <Prose text={then} />
            </div>
        </details>
    }
}

fn name(logger: Logger, lang: Lang) -> String {
    match logger {
        Logger::C => say!(lang, "C 数组或循环队列", "C arrays or a ring"),
        Logger::Cpp => say!(lang, "C++ 容器", "C++ containers"),
        Logger::Python => "Python".into(),
        Logger::Java => say!(lang, "Java 集合", "Java collections"),
    }
}
