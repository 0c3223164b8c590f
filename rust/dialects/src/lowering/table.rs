//! A table of lowerings, as the host states it. It belongs to no context.

use hashbrown::HashMap;
use serde::Deserialize;

use super::direct::Direct;
use super::library::Library;
use super::{Lower, Style};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Rule {
    Direct(Direct),
    Library(Library),
    Native(&'static Lower),
}

impl Rule {
    pub fn style(&self) -> Style {
        match self {
            Self::Direct(_) | Self::Library(_) => Style::Converts,
            Self::Native(native) => native.style,
        }
    }
}

#[derive(Deserialize)]
pub struct TableSpec {
    /// Each rule, after the name of the op that it lowers.
    rules: Vec<(String, Rule)>,
    /// The names of defined types, each with the text of the type that it becomes.
    types: Vec<(String, String)>,
}

pub struct LoweringTable {
    /// The rules of one op are tried in their order.
    rules: HashMap<Vec<u8>, Vec<Rule>>,
    pub(super) types: Vec<(String, String)>,
    pub(super) splits_blocks: bool,
}

impl LoweringTable {
    pub fn new(spec: TableSpec) -> Self {
        let splits_blocks = spec.rules.iter().any(|(_, rule)| rule.style() == Style::Splits);
        let mut rules = HashMap::<_, Vec<_>>::new();
        for (source, rule) in spec.rules {
            rules.entry(source.into_bytes()).or_default().push(rule);
        }
        Self { rules, types: spec.types, splits_blocks }
    }

    pub(super) fn rules(&self, name: &[u8]) -> &[Rule] {
        self.rules.get(name).map_or(&[], Vec::as_slice)
    }
}
