//! What ops and blocks keep of the files that they were read from. It is copied and erased with them.

use std::sync::Arc;

use hashbrown::HashMap;

use super::source::Source;
use super::{Block, Op};
use crate::intern::ExternalResource;

/// The low bits of a mark count how many times over something is a copy.
const COPIES: u32 = 15;

/// Which source something comes from, and which of its ops or blocks it is. A mark of zero is no source.
#[derive(Clone, Copy, Default)]
pub(crate) struct Origin {
    pub mark: u32,
    pub index: u32,
}

impl Origin {
    /// Its index, if it comes from the source that has this mark.
    #[inline]
    pub fn within(self, mark: u32) -> Option<u32> {
        (self.mark | COPIES == mark | COPIES).then_some(self.index)
    }
}

fn copied(mark: u32) -> u32 {
    mark & !COPIES | mark.wrapping_add(1) & COPIES
}

/// What belongs to the top op of a file.
#[derive(Clone, Default)]
pub(crate) struct File {
    pub external: Vec<ExternalResource>,
    /// The kept text, and its mark.
    pub source: Option<(Arc<Source>, u32)>,
}

/// Origins by id. It is empty until a source is kept, and then no longer than it must be.
#[derive(Default)]
pub(crate) struct ById(Vec<Origin>);

impl ById {
    #[inline]
    pub fn get(&self, id: usize) -> Origin {
        self.0.get(id).copied().unwrap_or_default()
    }

    #[inline]
    pub fn set(&mut self, id: usize, origin: Origin) {
        if self.0.len() <= id {
            self.0.resize(id + 1, Origin::default());
        }
        self.0[id] = origin;
    }

    /// Gives an id an origin, unless that is none.
    #[inline]
    pub(super) fn inherit(&mut self, id: usize, origin: Origin) {
        if origin.mark != 0 {
            self.set(id, origin);
        }
    }

    /// Starts again with the origins that some ids have in `other`.
    pub(super) fn take_from(&mut self, other: &Self, ids: &[u32]) {
        self.0.clear();
        if !other.0.is_empty() {
            self.0.extend(ids.iter().map(|&id| other.get(id as usize)));
        }
    }

    #[inline]
    fn copy(&mut self, from: usize, to: usize) {
        let origin = self.get(from);
        if origin.mark != 0 {
            self.set(to, Origin { mark: copied(origin.mark), ..origin });
        }
    }

    #[inline]
    fn forget(&mut self, id: usize) {
        if let Some(origin) = self.0.get_mut(id) {
            origin.mark = 0;
        }
    }
}

#[derive(Default)]
pub(crate) struct Origins {
    pub ops: ById,
    pub blocks: ById,
    pub files: HashMap<Op, File>,
    sources: u32,
}

impl Origins {
    pub fn new_mark(&mut self) -> u32 {
        self.sources = self.sources % (u32::MAX / (COPIES + 1)) + 1;
        self.sources * (COPIES + 1)
    }

    /// The entries that other tools left under `external_resources` in the file that `top` was read from.
    pub fn external(&self, top: Op) -> &[ExternalResource] {
        self.files.get(&top).map_or(&[], |file| &file.external)
    }

    #[inline]
    pub(super) fn copy_op(&mut self, from: Op, to: Op) {
        self.ops.copy(from.index(), to.index());
        if let Some(mut file) = self.files.get(&from).cloned() {
            file.source.iter_mut().for_each(|(_, mark)| *mark = copied(*mark));
            self.files.insert(to, file);
        }
    }

    pub(super) fn copy_block(&mut self, from: Block, to: Block) {
        self.blocks.copy(from.index(), to.index());
    }

    #[inline]
    pub(super) fn forget_op(&mut self, op: Op) {
        self.ops.forget(op.index());
        if !self.files.is_empty() {
            self.files.remove(&op);
        }
    }

    pub(super) fn forget_block(&mut self, block: Block) {
        self.blocks.forget(block.index());
    }
}
