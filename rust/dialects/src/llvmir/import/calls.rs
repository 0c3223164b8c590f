//! `call` and `invoke`, of functions, pointers and inline assembly.

use nvvmcore::Result;
use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Attr, AttrData, Entries, Type};
use nvvmcore::ir::{Block, Blueprint, Value};
use nvvmcore::schema::Literal;
use smallvec::SmallVec;

use super::attributes::Attributes;
use super::body::Successors;
use super::constants::Operand;
use super::cursor::shown;
use super::making::{attrs, text};
use super::metadata::Md;
use super::{Importer, unrepresentable};
use crate::llvm::types::{self, LlvmType};

#[derive(Clone, Copy)]
pub enum Passed<'a> {
    Operand(Operand),
    Metadata(Md<'a>),
}

/// All of a call but its callee.
pub struct Call<'a> {
    pub fast_math: i64,
    convention: Option<Literal>,
    /// The function's type, if it was written.
    stated: Option<Type>,
    pub result: Option<Type>,
    pub res_attrs: Attr,
    pub arguments: SmallVec<[Passed<'a>; 8]>,
    pub arg_attrs: SmallVec<[Attr; 8]>,
    pub attributes: Attributes<'a>,
    pub bundles: Vec<(Attr, Vec<Value>)>,
}

enum Callee {
    Pointer(Operand),
    Assembly(Box<Blueprint>),
}

impl<'a> Importer<'a> {
    /// The op for a call, unless it is of an intrinsic that stands for a debug record.
    pub(super) fn call(&mut self, opcode: &'a [u8], block: Block) -> Result<Option<Blueprint>> {
        let tail = Some(opcode).filter(|&opcode| opcode != b"call");
        if tail.is_some() {
            self.expect_word("call")?;
        }
        let (callee, call) = self.call_parts()?;
        let (mut op, field) = match callee {
            Callee::Pointer(Operand::Global(symbol, _)) if self.ctx[symbol].starts_with(b"llvm.") => {
                match tail {
                    Some(b"musttail") => return unrepresentable("`musttail` on a call of an intrinsic"),
                    Some(marker) => self.drop_hint("`{}` on calls of intrinsics", marker),
                    None => {}
                }
                return self.intrinsic_call(symbol, call, block);
            }
            Callee::Pointer(pointer) => (self.function_call("call", pointer, call)?, "TailCallKind"),
            Callee::Assembly(op) => (self.assembly_call(*op, call)?, "tail_call_kind"),
        };
        if let Some(marker) = tail {
            self.set(&mut op, field, text(marker))?;
        }
        Ok(Some(op))
    }

    pub(super) fn invoke(&mut self) -> Result<(Blueprint, Successors)> {
        let mut op = match self.call_parts()? {
            (Callee::Assembly(_), _) => return unrepresentable("an `invoke` of inline assembly"),
            (Callee::Pointer(Operand::Global(symbol, _)), _) if self.ctx[symbol].starts_with(b"llvm.") => {
                return unrepresentable("an `invoke` of an intrinsic");
            }
            (Callee::Pointer(pointer), call) => self.function_call("invoke", pointer, call)?,
        };
        for keyword in ["to", "unwind"] {
            self.expect_word(keyword)?;
            op.successors.push(self.successor()?);
        }
        Ok((op, Successors::Invoke))
    }

    fn call_parts(&mut self) -> Result<(Callee, Call<'a>)> {
        let (fast_math, convention) = (self.fast_math()?, self.calling_convention()?);
        let res_attrs = self.attributes().and_then(|list| self.parameter_attrs(&list))?;
        let (space, ty) = (self.address_space()?, self.ty()?);
        let (stated, result) = match LlvmType::of(self.ctx, ty) {
            LlvmType::Function(function) => (Some(ty), *function.result),
            _ => (None, ty),
        };
        let callee = match self.eat_word("asm") {
            true => Callee::Assembly(Box::new(self.assembly()?)),
            false => Callee::Pointer(self.pointer(space.unwrap_or(0)).and_then(|ty| self.operand(ty))?),
        };
        let (mut arguments, mut arg_attrs) = (SmallVec::new(), SmallVec::new());
        self.list(b"()", |this| {
            let ty = (!this.eat_word("metadata")).then(|| this.ty()).transpose()?;
            arg_attrs.push(this.attributes().and_then(|list| this.parameter_attrs(&list))?);
            arguments.push(match ty {
                Some(ty) => Passed::Operand(this.operand(ty)?),
                None => Passed::Metadata(this.md()?),
            });
            Ok(())
        })?;
        let (attributes, mut bundles) = (self.attributes()?, Vec::new());
        if self.peek() == b'[' {
            self.list(b"[]", |this| {
                let (tag, mut values) = (this.string()?, Vec::new());
                this.list(b"()", |this| this.typed_value().map(|value| values.push(value)))?;
                bundles.push((this.string_attr(&tag), values));
                Ok(())
            })?;
        }
        let result = Some(result).filter(|&result| result != self.types.void);
        Ok((
            callee,
            Call {
                fast_math,
                convention,
                stated,
                result,
                res_attrs,
                arguments,
                arg_attrs,
                attributes,
                bundles,
            },
        ))
    }

    /// The arguments of a call that takes no metadata.
    pub(super) fn argument_values(&mut self, arguments: &[Passed]) -> Result<SmallVec<[Value; 8]>> {
        let value = |argument: &Passed| match *argument {
            Passed::Operand(operand) => self.materialize(operand),
            Passed::Metadata(_) => unrepresentable("metadata as an argument of this call"),
        };
        arguments.iter().map(value).collect()
    }

    /// Gives an op the result, flags, attributes and bundles of a call. Its arguments must have been pushed.
    pub(super) fn finish_call(&mut self, op: &mut Blueprint, call: Call<'a>) -> Result {
        op.results = Some(call.result.into_iter().collect());
        self.set_fast_math(op, call.fast_math)?;
        let kept = self.offer_dictionaries(op, "arg_attrs", &call.arg_attrs)?
            & self.offer_dictionaries(op, "res_attrs", &[call.res_attrs])?;
        if !kept {
            self.drop_hint("some attributes of the arguments and results of {}", b"intrinsics and assembly");
        }
        for attribute in self.function_attrs(op, call.attributes)? {
            if let b"strictfp" | b"returns_twice" | b"noduplicate" | b"preallocated" = &*attribute.name
                && self.field(op, "callee").is_some()
            {
                return unrepresentable(format_args!("`{}` on a call", shown(&attribute.name)));
            }
            if *attribute.name == *b"convergent" && self.field(op, "asm_string").is_some() {
                op.set_named(self.ctx, b"convergent", Attr::UNIT)?;
                continue;
            }
            self.drop_hint("`{}` on some calls", attribute.name);
        }
        let Some((slot, _)) = self.field(op, "op_bundle_sizes") else {
            return if call.bundles.is_empty() {
                Ok(())
            } else {
                unrepresentable("operand bundles on this call")
            };
        };
        let sizes = call.bundles.iter().map(|(_, values)| values.len() as i64);
        let sizes = self.ctx.dense_array_attr(Type::I32, sizes);
        op.set(self.ctx, slot, sizes);
        op.push_field(call.bundles.iter().flat_map(|(_, values)| values).copied());
        if !call.bundles.is_empty() {
            self.set(op, "op_bundle_tags", attrs(call.bundles.iter().map(|&(tag, _)| tag)))?;
        }
        Ok(())
    }

    fn function_call(&mut self, name: &str, callee: Operand, mut call: Call<'a>) -> Result<Blueprint> {
        let (mut op, arguments) = (self.op(name)?, self.argument_values(&call.arguments)?);
        let inputs: SmallVec<[Type; 8]> = arguments.iter().map(|&value| self.ctx.ir.type_of(value)).collect();
        let ty = match call.stated.or_else(|| self.variadic_type(callee, &inputs, call.result)) {
            Some(ty) => ty,
            None => types::function(self.ctx, Some(call.result.unwrap_or(self.types.void)), &inputs, false)?,
        };
        let LlvmType::Function(function) = LlvmType::of(self.ctx, ty) else {
            refuse!("this is not a function")
        };
        if function.variadic {
            self.set(&mut op, "var_callee_type", Literal::Type(ty))?;
        } else {
            require!(function.inputs == &inputs[..], "the arguments do not suit {}", self.ctx.show(ty));
        }
        // A function may be called as one of another type, which is a call through its address.
        let pointer = match callee {
            Operand::Global(symbol, _) if self.signatures.get(&symbol) == Some(&ty) => {
                // The op's effects are read from the op alone, so it takes over those of its callee.
                if name == "call" && call.bundles.is_empty() {
                    call.attributes.extend(self.memory.get(&symbol).cloned());
                }
                let symbol = self.ctx.symbol_ref_attr(&[symbol]);
                op.set(self.ctx, "callee", symbol);
                None
            }
            _ => Some(self.materialize(callee)?),
        };
        op.push_field(pointer.into_iter().chain(arguments));
        if let Some(convention) = call.convention.take() {
            self.set(&mut op, "CConv", convention)?;
        }
        self.finish_call(&mut op, call).map(|()| op)
    }

    /// The type of a variadic function that a call suits, though the call does not state it.
    fn variadic_type(&self, callee: Operand, inputs: &[Type], result: Option<Type>) -> Option<Type> {
        let Operand::Global(symbol, _) = callee else { return None };
        self.signatures.get(&symbol).copied().filter(|&ty| {
            matches!(LlvmType::of(self.ctx, ty), LlvmType::Function(function)
                if function.variadic
                    && inputs.starts_with(function.inputs)
                    && function.results(self.ctx) == result.as_slice())
        })
    }

    /// What follows `asm`, up to the arguments.
    fn assembly(&mut self) -> Result<Blueprint> {
        let mut op = self.op("inline_asm")?;
        self.keyword_flag(&mut op, "sideeffect", "has_side_effects");
        self.keyword_flag(&mut op, "alignstack", "is_align_stack");
        if self.eat_word("inteldialect") {
            self.set(&mut op, "asm_dialect", text("intel"))?;
        }
        if self.eat_word("unwind") {
            return unrepresentable("inline assembly that may unwind");
        }
        let code = self.string().map(|code| self.string_attr(&code))?;
        self.expect(b',')?;
        let constraints = self.string().map(|constraints| self.string_attr(&constraints))?;
        op.set(self.ctx, "asm_string", code);
        op.set(self.ctx, "constraints", constraints);
        Ok(op)
    }

    fn assembly_call(&mut self, mut op: Blueprint, mut call: Call<'a>) -> Result<Blueprint> {
        op.operands = self.argument_values(&call.arguments)?;
        // An operand in memory says what it points to.
        let mut pointees = SmallVec::<[Attr; 8]>::new();
        for given in &mut call.arg_attrs {
            let pointee = self.take_entry(given, b"llvm.elementtype")?;
            let entries = self.ctx.with_entry(Entries::EMPTY, b"elementtype", pointee);
            pointees.push(self.ctx.attr(AttrData::Dict(entries))?);
        }
        self.offer_dictionaries(&mut op, "operand_attrs", &pointees)?;
        self.finish_call(&mut op, call).map(|()| op)
    }
}
