//! A report's blocks as plain text.

use std::iter;

use console::{Alignment, measure_text_width, pad_str};
use itertools::Itertools;

use super::args::flags_for;
use crate::exercise::Exercise;
use crate::game::Rules;
use crate::grading::{Block, Column, Offer, Row};
use crate::language::{Lang, say};
use crate::notation::{Link, WrittenDeal};

const MOST_QUOTED: usize = 200;

/// Writes about one deal.
pub struct Terminal<'a> {
    pub written: &'a WrittenDeal,
    pub rules: Rules,
    /// The page's address, or nothing.
    pub base: &'a str,
    pub lang: Lang,
}

impl Terminal<'_> {
    /// Paragraphs with empty lines between them, and no line end after the last.
    pub fn blocks(&self, blocks: &[Block]) -> String {
        blocks.iter().map(|block| self.block(block)).join("\n\n")
    }

    /// Says how to open the deal on the page.
    pub fn invitation(&self) -> String {
        let link = self.link(self.written.clone(), 0);
        if self.base.is_empty() {
            say!(
                self.lang,
                "要在网页上看这副牌，把下面这串字符接在网址后面：\n  {link}",
                "To see this deal on the page, put this code after the page’s address:\n  {link}"
            )
        } else {
            say!(self.lang, "在网页上看这副牌：\n  {link}", "See this deal on the page:\n  {link}")
        }
    }

    fn block(&self, block: &Block) -> String {
        let lang = self.lang;
        match block {
            Block::Heading(text) => format!("== {}", unmarked(text)),
            Block::Prose(text) | Block::Note(text) => unmarked(text),
            Block::Sides { right, yours } => self.sides(self.column(right), self.column(yours)),
            Block::Texts(texts) => {
                let titled = |(title, text): &(String, String)| {
                    format!("{title}\n{}", indented(&text.lines().map(safe).join("\n")))
                };
                texts.iter().map(titled).join("\n")
            }
            Block::Fix(code) => indented(code),
            Block::Mistake { blocks, .. } => self.blocks(blocks),
            Block::Folded { summary, blocks } => format!("-- {summary}\n\n{}", self.blocks(blocks)),
            Block::Offer { label, offer } => {
                let means = match offer {
                    Offer::ShowTurn(turn) => self.link(self.written.clone(), *turn),
                    Offer::UseRules(rules) if *rules == Rules::default() => "--rules classic".into(),
                    Offer::UseRules(rules) => flags_for(Exercise::new(*rules)).join(" "),
                    Offer::Deal(deal) => self.link(WrittenDeal { deal: deal.clone(), faces: self.written.faces }, 0),
                };
                say!(lang, "{label}：{means}", "{label}: {means}")
            }
        }
    }

    fn sides(&self, right: Vec<String>, yours: Vec<String>) -> String {
        let heading = vec![say!(self.lang, "应该是", "Expected"), say!(self.lang, "你的程序", "Got")];
        let rows = right.into_iter().zip_longest(yours).map(|pair| <[String; 2]>::from(pair.or_default()).into());
        indented(&table(&iter::once(heading).chain(rows).collect_vec()))
    }

    fn column(&self, column: &Column) -> Vec<String> {
        let status = column.status.iter().map(|status| bracketed(status, column.status_differs));
        status.chain(column.rows.iter().map(|row| self.row(row))).collect()
    }

    fn row(&self, row: &Row) -> String {
        let cards = row.cards.iter().enumerate();
        let cards = cards
            .map(|(index, &card)| bracketed(&self.written.faces.of_number(card), row.parts_at == Some(index)))
            .join(" ");
        let cards = if cards.is_empty() { say!(self.lang, "（空）", "(empty)") } else { cards };
        say!(self.lang, "{}：{cards}", "{}: {cards}", row.name)
    }

    fn link(&self, written: WrittenDeal, turn: u32) -> String {
        format!("{}{}&view=learn", self.base, Link { written, rules: self.rules, turn }.query())
    }
}

/// Marks what differs, in a way that survives a pipe or a paste.
fn bracketed(text: &str, differs: bool) -> String {
    if differs { format!("[{text}]") } else { text.into() }
}

/// A sentence without its marks. A star between backticks is code, and stays.
pub fn unmarked(text: &str) -> String {
    let is_code = [false, true].into_iter().cycle();
    text.split('`')
        .zip(is_code)
        .map(|(part, is_code)| if is_code { part.into() } else { part.replace('*', "") })
        .collect()
}

/// A line of someone else's text, with nothing in it that a terminal would obey.
pub fn safe(line: &str) -> String {
    let visible = |symbol: char| match symbol {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if symbol.is_control() => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    };
    line.chars().map(visible).collect()
}

/// As much of such a line as is worth showing.
pub fn quoted_line(line: &str) -> String {
    safe(line).chars().take(MOST_QUOTED).collect()
}

pub fn indented(text: &str) -> String {
    text.lines().map(|line| format!("  {line}")).join("\n")
}

/// Lines up cells by their width on the screen, where a Chinese character takes two places.
pub fn table(rows: &[Vec<String>]) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest =
        |column| rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| measure_text_width(cell)).max();
    let widths = (0..columns).filter_map(widest).collect_vec();
    rows.iter().map(|row| table_row(row, &widths)).join("\n")
}

pub fn table_row(cells: &[String], widths: &[usize]) -> String {
    let padded = |(cell, &width): (&String, &usize)| pad_str(cell, width, Alignment::Left, None).into_owned();
    cells.iter().zip(widths).map(padded).join("   ").trim_end().into()
}
