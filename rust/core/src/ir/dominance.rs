//! Which blocks of a region dominate which, by the Semi-NCA algorithm.

use hashbrown::HashMap;

use super::{Block, Region, Store};

/// The dominator tree of one region. Blocks that the entry cannot reach are not in it.
pub struct Dominance {
    /// Each block's number in a depth-first walk of the control flow. The vectors are indexed by it.
    numbers: HashMap<Block, u32>,
    blocks: Vec<Block>,
    /// A block dominates those whose `enter` lies in its own `enter..enter + size`.
    enter: Vec<u32>,
    size: Vec<u32>,
}

impl Dominance {
    pub fn new(store: &Store, region: Region) -> Self {
        let (mut numbers, mut blocks, mut parents) = (HashMap::new(), Vec::new(), Vec::new());
        let mut pending = Vec::from_iter(store[region].first.map(|entry| (entry, 0)));
        while let Some((block, parent)) = pending.pop() {
            let number = blocks.len() as u32;
            if store[block].parent == Some(region) && numbers.try_insert(block, number).is_ok() {
                blocks.push(block);
                parents.push(parent);
                let targets = store[block].last.into_iter().flat_map(|branch| store.successors(branch));
                pending.extend(targets.rev().map(|target| (target, number)));
            }
        }
        let dominators = immediate_dominators(parents, |number| {
            store.predecessors(blocks[number]).filter_map(|block| numbers.get(&block).copied())
        });

        // A block's number is above its dominator's, so one pass each way lays the tree out.
        let mut size = vec![1; blocks.len()];
        for number in (1..blocks.len()).rev() {
            size[dominators[number] as usize] += size[number];
        }
        let (mut enter, mut free) = (vec![0; blocks.len()], vec![1; blocks.len()]);
        for number in 1..blocks.len() {
            let dominator = dominators[number] as usize;
            enter[number] = free[dominator];
            free[dominator] += size[number];
            free[number] = enter[number] + 1;
        }
        Self { numbers, blocks, enter, size }
    }

    pub fn is_reachable(&self, block: Block) -> bool {
        self.numbers.contains_key(&block)
    }

    /// Whether every path from the entry to `other` goes through `block`. That holds if there is none.
    pub fn dominates(&self, block: Block, other: Block) -> bool {
        let Some(&other) = self.numbers.get(&other) else { return true };
        self.numbers.get(&block).is_some_and(|&block| {
            self.enter[other as usize].wrapping_sub(self.enter[block as usize]) < self.size[block as usize]
        })
    }

    /// The reachable blocks, each directly before the blocks that it dominates.
    pub fn preorder(&self) -> Vec<Block> {
        let mut order = self.blocks.clone();
        self.enter.iter().zip(&self.blocks).for_each(|(&position, &block)| order[position as usize] = block);
        order
    }
}

/// Turns the parent of each node in the depth-first tree into its immediate dominator.
fn immediate_dominators<P: Iterator<Item = u32>>(
    parents: Vec<u32>,
    predecessors: impl Fn(usize) -> P,
) -> Vec<u32> {
    let count = parents.len();
    let mut semi: Vec<u32> = (0..count as u32).collect();
    // The least semidominator on the path from a node up to, but without, its `ancestor`.
    let mut least = semi.clone();
    let mut ancestor = parents.clone();
    let mut path = Vec::new();
    for node in (1..count).rev() {
        for predecessor in predecessors(node) {
            let mut top = predecessor as usize;
            while top > node && ancestor[top] as usize > node {
                path.push(top);
                top = ancestor[top] as usize;
            }
            while let Some(below) = path.pop() {
                least[below] = least[below].min(least[top]);
                ancestor[below] = ancestor[top];
                top = below;
            }
            semi[node] = semi[node].min(least[top]);
        }
        least[node] = semi[node];
    }
    let mut dominators = parents;
    for node in 1..count {
        while dominators[node] > semi[node] {
            dominators[node] = dominators[dominators[node] as usize];
        }
    }
    dominators
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::intern::{Entries, Loc, Slots};
    use crate::ir::{NewOp, OpKind};

    fn reaches(edges: &[Vec<usize>], goal: usize, avoiding: usize) -> bool {
        let (mut seen, mut pending) = (vec![false; edges.len()], vec![0]);
        while let Some(node) = pending.pop() {
            if node != avoiding && !std::mem::replace(&mut seen[node], true) {
                pending.extend(&edges[node]);
            }
        }
        seen[goal]
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_block_dominates_what_cannot_be_reached_without_it(
            edges in prop::collection::vec(prop::collection::vec(1..12_usize, 0..4), 12),
        ) {
            let mut store = Store::default();
            let region = store.create_region();
            let blocks: Vec<Block> = edges.iter().map(|_| store.create_block()).collect();
            for (&block, targets) in blocks.iter().zip(&edges) {
                store.insert_block(block, region, None);
                let successors: Vec<Block> = targets.iter().map(|&target| blocks[target]).collect();
                let branch = store.create_op(NewOp {
                    kind: OpKind::at(0),
                    loc: Loc::UNKNOWN,
                    props: Slots::EMPTY,
                    attrs: Entries::EMPTY,
                    operands: &[],
                    successors: &successors,
                    results: &[],
                    regions: 0,
                });
                store.insert_op(branch, block, None);
            }
            let dominance = Dominance::new(&store, region);
            for (a, b) in (0..12).flat_map(|a| (0..12).map(move |b| (a, b))) {
                prop_assert_eq!(dominance.dominates(blocks[a], blocks[b]), !reaches(&edges, b, a));
            }
        }
    }
}
