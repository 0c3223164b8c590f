//! `llvm.emit_c_interface`: a twin of a function, `_mlir_ciface_NAME`, that C can call or define.
//!
//! The twin takes each memref as a pointer to its descriptor. A result that is a struct goes through a pointer,
//! which is its first argument.

use nvvmcore::Result;
use nvvmcore::diagnostic::require;
use nvvmcore::intern::{Attr, Type};
use nvvmcore::ir::{Blueprint, Op, Value};
use nvvmcore::rewrite::Values;
use nvvmcore::schema::{Literal, Types};

use crate::functions::signature as signature_of;
use crate::llvm::types::{LlvmType, function};
use crate::lowering::emit::{carry_attributes, set_plain};
use crate::lowering::memrefs::is_memref;
use crate::lowering::signatures::Signature;
use crate::lowering::types::pointer;
use crate::lowering::{Lowering, present};

/// The result, if it goes through a pointer.
fn indirect_result(lowering: &Lowering, signature: &Signature) -> Option<Type> {
    signature.result.filter(|&ty| matches!(LlvmType::of(lowering.ctx, ty), LlvmType::Struct(_)))
}

pub fn blueprint(lowering: &mut Lowering, op: Op, signature: &Signature) -> Result<Blueprint> {
    require!(
        lowering.variadic_type(op, signature)?.is_none(),
        "a function with `func.varargs` cannot have a C interface"
    );
    let name = [b"_mlir_ciface_", present(lowering.ctx.op(op).string("sym_name"))?].concat();
    let symbol = lowering.ctx.str(&name);
    require!(
        lowering.find_symbol(op, symbol).is_none(),
        "its C interface is @{}, but that name is taken",
        lowering.ctx.text(symbol)
    );

    let (generic, indirect) = (pointer(lowering.ctx, 0)?, indirect_result(lowering, signature));
    let mut inputs: Types = indirect.map(|_| generic).into_iter().collect();
    for &source in &signature.sources {
        inputs.push(if is_memref(lowering.ctx, source) {
            generic
        } else {
            present(lowering.convert_type(source)?)?
        });
    }
    let ty = function(lowering.ctx, signature.result.filter(|_| indirect.is_none()), &inputs, false)?;
    let mut twin = lowering.blueprint("llvm.func")?;
    set_plain(lowering.ctx, &mut twin, "sym_name", &Literal::Bytes(name))?;
    set_plain(lowering.ctx, &mut twin, "function_type", &Literal::Type(ty))?;
    let mut arguments =
        lowering.argument_attributes(op, signature.widths.iter().map(|&width| (1, width == 1)))?;
    if let (Some(_), Some(attrs)) = (indirect, arguments) {
        let shifted = [&[Attr::EMPTY_DICT], present(lowering.ctx.as_array(attrs))?].concat();
        arguments = Some(lowering.ctx.array_attr(&shifted)?);
    }
    let source = lowering.ctx.op(op);
    twin.set(source.ctx, "arg_attrs", arguments);
    twin.set(source.ctx, "res_attrs", source.attr("res_attrs").filter(|_| indirect.is_none()));
    twin.set(source.ctx, "sym_visibility", source.attr("sym_visibility"));
    let unshared = ["func.varargs", "llvm.readnone", "llvm.linkage", "linkage", "llvm.CConv", "CConv"];
    carry_attributes(lowering.ctx, op, &mut twin, &unshared)?;
    Ok(twin)
}

/// Gives a function an empty body, goes there, and gives its arguments.
fn enter(lowering: &mut Lowering, function: Op) -> Result<Values> {
    let source = lowering.ctx.op(function);
    let (body, inputs) = (present(source.region(0))?, Types::from_slice(present(signature_of(source))?.0));
    let entry = lowering.new_block(body, None, inputs);
    lowering.go_to(entry, None);
    Ok(lowering.ctx.ir.arguments(entry).collect())
}

fn call(lowering: &mut Lowering, function: Op, arguments: &[Value]) -> Result<Option<Value>> {
    let source = lowering.ctx.op(function);
    let (name, result) = (present(source.symbol_name())?, present(signature_of(source))?.1.first().copied());
    let (convention, symbol) = (source.attr("CConv"), lowering.ctx.symbol_ref_attr(&[name]));
    let mut new = lowering.call_blueprint(Some(symbol), arguments, result)?;
    new.set(lowering.ctx, "CConv", convention);
    let new = lowering.insert(&mut new)?;
    Ok(lowering.ctx.ir[new].results.first())
}

/// Gives the twin a body that calls the function.
pub fn call_function(lowering: &mut Lowering, twin: Op, function: Op, signature: &Signature) -> Result {
    let mut values = enter(lowering, twin)?;
    let output = indirect_result(lowering, signature).map(|_| values.remove(0));
    for (value, &source) in values.iter_mut().zip(&signature.sources) {
        if is_memref(lowering.ctx, source) {
            let descriptor = lowering.convert_type(source)?;
            *value = lowering.value("llvm.load", &[*value], &[], descriptor)?;
        }
    }
    let passed = lowering.pass_arguments(signature, &values)?;
    let mut result = call(lowering, function, &passed)?;
    if let Some(output) = output {
        lowering.op("llvm.store", &[present(result.take())?, output], &[], None)?;
    }
    lowering.op("llvm.return", result.as_slice(), &[], None).map(drop)
}

/// Gives an external function a private body that calls the twin.
pub fn call_interface(lowering: &mut Lowering, function: Op, twin: Op, signature: &Signature) -> Result {
    let private = lowering.ctx.parse_attr(b"#llvm.linkage<private>")?;
    lowering.ctx.set_attr(function, b"linkage", Some(private));
    lowering.ctx.set_attr(function, b"memory_effects", None);
    let passed = enter(lowering, function)?;
    let mut values = lowering.take_arguments(signature, &passed, |_, _| true)?;
    let slot =
        |lowering: &mut Lowering, ty| lowering.index_constant(1).and_then(|one| lowering.allocate(ty, one));
    for (value, &source) in values.iter_mut().zip(&signature.sources) {
        if is_memref(lowering.ctx, source) {
            let address = slot(lowering, lowering.type_of(*value))?;
            lowering.op("llvm.store", &[std::mem::replace(value, address), address], &[], None)?;
        }
    }
    let output = indirect_result(lowering, signature).map(|ty| slot(lowering, ty)).transpose()?;
    values.insert_from_slice(0, output.as_slice());
    let mut result = call(lowering, twin, &values)?;
    if let Some(output) = output {
        result = Some(lowering.value("llvm.load", &[output], &[], signature.result)?);
    }
    lowering.op("llvm.return", result.as_slice(), &[], None).map(drop)
}
