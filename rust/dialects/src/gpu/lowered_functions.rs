//! Functions that run on the GPU, and the memory that they ask for.

use nvvmcore::Result;
use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Attr, Type};
use nvvmcore::ir::{Op, Value};
use nvvmcore::natives;
use nvvmcore::rewrite::Values;

use crate::lowering::memrefs::static_parts;
use crate::lowering::types::{array, pointer};
use crate::lowering::{Lower, Lowering, Outcome, present};

natives! {
    "gpu.func" ["function_type workgroup_attrib_attrs private_attrib_attrs; regions: _"]
        => Lower::converts(function);
}

const SHARED: u32 = 3;

/// Each size that a function may know, with the bound on launches that it becomes for a kernel.
const KNOWN_SIZES: [(&str, Option<&str>); 3] = [
    ("known_block_size", Some("nvvm.maxntid")),
    ("known_grid_size", None),
    ("known_cluster_size", Some("nvvm.cluster_dim")),
];

fn function(lowering: &mut Lowering, op: Op, _: &[Value]) -> Outcome {
    let source = lowering.ctx.op(op);
    let (ty, entry) = (present(source.type_attr("function_type"))?, present(source.entry(0))?);
    let is_kernel = source.any_attr(b"gpu.kernel").is_some();
    let Some(signature) = lowering.signature_of(ty, lowering.takes_bare_pointers(Some(op)))? else {
        return Ok(None);
    };
    let arguments: Vec<Value> = lowering.ctx.ir.arguments(entry).collect();
    let attributions = present(arguments.get(signature.sources.len()..))?;
    let extents: Vec<_> =
        attributions.iter().map(|&memref| extent(lowering, memref)).collect::<Result<_>>()?;

    let mut new = lowering.function_blueprint(op, &signature)?;
    let ctx = &mut *lowering.ctx;
    new.attrs = ctx.with_entry(new.attrs, b"workgroup_attributions", None);
    for (field, bound) in KNOWN_SIZES {
        let name = format!("gpu.{field}");
        if let Some(sizes) = ctx.op(op).attr(field).or_else(|| ctx.op(op).any_attr(name.as_bytes())) {
            new.set_named(ctx, name.as_bytes(), sizes)?;
            bound
                .filter(|_| is_kernel)
                .map(|bound| new.set_named(ctx, bound.as_bytes(), sizes))
                .transpose()?;
        }
    }
    if is_kernel {
        new.set_named(ctx, b"nvvm.kernel", Attr::UNIT)?;
    }
    let new = lowering.insert(&mut new)?;
    lowering.go_to_start(entry);
    for (position, (&memref, extent)) in attributions.iter().zip(extents).enumerate() {
        let descriptor = attribution(lowering, op, position, lowering.type_of(memref), extent)?;
        lowering.substitute(memref, descriptor)?;
    }
    lowering.move_body(op, new, &signature)?;
    Ok(Some(Values::new()))
}

/// The LLVM type of a memref's elements, and how many of them its memory must hold.
fn extent(lowering: &mut Lowering, memref: Value) -> Result<(Type, i64)> {
    let ty = lowering.type_of(memref);
    let element = lowering.convert_type(lowering.ctx.element_or_self(ty))?;
    let count = static_parts(lowering.ctx, ty)?.and_then(|parts| {
        let (sizes, strides) = parts[1..].split_at(parts.len() / 2);
        if sizes.contains(&0) {
            return Some(0);
        }
        let mut steps = sizes.iter().zip(strides).map(|(size, &stride)| stride.checked_mul(size - 1));
        steps.try_fold(parts[0].checked_add(1)?, |end, step| end.checked_add(step.filter(|&step| step >= 0)?))
    });
    match (lowering.convert_type(ty)?, element, count) {
        (Some(_), Some(element), Some(count @ 0..)) => Ok((element, count)),
        _ => refuse!(
            "it cannot set aside a {}: that takes fixed sizes and strides, and elements that LLVM has",
            lowering.ctx.show(ty)
        ),
    }
}

/// Workgroup memory is a global, and private memory is on the stack.
fn attribution(
    lowering: &mut Lowering,
    function: Op,
    position: usize,
    memref: Type,
    (element, count): (Type, i64),
) -> Result<Value> {
    let (ctx, source) = (&*lowering.ctx, lowering.ctx.op(function));
    let shared = source.any_attr(b"workgroup_attributions").and_then(|count| ctx.as_i64(count)).unwrap_or(0);
    let private = position.checked_sub(shared as usize);
    let list =
        source.array(if private.is_some() { "private_attrib_attrs" } else { "workgroup_attrib_attrs" });
    let attrs = list.get(private.unwrap_or(position)).and_then(|&attrs| ctx.as_dict(attrs));
    let alignment = attrs.and_then(|attrs| ctx.as_i64(ctx.lookup(attrs, "llvm.align")?));
    if let Some(bytes) = alignment {
        require!(bytes > 0 && bytes.count_ones() == 1, "`llvm.align` must be a power of two, not {bytes}");
    }
    let stem = format!("__wg_{}_{position}", ctx.text(present(source.symbol_name())?));
    let alignment = alignment.map(|bytes| lowering.ctx.int_attr(Type::I64, bytes));

    let mut address = if private.is_some() {
        let count = lowering.int_constant("llvm.mlir.constant", Type::I64, count)?;
        let address = lowering.allocate(element, count)?;
        let room = present(lowering.ctx.ir.defining_op(address))?;
        lowering.ctx.set_attr(room, b"alignment", alignment);
        address
    } else {
        let (ty, name) = (array(lowering.ctx, element, count)?, lowering.fresh_name(function, &stem));
        let mut global = lowering.global_blueprint(ty, "internal", SHARED)?;
        global.set(lowering.ctx, "alignment", alignment);
        let global = global.create(lowering.ctx)?;
        let (global, shared) = (lowering.add_symbol(function, name, global)?, pointer(lowering.ctx, SHARED)?);
        let address = lowering.value("llvm.mlir.addressof", &[], &[("global_name", global)], Some(shared))?;
        lowering.element_address(address, ty, &[Err(0), Err(0)])?
    };
    let wanted = lowering.pointer_type(memref)?;
    if lowering.type_of(address) != wanted {
        address = lowering.value("llvm.addrspacecast", &[address], &[], Some(wanted))?;
    }
    lowering.descriptor_at(memref, address)
}
