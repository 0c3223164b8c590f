//! Making the ops that many lowerings need.

use nvvmcore::diagnostic::require;
use nvvmcore::intern::{Attr, Type};
use nvvmcore::ir::{Block, Blueprint, Op, Region, Value};
use nvvmcore::rewrite::Values;
use nvvmcore::schema::{Literal, Traits};
use nvvmcore::{Context, Result};

use super::types::pointer;
use super::{Lowering, present};
use crate::llvm::types::LlvmType;

/// The type at a position in nested arrays and structs.
pub fn member_type(ctx: &Context, ty: Type, position: &[i64]) -> Result<Type> {
    present(position.iter().try_fold(ty, |ty, &index| match LlvmType::of(ctx, ty) {
        LlvmType::Array { element, .. } => Some(element),
        LlvmType::Struct(parts) => parts.members?.get(index as usize).copied(),
        _ => None,
    }))
}

/// Sets a declared attribute from a plain value, such as the spelling of an enum's case.
pub fn set_plain(ctx: &mut Context, blueprint: &mut Blueprint, field: &str, value: &Literal) -> Result {
    let fields = &ctx[blueprint.kind].layout.attributes;
    let value = present(fields.iter().find(|known| known.name == field))?.build(ctx, value)?;
    blueprint.set(ctx, field, value);
    Ok(())
}

/// Gives a new op the attributes that `source` has beyond its declared ones, but for those in `except`.
/// `x` and `llvm.x` become the property `x` where the new op has one.
pub fn carry_attributes(ctx: &mut Context, source: Op, blueprint: &mut Blueprint, except: &[&str]) -> Result {
    let (fields, mut rest) = (&ctx[blueprint.kind].layout.attributes, Vec::new());
    let given = ctx[ctx.ir[source].attrs].to_vec();
    for (name, value) in given {
        let word = ctx[name].strip_prefix(b"llvm.").unwrap_or(&ctx[name]);
        match fields.iter().position(|field| field.name.as_bytes() == word) {
            _ if except.iter().any(|skipped| skipped.as_bytes() == &ctx[name]) => {}
            Some(slot) => {
                let (field, value) = (&fields[slot], fields[slot].constraint.unwrapped(ctx, value)?);
                require!(
                    field.constraint.allows(ctx, value),
                    "`{}` must be {}, not {}",
                    ctx.text(name),
                    field.summary,
                    ctx.show(value)
                );
                blueprint.set(ctx, slot, value);
            }
            None => rest.push((name, value)),
        }
    }
    blueprint.attrs = ctx.sorted_entries(&rest);
    Ok(())
}

impl Lowering<'_> {
    pub fn results_of(&self, op: Op) -> Values {
        self.ctx.ir[op].results.iter().collect()
    }

    /// An op whose result has the type of its last operand.
    pub fn compute(&mut self, name: &str, operands: &[Value]) -> Result<Value> {
        let ty = self.type_of(*present(operands.last())?);
        self.value(name, operands, &[], Some(ty))
    }

    /// `arith.cmpi`, by the spelling of its predicate.
    pub fn cmpi(&mut self, predicate: &str, left: Value, right: Value) -> Result<Value> {
        let mut compare = self.blueprint("arith.cmpi")?;
        compare.operands.extend([left, right]);
        set_plain(self.ctx, &mut compare, "predicate", &Literal::Text(predicate.into()))?;
        let compare = self.insert(&mut compare)?;
        present(self.ctx.ir[compare].results.first())
    }

    /// The constant op `name`.
    pub fn int_constant(&mut self, name: &str, ty: Type, number: i64) -> Result<Value> {
        let value = self.ctx.int_attr(ty, number);
        self.value(name, &[], &[("value", value)], Some(ty))
    }

    pub fn index_constant(&mut self, number: i64) -> Result<Value> {
        let (value, ty) = (self.ctx.int_attr(Type::INDEX, number), self.index_type());
        self.value("llvm.mlir.constant", &[], &[("value", value)], Some(ty))
    }

    pub fn poison(&mut self, ty: Type) -> Result<Value> {
        self.value("llvm.mlir.poison", &[], &[], Some(ty))
    }

    pub fn extract(&mut self, whole: Value, position: &[i64]) -> Result<Value> {
        let ty = member_type(self.ctx, self.type_of(whole), position)?;
        let position = self.ctx.dense_array_attr(Type::I64, position.iter().copied());
        self.value("llvm.extractvalue", &[whole], &[("position", position)], Some(ty))
    }

    pub fn insert_value(&mut self, whole: Value, value: Value, position: &[i64]) -> Result<Value> {
        let (ty, position) =
            (self.type_of(whole), self.ctx.dense_array_attr(Type::I64, position.iter().copied()));
        self.value("llvm.insertvalue", &[whole, value], &[("position", position)], Some(ty))
    }

    /// Room on the stack for `count` values of a type.
    pub fn allocate(&mut self, element: Type, count: Value) -> Result<Value> {
        let (element, ty) = (self.ctx.type_attr(element), pointer(self.ctx, 0)?);
        self.value("llvm.alloca", &[count], &[("elem_type", element)], Some(ty))
    }

    /// `llvm.getelementptr`. Each index is a value, or else a constant.
    pub fn element_address(
        &mut self,
        base: Value,
        element: Type,
        indices: &[std::result::Result<Value, i32>],
    ) -> Result<Value> {
        let operands: Values = std::iter::once(base).chain(indices.iter().flatten().copied()).collect();
        let constants = indices.iter().map(|index| index.err().unwrap_or(i32::MIN).into());
        let attrs = [
            ("rawConstantIndices", self.ctx.dense_array_attr(Type::I32, constants)),
            ("elem_type", self.ctx.type_attr(element)),
        ];
        let ty = self.type_of(base);
        self.value("llvm.getelementptr", &operands, &attrs, Some(ty))
    }

    /// An `llvm.call` of a symbol, or with none of its first operand.
    pub fn call_blueprint(
        &mut self,
        callee: Option<Attr>,
        operands: &[Value],
        result: Option<Type>,
    ) -> Result<Blueprint> {
        let mut call = self.blueprint("llvm.call")?;
        call.push_field(operands.iter().copied());
        call.push_field([]);
        call.results = Some(result.into_iter().collect());
        let no_bundles = self.ctx.dense_array_attr(Type::I32, []);
        call.set(self.ctx, "op_bundle_sizes", no_bundles);
        call.set(self.ctx, "callee", callee);
        Ok(call)
    }

    pub fn call(&mut self, callee: Attr, operands: &[Value], result: Option<Type>) -> Result<Option<Value>> {
        let mut call = self.call_blueprint(Some(callee), operands, result)?;
        let call = self.insert(&mut call)?;
        Ok(self.ctx.ir[call].results.first())
    }

    /// The conditional branch `name`, to the first block if the condition holds.
    pub fn fork(&mut self, name: &str, condition: Value, targets: [(Block, &[Value]); 2]) -> Result<Op> {
        let mut branch = self.blueprint(name)?;
        branch.push_field([condition]);
        for (block, values) in targets {
            branch.push_field(values.iter().copied());
            branch.successors.push(block);
        }
        self.insert(&mut branch)
    }

    /// Refuses an op in a region that cannot have several blocks.
    pub(crate) fn check_splittable(&self, op: Op) -> Result {
        let region = present(self.ctx.ir.parent_region(op))?;
        if let Some(owner) = self.ctx.op(op).parent() {
            let fields = &owner.layout().regions;
            let field = owner
                .data()
                .regions
                .position(region)
                .and_then(|position| fields.get(position).or(fields.last()));
            require!(
                !owner.has(Traits::GRAPH_REGIONS) && field.is_none_or(|field| field.max_blocks != Some(1)),
                "it becomes several blocks, but the {} around it holds only one",
                self.ctx.text(owner.info().name)
            );
            // Only a region of one block can go without a terminator.
            let last = self.ctx.ir[present(self.ctx.ir[op].parent)?].last;
            require!(
                last.is_some_and(|last| self.ctx.op(last).might_have(Traits::TERMINATOR)),
                "it becomes several blocks, but its block in {} has no terminator",
                self.ctx.text(owner.info().name)
            );
        }
        Ok(())
    }

    /// Moves what follows an op to a new block, and gives the region and that block.
    pub fn split_after(&mut self, op: Op) -> Result<(Region, Block)> {
        let (block, next) = (present(self.ctx.ir[op].parent)?, self.ctx.ir[op].next);
        Ok((present(self.ctx.ir[block].parent)?, self.split_block(block, next)))
    }

    /// A global with no name and no value yet.
    pub fn global_blueprint(&mut self, ty: Type, linkage: &str, address_space: u32) -> Result<Blueprint> {
        let mut global = self.blueprint("llvm.mlir.global")?;
        set_plain(self.ctx, &mut global, "global_type", &Literal::Type(ty))?;
        set_plain(self.ctx, &mut global, "linkage", &Literal::Text(linkage.into()))?;
        set_plain(self.ctx, &mut global, "addr_space", &Literal::Int(address_space.into()))?;
        Ok(global)
    }
}
