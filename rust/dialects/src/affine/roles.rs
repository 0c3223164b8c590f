//! Which values may be the dimensions and the symbols of a map.
//!
//! That depends on the *scope*: the closest function, launch or module. A symbol does not change while the
//! scope runs. A dimension may also follow from the counters of affine loops.

use hashbrown::HashMap;
use nvvmcore::diagnostic::require;
use nvvmcore::intern::{DYNAMIC, Type};
use nvvmcore::ir::{Op, OpRef, Span, SymbolTables, Use, Value};
use nvvmcore::schema::Traits;
use nvvmcore::{Context, Result};

/// Each may stand where those before it may.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Neither,
    Dimension,
    Symbol,
}

pub struct Roles<'a> {
    ctx: &'a Context,
    scope: Option<Op>,
    /// Shared by the checks of all ops in the scope, so that a long chain of values is followed once.
    known: &'a mut HashMap<Value, Role>,
}

fn is_scope(op: OpRef) -> bool {
    op.has(Traits::FUNCTION_LIKE) || op.is("gpu.launch") || op.is("builtin.module")
}

/// Checks that the first `dims` of some operands may be dimensions, and the rest symbols.
pub fn check_roles(op: OpRef, tables: &mut SymbolTables, inputs: Span<Use>, dims: usize) -> Result {
    let mut roles = Roles::around(op, tables);
    for (position, value) in op.ctx.ir.used(inputs).enumerate() {
        let role = roles.of(value);
        require!(
            role == Role::Symbol || position < dims,
            "input {position} cannot be a symbol: it may change within the function or launch"
        );
        require!(
            role != Role::Neither,
            "input {position} cannot be a dimension: it is no affine function of symbols and affine loops' counters"
        );
    }
    Ok(())
}

impl<'a> Roles<'a> {
    pub fn around(op: OpRef<'a>, tables: &'a mut SymbolTables) -> Self {
        let ctx = op.ctx;
        let scope = ctx.ir.ancestors(op.id).skip(1).find(|&owner| is_scope(ctx.op(owner)));
        Self {
            ctx,
            scope,
            known: tables.once(scope.unwrap_or_else(|| ctx.ir.root(op.id)), |_| HashMap::new()),
        }
    }

    pub fn of(&mut self, value: Value) -> Role {
        let mut pending = smallvec::SmallVec::<[_; 8]>::from_slice(&[(value, false)]);
        while let Some((value, has_sources)) = pending.pop() {
            if has_sources {
                let role = self.of_result(value);
                self.known.insert(value, role);
            } else if !self.known.contains_key(&value) {
                let plain = self.evident(value);
                // What depends on itself finds this.
                self.known.insert(value, plain.unwrap_or(Role::Neither));
                if let (None, Some(op)) = (plain, self.ctx.definer(value)) {
                    let sources = self.ctx.ir.used(op.data().operands()).chain(stated_size(op).flatten());
                    pending.push((value, true));
                    pending.extend(sources.map(|source| (source, false)));
                }
            }
        }
        self.known[&value]
    }

    fn owner(&self, value: Value) -> Option<OpRef<'a>> {
        self.ctx.ir.block_owner(self.ctx.ir.defining_block(value)?).map(|owner| self.ctx.op(owner))
    }

    /// The role of a value, if that does not depend on those of others.
    fn evident(&self, value: Value) -> Option<Role> {
        let (ir, owner) = (&self.ctx.ir, self.owner(value));
        let is_outside = |(scope, owner): (Op, OpRef)| ir.ancestors(scope).any(|op| op == owner.id);
        let is_counter = |owner: OpRef| {
            let first = || owner.entry(0).and_then(|body| ir.arguments(body).next());
            owner.is("affine.parallel") || owner.is("affine.for") && first() == Some(value)
        };
        match ir.defining_op(value) {
            _ if ir.type_of(value) != Type::INDEX => Some(Role::Neither),
            _ if self.scope.zip(owner).is_some_and(is_outside) => Some(Role::Symbol),
            None => Some(if owner.is_some_and(is_counter) { Role::Dimension } else { Role::Neither }),
            Some(_) => None,
        }
    }

    /// The role of a result, from those of its sources.
    fn of_result(&self, value: Value) -> Role {
        let Some(op) = self.ctx.definer(value) else { return Role::Neither };
        let role = |value| self.known.get(&value).copied().unwrap_or(Role::Neither);
        let least = self.ctx.ir.used(op.data().operands()).map(role).min().unwrap_or(Role::Symbol);
        let is_pure = || op.effects().is_some_and(|effects| effects.is_empty()) && op.is_speculatable();
        let holds = match op.name() {
            b"affine.apply" | b"affine.linearize_index" | b"affine.delinearize_index" => return least,
            b"affine.min" | b"affine.max" => least == Role::Symbol,
            b"memref.dim" => {
                op.operand(0).and_then(|memref| self.owner(memref)).is_some_and(is_scope)
                    || stated_size(op).is_some_and(|size| size.is_none_or(|size| role(size) == Role::Symbol))
            }
            _ => op.has(Traits::CONSTANT_LIKE) || least == Role::Symbol && is_pure(),
        };
        if holds { Role::Symbol } else { Role::Neither }
    }
}

/// If `op` asks for a size of a memref whose maker states it: the operand for that, or nothing if it is fixed.
fn stated_size(op: OpRef) -> Option<Option<Value>> {
    let ctx = op.is("memref.dim").then_some(op.ctx)?;
    let axis = usize::try_from(ctx.as_i64(ctx.stated_constant(op.operand(1)?)?)?).ok()?;
    let makers = std::iter::successors(ctx.definer(op.operand(0)?), |cast| ctx.definer(cast.operand(0)?));
    // Casts that no verifier has seen yet may form a circle.
    let maker = makers.take(nvvmcore::limits::MAX_NESTING as usize).find(|maker| !maker.is("memref.cast"))?;
    let sizes = match maker.name() {
        b"memref.alloc" => maker.operands("dynamicSizes"),
        b"memref.view" | b"memref.subview" => maker.operands("sizes"),
        _ => return None,
    };
    let shape = ctx.shaped(maker.result_type(0)?)?.shape?;
    if *shape.get(axis)? != DYNAMIC {
        return Some(None);
    }
    ctx.ir.used(sizes).nth(shape[..axis].iter().filter(|&&size| size == DYNAMIC).count()).map(Some)
}
