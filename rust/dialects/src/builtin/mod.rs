//! The natives of the builtin dialect, which are about its casts.

mod kernel_parameters;
mod reconcile;

use nvvmcore::natives::Table;

pub(super) const TABLES: &[Table] = &[kernel_parameters::NATIVES, reconcile::NATIVES];
