//! The rules in words. Sentences carry `*strong*` marks.

use super::Named;
use crate::game::{End, Jack, Match, Next, Pickup, Rules, Setting, Switch};
use crate::language::{Lang, say};

/// The question that a switch settles.
impl Named for Switch {
    fn name(self, lang: Lang) -> String {
        match self {
            Self::Pickup => say!(lang, "收牌的顺序", "Order of picking up"),
            Self::Match => say!(lang, "收走哪些牌", "What a capture takes"),
            Self::Next => say!(lang, "收牌之后", "After a capture"),
            Self::End => say!(lang, "什么时候判输", "When an empty hand loses"),
            Self::Jack => say!(lang, "J（11）", "A jack (11)"),
        }
    }
}

/// The answer to its switch's question.
impl Named for Setting {
    fn name(self, lang: Lang) -> String {
        match self {
            Self::Pickup(Pickup::Top) => say!(lang, "从上往下，刚打出的牌在先", "Top down, played card first"),
            Self::Pickup(Pickup::Bottom) => say!(lang, "从下往上，最深的牌在先", "Bottom up, deepest card first"),
            Self::Match(Match::Take) => say!(lang, "两张相同的牌和中间的牌", "The pair and all between"),
            Self::Match(Match::Leave) => say!(lang, "桌上那张相同的牌不收", "All but the table’s equal card"),
            Self::Match(Match::Pair) => say!(lang, "只收两张相同的牌", "The pair alone"),
            Self::Next(Next::Pass) => say!(lang, "轮到对方", "The turn passes"),
            Self::Next(Next::Again) => say!(lang, "自己接着出", "The same player moves again"),
            Self::End(End::Now) => say!(lang, "牌一出完就输", "At once"),
            Self::End(End::Round) => say!(lang, "等 B 出完这一轮", "After B has played too"),
            Self::End(End::Turn) => say!(lang, "轮到自己却没牌时", "When it must move"),
            Self::Jack(Jack::Plain) => say!(lang, "和别的牌一样", "Is like any card"),
            Self::Jack(Jack::Sweep) => say!(lang, "收走桌上所有的牌", "Sweeps the table"),
        }
    }
}

/// What a game with this setting does, to follow "it should".
pub(crate) fn behaviour(setting: Setting, lang: Lang) -> String {
    match setting {
        Setting::Pickup(Pickup::Top) => {
            say!(lang, "从上往下收牌，刚打出的牌最先入队", "pick up from the top down, the played card first")
        }
        Setting::Pickup(Pickup::Bottom) => {
            say!(lang, "从下往上收牌，刚打出的牌最后入队", "pick up from the bottom up, the played card last")
        }
        Setting::Match(Match::Take) => {
            say!(lang, "把两张相同的牌和中间的牌全部收走", "take both equal cards and all between")
        }
        Setting::Match(Match::Leave) => say!(lang, "收牌时把桌上那张相同的牌留下", "leave the equal card on the table"),
        Setting::Match(Match::Pair) => say!(lang, "只收走两张相同的牌", "take only the two equal cards"),
        Setting::Next(Next::Pass) => say!(lang, "收牌之后换对方出牌", "pass the turn after a capture"),
        Setting::Next(Next::Again) => say!(lang, "让收牌的人接着再出", "let the capturer move again"),
        Setting::End(End::Now) => say!(lang, "牌一出完就结束，不等对方再出", "end the game as soon as a hand is empty"),
        Setting::End(End::Round) => say!(lang, "A 出完了牌，还让 B 再出一手", "let B play after A has run out"),
        Setting::End(End::Turn) => {
            say!(lang, "等轮到没牌的人时才结束", "end the game when a player must move with no card")
        }
        Setting::Jack(Jack::Plain) => say!(lang, "把 J 当作普通的牌", "treat a jack like any card"),
        Setting::Jack(Jack::Sweep) => say!(lang, "让 J 收走桌上所有的牌", "let a jack sweep the table"),
    }
}

/// The whole game: playing a card, capturing, and the end.
pub(crate) fn rules_in_words(rules: Rules, lang: Lang) -> [String; 3] {
    let playing = say!(
        lang,
        "每人的手牌是一个*队列*，先进先出；桌面是一个*栈*，后进先出。A 先出，两人轮流把队首的牌放到栈顶。",
        "Each hand is a *queue* (first in, first out), the table a *stack* (last in, first out). Starting with A, the players take turns to put their front card on top."
    );
    [playing, capturing(rules, lang), ending(rules.end, lang)]
}

fn capturing(rules: Rules, lang: Lang) -> String {
    let taken = match rules.matching {
        Match::Take => say!(lang, "这两张牌和它们中间的牌", "the pair and every card between"),
        Match::Leave => {
            say!(lang, "那张牌上面的所有牌（那张牌留在桌上）", "the cards above that one, which itself stays,")
        }
        Match::Pair => say!(lang, "这两张牌（中间的牌留在桌上）", "the pair alone, not the cards between,"),
    };
    let order = match rules.pickup {
        Pickup::Top => say!(lang, "从上往下", "top card first"),
        Pickup::Bottom => say!(lang, "从下往上", "deepest card first"),
    };
    let mut sentences = vec![say!(
        lang,
        "如果桌上已有同点数的牌，就*收牌*：把{taken}{order}依次放到自己的队尾。",
        "If an equal card is already there, the player *captures*: {taken} go to the tail of their queue, {order}."
    )];
    if rules.jack == Jack::Sweep {
        sentences.push(say!(
            lang,
            "桌上有牌时打出 J（11），就按同样的顺序收走全部，包括这张 J。",
            "A jack (11) played onto other cards captures the whole table, itself included, in the same order."
        ));
    }
    if rules.next == Next::Again {
        sentences.push(say!(lang, "收牌的人接着再出一张。", "Whoever captures moves again."));
    }
    lang.sentences(sentences)
}

fn ending(end: End, lang: Lang) -> String {
    match end {
        End::Now => {
            say!(
                lang,
                "谁打完自己的一手（包括收牌）后没有牌了，谁就*输*。",
                "Whoever has no card left after their own turn *loses*."
            )
        }
        End::Round => say!(
            lang,
            "每当 B 出完、轮到 A 时才判断：B 没牌了就是 B *输*，否则 A 没牌了就是 A 输。",
            "Only when the turn passes from B to A: B *loses* with an empty hand, or else A does."
        ),
        End::Turn => say!(
            lang,
            "轮到谁却没有牌，谁就*输*；两人都没牌是平局。",
            "Whoever must move and has no card *loses*. If neither has one, it is a draw."
        ),
    }
}
