//! Why a result is wrong: the usual mistakes that reproduce it, or else the facts.

use super::{Block, Offer, Reporter, columns};
use crate::game::{BATCH_LIMIT, Deal, NotOver, Parting, Preset, Rules};
use crate::grading::diagnosis::{Faulty, Mistake, Mistakes, fix};
use crate::grading::facts;
use crate::grading::graded_run::GradedRun;
use crate::keyed::Keyed;
use crate::language::{Grouped, say};
use crate::lesson::CodeLanguage;
use crate::notation::Named;

impl Reporter<'_> {
    pub(super) fn causes(self, run: &GradedRun, explanations: &[Mistakes]) -> Vec<Block> {
        let lang = self.lang;
        let mut blocks = Vec::new();
        for (index, set) in explanations.iter().enumerate() {
            blocks.push(match index {
                0 => Block::Prose(say!(
                    lang,
                    "如果程序有下面的错误，输出就会和你的完全一样。这是线索，不是证明：请对照你的代码确认。",
                    "A program that goes wrong as below prints exactly your output. That is evidence, not proof: look for the same in your code."
                )),
                _ => Block::Heading(say!(lang, "另一种解释，同样吻合", "Another explanation fits just as well")),
            });
            for mistake in *set {
                let id = (index == 0).then(|| mistake.key().into());
                blocks.push(Block::Mistake { id, blocks: self.mistake(mistake, &run.deal) });
            }
        }
        match explanations.first() {
            Some(&set) => blocks.extend(self.other_reading(run, set)),
            None => blocks.extend(self.facts(run).into_iter().chain(self.across_deals(run))),
        }
        blocks
    }

    pub(super) fn across_deals(self, run: &GradedRun) -> Vec<Block> {
        let facts = facts::of_runs(&self.with_others(run), self.history.rules, self.lang);
        if facts.is_empty() {
            return Vec::new();
        }
        vec![Block::Heading(say!(self.lang, "结合别的牌局来看", "What the other deals add")), Block::Bullets(facts)]
    }

    fn mistake(self, mistake: Mistake, deal: &Deal) -> Vec<Block> {
        let lang = self.lang;
        let rules = self.history.rules;
        let mut blocks = vec![
            Block::Heading(say!(lang, "可能的错误：{}", "Your program seems to {}", mistake.does(rules, lang))),
            Block::Prose(say!(lang, "应该：*{}*。", "It should *{}*.", mistake.should(rules, lang))),
        ];
        let preset =
            mistake.setting(rules).and_then(|setting| Preset::all().find(|preset| preset.rules().has(setting)));
        blocks.extend(preset.map(|preset| {
            Block::Note(say!(
                lang,
                "这也可能只是对题目的另一种理解：“{}”就是这样规定的。",
                "This may be just another reading of the exercise: “{}” has that rule.",
                preset.name(lang)
            ))
        }));
        blocks.push(Block::Note(say!(
            lang,
            "正确的写法（`p` 是出牌的人，`card` 是打出的牌，`w` 是赢家，`enqueue` 是入队）：",
            "The fix (`p` is the mover, `card` the card played, `w` the winner, and `enqueue` adds to the tail):"
        )));
        blocks.push(Block::Fix(fix(mistake, rules, self.language).into()));
        if let Some(Parting { turn, ours, theirs }) =
            Parting::find(deal, rules, Faulty::new(rules, mistake), BATCH_LIMIT)
        {
            blocks.push(Block::Prose(say!(
                lang,
                "只有这一个错误时，从*第 {} 手*开始出错。这一手出完后：",
                "With this mistake alone, the two games part at *turn {}*. After it:",
                Grouped(turn)
            )));
            blocks.push(Block::sides(columns::of_side(&ours, lang), columns::of_side(&theirs, lang)));
            blocks.push(self.show_turn(turn));
        }
        blocks
    }

    /// Mistakes that are all settings add up to other rules, under which the learner may go on.
    fn other_reading(self, run: &GradedRun, set: Mistakes) -> Vec<Block> {
        let lang = self.lang;
        let ours = self.history.rules;
        let added_up = set.iter().try_fold(ours, |rules: Rules, mistake| Some(rules.with(mistake.setting(ours)?)));
        let Some(added_up) = added_up else { return Vec::new() };
        // A book's rules are the likelier, even if they also differ in a way that these deals do not show.
        let prints_alike = |&rules: &Rules| {
            let fits = |run: &&GradedRun| {
                Faulty::new(rules, Mistakes::empty()).run(&run.deal).is_ok_and(|printed| run.claim().fits(&printed))
            };
            self.with_others(run).iter().all(fits)
        };
        let rules = Preset::all().map(Preset::rules).find(prints_alike).unwrap_or(added_up);
        let question = match rules.preset() {
            Some(preset) => say!(
                lang,
                "按 *{}* 的规则，这个输出是对的。你的题目是不是这种规则？",
                "This output is right under *{}*. Are those your exercise’s rules?",
                preset.name(lang)
            ),
            None => say!(
                lang,
                "如果你的题目就是这样规定的，可以按它继续检查。",
                "If your exercise asks for this, you can go on under its rules."
            ),
        };
        vec![
            Block::Prose(question),
            Block::Offer { label: say!(lang, "换成这种规则", "Use those rules"), offer: Offer::UseRules(rules) },
        ]
    }

    fn facts(self, run: &GradedRun) -> Vec<Block> {
        let lang = self.lang;
        let rules = self.history.rules;
        let facts = facts::of_result(run, self.history, self.faces, lang);
        let mut blocks = Vec::from_iter((!facts.is_empty()).then_some(Block::Bullets(facts)));
        if run.claim().is_slight() {
            blocks.push(Block::Note(say!(
                lang,
                "这么短的答案，碰巧吻合的原因太多，所以我们不猜。让程序把赢家的手牌和桌上的牌也打印出来吧。",
                "So short an answer fits too many causes by chance, so we will not guess. Let the program print the winner’s hand and the table too."
            )));
        }
        let is_endless = |mistake: Mistake| Faulty::new(rules, mistake).run(&run.deal) == Err(NotOver::Repeats);
        let may_overrun = self.language == CodeLanguage::C && self.history.ending.outcome.is_over();
        if may_overrun && Mistake::in_play().iter().any(is_endless) {
            blocks.push(Block::Note(say!(
                lang,
                "有些错误会让这副牌永不结束。那时 C 程序可能写出数组的边界，然后打印一个看似合理的结果。",
                "Some mistakes make this game endless. A C program may then overrun its array and print a plausible result."
            )));
        }
        blocks
    }
}
