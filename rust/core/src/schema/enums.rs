//! Enums and sets of flags, and their spellings.

use serde::Deserialize;

#[derive(Debug, Deserialize)]
pub struct EnumSchema {
    pub name: String,
    pub cases: Vec<(String, u64)>,
    /// What stands between flags. A plain enum has none.
    pub separator: Option<String>,
    /// Whether a case of several bits is printed in place of the flags that it covers.
    pub groups: bool,
    /// Whether a value with no name is valid, and is written as a number.
    pub open: bool,
    /// Whether several flags are written in one string, so that no mark stands between keywords.
    #[serde(default)]
    pub quoted: bool,
    /// Spellings that are read, but give way to another of the same value when printing.
    #[serde(default)]
    pub unprinted: Vec<String>,
}

impl EnumSchema {
    pub fn value(&self, spelling: &[u8]) -> Option<u64> {
        self.cases.iter().find(|case| case.0.as_bytes() == spelling).map(|case| case.1)
    }

    pub fn spelling(&self, value: u64) -> Option<&str> {
        self.cases.iter().find(|case| case.1 == value).map(|case| case.0.as_str())
    }

    /// The value of one case, or of flags with the separator between them.
    pub fn value_of_text(&self, text: &[u8]) -> Option<u64> {
        let Some(&separator) = self.separator.as_ref().and_then(|text| text.trim().as_bytes().first()) else {
            return self.value(text);
        };
        text.split(|&byte| byte == separator)
            .try_fold(0, |all, flag| Some(all | self.value(flag.trim_ascii())?))
    }

    pub fn contains(&self, value: u64) -> bool {
        match self.separator {
            _ if self.open => true,
            Some(_) => value & !self.cases.iter().fold(0, |all, case| all | case.1) == 0,
            None => self.spelling(value).is_some(),
        }
    }

    /// The spellings that together make up a value.
    pub fn words(&self, value: u64) -> impl Iterator<Item = &str> {
        let single = self.separator.is_none() || value == 0;
        let mut left = if single { 0 } else { value };
        let groups = self.cases.iter().rev().filter(|case| self.groups && case.1.count_ones() > 1);
        let flags = groups.map(|case| (case, true)).chain(self.cases.iter().map(|case| (case, false)));
        let flags = flags.filter_map(move |((word, bits), is_group)| {
            let present = *bits != 0 && left & bits == *bits && !self.unprinted.contains(word);
            left &= if present && is_group { !bits } else { !0 };
            present.then_some(word.as_str())
        });
        single.then(|| self.spelling(value)).flatten().into_iter().chain(flags)
    }

    /// The spellings, for a message.
    pub fn choices(&self) -> String {
        const SHOWN: usize = 16;
        let words: Vec<&str> = self.cases.iter().map(|case| case.0.as_str()).take(SHOWN).collect();
        words.join(", ") + if self.cases.len() > SHOWN { ", ..." } else { "" }
    }
}
