//! Fits lists of cards into a row. A list is cut only between cards, and keeps the ends that change. Widths are in ems,
//! and err on the wide side.

const DIGIT: f64 = 0.6;
const LETTER: f64 = 0.78;
const SPACE: f64 = 0.45;
const ELLIPSIS: f64 = 1.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    BothEnds,
    LastEnd,
}

fn card_width(card: &str) -> f64 {
    SPACE + card.chars().map(|symbol| if symbol.is_ascii_digit() { DIGIT } else { LETTER }).sum::<f64>()
}

/// An empty list is as wide as the word that says so.
pub fn width(cards: &[&str]) -> f64 {
    if cards.is_empty() { 5.0 * DIGIT } else { cards.iter().copied().map(card_width).sum() }
}

pub fn shorten(cards: &[&str], room: f64, keep: Keep) -> String {
    if width(cards) <= room {
        return cards.join(" ");
    }
    let mut left = room - ELLIPSIS;
    let mut front = 0;
    let mut back = cards.len();
    while front < back {
        let takes_front = keep == Keep::BothEnds && front < cards.len() - back;
        left -= card_width(cards[if takes_front { front } else { back - 1 }]);
        match (left < 0.0, takes_front) {
            (true, _) => break,
            (false, true) => front += 1,
            (false, false) => back -= 1,
        }
    }
    [&cards[..front], &["…"], &cards[back..]].concat().join(" ")
}

/// The most that any one list may have, if the short ones leave what they do not need to the long.
pub fn share(widths: &[f64], room: f64) -> f64 {
    let mut share = 0.0;
    for _ in widths {
        let short = widths.iter().filter(|&&width| width <= share);
        let long = widths.len() - short.clone().count();
        if long > 0 {
            share = (room - short.sum::<f64>()) / long as f64;
        }
    }
    share
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_cut_between_cards_and_keeps_its_ends() {
        let cards = ["10", "2", "3", "4", "5", "6", "K", "10"];
        assert_eq!(shorten(&cards, 20.0, Keep::BothEnds), "10 2 3 4 5 6 K 10");
        assert_eq!(shorten(&cards, 6.0, Keep::BothEnds), "10 … K 10");
        assert_eq!(shorten(&cards, 6.0, Keep::LastEnd), "… 5 6 K 10");
        assert_eq!(share(&[30.0, 2.0, 7.0], 21.0), 12.0);
    }
}
