//! Affine maps and sets.

use super::Printer;
use crate::intern::affine::text::Writer;
use crate::intern::affine::{AffineMap, IntegerSet};

impl Printer<'_> {
    pub fn affine_map(&mut self, map: &AffineMap) {
        self.affine_writer().map(map);
    }

    pub(super) fn integer_set(&mut self, set: &IntegerSet) {
        self.affine_writer().set(set);
    }

    fn affine_writer(&mut self) -> Writer<'_> {
        Writer { exprs: &self.ctx.affine, out: &mut self.out, is_exact: self.is_exact }
    }
}
