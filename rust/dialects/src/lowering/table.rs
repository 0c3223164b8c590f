//! A table of lowerings, as the host states it. It belongs to no context.

use hashbrown::HashMap;
use nvvmcore::Result;
use nvvmcore::natives::Native;
use nvvmcore::schema::Layout;
use serde::Deserialize;

use super::direct::Direct;
use super::{Lower, Style};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    Direct(Direct),
    Traced { function: usize, splits: bool },
    Native(Native<Lower>),
}

impl Rule {
    pub(super) fn bind(&self, layout: &Layout) -> Result {
        if let Self::Native(native) = self { native.bind(layout).map(drop) } else { Ok(()) }
    }

    pub(super) fn style(&self) -> Style {
        match self {
            Self::Direct(_) => Style::Converts,
            Self::Traced { splits: true, .. } => Style::Splits,
            Self::Traced { .. } => Style::Expands,
            Self::Native(native) => native.style,
        }
    }
}

pub struct LoweringTable {
    /// The rules of one op are tried in their order.
    rules: HashMap<Vec<u8>, Vec<Rule>>,
    pub(super) splits_blocks: bool,
}

impl LoweringTable {
    /// From each rule, after the name of the op that it lowers.
    pub fn new(rows: Vec<(String, Rule)>) -> Self {
        let splits_blocks = rows.iter().any(|(_, rule)| rule.style() == Style::Splits);
        let mut rules = HashMap::<_, Vec<_>>::new();
        for (source, rule) in rows {
            rules.entry(source.into_bytes()).or_default().push(rule);
        }
        Self { rules, splits_blocks }
    }

    pub(super) fn rules(&self, name: &[u8]) -> &[Rule] {
        self.rules.get(name).map_or(&[], Vec::as_slice)
    }
}
