//! Calls of functions, intrinsics and assembly.

use hashbrown::HashMap;
use nvvmcore::intern::{Attr, Type};
use nvvmcore::ir::{OpRef, Value};
use smallvec::SmallVec;

use super::Writer;
use super::bodies::{Bare, Target};
use super::instructions::{Role, bits, word};
use super::pieces::{List, Name, Quoted, Symbol, put, text};
use super::types::{address_space, is_void, space_of};
use crate::llvm::types::LlvmType;

const CLOBBER: &[u8] = b"~{memory}";

/// The intrinsics that take any number of arguments, and how many of those are fixed.
const VARIADIC: [(&str, usize); 9] = [
    ("llvm.localescape", 0),
    ("llvm.fake.use", 0),
    ("llvm.icall.branch.funnel", 0),
    ("llvm.coro.suspend.retcon", 0),
    ("llvm.experimental.deoptimize", 0),
    ("llvm.experimental.guard", 1),
    ("llvm.experimental.stackmap", 2),
    ("llvm.experimental.patchpoint", 4),
    ("llvm.experimental.gc.statepoint", 5),
];

#[derive(Clone, PartialEq)]
struct Signature {
    result: Option<Type>,
    /// `None` stands for `metadata`.
    inputs: SmallVec<[Option<Type>; 8]>,
    variadic: bool,
}

/// The intrinsics that are called, in the order of their first calls.
#[derive(Default)]
pub struct Intrinsics {
    positions: HashMap<Box<[u8]>, usize>,
    /// A name with no suffix for its overloads may be called with several signatures. It then has none
    /// here and is not declared, which makes LLVM's reader declare each overload.
    all: Vec<(Box<[u8]>, Option<Signature>)>,
}

#[derive(Clone, Copy)]
enum Argument {
    Value(Value),
    /// The attribute in this slot of the op.
    Immediate(usize),
    Poison(Type),
}

impl Argument {
    fn ty(self, op: OpRef) -> Option<Type> {
        match self {
            Self::Value(value) => Some(op.ctx.ir.type_of(value)),
            Self::Immediate(slot) => op.ctx.attr_type(op.attr(slot)?).filter(|_| op.case(slot).is_none()),
            Self::Poison(ty) => Some(ty),
        }
    }
}

type Arguments = SmallVec<[Argument; 8]>;

impl Writer<'_, '_> {
    pub(super) fn call(&mut self, op: OpRef, role: Role) {
        let ctx = self.ctx;
        let result = op.all_result_types().next().filter(|&ty| !is_void(ctx, ty));
        let values = |field: usize| ctx.ir.used(op.operands(field)).map(Argument::Value);
        let mut arguments: Arguments = values(0).collect();

        let tail = if matches!(role, Role::Assembly) { "tail_call_kind" } else { "TailCallKind" };
        put!(self, (bits(op, tail) != 0).then(|| (op.case(tail), " ")));
        put!(self, if matches!(role, Role::Invoke) { "invoke" } else { "call" });
        self.fast_math(op, Some(result.unwrap_or(Type::NONE)));
        self.convention(bits(op, "CConv"));
        self.parameter_attributes(op.array("res_attrs").first().copied());

        let mut aligned = None;
        match (role, op.schema().and_then(|schema| schema.intrinsic.as_ref())) {
            (Role::Assembly, _) => {
                self.result(result);
                put!(
                    self,
                    "asm ",
                    word(op, "has_side_effects", "sideeffect "),
                    word(op, "is_align_stack", "alignstack ")
                );
                put!(self, (op.case("asm_dialect") == Some("intel")).then_some("inteldialect "));
                let mut constraints = op.string("constraints").unwrap_or_default().to_vec();
                let clobbers =
                    self.is_opaque_assembly(op) || op.any_attr(b"nvvmcore.clobbers_memory").is_some();
                if clobbers && memchr::memmem::find(&constraints, CLOBBER).is_none() {
                    constraints.extend(constraints.first().map(|_| b',').iter().chain(CLOBBER));
                }
                put!(self, op.string("asm_string").map(Quoted), ", ", Quoted(&constraints));
            }
            (Role::NamedIntrinsic, _) => {
                self.intrinsic(op, op.string("intrin").unwrap_or_default(), result, &arguments)
            }
            (_, Some(intrinsic)) => {
                for (field, declared) in op.layout().operands().iter().enumerate().skip(1) {
                    match result.filter(|_| declared.name == "pass_thru" && values(field).len() == 0) {
                        Some(ty) => arguments.push(Argument::Poison(ty)),
                        None if declared.group_sizes.is_none() => arguments.extend(values(field)),
                        None => {}
                    }
                }
                for (name, position) in &intrinsic.immediates {
                    let immediate = op.slot_named(name.as_bytes()).map(Argument::Immediate);
                    arguments.insert_many((*position).min(arguments.len()), immediate);
                }
                let results = result.as_ref().map_or(&[][..], |result| match LlvmType::of(ctx, *result) {
                    LlvmType::Struct(parts) => parts.members.unwrap_or_default(),
                    _ => std::slice::from_ref(result),
                });
                let results = intrinsic.overloaded_results.iter().filter_map(|&at| results.get(at).copied());
                let inputs =
                    intrinsic.overloaded_arguments.iter().filter_map(|&at| arguments.get(at)?.ty(op));
                let name = self.capture(|writer| {
                    put!(writer, intrinsic.name.as_str());
                    for ty in results.chain(inputs) {
                        put!(writer, ".");
                        writer.mangle(ty);
                    }
                });
                self.intrinsic(op, &name, result, &arguments);
                aligned =
                    intrinsic.aligned_argument.zip(op.int("alignment")).or_else(|| self.matrix_alignment(op));
            }
            _ => {
                let callee = op.attr("callee");
                let pointer = op.operand(0).filter(|_| callee.is_none());
                put!(self, pointer.map(|pointer| address_space(space_of(ctx, ctx.ir.type_of(pointer)))));
                self.result(op.type_attr("var_callee_type").or(result));
                match pointer {
                    Some(pointer) => put!(self, Bare(pointer)),
                    None => put!(self, Symbol::referred(ctx, callee)),
                }
                arguments.drain(..usize::from(pointer.is_some()));
            }
        }

        let attributes = op.array(if matches!(role, Role::Assembly) { "operand_attrs" } else { "arg_attrs" });
        put!(self, "(");
        self.list(arguments.into_iter().enumerate(), |writer, (position, argument)| {
            writer.type_or(argument.ty(op), "metadata");
            writer.parameter_attributes(attributes.get(position).copied());
            if let Some((_, bytes)) = aligned.filter(|&(at, bytes)| at == position && bytes != 0) {
                put!(writer, " align ", writer.checked_alignment(bytes));
            }
            put!(writer, " ");
            match argument {
                Argument::Value(value) => put!(writer, Bare(value)),
                Argument::Poison(_) => put!(writer, "poison"),
                Argument::Immediate(slot) => writer.immediate(op, slot),
            }
        });
        put!(self, ")");
        match role {
            Role::Call => self.behaviour(op, self.is_convergent(op, role)),
            _ => put!(self, self.is_convergent(op, role).then_some(" convergent")),
        }
        put!(self, op.attr("fpExceptionBehavior").map(|_| " strictfp"));
        self.bundles(op);
        let mut targets = op.data().successors().iter().map(Target);
        put!(
            self,
            targets.next().map(|normal| (" to ", normal)),
            targets.next().map(|unwind| (" unwind ", unwind))
        );
    }

    /// The position of a matrix's address, which is aligned as its elements are.
    fn matrix_alignment(&mut self, op: OpRef) -> Option<(usize, i64)> {
        op.attr("columns")?;
        let element = self.ctx.element_or_self(op.result_type(0).or(op.operand_type(0))?);
        let address = op.all_operand_types().position(|ty| self.ctx.type_params(ty, "llvm.ptr").is_some())?;
        Some((address, self.footprint(element)?.1?))
    }

    fn type_or(&mut self, ty: Option<Type>, otherwise: &str) {
        put!(self, ty, ty.is_none().then_some(otherwise));
    }

    fn result(&mut self, result: Option<Type>) {
        put!(self, " ");
        self.type_or(result, "void");
        put!(self, " ");
    }

    fn immediate(&mut self, op: OpRef, slot: usize) {
        let Some(value) = op.attr(slot) else { return };
        match (op.case(slot), self.ctx.attr_type(value)) {
            (Some(case), _) => {
                let is_rounding = op.layout().attributes[slot].name == "roundingmode";
                put!(self, if is_rounding { "!\"round." } else { "!\"fpexcept." }, case, "\"");
            }
            (_, Some(ty)) => self.attribute(value, ty),
            _ => put!(self, self.node_list(&[value])),
        }
    }

    fn bundles(&mut self, op: OpRef) {
        let (ctx, tags): (_, &[Attr]) = (self.ctx, op.array("op_bundle_tags"));
        if tags.is_empty() {
            return;
        }
        let bundles = tags.iter().zip(op.operand_groups("op_bundle_operands"));
        let bundles =
            bundles.map(|(&tag, group)| (text(ctx, tag).map(Quoted), ("(", List(ctx.ir.used(group)), ")")));
        put!(self, " [ ", List(bundles), " ]");
    }

    /// Writes the type and the name of an intrinsic that is called, and notes that it needs declaring.
    fn intrinsic(&mut self, op: OpRef, name: &[u8], result: Option<Type>, arguments: &[Argument]) {
        let fixed = VARIADIC.iter().find(|(stem, _)| name.starts_with(stem.as_bytes())).map(|entry| entry.1);
        let inputs =
            arguments.iter().take(fixed.unwrap_or(usize::MAX)).map(|argument| argument.ty(op)).collect();
        let signature = Signature { result, inputs, variadic: fixed.is_some() };
        self.result(result);
        if signature.variadic {
            self.inputs(&signature);
            put!(self, " ");
        }
        put!(self, Name("@", name));
        let Intrinsics { positions, all } = &mut self.intrinsics;
        match positions.get(name) {
            Some(&position) => drop(all[position].1.take_if(|known| *known != signature)),
            None => {
                positions.insert(name.into(), all.len());
                all.push((name.into(), Some(signature)));
            }
        }
    }

    fn inputs(&mut self, signature: &Signature) {
        put!(self, "(");
        self.list(&signature.inputs, |writer, &input| writer.type_or(input, "metadata"));
        self.close_parameters(signature.inputs.len(), signature.variadic);
    }

    /// Declares the intrinsics that were called and that are not among the module's own symbols.
    pub(super) fn declare_intrinsics(&mut self) {
        for (name, signature) in std::mem::take(&mut self.intrinsics.all) {
            let is_own = self.ctx.find_str(&name).is_some_and(|name| self.symbols.contains_key(&name));
            if let Some(signature) = signature.filter(|_| !is_own) {
                put!(self, "\ndeclare");
                self.result(signature.result);
                put!(self, Name("@", &name));
                self.inputs(&signature);
                put!(self, "\n");
            }
        }
    }
}
