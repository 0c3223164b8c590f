//! Who keeps IR alive.
//!
//! Each op that is in no block is the root of a tree, and every handle into a tree holds its [`Keeper`].
//! When IR moves to another tree, or uses a value there, the one tree keeps the other, so a handle goes on
//! working wherever its op is. A tree is erased once no handle holds it, directly or through other trees.

use std::sync::{Arc, Weak};

use hashbrown::{HashMap, HashSet};
use nvvmcore::ir::{Op, Store};
use pyo3::prelude::*;

use crate::context::Context;

pub type TreeId = u64;

pub struct Keeper {
    pub context: Py<Context>,
    tree: TreeId,
}

pub type Keep = Arc<Keeper>;

impl Drop for Keeper {
    fn drop(&mut self) {
        self.context.get().release(self.tree);
    }
}

#[derive(Default)]
struct Tree {
    /// The root and its generation; `None` once it has been put in a block.
    root: Option<(Op, u32)>,
    keeper: Weak<Keeper>,
    keeps: HashSet<TreeId>,
    kept_by: HashSet<TreeId>,
}

#[derive(Default)]
pub struct Trees {
    count: TreeId,
    all: HashMap<TreeId, Tree>,
    by_root: HashMap<(Op, u32), TreeId>,
}

impl Trees {
    /// The tree that an op is in.
    fn around(&mut self, ir: &Store, op: Op) -> TreeId {
        let root = ir.root(op);
        let root = (root, ir.op_generation(root));
        *self.by_root.entry(root).or_insert_with(|| {
            self.count += 1;
            self.all.insert(self.count, Tree { root: Some(root), ..Tree::default() });
            self.count
        })
    }

    /// What a handle to `op` should hold.
    pub fn keep(&mut self, ir: &Store, op: Op, context: Py<Context>) -> Keep {
        let tree = self.around(ir, op);
        let weak = &mut self.all.entry(tree).or_default().keeper;
        weak.upgrade().unwrap_or_else(|| {
            let keeper = Arc::new(Keeper { context, tree });
            *weak = Arc::downgrade(&keeper);
            keeper
        })
    }

    fn link(&mut self, from: TreeId, to: TreeId) {
        if from != to {
            self.all.entry(from).or_default().keeps.insert(to);
            self.all.entry(to).or_default().kept_by.insert(from);
        }
    }

    /// Makes the tree around `user` keep the tree around `used`.
    pub fn depend(&mut self, ir: &Store, user: Op, used: Op) {
        let (from, to) = (self.around(ir, user), self.around(ir, used));
        self.link(from, to);
    }

    /// Notes that IR is about to move from the tree around `source` to the one around `destination`.
    /// With `whole`, it is `source` itself that moves.
    pub fn moving(&mut self, ir: &Store, source: Op, whole: bool, destination: Op) {
        let (from, to) = (self.around(ir, source), self.around(ir, destination));
        if from != to && whole && ir[source].parent.is_none() {
            let emptied = self.all.entry(from).or_default();
            let (root, keeps) = (emptied.root.take(), std::mem::take(&mut emptied.keeps));
            root.map(|root| self.by_root.remove(&root));
            for kept in keeps {
                self.all.entry(kept).or_default().kept_by.remove(&from);
                self.link(to, kept);
            }
        }
        self.link(from, to);
    }

    /// Erases a tree whose keeper has gone, unless another tree keeps it, and then those that only it kept.
    pub fn release(&mut self, ir: &mut Store, tree: TreeId) {
        let mut candidates = vec![tree];
        while let Some(candidate) = candidates.pop() {
            for id in self.abandoned_with(candidate) {
                let Some(tree) = self.all.remove(&id) else { continue };
                if let Some((root, generation)) = tree.root {
                    self.by_root.remove(&(root, generation));
                    if ir.op_generation(root) == generation {
                        ir.erase_op(root);
                    }
                }
                for kept in tree.keeps {
                    self.all.get_mut(&kept).map(|kept| kept.kept_by.remove(&id));
                    candidates.push(kept);
                }
            }
        }
    }

    /// A tree and all that keep it, if no handle holds any of them; otherwise nothing.
    fn abandoned_with(&self, tree: TreeId) -> HashSet<TreeId> {
        let (mut found, mut pending) = (HashSet::new(), vec![tree]);
        while let Some(id) = pending.pop() {
            match self.all.get(&id) {
                Some(tree) if tree.keeper.strong_count() > 0 => return HashSet::new(),
                Some(tree) if found.insert(id) => pending.extend(&tree.kept_by),
                _ => {}
            }
        }
        found
    }
}
