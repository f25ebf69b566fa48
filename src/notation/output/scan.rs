//! Cuts a program's output into tokens.

use super::remark;
use super::token::Token;
use crate::game::Player;
use crate::notation::{Faces, Vocabulary};

/// The first entry that fits wins, so "输入" comes before "输". An English entry must be a whole word.
/// `_` stands for an optional space or underscore.
static WORDS: [(Token<'static>, Vocabulary); 16] = [
    (
        Token::Text,
        Vocabulary::new("输出 胜负已分 比赛结束 游戏结束 game_over 牌局 出牌 打牌 空格 手动 栈底 栈顶 队首 队尾"),
    ),
    (
        Token::Undecided,
        Vocabulary::new("未分胜负 不分胜负 分不出胜负 无人获胜 undecided no_winner nobody_wins no_one_wins"),
    ),
    (
        Token::NeverEnds,
        Vocabulary::new("永不结束 不会结束 无法结束 不能结束 死循环 无限 never endless infinite forever"),
    ),
    (Token::Text, Vocabulary::new("无法")),
    (Token::Draw, Vocabulary::new("平局 平手 和局 draw tie")),
    (
        Token::Aside,
        Vocabulary::new(
            "输入 初始 发牌 回合 轮数 步数 次数 张数 数量 总共 一共 耗时 用时 enter input initial dealt turns turn rounds round steps moves count size maxlen length total time",
        ),
    ),
    (Token::Winner, Vocabulary::new("获胜者 胜利者 获胜方 胜利方 获胜的是 赢的是 胜者 胜方 赢家 winner")),
    (Token::Win, Vocabulary::new("获胜 胜利 胜 赢 wins win won beats victory victorious")),
    (Token::Lose, Vocabulary::new("输 失败 败 loses lose lost loser out_of_cards")),
    (
        Token::Name(Player::A),
        Vocabulary::new(
            "玩家_1 玩家一 第一个 第一位 选手_1 1号 player_1 player_one player_a first_player p1 alice 小哼 xiao_heng 先手 甲",
        ),
    ),
    (
        Token::Name(Player::B),
        Vocabulary::new(
            "玩家_2 玩家二 第二个 第二位 选手_2 2号 player_2 player_two player_b second_player p2 bob 小哈 xiao_ha 后手 乙",
        ),
    ),
    (Token::Table, Vocabulary::new("桌 地上 台面 牌堆 栈 table desktop desk stack pile board")),
    (Token::Hand, Vocabulary::new("手 队列 hand queue holds")),
    (Token::Nothing, Vocabulary::new("没有 没 空 无 empty none nothing no_cards null")),
    (Token::Cards, Vocabulary::new("牌 cards card")),
    (Token::Text, Vocabulary::new("'s ’s")),
];

/// After a lone number these make it a count, not a card.
const UNITS: Vocabulary = Vocabulary::new("张 个 轮 回合 次 步 局 cards card turns rounds moves steps");
/// Before these, `a` is an article.
const DRAWS: Vocabulary = Vocabulary::new("draw tie");
/// After a lone 1 or 2 these make it a player.
const WINS: Vocabulary = Vocabulary::new("wins win won 胜 获胜 赢");
/// An IDE or a shell says these around a program's own output.
const NOISE: Vocabulary = Vocabulary::new(
    "process_exited process_returned process_finished program_finished program_ended finished_in exit_code exited_with execution_time \
    press_any press_enter 按任意键 进程 退出代码 已退出 程序已结束 请按",
);

/// `text` is plain and in lower case. `aces` says whether the deal was typed with letters.
pub(super) fn tokens(text: &str, aces: bool) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    for line in text.split('\n').map(remark::own_part) {
        let mut rest = line;
        while let Some(symbol) = rest.chars().next() {
            let (token, length) = next(rest, symbol, &tokens, aces);
            if token == Some(Token::Line) {
                // The start of an IDE's remark, on the program's last line.
                break;
            }
            tokens.extend(token);
            rest = &rest[length..];
        }
        if tokens.last().is_some_and(|last| *last != Token::Line) {
            tokens.push(Token::Line);
        }
    }
    tokens
}

/// The length of the first of `entries` that `text` starts with.
fn starts(text: &str, entries: &Vocabulary) -> Option<usize> {
    entries.find(text, &|entry| {
        let mut rest = text;
        for (index, part) in entry.split('_').enumerate() {
            rest = rest.strip_prefix([' ', '_']).filter(|_| index > 0).unwrap_or(rest).strip_prefix(part)?;
        }
        let runs_on = |test: fn(char) -> bool| entry.ends_with(test) && rest.starts_with(test);
        let whole = !runs_on(|c| c.is_ascii_alphabetic()) && !runs_on(|c| c.is_ascii_digit());
        whole.then_some(text.len() - rest.len())
    })
}

/// The length of a number such as `0.25`, which is no card. `1.6.5` is three cards.
fn decimal(text: &str, digits: usize) -> Option<usize> {
    let fraction = text[digits..].strip_prefix('.').filter(|_| digits > 0)?;
    let rest = fraction.trim_start_matches(|c: char| c.is_ascii_digit());
    (rest.len() < fraction.len() && !rest.starts_with('.')).then_some(text.len() - rest.len())
}

fn next<'a>(text: &'a str, symbol: char, before: &[Token<'a>], aces: bool) -> (Option<Token<'a>>, usize) {
    if starts(text, &NOISE).is_some() {
        return (Some(Token::Line), 0);
    }
    if let Some((token, length)) = WORDS.iter().find_map(|(token, entries)| Some((*token, starts(text, entries)?))) {
        return (Some(token), length);
    }
    let last = before.last().copied();
    let negative = symbol == '-'
        && text[1..].starts_with(|c: char| c.is_ascii_digit())
        && !matches!(last, Some(Token::Card(_)) if text.len() < 3 || !text.as_bytes()[2].is_ascii_digit());
    if !symbol.is_ascii_alphanumeric() && !negative {
        let token = match symbol {
            ':' | '=' => Some(Token::Colon),
            ',' | '、' => Some(Token::Comma),
            ';' | '|' | '/' | '。' | '!' | '.' => Some(Token::Stop),
            '[' | '(' | '{' => Some(Token::Open),
            ']' | ')' | '}' => Some(Token::Close),
            '\u{3400}'..='\u{9fff}' => Some(Token::Text),
            _ => None,
        };
        return (token, symbol.len_utf8());
    }
    let length = 1 + text[1..].find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(text.len() - 1);
    let (word, after) = (&text[..length], text[length..].trim_start_matches([' ', '\t']));
    let digits = word.bytes().take_while(u8::is_ascii_digit).count();
    if digits > 0 && starts(&text[digits..], &NOISE).is_some() {
        return (Some(Token::Card(&word[..digits])), digits);
    }
    if let Some(length) = decimal(text, digits).filter(|_| last != Some(Token::Stop)) {
        return (Some(Token::Text), length);
    }
    if matches!(symbol, 'a' | 'b') && starts(&text[1..], &WINS).is_some() {
        return (Some(Token::Name(if symbol == 'a' { Player::A } else { Player::B })), 1);
    }
    let in_list = matches!(before, [.., Token::Card(_)] | [.., Token::Card(_), Token::Comma])
        || aces && digits == 0 && matches!(before, [.., Token::Hand | Token::Cards | Token::Table, Token::Colon]);
    let names_winner =
        before.iter().rev().take(4).find(|token| !matches!(token, Token::Colon | Token::Text)) == Some(&Token::Winner);
    let next_word = &after[..after.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(after.len())];
    let is_cards = |word: &str| !word.is_empty() && word.chars().all(|c| Faces::read_char(c).is_some());
    let before_words = after.starts_with(|c: char| matches!(c, ':' | '=' | '\'' | '’' | '_' | '\u{3400}'..='\u{9fff}'))
        || !next_word.is_empty() && !is_cards(next_word);
    let token = match word {
        "b" => Token::Name(Player::B),
        // The textbook's names for the queues, unless they could be a queen and a card.
        "q1" | "q2" if !aces => Token::Name(if word == "q1" { Player::A } else { Player::B }),
        "a" if starts(after, &DRAWS).is_some() => Token::Text,
        "a" if names_winner
            || !(aces || in_list)
            || before_words && !(aces && in_list && text[1..].starts_with(' ')) =>
        {
            Token::Name(Player::A)
        }
        "1" | "2" if names_winner && !is_cards(next_word) || !in_list && starts(after, &WINS).is_some() => {
            Token::Name(if word == "1" { Player::A } else { Player::B })
        }
        _ if !in_list && symbol.is_ascii_digit() && starts(after, &UNITS).is_some() => {
            return (Some(Token::Text), text.len() - after.len() + starts(after, &UNITS).unwrap_or(0));
        }
        // A size, as in `hand (7):`.
        _ if last == Some(Token::Open)
            && after
                .strip_prefix([')', ']'])
                .is_some_and(|rest| rest.trim_start_matches(' ').starts_with([':', '='])) =>
        {
            Token::Text
        }
        _ if negative || is_cards(word) && (symbol.is_ascii_digit() || !before_words || in_list) => Token::Card(word),
        _ => Token::Text,
    };
    (Some(token), length)
}
