//! How many values and regions an op that is built from loose parts may be given.

use nvvmcore::intern::Type;
use nvvmcore::ir::Blueprint;
use nvvmcore::schema::{Arity, Field, Layout, ValueField};
use pyo3::prelude::*;

use crate::errors::{Explain, Outcome, value_error};

/// What a class from `mlir-tblgen` states about its op. A definition states the same, and comes first.
#[derive(Default)]
pub struct Declared {
    /// The number of regions, and whether it is exact.
    pub regions: Option<(usize, bool)>,
    /// For the operands and for the results, a number for each field: 1, 0 if it is optional, -1 if variadic.
    pub segments: [Option<Vec<i32>>; 2],
}

#[derive(Clone, Copy)]
pub enum Part {
    Operand,
    Result,
}

impl Part {
    fn noun(self) -> &'static str {
        ["operand", "result"][self as usize]
    }

    fn fields(self, layout: &Layout) -> (&[ValueField], Option<usize>) {
        match self {
            Self::Operand => (layout.operands(), layout.operand_sizes),
            Self::Result => (layout.results(), layout.result_sizes),
        }
    }
}

impl Declared {
    pub fn of(class: &Bound<PyAny>) -> PyResult<Self> {
        let segments = |name| class.getattr(name)?.extract();
        Ok(Self {
            regions: class.getattr("_ODS_REGIONS")?.extract()?,
            segments: [segments("_ODS_OPERAND_SEGMENTS")?, segments("_ODS_RESULT_SEGMENTS")?],
        })
    }

    /// The number of regions to make, if `asked` is one that the op can have.
    pub fn count_regions(&self, op: &str, layout: Option<&Layout>, asked: Option<usize>) -> PyResult<usize> {
        let Some(declared) = self.regions else { return Ok(asked.unwrap_or(0)) };
        let (least, is_exact) = layout.map_or(declared, |layout| {
            (layout.fixed_regions(), layout.fixed_regions() == layout.regions.len())
        });
        match asked.unwrap_or(least) {
            count if count < least || is_exact && count > least => {
                let bound = if is_exact { "exactly" } else { "at least" };
                Err(value_error(format!("the regions of {op} number {bound} {least}, not {count}")))
            }
            count => Ok(count),
        }
    }

    /// Checks the items of `operands=` or `results=`: how many values each held, or `None` for a `None`.
    /// Gives the size of each field, if the items stand for fields and are not just a flat list.
    pub fn share(
        &self,
        op: &str,
        layout: &Layout,
        part: Part,
        items: &[Option<usize>],
    ) -> PyResult<Option<Vec<usize>>> {
        let (noun, (fields, _)) = (part.noun(), part.fields(layout));
        let arity = |&code: &i32| match code {
            1 => Ok(Arity::One),
            0 => Ok(Arity::Optional),
            -1 => Ok(Arity::Variadic),
            _ => Err(value_error(format!("a segment of {op} is marked 1, 0 or -1, not {code}"))),
        };
        let arities: Vec<Arity> = match &self.segments[part as usize] {
            Some(codes) => codes.iter().map(arity).collect::<PyResult<_>>()?,
            None if fields.len() == items.len() => fields.iter().map(Field::arity).collect(),
            None => {
                let Some(position) = items.iter().position(Option::is_none) else { return Ok(None) };
                return Err(value_error(format!("{noun} {position} of {op} is None")));
            }
        };
        if arities.len() != items.len() {
            let (wanted, given) = (arities.len(), items.len());
            return Err(value_error(format!(
                "{op} takes an item for each of {wanted} {noun} fields, not {given}"
            )));
        }
        let sizes = arities.iter().zip(items).enumerate().map(|(position, field)| match field {
            (Arity::One, None) => {
                Err(value_error(format!("{noun} {position} of {op} is None, and is needed")))
            }
            (Arity::One, Some(count @ (0 | 2..))) | (Arity::Optional, Some(count @ 2..)) => {
                Err(value_error(format!("{noun} {position} of {op} is one {noun}, not a list of {count}")))
            }
            (_, count) => Ok(count.unwrap_or(0)),
        });
        sizes.collect::<PyResult<_>>().map(Some)
    }

    /// Notes the sizes of the fields in an attribute, for an op whose definition has no place for them.
    pub fn record(
        &self,
        ctx: &mut nvvmcore::Context,
        part: Part,
        sizes: &[usize],
        blueprint: &mut Blueprint,
    ) -> Outcome {
        if self.segments[part as usize].is_none() || part.fields(ctx[blueprint.kind].layout).1.is_some() {
            return Ok(());
        }
        let name = format!("{}SegmentSizes", part.noun());
        if ctx.lookup(blueprint.attrs, name.as_bytes()).is_some() {
            return Err(
                value_error(format!("`{name}` follows from the fields, so it cannot be passed")).into()
            );
        }
        let sizes = ctx.dense_array_attr(Type::I32, sizes.iter().map(|&size| size as i64));
        blueprint.set_named(ctx, name.as_bytes(), sizes).or_value_error()
    }
}
