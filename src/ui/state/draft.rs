//! The deal form, before it is dealt. Its text stays exactly as typed.

use strum::{IntoStaticStr, VariantArray};

use crate::game::{Both, Dealer, Deck, HandSizeError, MAX_HAND, Player, Rank};
use crate::notation::{DealError, Faces, TypedDeal};

#[derive(Clone, PartialEq, Eq)]
pub struct Draft {
    pub texts: Both<String>,
    /// What each field reads as.
    pub hands: Both<Result<Vec<Rank>, DealError>>,
    pub faces: Faces,
    /// Two hands that one field's text could be split into.
    pub offer: Option<TypedDeal>,
    /// Whether dealing this text was tried and failed.
    pub refused: bool,
    /// Whether the text has changed since it was last taken as a paste or filled in.
    fresh: bool,
    pub shuffle_size: ShuffleSize,
    /// As typed, for [`ShuffleSize::Chosen`].
    pub shuffle_cards: String,
}

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum ShuffleSize {
    #[strum(serialize = "5")]
    Five,
    #[strum(serialize = "6")]
    Six,
    Deck,
    Chosen,
}

#[derive(Clone, PartialEq)]
pub enum DraftVerb {
    Type(Player, String),
    /// What was last typed came all at once.
    Pasted(Player),
    Split,
    ShuffleSize(ShuffleSize),
    ShuffleCards(String),
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            texts: Both::default(),
            hands: Both::from_fn(|_| Ok(Vec::new())),
            faces: Faces::default(),
            offer: None,
            refused: false,
            fresh: false,
            shuffle_size: ShuffleSize::Six,
            shuffle_cards: "10".into(),
        }
    }
}

impl Draft {
    pub(super) fn apply(&mut self, verb: DraftVerb, dealt: &TypedDeal) {
        match verb {
            DraftVerb::Type(player, text) => self.typed(player, text, dealt),
            DraftVerb::Pasted(player) => self.pasted(player, dealt),
            DraftVerb::Split => self.split(),
            DraftVerb::ShuffleSize(size) => self.shuffle_size = size,
            DraftVerb::ShuffleCards(text) => self.shuffle_cards = text,
        }
    }

    pub(super) fn fill(&mut self, typed: &TypedDeal) {
        self.replace(Both::from_fn(|player| typed.hand(player, " ")));
    }

    pub(super) fn replace(&mut self, texts: Both<String>) {
        self.texts = texts;
        self.offer = None;
        self.refused = false;
        self.fresh = false;
        self.read();
    }

    /// Whether B has yet to be typed.
    pub fn awaits_b(&self) -> bool {
        self.texts[Player::B].trim().is_empty() && self.hands[Player::B].is_err() && self.link().is_none()
    }

    fn typed(&mut self, player: Player, text: String, dealt: &TypedDeal) {
        // B's own field now speaks for B, so A's keeps only A's hand.
        if let (Player::B, Some((Player::A, Ok(both)))) = (player, self.whole_deal(dealt)) {
            self.texts[Player::A] = both.hand(Player::A, " ");
        }
        self.texts[player] = text;
        self.fresh = true;
        self.edited(player, false, dealt);
    }

    /// One paste may be reported once for each of its lines. Only the first report counts.
    fn pasted(&mut self, player: Player, dealt: &TypedDeal) {
        if std::mem::take(&mut self.fresh) {
            self.edited(player, true, dealt);
        }
    }

    fn edited(&mut self, player: Player, pasted: bool, dealt: &TypedDeal) {
        self.read();
        match self.whole_deal(dealt) {
            Some((_, Ok(typed))) if pasted => self.fill(&typed),
            // Typing is never rewritten under the caret: the previews alone show both hands.
            Some((_, Ok(typed))) => {
                self.hands = Both::from_fn(|player| Ok(typed.deal.hand(player).to_vec()));
                self.faces = typed.faces;
                self.offer = None;
            }
            Some((field, Err(error))) => {
                self.offer = self.worth_offering(player, pasted);
                self.hands[field] = Err(error);
                self.hands[field.other()] = Ok(Vec::new());
            }
            None => self.offer = self.worth_offering(player, pasted),
        }
        self.refused &= self.first_error().is_some();
    }

    /// A split of the field just edited, or else of A's.
    fn worth_offering(&self, player: Player, pasted: bool) -> Option<TypedDeal> {
        let split = |player: Player, pasted: bool| {
            let wanted = pasted || self.texts[player.other()].trim().is_empty() || self.hands[player].is_err();
            // A typed B is a hand of its own, unless it cannot be read as one.
            let plausible = player == Player::A || pasted || self.hands[player].is_err();
            (wanted && plausible).then(|| TypedDeal::parse(&self.texts[player]).ok()).flatten()
        };
        split(player, pasted).or_else(|| if player == Player::B { split(Player::A, false) } else { None })
    }

    fn split(&mut self) {
        if let Some(typed) = self.offer.take() {
            self.fill(&typed);
        }
    }

    /// The deal, or the field that is in the way.
    pub fn submit(&mut self, dealt: &TypedDeal) -> Result<TypedDeal, Player> {
        if let Some((_, Ok(typed))) = self.whole_deal(dealt) {
            self.fill(&typed);
        }
        let typed = TypedDeal::parse_hands(self.borrowed());
        self.refused = typed.is_err();
        self.offer.take_if(|_| typed.is_ok());
        typed.map_err(|_| self.first_error().unwrap_or(Player::A))
    }

    /// The query string, if A's field holds a link to a deal.
    pub fn link(&self) -> Option<String> {
        let text = self.texts[Player::A].trim();
        let query = text.split_once('?')?.1.split('#').next()?;
        let names_a_hand = query.split('&').any(|pair| pair.starts_with("a="));
        (names_a_hand && !text.contains(char::is_whitespace)).then(|| query.to_owned())
    }

    pub fn first_error(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.hands[player].is_err())
    }

    /// The number of cards each that the user chose, if it is within the limits.
    pub fn chosen_cards(&self) -> Option<usize> {
        self.shuffle_cards.parse().ok().filter(|cards| (1..=MAX_HAND).contains(cards))
    }

    pub fn shuffle(&self, seed: u32) -> Option<TypedDeal> {
        let mut dealer = Dealer::new(seed, 0);
        let cards = match self.shuffle_size {
            ShuffleSize::Five => 5,
            ShuffleSize::Six => 6,
            ShuffleSize::Chosen => self.chosen_cards()?,
            ShuffleSize::Deck => return Some(TypedDeal { deal: dealer.shuffle(Deck::FULL), faces: Faces::Letters }),
        };
        // Small deals stay within what the textbook's program accepts.
        Some(dealer.draw(cards, 1, if cards <= 10 { 9 } else { 13 }).into())
    }

    fn borrowed(&self) -> Both<&str> {
        Both::from_fn(|player| self.texts[player].as_str())
    }

    fn read(&mut self) {
        (self.hands, self.faces) = TypedDeal::read_hands(self.borrowed());
        for player in Player::BOTH {
            if let Ok(ranks) = &self.hands[player]
                && let Err(error) = HandSizeError::check(player, ranks.len())
            {
                self.hands[player] = Err(DealError::Size(error));
            }
        }
    }

    /// The field whose text marks two hands, and its reading. B's counts only if nothing typed in A's would be lost.
    fn whole_deal(&self, dealt: &TypedDeal) -> Option<(Player, Result<TypedDeal, DealError>)> {
        let a = self.texts[Player::A].trim();
        let free = Both([true, a.is_empty() || a == dealt.hand(Player::A, " ")]);
        let field =
            Player::BOTH.into_iter().find(|&field| free[field] && TypedDeal::marks_two_hands(&self.texts[field]))?;
        Some((field, TypedDeal::parse(&self.texts[field])))
    }
}
