//! The natives of the gpu and nvgpu dialects.

mod attributes;
mod captures;
mod collectives;
mod functions;
mod launches;
mod lowered_functions;
mod modules;
mod outlining;
mod patterns;
mod sinking;

use nvvmcore::natives::Table;

pub(super) const TABLES: &[Table] = &[
    attributes::NATIVES,
    collectives::NATIVES,
    functions::NATIVES,
    launches::NATIVES,
    lowered_functions::NATIVES,
    modules::NATIVES,
    outlining::NATIVES,
    patterns::NATIVES,
    sinking::NATIVES,
];
