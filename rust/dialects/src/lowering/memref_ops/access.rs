//! The addresses of elements, and the ops that read, write or promise something of them.

use nvvmcore::Result;
use nvvmcore::intern::{Attr, Type};
use nvvmcore::ir::{Op, Value};
use nvvmcore::rewrite::Values;
use nvvmcore::schema::Literal;

use crate::lowering::emit::set_plain;
use crate::lowering::memrefs::Part;
use crate::lowering::{Lower, Lowerings};
use crate::lowering::{Lowering, Outcome, exactly, one, present};

pub const NATIVES: Lowerings = &[
    ("memref.load", Lower::converts(load)),
    ("memref.store", Lower::converts(store)),
    ("memref.prefetch", Lower::converts(prefetch)),
    ("memref.assume_alignment", Lower::converts(assume_alignment)),
    ("memref.distinct_objects", Lower::converts(distinct_objects)),
];

impl Lowering<'_> {
    /// The address of an element of a ranked memref, or with no indices of its first. `in_bounds` promises LLVM
    /// that the element exists.
    pub fn address_in(
        &mut self,
        memref: Type,
        descriptor: Value,
        indices: &[Value],
        in_bounds: bool,
    ) -> Result<Value> {
        let ((strides, offset), element) =
            (present(self.ctx.strides_and_offset(memref)?)?, self.element_type(memref)?);
        let mut first = self.descriptor_part(descriptor, Part::Aligned)?;
        if offset != 0 {
            let offset = self.stated_or_read(offset, descriptor, Part::Offset)?;
            first = self.element_address(first, element, &[Ok(offset)])?;
        }
        // The flags say `nsw` and `inbounds`. A stride may be negative, so they do not say `nuw`.
        let [no_wrap, inside] =
            [1, 3].map(|flags| self.ctx.int_attr(Type::I32, if in_bounds { flags } else { 0 }));
        let (flags, ty, mut distance) = ([("overflowFlags", no_wrap)], Some(self.index_type()), None);
        for (dimension, (&(mut step), stride)) in indices.iter().zip(strides).enumerate() {
            if stride != 1 {
                let stride = self.stated_or_read(stride, descriptor, Part::Stride(dimension))?;
                step = self.value("llvm.mul", &[step, stride], &flags, ty)?;
            }
            distance =
                Some(distance.map_or(Ok(step), |sum| self.value("llvm.add", &[sum, step], &flags, ty))?);
        }
        let Some(distance) = distance else { return Ok(first) };
        let address = self.element_address(first, element, &[Ok(distance)])?;
        let made = present(self.ctx.ir.defining_op(address))?;
        self.ctx.set_attr(made, b"noWrapFlags", Some(inside));
        Ok(address)
    }

    /// The address that the operands of an op name, from its memref at `position` on.
    pub(super) fn accessed(
        &mut self,
        op: Op,
        operands: &[Value],
        position: usize,
        in_bounds: bool,
    ) -> Result<Value> {
        let (&descriptor, indices) = present(operands.get(position..).and_then(<[Value]>::split_first))?;
        self.address_in(self.source_operand_type(op, position)?, descriptor, indices, in_bounds)
    }

    /// An `llvm.load` of `result`, or with none an `llvm.store`, which is nontemporal if `op` is.
    pub fn access(
        &mut self,
        op: Op,
        operands: &[Value],
        result: Option<Type>,
        alignment: Option<i64>,
    ) -> Result<Values> {
        let mut access = self.blueprint(if result.is_some() { "llvm.load" } else { "llvm.store" })?;
        access.operands.extend_from_slice(operands);
        access.results = Some(result.into_iter().collect());
        let alignment = alignment.map(|bytes| self.ctx.int_attr(Type::I64, bytes));
        access.set(self.ctx, "alignment", alignment);
        let is_nontemporal = self.ctx.op(op).attr("nontemporal") == Some(Attr::TRUE);
        access.set(self.ctx, "nontemporal", is_nontemporal.then_some(Attr::UNIT));
        let access = self.insert(&mut access)?;
        Ok(self.results_of(access))
    }

    /// Tells LLVM a fact about two values, in an operand bundle.
    fn assume(&mut self, fact: &str, about: [Value; 2]) -> Result {
        let always = self.value("llvm.mlir.constant", &[], &[("value", Attr::TRUE)], Some(Type::I1))?;
        let (mut assume, tag) = (self.blueprint("llvm.intr.assume")?, self.ctx.str(fact.as_bytes()));
        assume.operands.extend([always, about[0], about[1]]);
        let (tag, sizes) = (self.ctx.string_attr(tag), self.ctx.dense_array_attr(Type::I32, [2]));
        let tags = self.ctx.array_attr(&[tag])?;
        assume.set(self.ctx, "op_bundle_tags", tags);
        assume.set(self.ctx, "op_bundle_sizes", sizes);
        self.insert(&mut assume).map(drop)
    }
}

fn load(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let (address, ty) = (lowering.accessed(op, operands, 0, true)?, lowering.source_type(op)?);
    let (ty, alignment) = (present(lowering.convert_type(ty)?)?, lowering.ctx.op(op).int("alignment"));
    lowering.access(op, &[address], Some(ty), alignment).map(Some)
}

fn store(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let (address, alignment) =
        (lowering.accessed(op, operands, 1, true)?, lowering.ctx.op(op).int("alignment"));
    lowering.access(op, &[operands[0], address], None, alignment).map(Some)
}

fn prefetch(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let source = lowering.ctx.op(op);
    let flag = |name: &str| i64::from(source.attr(name) == Some(Attr::TRUE));
    let fields = [
        ("rw", flag("isWrite")),
        ("hint", present(source.int("localityHint"))?),
        ("cache", flag("isDataCache")),
    ];
    let mut prefetch = lowering.blueprint("llvm.intr.prefetch")?;
    prefetch.operands.push(lowering.accessed(op, operands, 0, false)?);
    for (field, number) in fields {
        set_plain(lowering.ctx, &mut prefetch, field, &Literal::Int(number))?;
    }
    lowering.insert(&mut prefetch).map(|_| Some(Values::new()))
}

fn assume_alignment(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let ([descriptor], bytes) = (exactly(operands)?, present(lowering.ctx.op(op).int("alignment"))?);
    let about = [lowering.accessed(op, operands, 0, false)?, lowering.index_constant(bytes)?];
    lowering.assume("align", about)?;
    one(descriptor)
}

fn distinct_objects(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    /// Each pair takes an assumption. It is only a hint, so the pairs of further memrefs are left out.
    const MOST: usize = 64;
    let mut earlier = Values::new();
    for position in (0..operands.len().min(MOST)).filter(|_| operands.len() > 1) {
        let address = lowering.accessed(op, &operands[..=position], position, false)?;
        earlier.iter().try_for_each(|&other| lowering.assume("separate_storage", [other, address]))?;
        earlier.push(address);
    }
    Ok(Some(operands.into()))
}
