//! Where each struct gets its members, in debug info that is too tangled or too deep to unroll.
//!
//! The level of a mention is how many structs lie between it and the variable or function that it is reached
//! from. A struct is given whole at the least level that it has anywhere, and is only declared further down. So
//! no cycle goes through members, each struct is made whole once, and a debugger finds it by its name.

use std::collections::VecDeque;

use hashbrown::HashMap;
use nvvmcore::limits::MAX_STRUCT_LEVELS;

use super::debug_info::is_kept;
use super::metadata::{Md, Metadata};

/// Whether a node has level 0 wherever it is met. It must be the same attribute each time.
pub fn is_source(metadata: &Metadata, node: usize) -> bool {
    let node = &metadata.nodes[node];
    matches!(
        (node.kind, node.is_distinct),
        (b"DILocalVariable" | b"DIGlobalVariable", _) | (b"DISubprogram", true)
    )
}

/// Whether a node is a struct, class or union that a declaration can stand for.
pub fn is_named_struct(metadata: &Metadata, node: usize) -> bool {
    metadata.nodes[node].kind == b"DICompositeType"
        && matches!(
            metadata.field(node, "tag"),
            Md::Word(b"DW_TAG_structure_type" | b"DW_TAG_class_type" | b"DW_TAG_union_type")
        )
        && metadata.field(node, "name") != Md::Null
}

/// The least level of each node that has one below the limit.
pub fn least_levels(metadata: &Metadata) -> HashMap<usize, u32> {
    let sources = (0..metadata.nodes.len()).filter(|&node| is_source(metadata, node));
    let mut queue: VecDeque<(usize, u32)> = sources.map(|node| (node, 0)).collect();
    let mut levels = HashMap::new();
    while let Some((node, level)) = queue.pop_front() {
        if level == MAX_STRUCT_LEVELS || levels.try_insert(node, level).is_err() {
            continue;
        }
        let (kind, is_struct) = (metadata.nodes[node].kind, is_named_struct(metadata, node));
        for &(label, md) in metadata.items(node) {
            match md {
                Md::Node(_) if !kind.is_empty() && !is_kept(kind, label) => {}
                Md::Node(inner) if is_struct => queue.push_back((inner, level + 1)),
                Md::Node(inner) => queue.push_front((inner, level)),
                _ => {}
            }
        }
    }
    levels
}
