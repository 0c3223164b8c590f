//! The values of dense elements and dense arrays.

use smallvec::{SmallVec, smallvec};

use super::Printer;
use crate::intern::Type;
use crate::intern::dense::{Dense, DenseValues, Packed, Scalar};
use crate::text::lexical::write_hex;

impl Printer<'_> {
    /// What stands between `dense<` and `>`.
    pub(super) fn dense_body(&mut self, ty: Type, dense: &Dense, allow_hex: bool) {
        let ctx = self.ctx;
        let count = dense.stored();
        let is_long = self.options.hex_elements_over.is_some_and(|limit| count as u64 > limit);
        if allow_hex
            && is_long
            && !dense.splat
            && let Some(raw) = dense.to_raw()
        {
            self.put("\"0x");
            write_hex(&raw, &mut self.out);
            return self.put("\"");
        }
        let shape =
            ctx.shaped(ty).and_then(|shaped| shaped.shape).filter(|_| !dense.splat).unwrap_or_default();
        let signed = !ctx.is_unsigned(ctx.complex_parts(ctx.element_or_self(ty)).0);
        self.in_brackets(shape, count, |printer, index| match &dense.values {
            DenseValues::Scalars(values) => printer.scalar(values, index, signed),
            DenseValues::Complex(parts) => {
                printer.put("(");
                printer.scalar(parts, 2 * index, signed);
                printer.put(",");
                printer.scalar(parts, 2 * index + 1, signed);
                printer.put(")");
            }
            DenseValues::Strings(strings) => printer.quoted(&strings[index]),
        });
    }

    /// Scalars of the type `element`, with `, ` between.
    pub(crate) fn packed_list(&mut self, element: Type, values: &Packed) {
        let signed = !self.ctx.is_unsigned(element);
        self.separated(0..values.len(), |printer, index| printer.scalar(values, index, signed));
    }

    #[inline]
    fn scalar(&mut self, values: &Packed, index: usize, signed: bool) {
        match values.scalar() {
            Scalar::Int(1) => self.put(if values.int(index).is_zero() { "false" } else { "true" }),
            Scalar::Int(_) => values.int(index).write_decimal(signed, &mut self.out),
            Scalar::Float(_) => _ = values.float(index).write(&mut self.out),
        }
    }

    /// Writes `count` elements as lists nested to `shape`.
    fn in_brackets(&mut self, shape: &[i64], count: usize, mut element: impl FnMut(&mut Self, usize)) {
        let mut position: SmallVec<[i64; 4]> = smallvec![0; shape.len()];
        let mut closed = shape.len();
        self.separated(0..count, |printer, index| {
            while closed > 0 {
                printer.put("[");
                closed -= 1;
            }
            element(printer, index);
            for (coordinate, &size) in position.iter_mut().zip(shape).rev() {
                *coordinate += 1;
                if *coordinate < size {
                    break;
                }
                *coordinate = 0;
                printer.put("]");
                closed += 1;
            }
        });
    }
}
