//! What the form's two texts mean.

use crate::game::{Both, Deal, HandSizeError, Player, Rank};
use crate::language::{Lang, say};
use crate::notation::{DealError, Doubt, Faces, Field, Link, WrittenDeal};

#[derive(Clone, PartialEq, Eq)]
pub struct Parsed {
    pub hands: Both<Result<Vec<Rank>, Obstacle>>,
    pub faces: Faces,
    /// The field that holds, or tries to hold, both hands.
    pub whole: Option<Player>,
    /// Two hands that one field's text could be split into.
    pub offer: Option<WrittenDeal>,
    /// The field that holds a link or a deal code, and its query string.
    pub link: Option<(Player, String)>,
}

/// Why a field cannot be dealt as it stands.
#[derive(Clone, PartialEq, Eq)]
pub enum Obstacle {
    Error(DealError),
    Doubt(Doubt),
}

impl Obstacle {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Error(error) => error.message(lang),
            Self::Doubt(doubt) => lang.sentences([
                doubt.message(lang),
                say!(lang, "如果没错，请点下面的“分给两人”。", "If that is right, press Split below."),
            ]),
        }
    }
}

impl Default for Parsed {
    fn default() -> Self {
        let hands = Both::from_fn(|_| Ok(Vec::new()));
        Self { hands, faces: Faces::default(), whole: None, offer: None, link: None }
    }
}

impl Parsed {
    /// Two hands in B's field count only if nothing typed in A's would be lost, which `a_is_spare` says.
    pub fn of(texts: &Both<String>, a_is_spare: bool) -> Self {
        let link =
            Player::BOTH.into_iter().find_map(|player| Some((player, Link::find_in(&texts[player])?.to_owned())));
        if link.is_some() {
            return Self { link, ..Self::default() };
        }
        Self::of_whole(Player::A, texts)
            .or_else(|| a_is_spare.then(|| Self::of_whole(Player::B, texts)).flatten())
            .unwrap_or_else(|| Self::of_two(texts))
    }

    pub fn of_deal(written: &WrittenDeal) -> Self {
        Self {
            hands: Both::from_fn(|player| Ok(written.deal.hand(player).to_vec())),
            faces: written.faces,
            ..Self::default()
        }
    }

    fn of_whole(field: Player, texts: &Both<String>) -> Option<Self> {
        let mut parsed = Self { whole: Some(field), ..Self::default() };
        match WrittenDeal::in_field(&texts[field]) {
            Field::OneHand => return None,
            Field::Sure(written) => parsed = Self { whole: Some(field), ..Self::of_deal(&written) },
            Field::Doubtful(written, doubt) => {
                parsed.hands[field] = Err(Obstacle::Doubt(doubt));
                parsed.offer = Some(written);
            }
            Field::Refused(error) => parsed.hands[field] = Err(Obstacle::Error(error)),
        }
        Some(parsed)
    }

    fn of_two(texts: &Both<String>) -> Self {
        let (hands, faces) = WrittenDeal::read_hands(Both::from_fn(|player| texts[player].as_str()));
        let hands = Both::from_fn(|player| {
            let ranks = hands[player].clone().map_err(Obstacle::Error)?;
            HandSizeError::check(player, ranks.len()).map_err(|error| Obstacle::Error(DealError::Size(error)))?;
            Ok(ranks)
        });
        // A field may hold both hands if it cannot be read as one, or if it is A's and B's is empty.
        let may_hold_both =
            |&field: &Player| hands[field].is_err() || field == Player::A && texts[Player::B].trim().is_empty();
        let offer =
            Player::BOTH.into_iter().filter(may_hold_both).find_map(|field| WrittenDeal::parse(&texts[field]).ok());
        Self { hands, faces, offer, ..Self::default() }
    }

    pub fn deal(&self) -> Option<WrittenDeal> {
        let Both([Ok(a), Ok(b)]) = self.hands.clone() else { return None };
        Some(WrittenDeal { deal: Deal::new(Both([a, b])).ok()?, faces: self.faces })
    }

    pub fn first_error(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.hands[player].is_err())
    }
}
