//! The natives of the affine dialect.

mod accesses;
mod folds;
mod inputs;
mod loops;
mod parallel;
mod roles;

use nvvmcore::natives::Table;

pub(super) const TABLES: &[Table] =
    &[accesses::NATIVES, folds::NATIVES, inputs::NATIVES, loops::NATIVES, parallel::NATIVES];
