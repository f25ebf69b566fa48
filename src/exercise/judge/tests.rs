//! Marks real programs against the unpacked zip, as an online judge would.

use std::fs;

use assert_cmd::Command;
use itertools::Itertools;
use tempfile::TempDir;

use super::*;
use crate::exercise::{CodeLanguage, Exercise, GameStats};
use crate::game::{BATCH_LIMIT, Deal, History, Preset, Rules, TURN_LIMIT};
use crate::keyed::Keyed;
use crate::language::Lang;
use crate::lesson::Listing;
use crate::notation::{Answer, WrittenDeal, numbers};
use crate::testing::programs::{Runnable, SPECIMENS};

/// Unpacked by Python, which shares no code with the writer.
struct Unpacked(TempDir);

impl Unpacked {
    fn new(rules: Rules, lang: Lang) -> Self {
        Self::of(KitOrder { exercise: Exercise::new(rules), package: Package::Files, lang })
    }

    fn of(order: KitOrder) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("kit.zip"), Kit::new(order).zip).unwrap();
        Command::new("python3").args(["-m", "zipfile", "-e", "kit.zip", "."]).current_dir(&folder).assert().success();
        Self(folder)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn all(&self, extension: &str) -> Vec<String> {
        (1..=20).map(|number| self.read(&format!("{number}.{extension}"))).collect()
    }
}

/// A judge ignores spaces at the ends of lines.
fn trimmed(texts: Vec<String>) -> Vec<String> {
    texts.iter().map(|text| text.lines().map(str::trim_end).join("\n")).collect()
}

#[test]
fn the_zip_passes_the_listings_and_fails_every_faulty_program() {
    let kit = Unpacked::new(Rules::default(), Lang::Zh);
    assert_eq!(kit.0.path().read_dir().unwrap().count(), 2 * 20 + ["problem.md", "kit.zip"].len());
    let (inputs, answers) = (kit.all("in"), kit.all("out"));
    for (language, ring) in [CodeLanguage::C, CodeLanguage::Python].into_iter().cartesian_product([false, true]) {
        let listing = Runnable::new(language, &Listing::new(language, &Deal::textbook(), 0, ring).text);
        assert_eq!(inputs.iter().map(|input| listing.run(input)).collect_vec(), answers, "{language:?}");
    }
    let answers = trimmed(answers);
    for program in SPECIMENS {
        let built = program.build();
        let results = |fault, halves| trimmed(built.results(&[fault, halves, "zh"], &inputs));
        assert_eq!(results("none", "AB"), answers, "{}", program.name);
        for fault in program.faults() {
            assert_ne!(results(fault.name, fault.halves), answers, "{} passes with {fault:?}", program.name);
        }
    }
}

#[test]
fn each_preset_begins_with_its_ladder_and_keeps_its_stated_limits() {
    for rules in Preset::all().map(Preset::rules) {
        let kit = Unpacked::new(rules, Lang::En);
        let deals = kit.all("in").iter().map(|input| WrittenDeal::parse(input).unwrap().deal).collect_vec();
        let rungs = Exercise::new(rules).ladder();
        assert!(rungs.iter().all(|rung| deals.contains(&rung.deal)) && deals.iter().all_unique());
        assert_eq!(deals[0], rungs[0].deal);

        let statement = kit.read("problem.md");
        let histories = deals.iter().map(|deal| History::of(deal, rules, TURN_LIMIT)).collect_vec();
        let longest = Lang::En.turns(histories.iter().map(History::turns).max().unwrap());
        assert!(statement.contains(&format!("ithin {longest}")), "{statement}");
        let highest = deals.iter().flat_map(numbers::dealt).max().unwrap();
        assert!(statement.contains(&format!("of ranks 1 to {highest},")), "{statement}");
        let stated = statement.split(" cards join").next().unwrap().rsplit(' ').next().unwrap().replace(',', "");
        for game in deals.iter().map(|deal| GameStats::of(deal, rules, BATCH_LIMIT)) {
            assert!(game.outcome.is_none() || game.most_slots() <= stated.parse().unwrap());
        }
        assert_eq!(statement.contains("6 to 26 cards"), deals.iter().any(|deal| deal.size() == 52));
        assert!(["1.in", "1.out"].iter().all(|name| statement.contains(&format!("```text\n{}```", kit.read(name)))));
        assert_eq!(statement.lines().filter(|line| line.starts_with('|')).count() as u32, 2 + histories[0].turns());
    }
}

#[test]
fn a_statement_follows_the_rules_in_force() {
    let statement = |rules| Unpacked::new(rules, Lang::Zh).read("problem.md");
    let classic = statement(Rules::default());
    assert!(classic.contains("从上往下") && !classic.contains("平局"), "{classic}");
    let custom = statement(Rules {
        pickup: crate::game::Pickup::Bottom,
        end: crate::game::End::Turn,
        jack: crate::game::Jack::Sweep,
        ..Rules::default()
    });
    assert!(custom.contains("从下往上") && custom.contains("平局时输出四行"), "{custom}");
}

#[test]
fn the_cases_hold_the_whole_ladder_and_a_statement_describes_a_draw_just_where_a_case_has_one() {
    for rules in Rules::all() {
        let exercise = Exercise::new(rules).with_format(Some(Answer::Plain));
        let cases = Cases::choose(exercise, Plan::USUAL);
        assert!(cases.ladder_size <= cases.deals.len() && cases.missed.is_empty(), "{} {rules:?}", cases.ladder_size);
        let has_draw = cases.files().iter().any(|file| file.text.starts_with("draw\n\n"));
        let statement = statement::statement(exercise, &cases.deals, false, Lang::En);
        assert_eq!(has_draw, statement.contains("For a draw"), "{rules:?}");
    }
}

#[test]
fn each_package_holds_what_its_judge_imports() {
    let exercise = Exercise::default().with_format(Some(Answer::Plain));
    let kit = |package| Unpacked::of(KitOrder { exercise, package, lang: Lang::Zh });
    let luogu = kit(Package::Luogu);
    assert_eq!(luogu.0.path().read_dir().unwrap().count(), 2 * 20 + ["kit.zip"].len());
    assert!(luogu.all("out").iter().all(|text| text.is_ascii() && text.lines().count() == 3 && !text.contains(" \n")));

    let hydro = kit(Package::Hydro);
    assert!(hydro.read("cat-fishing/problem.yaml").starts_with("title: \"小猫钓鱼"));
    assert_eq!(hydro.read("cat-fishing/testdata/20.out"), luogu.read("20.out"));
    for (fence, file) in [("input1", "1.in"), ("output1", "1.out")] {
        assert!(hydro.read("cat-fishing/problem.md").contains(&format!("```{fence}\n{}```", luogu.read(file))));
    }
}
