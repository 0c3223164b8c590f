//! Copying ops and regions.

use smallvec::SmallVec;

use super::{Block, NewOp, Op, Store, Value};
use crate::id::{Id, IdMap};
use crate::intern::Type;

/// What stands for each value and block in a copy. Anything unmapped stands for itself.
#[derive(Default)]
pub struct Mapping {
    pub values: IdMap<Value, Value>,
    pub blocks: IdMap<Block, Block>,
    /// Whether a copy has used anything unmapped.
    pub used_unmapped: bool,
}

impl Mapping {
    pub fn value(&self, value: Value) -> Value {
        self.values.get(value).unwrap_or(value)
    }
}

#[inline]
fn mapped<I: Id>(map: &IdMap<I, I>, id: I, used_unmapped: &mut bool) -> I {
    let found = map.get(id);
    *used_unmapped |= found.is_none();
    found.unwrap_or(id)
}

impl Store {
    /// A deep copy of an op, in no block. Operands are filled in last, since a use may come before its
    /// definition.
    pub fn clone_op(&mut self, root: Op, mapping: &mut Mapping) -> Op {
        let whole = self.clone_without_uses(root, mapping);
        let mut regions: Vec<_> = self[root].regions.iter().zip(self[whole].regions.iter()).collect();
        let mut ops = vec![(root, whole)];
        while let Some((from, to)) = regions.pop() {
            for block in self.blocks(from).collect::<Vec<_>>() {
                let block_copy = self.clone_block_header(block, mapping);
                self.insert_block(block_copy, to, None);
                let mut cursor = self[block].first;
                while let Some(op) = cursor {
                    let copy = self.clone_without_uses(op, mapping);
                    self.insert_op(copy, block_copy, None);
                    regions.extend(self[op].regions.iter().zip(self[copy].regions.iter()));
                    ops.push((op, copy));
                    cursor = self[op].next;
                }
            }
        }
        let (mut operands, mut successors) = (Vec::new(), Vec::new());
        for (op, copy) in ops {
            operands.clear();
            successors.clear();
            let Mapping { values, blocks, used_unmapped } = mapping;
            operands.extend(self.used(self[op].operands()).map(|value| mapped(values, value, used_unmapped)));
            successors.extend(self.successors(op).map(|block| mapped(blocks, block, used_unmapped)));
            self.set_uses(copy, &operands, &successors);
        }
        whole
    }

    fn clone_block_header(&mut self, block: Block, mapping: &mut Mapping) -> Block {
        let copy = self.create_block();
        mapping.blocks.insert(block, copy);
        self.origins.copy_block(block, copy);
        for position in 0..self[block].arguments.len() {
            let argument = self[block].arguments[position];
            let value = self.add_argument(copy, self.type_of(argument.value), argument.loc);
            mapping.values.insert(argument.value, value);
        }
        copy
    }

    fn clone_without_uses(&mut self, op: Op, mapping: &mut Mapping) -> Op {
        let data = self[op].clone();
        let results: SmallVec<[Type; 4]> = self.types(data.results).collect();
        let copy = self.create_op(NewOp {
            kind: data.kind,
            loc: data.loc,
            props: data.props,
            attrs: data.attrs,
            operands: &[],
            successors: &[],
            results: &results,
            regions: data.regions.len(),
        });
        self.origins.copy_op(op, copy);
        mapping.values.extend(data.results.iter().zip(self[copy].results.iter()));
        copy
    }
}
