//! Why one deal goes differently under other rules.

use crate::game::{BATCH_LIMIT, Deal, Divergence, Position, Rules, Setting, Side, Turn};
use crate::language::{Lang, say};
use crate::notation::{Faces, Named, behaviour};

/// The first turn at which other rules leave the game on the board, and the settings that cause it.
pub(crate) struct Difference {
    pub divergence: Divergence,
    causes: Vec<Setting>,
    ours: Turn,
    theirs: Turn,
}

impl Difference {
    pub fn find(deal: &Deal, ours: Rules, theirs: Rules) -> Option<Self> {
        if ours == theirs {
            return None;
        }
        let divergence = Divergence::find(deal, ours, theirs, BATCH_LIMIT)?;
        let mut before = Position::start(deal);
        for _ in 1..divergence.turn {
            before.play(ours);
        }
        let play = |rules: Rules| {
            let mut position = before.clone();
            let outcome = position.play(rules).outcome;
            Side { position, outcome }
        };
        // A setting is a cause if this turn would go otherwise with that one put back.
        let matters =
            |setting: &Setting| play(theirs.with(ours.get(setting.switch()))).differs_from(&divergence.theirs);
        let mut causes: Vec<Setting> = theirs.unlike(ours).filter(matters).collect();
        if causes.is_empty() {
            causes.extend(theirs.unlike(ours));
        }
        let turn = |rules: Rules| Turn::play(&mut before.clone(), rules);
        Some(Self { causes, ours: turn(ours), theirs: turn(theirs), divergence })
    }

    /// The rule, then what it does at that turn.
    pub fn explain(&self, faces: Faces, lang: Lang) -> String {
        let causes: Vec<String> = self.causes.iter().map(|&setting| behaviour(setting, lang)).collect();
        let causes = causes.join(&say!(lang, "，而且", ", and "));
        let rule = say!(lang, "这种规则{causes}。", "These rules {causes}.");
        lang.sentences([rule, self.effect(faces, lang)])
    }

    fn effect(&self, faces: Faces, lang: Lang) -> String {
        let player = self.theirs.player;
        let taken =
            |turn: &Turn| if turn.captures() { faces.cards(&turn.captured) } else { say!(lang, "0 张", "nothing") };
        let ours = taken(&self.ours);
        let theirs = taken(&self.theirs);
        if ours != theirs {
            return say!(
                lang,
                "所以 {player} 收走 {theirs}，而不是 {ours}。",
                "So {player} takes {theirs}, not {ours}."
            );
        }
        let Divergence { turn, ours, theirs, .. } = &self.divergence;
        let mover = theirs.position.mover;
        match (ours.outcome, theirs.outcome) {
            (_, Some(_)) => say!(
                lang,
                "所以第 {turn} 手之后牌局就结束了：{}。",
                "So the game is over after turn {turn}: {}.",
                theirs.name(lang)
            ),
            (Some(_), None) => say!(
                lang,
                "所以第 {turn} 手之后牌局还没结束，该 {mover} 出牌。",
                "So the game goes on after turn {turn}, and {mover} plays."
            ),
            (None, None) if mover == player => {
                say!(lang, "所以第 {turn} 手之后仍由 {mover} 出牌。", "So {mover} plays again after turn {turn}.")
            }
            (None, None) => say!(lang, "所以第 {turn} 手之后换 {mover} 出牌。", "So {mover} plays after turn {turn}."),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Preset;

    #[test]
    fn only_the_setting_that_matters_at_that_turn_is_named() {
        let explain = |preset: Preset| {
            Difference::find(&Deal::textbook(), Rules::default(), preset.rules())
                .unwrap()
                .explain(Faces::Numbers, Lang::En)
        };
        assert_eq!(
            explain(Preset::FirstPrinting),
            "These rules leave the equal card on the table. So A takes 1, not 1 1."
        );
        // Two equal cards come back alike in either order, so the order is no cause here.
        assert_eq!(explain(Preset::Huawei), explain(Preset::Lanqiao));
        assert_eq!(explain(Preset::Lanqiao), "These rules let the capturer move again. So A plays again after turn 5.");
    }
}
