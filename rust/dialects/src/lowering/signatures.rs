//! The calling convention: how arguments and results cross a call.
//!
//! A memref argument is all the parts of its descriptor, and a memref result is the descriptor. With bare
//! pointers, each is its aligned pointer alone. Several results are one struct.

use nvvmcore::Result;
use nvvmcore::intern::{Attr, AttrData, Type};
use nvvmcore::ir::{Blueprint, Op, Value};
use nvvmcore::rewrite::Values;
use nvvmcore::schema::Types;
use smallvec::SmallVec;

use super::emit::member_type;
use super::memrefs::{Part, is_memref, is_unranked, static_parts};
use super::types::pointer;
use super::{Lowering, present};
use crate::llvm::types::{self as llvm, LlvmType, literal_struct};

pub struct Signature {
    pub bare: bool,
    pub sources: Types,
    pub source_results: Types,
    pub inputs: Types,
    /// How many of `inputs` each of `sources` became.
    pub widths: SmallVec<[usize; 4]>,
    pub result: Option<Type>,
}

impl Lowering<'_> {
    /// Whether a function takes bare pointers. With none, it is about one that is called through a value.
    pub fn takes_bare_pointers(&self, function: Option<Op>) -> bool {
        self.options.bare_pointers
            || function.is_some_and(|op| self.ctx.lookup(self.ctx.ir[op].attrs, "llvm.bareptr").is_some())
    }

    /// The one LLVM type in which a value crosses a call, if it can.
    fn crossing_type(&mut self, ty: Type, bare: bool) -> Result<Option<Type>> {
        match self.convert_type(ty)? {
            Some(_) if bare && is_memref(self.ctx, ty) => match static_parts(self.ctx, ty)? {
                Some(_) => self.pointer_type(ty).map(Some),
                None => Ok(None),
            },
            converted => Ok(converted),
        }
    }

    /// `None` if some type cannot cross a call.
    pub fn signature(
        &mut self,
        sources: Types,
        source_results: Types,
        bare: bool,
    ) -> Result<Option<Signature>> {
        let (mut inputs, mut widths) = (Types::new(), SmallVec::new());
        for &source in &sources {
            let (Some(ty), before) = (self.crossing_type(source, bare)?, inputs.len()) else {
                return Ok(None);
            };
            if !bare && is_memref(self.ctx, source) {
                for part in Part::all(self.ctx, source) {
                    inputs.push(member_type(self.ctx, ty, &part.position())?);
                }
            } else {
                inputs.push(ty);
            }
            widths.push(inputs.len() - before);
        }
        let results: Option<Types> =
            source_results.iter().map(|&ty| self.crossing_type(ty, bare)).collect::<Result<_>>()?;
        let result = match results.as_deref() {
            None => return Ok(None),
            Some([]) => None,
            Some(&[only]) => Some(only),
            Some(several) => Some(literal_struct(self.ctx, several)?),
        };
        Ok(Some(Signature { bare, sources, source_results, inputs, widths, result }))
    }

    /// The same for a builtin function type.
    pub fn signature_of(&mut self, function: Type, bare: bool) -> Result<Option<Signature>> {
        let (inputs, results) = present(self.ctx.function_parts(function))?;
        self.signature(inputs.into(), results.into(), bare)
    }

    /// What a caller passes for arguments that have their LLVM types.
    pub fn pass_arguments(&mut self, signature: &Signature, values: &[Value]) -> Result<Values> {
        let mut passed = Values::new();
        for (&source, &value) in signature.sources.iter().zip(values) {
            match is_memref(self.ctx, source) {
                true if signature.bare => passed.push(self.descriptor_part(value, Part::Aligned)?),
                true => passed.extend(self.unpack_descriptor(source, value)?),
                false => passed.push(value),
            }
        }
        Ok(passed)
    }

    /// The reverse, in the callee. No descriptor is built for a position that is not `needed`.
    pub fn take_arguments(
        &mut self,
        signature: &Signature,
        mut passed: &[Value],
        needed: impl Fn(&Self, usize) -> bool,
    ) -> Result<Values> {
        let each = signature.sources.iter().zip(&signature.widths).enumerate();
        let each = each.map(|(position, (&source, &width))| {
            let parts = present(passed.split_off(..width))?;
            match is_memref(self.ctx, source) && needed(self, position) {
                true if signature.bare => self.descriptor_at(source, parts[0]),
                true => self.pack_descriptor(source, parts),
                false => Ok(parts[0]),
            }
        });
        each.collect()
    }

    /// What a function returns for results that have their LLVM types. `user` is its return.
    pub fn pass_results(
        &mut self,
        user: Op,
        signature: &Signature,
        values: &[Value],
    ) -> Result<Option<Value>> {
        let mut passed = Values::new();
        for (&source, &value) in signature.source_results.iter().zip(values) {
            passed.push(match source {
                _ if is_unranked(self.ctx, source) => self.move_descriptor(user, source, value, true)?,
                _ if signature.bare && is_memref(self.ctx, source) => {
                    self.descriptor_part(value, Part::Aligned)?
                }
                _ => value,
            });
        }
        let (Some(ty), 2..) = (signature.result, passed.len()) else { return Ok(passed.pop()) };
        let blank = self.poison(ty)?;
        (0..)
            .zip(passed)
            .try_fold(blank, |whole, (member, value)| self.insert_value(whole, value, &[member]))
            .map(Some)
    }

    /// The reverse, in the caller.
    pub fn take_results(
        &mut self,
        user: Op,
        signature: &Signature,
        returned: Option<Value>,
    ) -> Result<Values> {
        let each = (0..).zip(&signature.source_results).map(|(member, &source)| {
            let whole = present(returned)?;
            let value =
                if signature.source_results.len() == 1 { whole } else { self.extract(whole, &[member])? };
            match source {
                _ if is_unranked(self.ctx, source) => self.move_descriptor(user, source, value, false),
                _ if signature.bare && is_memref(self.ctx, source) => self.descriptor_at(source, value),
                _ => Ok(value),
            }
        });
        each.collect()
    }

    /// An unranked descriptor points into its function's frame, so it is returned through the heap: the callee
    /// copies it there, and the caller copies it to its own frame and frees it.
    fn move_descriptor(&mut self, user: Op, memref: Type, descriptor: Value, to_heap: bool) -> Result<Value> {
        let (generic, index) = (pointer(self.ctx, 0)?, self.index_type());
        let function = match to_heap {
            true => self.library_function(user, "malloc", &[index], Some(generic))?,
            false => self.library_function(user, "free", &[generic], None)?,
        };
        let (bytes, old) = (
            self.ranked_descriptor_bytes(memref, descriptor)?,
            self.descriptor_part(descriptor, Part::Ranked)?,
        );
        let new = if to_heap {
            present(self.call(function, &[bytes], Some(generic))?)?
        } else {
            self.allocate(Type::I8, bytes)?
        };
        if let Some(room) = self.ctx.ir.defining_op(new).filter(|_| !to_heap) {
            let alignment = self.ctx.int_attr(Type::I64, 16);
            self.ctx.set_attr(room, b"alignment", Some(alignment));
        }
        self.op("llvm.intr.memcpy", &[new, old, bytes], &[("isVolatile", Attr::FALSE)], None)?;
        if !to_heap {
            self.call(function, &[old], None)?;
        }
        self.with_descriptor_part(descriptor, Part::Ranked, new)
    }

    /// The attributes of the arguments of a function or a call, for a new one. `widths` says how many arguments
    /// each became, and whether its attributes still hold: those of a memref say nothing of its descriptor.
    pub fn argument_attributes(
        &mut self,
        op: Op,
        widths: impl Iterator<Item = (usize, bool)>,
    ) -> Result<Option<Attr>> {
        let (given, mut all) = (self.ctx.op(op).array("arg_attrs").to_vec(), Vec::new());
        for (&attrs, (width, is_kept)) in given.iter().zip(widths) {
            let attrs = if is_kept { self.convert_type_attributes(attrs)? } else { Attr::EMPTY_DICT };
            all.extend(std::iter::repeat_n(attrs, width));
        }
        all.iter().any(|&attrs| attrs != Attr::EMPTY_DICT).then(|| self.ctx.array_attr(&all)).transpose()
    }

    /// Converts the types that attributes such as `llvm.byval` hold.
    fn convert_type_attributes(&mut self, dictionary: Attr) -> Result<Attr> {
        let mut entries = self.ctx[present(self.ctx.as_dict(dictionary))?].to_vec();
        for (name, value) in &mut entries {
            if let Some(ty) = self.ctx.as_type(*value).filter(|_| self.ctx[*name].starts_with(b"llvm."))
                && let Some(ty) = self.convert_type(ty)?
            {
                *value = self.ctx.type_attr(ty);
            }
        }
        let entries = self.ctx.sorted_entries(&entries);
        self.ctx.attr(AttrData::Dict(entries))
    }

    /// The type of a function that takes further arguments, or `None` for any other.
    pub fn variadic_type(&mut self, function: Op, signature: &Signature) -> Result<Option<Type>> {
        let source = self.ctx.op(function);
        let is_variadic = source.any_attr(b"func.varargs") == Some(Attr::TRUE)
            || source.type_attr("function_type").is_some_and(
                |ty| matches!(LlvmType::of(self.ctx, ty), LlvmType::Function(parts) if parts.variadic),
            );
        is_variadic.then(|| llvm::function(self.ctx, signature.result, &signature.inputs, true)).transpose()
    }
}

impl Signature {
    /// Gives a new function or call the attributes of the arguments and the one result of `op`.
    pub fn carry_attributes(&self, lowering: &mut Lowering, op: Op, new: &mut Blueprint) -> Result {
        let arguments =
            lowering.argument_attributes(op, self.widths.iter().map(|&width| (width, width == 1)))?;
        let source = lowering.ctx.op(op);
        new.set(source.ctx, "arg_attrs", arguments);
        new.set(source.ctx, "res_attrs", source.attr("res_attrs").filter(|_| self.source_results.len() == 1));
        new.set(source.ctx, "no_inline", source.attr("no_inline"));
        Ok(())
    }
}
