//! Ops, and the regions, blocks and values in them.

mod attribute_map;
mod blocks;
mod bytecode;
pub mod editing;
mod files;
mod handle;
mod insertion;
mod iterators;
mod module;
mod operation;
mod sequences;
mod symbols;
mod text;
mod values;
mod views;
mod walk;

use pyo3::prelude::*;

pub use blocks::{Block, Region};
pub use handle::{Entity, Handle};
pub use insertion::InsertionPoint;
pub use iterators::Indexed;
pub use operation::{Operation, OperationBase};
pub use sequences::{Items, Source};
pub use text::Bytes;
pub use values::{FoundValue, Value};
pub use views::{FoundOp, OpView};

macro_rules! classes {
    ($module:ident: $($class:ty),* $(,)?) => {
        $($module.add_class::<$class>()?;)*
    };
}

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    classes!(module:
        OperationBase, Operation, OpView, module::Module, InsertionPoint, text::AsmState,
        Block, Region, blocks::BlockList, blocks::OperationList,
        iterators::OperationIterator, iterators::BlockIterator, iterators::RegionIterator, iterators::OpOperandIterator,
        Value, values::OpResult, values::BlockArgument, values::OpOperand,
        Items, sequences::OpOperandList, sequences::OpResultList, sequences::BlockArgumentList,
        sequences::RegionSequence, sequences::OpSuccessors, sequences::BlockSuccessors, sequences::BlockPredecessors,
        attribute_map::OpAttributeMap, symbols::SymbolTable, walk::Walker,
    );
    module.add_function(wrap_pyfunction!(views::forget_view_classes, module)?)?;
    module.add_function(wrap_pyfunction!(values::set_value_caster, module)?)
}
