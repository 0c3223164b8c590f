//! Functions that run on the GPU, and the memory that they ask for.

use nvvmcore::Result;
use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Attr, Type};
use nvvmcore::ir::{Blueprint, Op, Value};
use nvvmcore::rewrite::Values;
use nvvmcore::schema::Literal;

use crate::lowering::emit::set_plain;
use crate::lowering::memrefs::{pointer_type, static_parts};
use crate::lowering::types::{array, pointer};
use crate::lowering::{Lower, Lowerings};
use crate::lowering::{Lowering, Outcome, one, present};

pub const NATIVES: Lowerings = &[
    ("gpu.func", Lower::converts(function)),
    ("gpu.dynamic_shared_memory", Lower::converts(dynamic_shared_memory)),
];

const SHARED: u32 = 3;
/// Enough for the widest load or store.
const DYNAMIC_ALIGNMENT: i64 = 16;

/// Each size that a function may know, with the bound on launches that it becomes for a kernel.
const KNOWN_SIZES: [(&str, Option<&str>); 3] = [
    ("known_block_size", Some("nvvm.maxntid")),
    ("known_grid_size", None),
    ("known_cluster_size", Some("nvvm.cluster_dim")),
];

impl Lowering<'_> {
    /// A global in shared memory, with no name yet.
    pub(super) fn shared_global(
        &mut self,
        ty: Type,
        linkage: &str,
        alignment: Option<Attr>,
    ) -> Result<Blueprint> {
        let mut global = self.global_blueprint(ty, linkage)?;
        set_plain(self.ctx, &mut global, "addr_space", &Literal::Int(SHARED.into()))?;
        global.set(self.ctx, "alignment", alignment);
        Ok(global)
    }

    /// The address of the first element of an array in shared memory.
    pub(super) fn shared_address(&mut self, global: Attr, ty: Type) -> Result<Value> {
        let shared = pointer(self.ctx, SHARED)?;
        self.first_element(global, shared, ty)
    }
}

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
        let mut global = lowering.shared_global(ty, "internal", alignment)?;
        let global = lowering.add_symbol(function, name, &mut global)?;
        lowering.shared_address(global, ty)?
    };
    let wanted = present(pointer_type(lowering.ctx, memref)?)?;
    if lowering.type_of(address) != wanted {
        address = lowering.value("llvm.addrspacecast", &[address], &[], Some(wanted))?;
    }
    lowering.descriptor_at(memref, address)
}

/// The memory that the launch asked for is an external array of no length.
fn dynamic_shared_memory(lowering: &mut Lowering, op: Op, _: &[Value]) -> Outcome {
    let (memref, ty) = (lowering.source_type(op)?, array(lowering.ctx, Type::I8, 0)?);
    let alignment = lowering.ctx.int_attr(Type::I64, DYNAMIC_ALIGNMENT);
    let global = lowering.shared_global(ty, "external", Some(alignment))?;
    let global = lowering.symbol_for(op, Attr::UNIT, "__dynamic_shmem__0", global)?;
    let address = lowering.shared_address(global, ty)?;
    let (offset, stride) = (lowering.index_constant(0)?, lowering.index_constant(1)?);
    // A view never reads the size of what it looks into.
    let ctx = &*lowering.ctx;
    let size =
        if ctx.ir.users(present(ctx.ir[op].results.first())?).all(|user| ctx.op(user).is("memref.view")) {
            offset
        } else {
            let bytes = lowering.special_register("dynamic.smem.size", 0, None)?;
            lowering.as_index(bytes)?
        };
    one(lowering.pack_descriptor(memref, &[address, address, offset, size, stride])?)
}
