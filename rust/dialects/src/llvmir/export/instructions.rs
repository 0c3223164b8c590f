//! The ops in a function, each as one instruction.

use nvvmcore::intern::Type;
use nvvmcore::ir::{OpRef, Value};

use super::Writer;
use super::bodies::{Bare, Target};
use super::constants::{Known, packed_of};
use super::pieces::{List, Piece, Quoted, put};
use super::types::{address_space, holds_floats, lanes, space_of};

/// How an op is written. It is looked up once for each kind of op.
#[derive(Clone, Copy)]
pub enum Role {
    Known(Known),
    /// The op's name, its flags, one type and the operands.
    Arithmetic,
    Cast,
    /// The op's name, its flags and the operands, each with its type.
    Plain,
    Member,
    Shuffle,
    Address,
    Alloca,
    Access,
    VaArg,
    Landingpad,
    Return,
    Branch,
    Switch,
    IndirectBranch,
    BlockTag,
    Call,
    Invoke,
    Assembly,
    NamedIntrinsic,
    Intrinsic,
    DebugRecord,
    /// Any op that is not an instruction.
    Foreign,
}

impl Role {
    fn of(op: OpRef) -> Self {
        let name = op.schema().and_then(|schema| schema.name.strip_prefix("llvm."));
        match name.unwrap_or_default() {
            "mlir.constant" => Self::Known(Known::Attribute),
            "mlir.undef" => Self::Known(Known::Word("undef")),
            "mlir.poison" => Self::Known(Known::Word("poison")),
            "mlir.none" => Self::Known(Known::Word("none")),
            "mlir.zero" => Self::Known(Known::Zero),
            "mlir.addressof" => Self::Known(Known::Address),
            "dso_local_equivalent" => Self::Known(Known::LocalEquivalent),
            "blockaddress" => Self::Known(Known::BlockAddress),
            "add" | "sub" | "mul" | "sdiv" | "udiv" | "srem" | "urem" | "shl" | "lshr" | "ashr" | "and"
            | "or" | "xor" | "fadd" | "fsub" | "fmul" | "fdiv" | "frem" | "icmp" | "fcmp" => Self::Arithmetic,
            "sext" | "zext" | "trunc" | "sitofp" | "uitofp" | "fptosi" | "fptoui" | "fpext" | "fptrunc"
            | "ptrtoint" | "inttoptr" | "addrspacecast" | "bitcast" => Self::Cast,
            "fneg" | "select" | "freeze" | "extractelement" | "insertelement" | "resume" | "unreachable" => {
                Self::Plain
            }
            "extractvalue" | "insertvalue" => Self::Member,
            "shufflevector" => Self::Shuffle,
            "getelementptr" => Self::Address,
            "alloca" => Self::Alloca,
            "load" | "store" | "atomicrmw" | "cmpxchg" | "fence" => Self::Access,
            "va_arg" => Self::VaArg,
            "landingpad" => Self::Landingpad,
            "return" => Self::Return,
            "br" | "cond_br" => Self::Branch,
            "switch" => Self::Switch,
            "indirectbr" => Self::IndirectBranch,
            "blocktag" => Self::BlockTag,
            "call" => Self::Call,
            "invoke" => Self::Invoke,
            "inline_asm" => Self::Assembly,
            "call_intrinsic" => Self::NamedIntrinsic,
            "intr.dbg.value" | "intr.dbg.declare" | "intr.dbg.label" => Self::DebugRecord,
            _ if op.schema().is_some_and(|schema| schema.intrinsic.is_some()) => Self::Intrinsic,
            _ => Self::Foreign,
        }
    }
}

/// The word for a unit attribute, if the op has it.
pub fn word(op: OpRef, attribute: &str, word: &'static str) -> Option<&'static str> {
    op.attr(attribute).map(|_| word)
}

/// The value of an enum or a set of flags; 0 if the op has none.
pub fn bits(op: OpRef, attribute: &str) -> u64 {
    op.attr(attribute).and_then(|attr| op.ctx.as_enum(attr)).unwrap_or(0)
}

/// What a `getelementptr` promises. `inbounds` implies `nusw`.
#[derive(Clone, Copy, Default)]
pub struct NoWrap {
    pub inbounds: bool,
    pub nusw: bool,
    pub nuw: bool,
}

impl NoWrap {
    pub fn of(op: OpRef) -> Self {
        op.flags("noWrapFlags").fold(Self::default(), |so_far, flag| match flag {
            "nuw" => Self { nuw: true, ..so_far },
            signed => Self { inbounds: so_far.inbounds || signed == "inbounds", nusw: true, ..so_far },
        })
    }
}

/// It is written with the word before it.
impl Piece for NoWrap {
    fn put(self, writer: &mut Writer) {
        let signed = if self.inbounds { Some(" inbounds") } else { self.nusw.then_some(" nusw") };
        put!(writer, "getelementptr", signed, self.nuw.then_some(" nuw"), " ");
    }
}

impl Writer<'_, '_> {
    #[inline]
    pub(super) fn role(&mut self, op: OpRef) -> Role {
        let kind = op.data().kind.index();
        if self.roles.len() <= kind {
            self.roles.resize(kind + 1, None);
        }
        *self.roles[kind].get_or_insert_with(|| Role::of(op))
    }

    pub(super) fn instruction(&mut self, op: OpRef) {
        let role = self.role(op);
        match role {
            Role::Known(_) | Role::BlockTag => return,
            Role::Cast | Role::Address if self.is_inlined(op) => return,
            Role::Foreign => return self.refuse_foreign(op),
            Role::DebugRecord => return self.debug_record(op),
            _ => self.start_line(op),
        }
        let (ctx, name) = (self.ctx, op.name().strip_prefix(b"llvm.").unwrap_or(op.name()));
        let (mut operands, mut targets) =
            (ctx.ir.used(op.data().operands()), op.data().successors().iter().map(Target));
        let result = op.all_result_types().next().unwrap_or(Type::NONE);
        match role {
            Role::Cast if op.operand_type(0) == Some(result) => {
                put!(self, "bitcast ", operands.next(), " to ", result)
            }
            Role::Arithmetic | Role::Cast | Role::Plain => {
                put!(self, name);
                self.flags(op, result);
                match role {
                    Role::Arithmetic => put!(self, " ", operands.next(), ", ", operands.next().map(Bare)),
                    Role::Cast => put!(self, " ", operands.next(), " to ", result),
                    _ => put!(self, (operands.len() > 0).then_some(" "), List(operands)),
                }
            }
            Role::Member if op.ints("position").next().is_none() => {
                // LLVM wants at least one index. With none, the member is the whole.
                let whole = operands.next_back();
                put!(self, "select i1 true, ", whole, ", ", whole);
            }
            Role::Member => put!(self, name, " ", List(operands), ", ", List(op.ints("position"))),
            Role::Shuffle => {
                put!(self, name, " ", List(operands));
                self.mask(op, result);
            }
            Role::Address => self.address(op, ["", ""], |writer, value| put!(writer, value)),
            Role::Alloca => {
                put!(
                    self,
                    "alloca ",
                    word(op, "inalloca", "inalloca "),
                    op.type_attr("elem_type"),
                    ", ",
                    operands.next()
                );
                self.alignment(op, ",");
                let space = space_of(ctx, result);
                put!(self, (space != 0).then_some((",", address_space(space))));
            }
            Role::Access => self.access(op, name, result),
            Role::VaArg => put!(self, "va_arg ", operands.next(), ", ", result),
            Role::Landingpad => {
                put!(self, "landingpad ", result, word(op, "cleanup", " cleanup"));
                for clause in operands {
                    let is_filter = ctx.type_params(ctx.ir.type_of(clause), "llvm.array").is_some();
                    put!(self, if is_filter { " filter " } else { " catch " }, clause);
                }
            }
            Role::Return if operands.len() == 0 => put!(self, "ret void"),
            Role::Return => put!(self, "ret ", operands.next()),
            Role::Branch => {
                put!(self, "br ", op.operand("condition").map(|condition| (condition, ", ")), List(targets))
            }
            Role::Switch => {
                put!(self, "switch ", op.operand(0), ", ", targets.next(), " [\n");
                let cases = op.attr("case_values").and_then(|cases| packed_of(ctx, cases));
                if let Some((cases, ty)) = cases.zip(op.operand_type(0)) {
                    let mut seen = hashbrown::HashSet::new();
                    for (position, target) in targets.enumerate() {
                        let case = cases.int(position % cases.len());
                        put!(self, "    ", ty, " ");
                        self.integer(&case, true, ty);
                        put!(self, ", ", target, "\n");
                        if !seen.insert(case.clone()) {
                            self.fail(format!("it has two cases for {}", case.to_bigint(true)));
                        }
                    }
                }
                put!(self, "  ]");
            }
            Role::IndirectBranch => put!(self, "indirectbr ", operands.next(), ", [", List(targets), "]"),
            _ => self.call(op, role),
        }
        self.attachments(op);
        self.end_line(op.data().loc);
    }

    fn flags(&mut self, op: OpRef, result: Type) {
        if op.slots().is_empty() {
            return;
        }
        op.flags("overflowFlags").for_each(|flag| put!(self, " ", flag));
        put!(
            self,
            word(op, "isExact", " exact"),
            word(op, "isDisjoint", " disjoint"),
            word(op, "nonNeg", " nneg")
        );
        let predicate = op.case("predicate");
        self.fast_math(op, predicate.is_none().then_some(result));
        put!(self, predicate.map(|predicate| (" ", predicate.trim_start_matches('_'))));
    }

    /// LLVM has these flags only on comparisons, which give no `result` here, and on what gives floats.
    pub(super) fn fast_math(&mut self, op: OpRef, result: Option<Type>) {
        let mut flags = op.flags("fastmathFlags").peekable();
        if flags.peek().is_some() && result.is_none_or(|result| holds_floats(self.ctx, result)) {
            flags.for_each(|flag| put!(self, " ", flag));
        }
    }

    /// Writes `mark` and the op's alignment, if it has one.
    pub(super) fn alignment(&mut self, op: OpRef, mark: &str) {
        if let Some(bytes) = op.int("alignment").filter(|&bytes| bytes != 0) {
            put!(self, mark, " align ", self.checked_alignment(bytes));
        }
    }

    pub(super) fn checked_alignment(&mut self, bytes: i64) -> i64 {
        if bytes.count_ones() != 1 || bytes as u64 > 1 << 32 {
            self.fail(format!("an alignment is a power of two of at most 2^32, not {bytes}"));
        }
        bytes
    }

    fn access(&mut self, op: OpRef, name: &[u8], result: Type) {
        let operands = List(self.ctx.ir.used(op.data().operands()));
        let ordering = op.case("ordering").filter(|&ordering| ordering != "not_atomic");
        put!(self, name, ordering.filter(|_| matches!(name, b"load" | b"store")).map(|_| " atomic"));
        put!(self, word(op, "weak", " weak"), word(op, "volatile_", " volatile"));
        match name {
            b"load" => put!(self, " ", result, ", ", operands),
            b"atomicrmw" => {
                put!(self, " ", op.case("bin_op").map(|case| case.trim_start_matches('_')), " ", operands)
            }
            b"fence" => {}
            _ => put!(self, " ", operands),
        }
        put!(self, op.string("syncscope").map(|scope| (" syncscope(", Quoted(scope), ")")));
        for ordering in
            [ordering, op.case("success_ordering"), op.case("failure_ordering")].into_iter().flatten()
        {
            put!(self, " ", ordering);
        }
        self.alignment(op, ",");
    }

    /// Writes `getelementptr`, as an instruction or as an expression.
    pub(super) fn address(
        &mut self,
        op: OpRef,
        brackets: [&str; 2],
        mut write: impl FnMut(&mut Self, Value),
    ) {
        let ctx = self.ctx;
        put!(self, NoWrap::of(op), brackets[0], op.type_attr("elem_type"), ", ");
        let mut operands = ctx.ir.used(op.data().operands());
        operands.next().into_iter().for_each(|base| write(self, base));
        for index in op.ints("rawConstantIndices") {
            put!(self, ", ");
            match (index == i32::MIN.into()).then(|| operands.next()).flatten() {
                Some(value) => write(self, value),
                None => put!(self, "i32 ", index),
            }
        }
        put!(self, brackets[1]);
    }

    /// Writes the last operand of a `shufflevector`.
    pub(super) fn mask(&mut self, op: OpRef, result: Type) {
        let Some((count, scalable, _)) = lanes(self.ctx, result) else { return };
        put!(self, ", <", scalable.then_some("vscale x "), count, " x i32> ");
        if scalable {
            return put!(
                self,
                if op.ints("mask").all(|lane| lane == 0) { "zeroinitializer" } else { "poison" }
            );
        }
        put!(self, "<");
        self.list(op.ints("mask"), |writer, lane| match lane {
            ..0 => put!(writer, "i32 poison"),
            _ => put!(writer, "i32 ", lane),
        });
        put!(self, ">");
    }

    #[cold]
    pub(super) fn refuse_foreign(&mut self, op: OpRef) {
        let name = String::from_utf8_lossy(op.name());
        let dialect = name.split('.').next().unwrap_or_default();
        let pass = match dialect {
            _ if name == "builtin.unrealized_conversion_cast" => "reconcile-unrealized-casts".into(),
            _ if matches!(&*name, "builtin.module" | "gpu.module") => {
                return self.fail("LLVM has no nested modules; export this one by itself");
            }
            "arith" | "cf" | "func" | "index" | "math" | "ub" | "vector" => {
                format!("convert-{dialect}-to-llvm")
            }
            "scf" => "convert-scf-to-cf".into(),
            "memref" => "finalize-memref-to-llvm".into(),
            "gpu" | "nvgpu" => format!("convert-{dialect}-to-nvvm"),
            "llvm" | "nvvm" if op.schema().is_none() => {
                return self.fail("this op has no definition, so its form in LLVM IR is not known");
            }
            "llvm" | "nvvm" => return self.fail("LLVM IR has no form for this op in this place"),
            _ => {
                return self
                    .fail("only llvm and nvvm ops become LLVM IR; first run the pass that lowers this one");
            }
        };
        self.fail(format!("only llvm and nvvm ops become LLVM IR; first run --{pass}"));
    }
}
