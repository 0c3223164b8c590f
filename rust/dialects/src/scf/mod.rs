//! The natives of the scf dialect.

pub(super) mod bodies;
mod choice_patterns;
pub(super) mod choices;
mod flows;
mod forall;
mod loops;
mod lowered_choices;
mod lowered_loops;
mod parallel;
mod trips;
mod while_patterns;

use nvvmcore::natives::Table;

pub(super) const TABLES: &[Table] = &[
    bodies::NATIVES,
    choice_patterns::NATIVES,
    choices::NATIVES,
    flows::NATIVES,
    forall::NATIVES,
    loops::NATIVES,
    lowered_choices::NATIVES,
    lowered_loops::NATIVES,
    parallel::NATIVES,
    trips::NATIVES,
    while_patterns::NATIVES,
];
