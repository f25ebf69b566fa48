//! The deal form, before it is dealt. Its text stays exactly as typed, unless a paste brings both hands.

mod edits;
mod parsed;

use edits::Edits;
pub use parsed::Parsed;

use crate::game::{Both, Player};
use crate::notation::{Field, Link, WrittenDeal};

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Draft {
    pub texts: Both<String>,
    /// What `texts` mean.
    pub parsed: Parsed,
    /// Whether dealing this text was tried and failed.
    pub refused: bool,
    /// The texts of the hands on the board.
    dealt: Both<String>,
    /// Whether both hands came in one paste, and nothing has been typed since.
    pasted_whole: bool,
    edits: Edits,
}

#[derive(Clone, PartialEq)]
pub enum DraftAction {
    Type(Player, String),
    /// What is typed next comes all at once.
    WillPaste,
    Pasted(Player),
    /// Takes the split that is on offer.
    Split,
    /// Goes back to the hands on the board.
    Revert,
    Undo,
    Redo,
}

impl Draft {
    /// Whether the form holds anything but this deal.
    pub fn differs_from(&self, dealt: &WrittenDeal) -> bool {
        self.parsed.deal().is_none_or(|written| written.deal != dealt.deal)
    }

    /// Whether pasted text is meant to take the place of a field's text, wherever the caret is.
    pub fn is_replaced_by(&self, player: Player, pasted: &str) -> bool {
        // ` 7 8` is meant to go after what is there.
        let continues = pasted.starts_with([' ', ',', '，']) && !pasted.contains('\n');
        let holds_a_deal =
            || matches!(WrittenDeal::in_field(pasted), Field::Sure(_)) || Link::find_in(pasted).is_some();
        self.is_untouched(player) && !continues || holds_a_deal()
    }

    /// Whether Enter in this field should go on to B's.
    pub fn leads_to_b(&self, player: Player) -> bool {
        player == Player::A && !self.pasted_whole && self.parsed.link.is_none() && self.parsed.whole != Some(Player::A)
    }

    fn is_untouched(&self, player: Player) -> bool {
        self.texts[player] == self.dealt[player]
    }

    /// Whether a field can be overwritten without losing anything of the user's own.
    fn is_spare(&self, player: Player) -> bool {
        self.is_untouched(player) || self.texts[player].trim().is_empty()
    }

    pub(super) fn apply(&mut self, action: DraftAction, dealt: &WrittenDeal) {
        match action {
            DraftAction::Type(player, text) => self.type_in(player, text),
            DraftAction::WillPaste => self.edits.end_typing(),
            DraftAction::Pasted(player) => self.settle_paste(player),
            DraftAction::Split => {
                if let Some(written) = self.parsed.offer.clone() {
                    self.replace(texts_of(&written));
                }
            }
            DraftAction::Revert => self.show(dealt),
            DraftAction::Undo => {
                let earlier = self.edits.undo(self.texts.clone());
                self.set(earlier);
            }
            DraftAction::Redo => {
                let later = self.edits.redo(self.texts.clone());
                self.set(later);
            }
        }
    }

    /// Shows the deal on the board. Texts that already say it, a hand to a field, stay as they were typed.
    pub(super) fn show(&mut self, written: &WrittenDeal) {
        let says_it = self.parsed.whole.is_none() && self.parsed.deal().as_ref() == Some(written);
        let texts = if says_it { self.texts.clone() } else { texts_of(written) };
        self.record_unless(&texts);
        self.edits.end_typing();
        self.dealt = texts.clone();
        self.reset(Parsed::of_deal(written), texts);
    }

    pub(super) fn replace(&mut self, texts: Both<String>) {
        self.record_unless(&texts);
        self.set(texts);
    }

    /// Notes the texts for Undo, unless they are about to become the same again, or the form is new.
    fn record_unless(&mut self, next: &Both<String>) {
        if self.texts != Both::default() && self.texts != *next {
            self.edits.record(&self.texts);
        }
    }

    /// The deal, or the field that is in the way.
    pub(super) fn submit(&mut self) -> Result<WrittenDeal, Player> {
        let written = self.parsed.deal();
        self.refused = written.is_none();
        written.ok_or(self.parsed.first_error().unwrap_or(Player::A))
    }

    fn set(&mut self, texts: Both<String>) {
        self.reset(Parsed::of(&texts, texts[Player::A].trim().is_empty()), texts);
    }

    fn reset(&mut self, parsed: Parsed, texts: Both<String>) {
        self.texts = texts;
        self.parsed = parsed;
        self.refused = false;
        self.pasted_whole = false;
    }

    fn type_in(&mut self, player: Player, text: String) {
        self.edits.record_typing(player, &self.texts);
        // B's own field now speaks for B, so A's keeps only A's hand.
        if player == Player::B
            && self.parsed.whole == Some(Player::A)
            && let Some(both) = self.parsed.deal()
        {
            self.texts[Player::A] = both.hand(Player::A, " ");
        }
        self.texts[player] = text;
        self.pasted_whole = false;
        self.parsed = Parsed::of(&self.texts, self.is_spare(Player::A));
        self.refused &= self.parsed.first_error().is_some();
    }

    /// Two pasted hands go to their two fields. One that could be two is offered as such, if that loses nothing.
    fn settle_paste(&mut self, player: Player) {
        self.edits.end_typing();
        match self.parsed.deal() {
            Some(written) if self.parsed.whole.is_some() => {
                self.reset(Parsed::of_deal(&written), texts_of(&written));
                self.pasted_whole = true;
            }
            _ if self.is_untouched(player) || !self.is_spare(player.other()) || self.parsed.whole.is_some() => {}
            _ => self.parsed.offer = WrittenDeal::parse(&self.texts[player]).ok(),
        }
    }
}

fn texts_of(written: &WrittenDeal) -> Both<String> {
    Both::from_fn(|player| written.hand(player, " "))
}
