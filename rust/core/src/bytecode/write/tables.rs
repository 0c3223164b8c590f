//! The tables that ops refer to. Each gives a thing its number when it is first used.

use hashbrown::HashMap;

use super::Bytes;

/// Things of several dialects, which are stored in runs of one dialect.
#[derive(Default)]
pub struct Runs {
    pub count: usize,
    closed: Bytes,
    open: Bytes,
    open_count: usize,
    dialect: u64,
}

impl Runs {
    /// Adds a thing that `number` describes, and gives its position.
    #[inline]
    pub fn push(&mut self, dialect: u64, number: u64) -> u64 {
        if dialect != self.dialect {
            self.finish();
            self.dialect = dialect;
        }
        self.open.number(number);
        self.open_count += 1;
        self.count += 1;
        self.count as u64 - 1
    }

    pub fn finish(&mut self) -> &Bytes {
        if self.open_count > 0 {
            self.closed.number(self.dialect);
            self.closed.count(std::mem::take(&mut self.open_count));
            self.closed.0.append(&mut self.open.0);
        }
        &self.closed
    }
}

/// Attributes, or types.
#[derive(Default)]
pub struct EntryTable {
    pub sizes: Runs,
    pub data: Bytes,
}

/// Strings, or the names of dialects.
#[derive(Default)]
pub struct Strings<'c> {
    pub list: Vec<&'c [u8]>,
    numbers: HashMap<&'c [u8], u64>,
}

impl<'c> Strings<'c> {
    pub fn number(&mut self, string: &'c [u8]) -> u64 {
        *self.numbers.entry(string).or_insert_with(|| {
            self.list.push(string);
            self.list.len() as u64 - 1
        })
    }

    /// The lengths in reverse, and then the strings, each with a zero after it.
    pub fn section(&self) -> Bytes {
        let mut out = Bytes::default();
        out.count(self.list.len());
        self.list.iter().rev().for_each(|string| out.count(string.len() + 1));
        for string in &self.list {
            out.put(string);
            out.byte(0);
        }
        out
    }
}
