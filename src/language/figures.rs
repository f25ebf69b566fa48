//! Numbers for people to read.

use std::fmt::{self, Display, Write};

use super::{Lang, say};

/// A number with commas between its thousands.
pub(crate) struct Grouped<T>(pub T);

impl<T: Copy + Into<u64>> Display for Grouped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.0.into().to_string();
        for (index, digit) in digits.chars().enumerate() {
            if index > 0 && (digits.len() - index) % 3 == 0 {
                f.write_char(',')?;
            }
            f.write_char(digit)?;
        }
        Ok(())
    }
}

/// A share from 0 to 1, as a percentage. Done in integers: formatting a float would add kilobytes to the page.
pub(crate) fn percent(share: f64, decimals: u32) -> String {
    let unit = 10u32.pow(decimals);
    let scaled = (share * f64::from(100 * unit) + 0.5) as u32;
    format!("{}.{}%", scaled / unit, &(unit + scaled % unit).to_string()[1..])
}

pub(crate) fn duration(lang: Lang, seconds: u32) -> String {
    match seconds {
        0..90 => say!(lang, "{0} 秒", "{0} second(s)", seconds.max(1)),
        90..5400 => say!(lang, "{0} 分钟", "{0} minute(s)", (seconds + 30) / 60),
        _ => say!(lang, "{0} 小时", "{0} hour(s)", (seconds + 1800) / 3600),
    }
}

/// A's win, B's win, a draw, an endless game and an undecided one.
pub(crate) fn outcome_labels(lang: Lang) -> [&'static str; 5] {
    match lang {
        Lang::Zh => ["A 获胜", "B 获胜", "平局", "永不结束", "未分胜负"],
        Lang::En => ["A wins", "B wins", "A draw", "Never ends", "Undecided"],
    }
}
