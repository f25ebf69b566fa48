//! What the reducer asks the browser to do once the page is drawn.

use strum::{IntoStaticStr, VariantArray};
use yew::AttrValue;
use yew::html::IntoPropValue;

use crate::game::Player;
use crate::keyed::Keyed;

/// An element that can be scrolled to or focused. Its key is its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Anchor {
    Top,
    Dialog,
    Board,
    InputA,
    InputB,
    CheckPanel,
    Output,
    Finding,
    Quiz,
    Question,
    Outcome,
    Form,
    Log,
    Machine,
    Write,
    Printing,
}

impl Anchor {
    pub fn field_of(player: Player) -> Self {
        match player {
            Player::A => Self::InputA,
            Player::B => Self::InputB,
        }
    }
}

impl IntoPropValue<Option<AttrValue>> for Anchor {
    fn into_prop_value(self) -> Option<AttrValue> {
        Some(self.key().into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Reveal(Anchor),
    /// For an element of at most one screen, all of which must be seen.
    RevealWhole(Anchor),
    Focus(Anchor),
    /// Focuses a part of such an element, and scrolls only to show the whole.
    FocusWithin {
        part: Anchor,
        whole: Anchor,
    },
    /// Reveals and focuses, for an element that is no control: the keys then step the game, and a phone's keyboard closes.
    Arrive(Anchor),
}

/// The latest effect, if there has been any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PendingEffect {
    pub effect: Option<Effect>,
    request_id: RequestId,
}

impl PendingEffect {
    pub(super) fn give(&mut self, effect: Effect) {
        self.effect = Some(effect);
        self.request_id.advance();
    }
}

/// Tells a request to the browser from the same request made again. A hook that has it among its dependencies runs
/// once for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RequestId(u32);

impl RequestId {
    pub fn advance(&mut self) {
        self.0 += 1;
    }
}
