//! The natives of the vector dialect.

mod constants;
mod masks;
mod patterns;
mod positions;
mod products;
mod shapes;
mod transfers;

use nvvmcore::natives::Table;

pub(super) const TABLES: &[Table] = &[
    constants::NATIVES,
    masks::NATIVES,
    positions::NATIVES,
    products::NATIVES,
    patterns::NATIVES,
    shapes::NATIVES,
    transfers::NATIVES,
];
