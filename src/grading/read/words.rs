//! The vocabulary of outputs, in English and in simplified and traditional Chinese.

use super::token::Token;
use crate::notation::ClaimedOutcome;
use crate::notation::lexicon::{self, Words};

/// The first entry that fits wins, so "输入" comes before "输".
#[rustfmt::skip]
const WORDS: &[(Token<'static>, Words)] = &[
    (Token::Text, &[
        "输出", "輸出", "胜负已分", "勝負已分", "输赢", "輸贏", "牌局", "空格", "手动", "栈底", "栈顶", "队首", "队尾", "最后",
        "最後", "然后", "先后", "不为空", "不空", "非空", "选手", "not empty", "a total", "a winner", "first card",
        "'s", "’s",
    ]),
    (Token::End(ClaimedOutcome::NeverEnds), &[
        "永不结束", "不会结束", "无法结束", "不能结束", "死循环", "无限", "永不結束", "不會結束", "無法結束", "死循環", "無限",
        "never", "endless", "infinite", "forever",
    ]),
    (Token::End(ClaimedOutcome::NoWinner), &[
        "未分胜负", "不分胜负", "分不出胜负", "无法分出胜负", "无人获胜", "没有人获胜", "没有赢家", "未分勝負", "不分勝負", "平局",
        "平手", "打平", "和局", "undecided", "no winner", "nobody wins", "no one wins", "a draw", "a tie", "draw", "tie",
    ]),
    (Token::Text, &["无法", "無法", "胜负", "勝負"]),
    (Token::Input, &[
        "输入", "輸入", "初始", "起始", "原始", "最初", "开局", "开始时", "游戏开始前", "发牌", "發牌", "enter", "input", "type",
        "initial", "starting", "original", "dealt",
    ]),
    (Token::Nothing, &["出完", "打完", "用完", "出光", "打光", "无牌可出", "没牌可出"]),
    (Token::Win, &["赢得了比赛", "赢得比赛", "赢得了游戏", "赢得游戏", "赢得了胜利", "赢得胜利", "赢得本局", "获得胜利", "打败", "击败", "战胜", "赢得了这", "赢得这", "获得了胜利", "贏得比賽", "贏得遊戲"]),
    (Token::Move, &[
        "出牌", "打牌", "打出", "出的", "出了", "出", "放入", "放到", "放下", "放在", "收牌", "收走", "收回", "收取", "收了", "取走",
        "取回", "拿走", "吃", "钓到", "釣到", "赢牌", "贏牌", "赢得", "贏得", "赢走", "赢取", "赢回", "赢的牌", "获得", "得到",
        "plays", "played", "play", "puts", "put", "places", "takes", "took", "captures", "captured", "collects", "gets",
        "draws", "wins the round", "wins this round", "wins round", "wins cards", "wins the cards",
    ]),
    (Token::Count, &[
        "张数", "張數", "数量", "數量", "个数", "牌数", "牌數", "数目", "总数", "长度", "总共", "一共", "count", "size", "number of",
        "length", "len", "total",
    ]),
    (Token::Turn, TURNS),
    (Token::Other, &[
        "耗时", "用时", "时间", "内存", "标记", "標記", "得分", "次数", "次數", "步数", "book", "flag", "flags", "mark", "visited",
        "vis", "seen", "head", "tail", "top =", "maxlen", "time", "memory", "score", "seed",
    ]),
    (Token::Winner, &[
        "获胜者", "胜利者", "获胜方", "胜利方", "获胜的是", "赢的是", "胜者", "胜方", "赢家", "獲勝者", "勝利者", "獲勝方", "勝者",
        "勝方", "贏家", "winner", "a win for",
    ]),
    (Token::Win, WINS),
    (Token::Lose, &["输", "輸", "失败", "失敗", "败", "敗", "loses", "lose", "lost", "loser", "out of cards"]),
    (Token::Table, &[
        "桌", "地上", "台面", "台上", "檯", "臺面", "场上", "牌堆", "牌池", "池", "栈", "棧", "堆疊", "table", "desktop", "desk",
        "stack", "pile", "board",
    ]),
    (Token::Hand, &["手", "队列", "佇列", "持有", "a hand of", "hand", "hands", "queue", "holds", "holding"]),
    (Token::Nothing, &["没有", "沒有", "没", "沒", "空", "无", "無", "empty", "none", "nothing", "no cards", "no card", "null"]),
    (Token::Cards, &["牌", "剩", "cards", "card", "has", "left", "remaining"]),
    (Token::After, &["后", "後", "after"]),
];

/// `ʤ` and `Ӯ` are what 胜 and 赢 turn into when GBK is shown as UTF-8.
#[rustfmt::skip]
pub(super) const WINS: Words = &[
    "获胜", "胜利", "胜出", "胜", "赢", "獲勝", "勝利", "勝出", "勝", "贏", "ʤ", "Ӯ", "wins", "win", "won", "beats", "victory",
    "victorious",
];
pub(super) const TURNS: Words =
    &["回合", "轮", "輪", "turns", "turn", "rounds", "round", "steps", "step", "moves", "move"];
/// After a lone number these make it a count, not a card.
pub(super) const UNITS: Words = &["张", "張", "个", "個", "次", "步", "局", "手", "cards", "card"];
/// What JavaScript, Java and Python print for a slot with no card in it.
pub(super) const HOLES: Words = &["undefined", "null", "none", "nan"];
/// The ranks that a prompt asks for.
pub(super) const RANGES: Words = &["1-9", "1~9", "1到9", "1 to 9", "0-9", "0~9", "1-13", "1~13", "1到13", "1 to 13"];
/// Names that an output also uses otherwise: `took 1 second`, or `hand1 6 5` with its space forgotten.
pub(super) const DOUBTFUL_NAMES: Words = &["first", "second", "hand1", "hand2", "handa", "queue1", "queue2", "queuea"];
/// Where players are counted from 0, "player 1" is not A.
pub(super) const PLAYER_ZERO: Words = &["player 0", "player0", "玩家0", "玩家 0"];
/// An IDE or a shell says these around a program's own output.
#[rustfmt::skip]
pub(super) const NOISE: Words = &[
    "process exited", "process returned", "process finished", "program finished", "program ended", "finished in",
    "exit code", "exited with", "execution time", "press any", "press enter", "按任意键", "进程", "退出代码", "已退出",
    "程序已结束", "请按", "請按",
];
/// How the report of a crash starts, in C, Java and Python.
pub(super) const CRASHES: Words = &["segmentation fault", "exception in", "traceback ("];

/// The known word that `text` starts with, and what follows it.
pub(super) fn split(text: &str) -> Option<(Token<'static>, &str)> {
    WORDS.iter().find_map(|&(token, words)| Some((token, lexicon::strip(text, words)?)))
}
