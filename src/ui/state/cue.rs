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
    Sheet,
    Board,
    InputA,
    InputB,
    CheckPanel,
    Finding,
    Question,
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
    Focus(Anchor),
    /// Both, for an element that is no control: the keys then step the game, and a phone's keyboard closes.
    Arrive(Anchor),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cue {
    pub effect: Effect,
    /// Tells one effect from the same effect asked for again.
    serial: u32,
}

impl Cue {
    pub fn following(last: Option<Self>, effect: Effect) -> Self {
        Self { effect, serial: last.map_or(0, |cue| cue.serial + 1) }
    }
}
