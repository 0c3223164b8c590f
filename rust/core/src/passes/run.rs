//! What a pass is given, and what it gives back.

/// One run of a pass on one op.
#[derive(Default)]
pub struct Run {
    /// By the names that pipelines use.
    pub options: Vec<(String, String)>,
    pub statistics: Vec<(&'static str, usize)>,
}

impl Run {
    /// The text of an option, which is empty if it was not given.
    pub fn option(&self, name: &str) -> &str {
        self.options.iter().find(|option| option.0 == name).map_or("", |option| &option.1)
    }

    /// Adds to one of the numbers that the pass reports.
    pub fn count(&mut self, statistic: &'static str, number: usize) {
        match self.statistics.iter_mut().find(|known| known.0 == statistic) {
            Some(known) => known.1 += number,
            None => self.statistics.push((statistic, number)),
        }
    }
}
