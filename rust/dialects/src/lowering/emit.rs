//! Making the ops that many lowerings need.

use nvvmcore::diagnostic::require;
use nvvmcore::intern::dense::Packed;
use nvvmcore::intern::{Attr, AttrData, Container, Type};
use nvvmcore::ir::{Block, Blueprint, Op, Region, Value};
use nvvmcore::limits::MAX_UNROLLED_ROWS;
use nvvmcore::num::Int;
use nvvmcore::rewrite::Values;
use nvvmcore::schema::{Literal, Traits, Types};
use nvvmcore::{Context, Result};

use super::types::pointer;
use super::{Lowering, present};
use crate::llvm::types::LlvmType;

/// The constant of an integer type, or of a vector or tensor of them, that has `value` in every lane.
pub fn int_splat(ctx: &mut Context, ty: Type, value: Int) -> Result<Attr> {
    let Some(element) = ctx.shaped(ty).map(|shaped| shaped.element) else {
        return Ok(ctx.leaf(AttrData::Integer { ty, value }));
    };
    let mut packed = Packed::new(present(ctx.scalar(element))?);
    packed.push_int(&value);
    ctx.dense_from_scalars(ty, packed)
}

/// The width of an integer type, or of each lane of one.
pub fn lane_width(ctx: &Context, ty: Type) -> Result<u32> {
    Ok(present(ctx.int_layout(ctx.element_or_self(ty)))?.0)
}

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

    /// An op that turns each lane of a value into one of the type `element`.
    pub fn cast_lanes(&mut self, name: &str, value: Value, element: Type) -> Result<Value> {
        let like = self.type_of(value);
        let ty = self.ctx.with_element(like, element)?;
        self.value(name, &[value], &[], Some(ty))
    }

    /// A comparison of any dialect, by the spelling of its predicate.
    pub fn compare(&mut self, name: &str, predicate: &str, left: Value, right: Value) -> Result<Value> {
        let (kind, like) = (self.ctx.kind(name.as_bytes())?, self.type_of(left));
        let field = self.ctx[kind].layout.attributes.iter().find(|field| field.name == "predicate");
        let case = present(
            field.and_then(|field| field.constraint.enum_schema(self.ctx)?.value(predicate.as_bytes())),
        )?;
        let (case, ty) = (self.ctx.int_attr(Type::I64, case as i64), self.ctx.with_element(like, Type::I1)?);
        self.value(name, &[left, right], &[("predicate", case)], Some(ty))
    }

    /// The constant op `name`, with `number` in each lane.
    pub fn int_constant(&mut self, name: &str, ty: Type, number: i64) -> Result<Value> {
        let number = Int::from_i64(lane_width(self.ctx, ty)?, number);
        let value = int_splat(self.ctx, ty, number)?;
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
    pub(super) fn check_splittable(&self, op: Op) -> Result {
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

    /// Runs `row` on each innermost vector of the operands, if `like` is a vector of two or more dimensions, and
    /// otherwise once. Operands and results have their LLVM types; an operand that is no array goes to every row.
    #[inline]
    pub fn by_rows(
        &mut self,
        like: Type,
        operands: &[Value],
        results: &[Type],
        mut row: impl FnMut(&mut Self, &[Value], &[Type]) -> Result<Values>,
    ) -> Result<Values> {
        let shape = self
            .ctx
            .shaped(like)
            .filter(|shaped| shaped.container == Container::Vector)
            .and_then(|shaped| shaped.shape);
        let Some([outer @ .., _]) = shape.filter(|shape| shape.len() > 1) else {
            return row(self, operands, results);
        };
        let (outer, mut position) = (outer.to_vec(), vec![0; outer.len()]);
        let rows = outer.iter().fold(1_i64, |rows, &size| rows.saturating_mul(size));
        require!(
            rows <= MAX_UNROLLED_ROWS,
            "{} has more than {MAX_UNROLLED_ROWS} rows to unroll",
            self.ctx.show(like)
        );
        let row_types: Types =
            results.iter().map(|&ty| member_type(self.ctx, ty, &position)).collect::<Result<_>>()?;
        let mut wholes: Values = results.iter().map(|&ty| self.poison(ty)).collect::<Result<_>>()?;
        for mut number in 0..rows {
            for (index, size) in position.iter_mut().zip(&outer).rev() {
                (*index, number) = (number % size, number / size);
            }
            let parts = operands.iter().map(|&operand| match LlvmType::of(self.ctx, self.type_of(operand)) {
                LlvmType::Array { .. } => self.extract(operand, &position),
                _ => Ok(operand),
            });
            let parts: Values = parts.collect::<Result<_>>()?;
            for (whole, part) in wholes.iter_mut().zip(row(self, &parts, &row_types)?) {
                *whole = self.insert_value(*whole, part, &position)?;
            }
        }
        Ok(wholes)
    }
}
