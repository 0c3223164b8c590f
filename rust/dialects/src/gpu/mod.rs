//! The natives of the gpu and nvgpu dialects.

mod attributes;
mod collectives;
mod functions;
mod launches;
mod modules;

use nvvmcore::natives::Table;

pub(super) const TABLES: &[Table] =
    &[attributes::NATIVES, collectives::NATIVES, functions::NATIVES, launches::NATIVES, modules::NATIVES];
