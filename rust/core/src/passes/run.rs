//! What a pass is given, and what it gives back.

/// The value of an option.
#[derive(Clone, PartialEq, Debug)]
pub enum Setting {
    Flag(bool),
    Number(i64),
    Real(f64),
    Text(String),
    List(Vec<Setting>),
}

/// One run of a pass on one op. An option that was not given reads as off, absent or empty.
#[derive(Default)]
pub struct Run {
    /// By the names that pipelines use.
    pub options: Vec<(String, Setting)>,
    pub statistics: Vec<(&'static str, usize)>,
}

impl Run {
    pub fn option(&self, name: &str) -> Option<&Setting> {
        self.options.iter().find(|option| option.0 == name).map(|option| &option.1)
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        if let Setting::Number(number) = self.option(name)? { Some(*number) } else { None }
    }

    pub fn text(&self, name: &str) -> &str {
        if let Some(Setting::Text(text)) = self.option(name) { text } else { "" }
    }

    /// Adds to one of the numbers that the pass reports.
    pub fn count(&mut self, statistic: &'static str, number: usize) {
        match self.statistics.iter_mut().find(|known| known.0 == statistic) {
            Some(known) => known.1 += number,
            None => self.statistics.push((statistic, number)),
        }
    }
}
