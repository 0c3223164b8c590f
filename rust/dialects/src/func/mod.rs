//! The natives of the func dialect.

mod c_interface;
mod calls;
mod lowered_calls;
mod lowered_functions;

use nvvmcore::natives::Table;

pub(super) const TABLES: &[Table] = &[calls::NATIVES, lowered_calls::NATIVES, lowered_functions::NATIVES];
