//! The natives of the scf dialect.

mod bodies;
mod choices;
mod forall;
mod loops;
mod parallel;

use super::Table;

pub(super) const TABLES: &[Table] =
    &[bodies::NATIVES, choices::NATIVES, forall::NATIVES, loops::NATIVES, parallel::NATIVES];
