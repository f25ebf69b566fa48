//! What the deal reader and the output reader share: the players' names, and how a word is matched.

use crate::game::{Both, Player};

/// Entries for [`strip`]. The first that fits wins, so a longer one comes before any that it starts with.
pub(crate) type Words = &'static [&'static str];

/// Some are also cards or everyday words (`a`, `q1`, `second`): each reader tells those from what stands around them.
#[rustfmt::skip]
const NAMES: Both<Words> = Both([
    &[
        "player 1", "player one", "player a", "first player", "first", "alice", "xiao heng",
        "hand1", "handa", "queue1", "queuea", "p1", "q1", "a",
        "玩家 1", "玩家一", "玩家 a", "选手 1", "选手 a", "1号", "第一个", "第一位", "第一行", "先手", "小哼", "甲",
    ],
    &[
        "player 2", "player two", "player b", "second player", "second", "bob", "xiao ha",
        "hand2", "handb", "queue2", "queueb", "p2", "q2", "b",
        "玩家 2", "玩家二", "玩家 b", "选手 2", "选手 b", "2号", "第二个", "第二位", "第二行", "后手", "小哈", "乙",
    ],
]);

/// The player whose name `text` starts with, that name as it is written, and what follows it.
pub(crate) fn split_name(text: &str) -> Option<(Player, &str, &str)> {
    Player::BOTH.into_iter().find_map(|player| {
        let rest = strip(text, NAMES[player])?;
        Some((player, &text[..text.len() - rest.len()], rest))
    })
}

pub(crate) fn starts_with(text: &str, words: Words) -> bool {
    strip(text, words).is_some()
}

/// What follows the first of `words` that `text` starts with, in either case.
///
/// A space in an entry matches a space, an underscore or nothing. An English word or a number must be whole.
pub(crate) fn strip(text: &str, words: Words) -> Option<&str> {
    // Nearly all of a long text is cards, which the first byte rules out.
    let initial = text.bytes().next()?;
    let mut likely = words.iter().filter(|word| word.as_bytes()[0] == initial.to_ascii_lowercase());
    likely.find_map(|word| strip_word(text, word))
}

fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let mut rest = text;
    for (index, part) in word.split(' ').enumerate() {
        if index > 0 {
            rest = rest.strip_prefix([' ', '_']).unwrap_or(rest);
        }
        let (start, after) = rest.split_at_checked(part.len())?;
        if !start.eq_ignore_ascii_case(part) {
            return None;
        }
        rest = after;
    }
    let last = text.as_bytes()[text.len() - rest.len() - 1];
    (!runs_on(last, rest)).then_some(rest)
}

/// Whether `rest` continues a word or a number that has got as far as `last`.
fn runs_on(last: u8, rest: &str) -> bool {
    match (last, rest.as_bytes()) {
        // A capital starts the next word of an identifier: `handA`, `AHand`.
        (b'a'..=b'z', [b'A'..=b'Z', ..]) | (_, [b'A'..=b'Z', b'a'..=b'z', ..]) => false,
        (b'0'..=b'9', [next, ..]) => next.is_ascii_digit(),
        (_, [next, ..]) => last.is_ascii_alphabetic() && next.is_ascii_alphabetic(),
        (_, []) => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Deal;
    use crate::grading::Output;
    use crate::notation::{Answer, Claim, Printed, WrittenDeal};
    use crate::testing::deal;

    fn read_output(text: &str) -> Option<Claim> {
        Some(Output::read(text, &Deal::textbook().into(), Answer::Classic).claim)
    }

    fn won_by(player: Player) -> Option<Claim> {
        Some(Printed { winner: Some(player), hand: vec![1, 6, 5], table: vec![3, 4] }.claim(Answer::Classic))
    }

    #[test]
    fn both_readers_understand_every_name() {
        let spellings = |name: &&str| [name.to_uppercase(), name.replace(' ', "_"), name.replace(' ', "")];
        for player in Player::BOTH {
            for name in NAMES[player].iter().flat_map(spellings) {
                let text = format!("{name}: 2 4\n{}: 3", player.other().name());
                let expected = Both([deal(&[2, 4], &[3]), deal(&[3], &[2, 4])]);
                assert_eq!(
                    WrittenDeal::parse(&text).map(|written| written.deal).as_ref(),
                    Ok(&expected[player]),
                    "{text}"
                );
                for verdict in [format!("{name} wins"), format!("Winner: {name}")] {
                    assert_eq!(read_output(&format!("{verdict}\n1 6 5\n3 4")), won_by(player), "{verdict}");
                }
            }
        }
    }

    #[test]
    fn a_name_takes_no_card_and_no_everyday_word() {
        for text in
            ["B wins\n1 6 5\n3 4\nTook 1 second", "B wins\nhand1 6 5\ntable3 4", "B wins\n1 6 5\nbottom first: 3 4"]
        {
            assert_eq!(read_output(text), won_by(Player::B), "{text}");
        }
        assert!(WrittenDeal::parse("Player 1 2 4\nPlayer 2 3 1").is_err());
    }

    #[test]
    fn a_word_must_be_whole() {
        let rest = |text| strip(text, &["hand", "no 1", "手"]);
        assert_eq!(["HAND:", "handA", "No_1 2", "手a"].map(rest), [":", "A", " 2", "a"].map(Some));
        assert_eq!(["handy", "HANDY", "no 12", "no  1", ""].map(rest), [None; 5]);
    }
}
