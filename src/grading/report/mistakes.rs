//! The usual mistakes that reproduce a wrong result.

use itertools::Itertools;

use super::{Block, Offer, Reporter, columns};
use crate::exercise::{Faulty, Mistake, Mistakes};
use crate::game::{BATCH_LIMIT, Deal, Divergence, Preset, Rules};
use crate::grading::diagnosis::{fix, reproduces};
use crate::grading::graded_run::GradedRun;
use crate::keyed::Keyed;
use crate::language::{Grouped, say};
use crate::notation::Named;

impl Reporter<'_> {
    /// A section for each mistake of the first explanation, and one that folds all else away.
    pub(super) fn causes(self, run: &GradedRun, explanations: &[Mistakes]) -> Vec<Vec<Block>> {
        let lang = self.lang;
        let Some((&first, others)) = explanations.split_first() else { return Vec::new() };
        let named = |(mistake, blocks): (Mistake, _)| vec![Block::Mistake { id: Some(mistake), blocks }];
        let mut sections = self.earliest_first(first, &run.deal).into_iter().map(named).collect_vec();
        let mut more = vec![Block::Note(say!(
            lang,
            "像这样写错的程序，输出会和你的完全一样。这是线索，不是证明。",
            "A program that goes wrong in this way prints exactly your output. That is evidence, not proof."
        ))];
        more.extend(self.other_reading(run, first));
        more.push(Block::Folded {
            summary: say!(lang, "对比结果", "Compare the results"),
            blocks: vec![self.sides(run)],
        });
        for &set in others {
            let unnamed = |(_, blocks)| Block::Mistake { id: None, blocks };
            more.push(Block::Folded {
                summary: say!(lang, "另一种解释，同样吻合", "Another explanation fits just as well"),
                blocks: self.earliest_first(set, &run.deal).into_iter().map(unnamed).collect(),
            });
        }
        sections.push(more);
        sections
    }

    /// What to say of each mistake. One that only spoils the printing comes last.
    fn earliest_first(self, set: Mistakes, deal: &Deal) -> Vec<(Mistake, Vec<Block>)> {
        let rules = self.history.rules;
        set.iter()
            .map(|mistake| (mistake, Divergence::find(deal, rules, Faulty::new(rules, mistake), BATCH_LIMIT)))
            .sorted_by_key(|(_, divergence)| divergence.as_ref().map_or(u32::MAX, |divergence| divergence.turn))
            .map(|(mistake, divergence)| (mistake, self.mistake(mistake, divergence)))
            .collect()
    }

    fn mistake(self, mistake: Mistake, divergence: Option<Divergence>) -> Vec<Block> {
        let lang = self.lang;
        let rules = self.history.rules;
        let mut blocks = vec![
            Block::Heading(say!(lang, "可能的错误：{}", "Your program seems to {}", mistake.does(rules, lang))),
            Block::Prose(say!(lang, "应该：*{}*。", "It should *{}*.", mistake.should(rules, lang))),
        ];
        let mut details = Vec::new();
        if let Some(code) = fix(mistake, rules, self.language) {
            details.push(Block::Note(say!(
                lang,
                "名字和“看代码”里的一样：`q` 是出牌人的队列，`s` 是桌面，`card` 是打出的牌。",
                "The names are those of Watch the code: `q` is the mover’s queue, `s` the table, and `card` the card played."
            )));
            details.push(Block::Fix(code.into()));
        }
        if let Some(Divergence { turn, ours, theirs }) = divergence {
            blocks.push(self.show_turn(turn));
            details.push(Block::Prose(say!(
                lang,
                "如果只有这一个错误，程序会从*第 {} 手*开始出错。这一手出完后：",
                "With this mistake alone, the two games part at *turn {}*. After it:",
                Grouped(turn)
            )));
            details.push(Block::sides(columns::of_side(&ours, lang), columns::of_side(&theirs, lang)));
        }
        if !details.is_empty() {
            blocks.push(Block::Folded { summary: say!(lang, "正确的写法", "The fix"), blocks: details });
        }
        blocks
    }

    /// Mistakes that are all settings add up to other rules, under which the learner may go on.
    fn other_reading(self, run: &GradedRun, set: Mistakes) -> Vec<Block> {
        let lang = self.lang;
        let ours = self.history.rules;
        let added_up = set.iter().try_fold(ours, |rules: Rules, mistake| Some(rules.with(mistake.setting(ours)?)));
        let Some(added_up) = added_up else { return Vec::new() };
        // A book's rules are the likelier, even if they also differ in a way that this deal does not show.
        let prints_alike = |&rules: &Rules| rules.contest == ours.contest && reproduces(Mistakes::empty(), rules, run);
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
}
