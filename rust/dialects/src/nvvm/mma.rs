//! The syntax of the four `mma` ops: `A[...] B[...] C[...] ... {...} : (a, b, c) -> d`.
//!
//! The registers of one matrix share a type, which is written once. The op's fields say which groups follow.

use nvvmcore::diagnostic::{count, refuse};
use nvvmcore::intern::{Type, TypeData};
use nvvmcore::ir::{FieldKey, OpRef};
use nvvmcore::natives;
use nvvmcore::num::FloatFormat;
use nvvmcore::schema::{Layout, Literal};
use nvvmcore::text::{Draft, Parser, Printer};
use nvvmcore::{Context, Result};

natives! {
    "nvvm.mma" ["multiplicandAPtxType multiplicandBPtxType; out: res; in: operandA* operandB* operandC* \
         .. [sparseMetadata] [sparsitySelector] [scaleAData] [byteIdA] [threadIdA] [scaleBData] [byteIdB] \
         [threadIdB]"] => Form(parse, print);
}

/// Each matrix's keyword and field.
const MATRICES: [(&str, &str); 3] = [("A", "operandA"), ("B", "operandB"), ("C", "operandC")];
/// The attributes that name the element types of A and B.
const ELEMENT_TYPES: [&str; 2] = ["multiplicandAPtxType", "multiplicandBPtxType"];
/// The groups of single operands that may follow, whose types are fixed.
const GROUPS: [(&str, &[&str]); 4] = [
    ("sparseMetadata", &["sparseMetadata"]),
    ("selector", &["sparsitySelector"]),
    ("scaleA", &["scaleAData", "byteIdA", "threadIdA"]),
    ("scaleB", &["scaleBData", "byteIdB", "threadIdB"]),
];

fn groups(layout: &Layout) -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
    let others = layout.operands().get(MATRICES.len()..).unwrap_or_default();
    GROUPS.into_iter().filter(move |(_, fields)| FieldKey::find(fields[0], others).is_some())
}

/// The element type that a register shows, which the text then leaves out.
fn shown_element(ctx: &Context, register: Type) -> Option<&'static str> {
    match ctx[register] {
        TypeData::Float(FloatFormat::F64) => Some("f64"),
        TypeData::Vector { element, .. } if element == Type::float(FloatFormat::F16) => Some("f16"),
        _ => None,
    }
}

fn parse(parser: &mut Parser, draft: &mut Draft) -> Result {
    for (keyword, field) in MATRICES {
        parser.expect_keyword(keyword.as_bytes())?;
        parser.within(b"[]", |parser| parser.operands(draft.operands(field)))?;
    }
    let mut is_scaled = false;
    for (keyword, fields) in groups(draft.layout) {
        parser.expect_keyword(keyword.as_bytes())?;
        parser.within(b"[]", |parser| parse_group(parser, draft, fields))?;
        is_scaled |= keyword == "scaleA";
    }
    parser.attr_dict(draft)?;
    if is_scaled {
        // PTX has no other form of a sparse product with scales.
        set_unless_given(parser.ctx, draft, "orderedMetadata", &Literal::Bool(true))?;
    }

    parser.expect(b':')?;
    let (at, mut registers) = (parser.position(), Vec::new());
    parser.signature(&mut registers, draft.types("res"))?;
    if registers.len() != MATRICES.len() {
        let message =
            format!("expected a type for each of A, B and C, but found {}", count(registers.len(), "type"));
        return Err(parser.error_at(at, message));
    }
    for ((_, field), &register) in MATRICES.into_iter().zip(&registers) {
        let length = draft.operands(field).len();
        draft.types(field).resize(length, register);
    }
    for (name, &register) in ELEMENT_TYPES.into_iter().zip(&registers) {
        if let Some(element) = shown_element(parser.ctx, register) {
            set_unless_given(parser.ctx, draft, name, &Literal::Text(element.into()))?;
        }
    }
    Ok(())
}

fn parse_group(parser: &mut Parser, draft: &mut Draft, names: &[&str]) -> Result {
    let fields = draft.layout.operands();
    for (index, &name) in names.iter().enumerate() {
        if index > 0 {
            parser.expect(b',')?;
        }
        let Some(field) = FieldKey::find(name, fields) else { refuse!("the op has no operand `{name}`") };
        let Some(ty) = fields[field].constraint.only_type(parser.ctx)? else {
            refuse!("this syntax needs `{name}` to have a fixed type")
        };
        draft.push_operand(field, parser.operand()?, ty);
    }
    Ok(())
}

fn set_unless_given(ctx: &mut Context, draft: &mut Draft, name: &str, value: &Literal) -> Result {
    if let Some(slot) = FieldKey::find(name, &draft.layout.attributes)
        && draft.get(ctx, slot).is_none()
        && let Some(value) = draft.layout.attributes[slot].build(ctx, value)?
    {
        draft.set(ctx, slot, value);
    }
    Ok(())
}

fn print(printer: &mut Printer, op: OpRef) {
    // MLIR follows each matrix with a space where there are no other operands.
    let closing = if op.layout().operands().len() == MATRICES.len() { "] " } else { "]" };
    let registers = MATRICES.map(|(keyword, field)| {
        let operands = op.operands(field);
        printer.put(" ");
        printer.put(keyword);
        printer.put("[");
        printer.operands(operands);
        printer.put(closing);
        op.ctx.ir.used_types(operands).next().unwrap_or(Type::NONE)
    });
    for (keyword, fields) in groups(op.layout()) {
        printer.put(" ");
        printer.put(keyword);
        printer.list(b"[]", fields, |printer, &field| printer.operands(op.operands(field)));
    }
    let elided =
        |matrix: usize| shown_element(op.ctx, registers[matrix]).map_or("", |_| ELEMENT_TYPES[matrix]);
    printer.attr_dict(op, &["operandSegmentSizes", elided(0), elided(1)]);
    printer.put(" : ");
    printer.signature(registers.into_iter(), op.all_result_types());
}
