//! `vector.reduction`.

use nvvmcore::Result;
use nvvmcore::intern::{AttrData, TypeData};
use nvvmcore::ir::{Op, OpRef, Value};
use nvvmcore::num::Float;
use nvvmcore::schema::Literal;

use crate::llvm::types::is_compatible;
use crate::lowering::emit::set_plain;
use crate::lowering::{Lower, Lowerings};
use crate::lowering::{Lowering, Outcome, one, present};

pub const NATIVES: Lowerings = &[
    ("vector.reduction", Lower::converts(|lowering, op, operands| reduce(lowering, op, operands, None))),
    (
        "reduction_in_any_order",
        Lower::converts(|lowering, op, operands| reduce(lowering, op, operands, Some("reassoc"))),
    ),
];

/// Each kind, with the intrinsic that reduces a row and the op that takes the accumulator in.
const KINDS: &[(&str, &str, &str)] = &[
    ("add", "add", "llvm.add"),
    ("mul", "mul", "llvm.mul"),
    ("and", "and", "llvm.and"),
    ("or", "or", "llvm.or"),
    ("xor", "xor", "llvm.xor"),
    ("minui", "umin", "llvm.intr.umin"),
    ("minsi", "smin", "llvm.intr.smin"),
    ("maxui", "umax", "llvm.intr.umax"),
    ("maxsi", "smax", "llvm.intr.smax"),
    ("minnumf", "fmin", "llvm.intr.minnum"),
    ("maxnumf", "fmax", "llvm.intr.maxnum"),
    ("minimumf", "fminimum", "llvm.intr.minimum"),
    ("maximumf", "fmaximum", "llvm.intr.maximum"),
];

/// The spellings of an op's fast-math flags.
fn fastmath(op: OpRef) -> Option<Vec<&'static str>> {
    let field = op.layout().attributes.iter().find(|field| field.name == "fastmath")?;
    Some(field.constraint.enum_schema(op.ctx)?.words(op.ctx.as_enum(op.attr("fastmath")?)?).collect())
}

fn reduce(lowering: &mut Lowering, op: Op, operands: &[Value], extra_flag: Option<&'static str>) -> Outcome {
    let (&row, start) = present(operands.split_first())?;
    let (source, element) = (lowering.ctx.op(op), lowering.source_type(op)?);
    let &(kind, intrinsic, step) = present(KINDS.iter().find(|known| Some(known.0) == source.case("kind")))?;
    let mut flags = fastmath(source).unwrap_or_default();
    let ty = present(lowering.convert_type(element)?)?;
    let emit = |lowering: &mut Lowering, name: &str, operands: &[Value], flags: &[&str]| -> Result<Value> {
        let mut new = lowering.blueprint(name)?;
        new.operands.extend_from_slice(operands);
        new.results = Some([ty].into_iter().collect());
        let field =
            lowering.ctx[new.kind].layout.attributes.iter().find(|field| field.name == "fastmathFlags");
        if let Some(known) = field.and_then(|field| field.constraint.enum_schema(lowering.ctx)) {
            let bits =
                flags.iter().filter_map(|flag| known.value(flag.as_bytes())).fold(0, |all, bit| all | bit);
            set_plain(lowering.ctx, &mut new, "fastmathFlags", &Literal::Int(bits as i64))?;
        }
        let new = lowering.insert(&mut new)?;
        present(lowering.ctx.ir[new].results.first())
    };

    if let TypeData::Float(format) = lowering.ctx[element] {
        if !is_compatible(lowering.ctx, element) {
            return Ok(None);
        } else if matches!(kind, "add" | "mul") {
            // These go from the first lane to the last, and start from the accumulator or else the identity.
            let identity = Float::from_f64(format, if kind == "add" { -0.0 } else { 1.0 });
            let identity = [("value", lowering.ctx.leaf(AttrData::Float(identity)))];
            let start = match start {
                [start] => *start,
                _ => lowering.value("llvm.mlir.constant", &[], &identity, Some(ty))?,
            };
            flags.extend(extra_flag);
            return one(emit(lowering, &format!("llvm.intr.vector.reduce.f{kind}"), &[start, row], &flags)?);
        }
    }
    let reduced = emit(lowering, &format!("llvm.intr.vector.reduce.{intrinsic}"), &[row], &flags)?;
    one(start.first().map_or(Ok(reduced), |&start| emit(lowering, step, &[start, reduced], &flags))?)
}
