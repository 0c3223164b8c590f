//! What a crate needs in order to offer natives: every kind of native, and the macro that lists them.

pub use crate::passes::Pass;
pub use crate::rewrite::{ConstantMaker, Rewrite};
pub use crate::schema::Phase;
pub use crate::schema::natives::*;
pub use crate::text::{Directive, Form};

/// Defines the [`Table`] `NATIVES`. Each row has names, what its natives read, and the natives, which are of
/// different kinds. A row with no brackets reads no field.
#[macro_export]
macro_rules! natives {
    ($($names:literal $([$reads:expr])? => $($code:expr),+;)*) => {
        pub const NATIVES: $crate::natives::Table = {
            #[allow(unused_imports)]
            use $crate::natives::*;
            &[$(Entry { names: $names, reads: [$($reads,)? ""][0], code: &[$(&$code),+] }),*]
        };
    };
}
