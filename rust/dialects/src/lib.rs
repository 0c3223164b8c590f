//! What must be native for a dialect: irregular syntax, checks that look beyond one op, folds, patterns,
//! lowerings, and LLVM IR.
//!
//! Each dialect has a folder. The files beside them hold what the ops of several dialects share. Each module
//! lists what it offers with `natives!`, and there states the fields that it reads.

mod affine;
mod arith;
mod branches;
mod builtin;
mod cf;
mod complex;
mod conditions;
mod dlti;
mod flow;
mod folds;
mod func;
mod functions;
mod gpu;
mod index;
mod index_lists;
mod llvm;
pub mod llvmir;
pub mod lowering;
mod memref;
mod nvvm;
mod scf;
mod speculation;
mod traits;
mod vector;

use nvvmcore::natives::Table;

/// All that definitions and pipelines may name.
pub fn tables() -> impl Iterator<Item = Table> {
    let tables: &[&[Table]] = &[
        &[traits::NATIVES, branches::NATIVES, functions::NATIVES, index_lists::NATIVES],
        &[flow::NATIVES, speculation::NATIVES, nvvmcore::passes::NATIVES],
        &[index::NATIVES, llvmir::NATIVES, lowering::NATIVES],
        &[complex::NATIVES],
        affine::TABLES,
        arith::TABLES,
        builtin::TABLES,
        cf::TABLES,
        dlti::TABLES,
        folds::TABLES,
        func::TABLES,
        gpu::TABLES,
        llvm::TABLES,
        memref::TABLES,
        nvvm::TABLES,
        scf::TABLES,
        vector::TABLES,
    ];
    tables.concat().into_iter()
}
