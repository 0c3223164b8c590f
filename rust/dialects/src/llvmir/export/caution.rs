//! What LLVM must not do to a call: copy it into branches if threads make it together, or move accesses past
//! it if it orders them.

use hashbrown::{HashMap, HashSet};
use nvvmcore::intern::Str;
use nvvmcore::ir::OpRef;

use super::Writer;
use super::instructions::Role;
use super::pieces::Symbol;

/// LLVM takes these to touch only what their arguments point to, or nothing that the program sees. But they
/// release or acquire all memory, or reach it by descriptors.
const UNDERSTATED: [&str; 11] = [
    "exit",
    "fence.proxy.tensormap",
    "mbarrier.arrive",
    "mbarrier.complete",
    "mbarrier.test",
    "mbarrier.try",
    "tcgen05.commit",
    "tcgen05.cp",
    "tcgen05.mma",
    "tcgen05.shift",
    "tcgen05.wait",
];
const FENCE: &str = "  call void asm sideeffect \"\", \"~{memory}\"()\n";

/// What a call goes to. `None` stands for a pointer, and so for each function whose address is taken.
type Callee = Option<Str>;

pub struct Caution {
    /// There any function may hide a barrier. LLVM clears the mark where it can see that one does not.
    for_gpu: bool,
    /// The callees that can reach a convergent op.
    reaching: HashSet<Callee>,
}

impl Caution {
    pub fn new(for_gpu: bool) -> Self {
        Self { for_gpu, reaching: HashSet::new() }
    }
}

fn is_marked(op: OpRef) -> bool {
    op.any_attr(b"convergent").is_some()
}

impl Writer<'_, '_> {
    pub(super) fn find_convergence(&mut self, root: OpRef) {
        let (ctx, mut callers, mut pending) = (self.ctx, HashMap::<Callee, Vec<Callee>>::new(), Vec::new());
        for symbol in root.children() {
            let Some(name) = symbol.symbol_name().map(Some) else { continue };
            let mut words = symbol.array("passthrough").iter().filter_map(|&word| ctx.as_str(word));
            let mut is_convergent = is_marked(symbol) || words.any(|word| &ctx[word] == b"convergent");
            for op in ctx.ir.preorder(symbol.id).map(|op| ctx.op(op)) {
                match self.role(op) {
                    Role::Call | Role::Invoke => {
                        callers.entry(Symbol::referred(ctx, op.attr("callee")).0).or_default().push(name);
                        is_convergent |= is_marked(op);
                    }
                    Role::Assembly | Role::NamedIntrinsic => is_convergent |= is_marked(op),
                    Role::Known(_) if op.is("llvm.mlir.addressof") => {
                        // An alias is called by its own name.
                        let user = if symbol.is("llvm.mlir.alias") { name } else { None };
                        callers
                            .entry(Symbol::referred(ctx, op.attr("global_name")).0)
                            .or_default()
                            .push(user);
                    }
                    _ => {}
                }
            }
            pending.extend(is_convergent.then_some(name));
        }
        while let Some(callee) = pending.pop() {
            if self.caution.reaching.insert(callee) {
                pending.extend(callers.remove(&callee).unwrap_or_default());
            }
        }
    }

    /// Whether a function is convergent, though it may not say so.
    pub(super) fn reaches_convergence(&self, function: Callee) -> bool {
        let is_intrinsic = function.is_some_and(|name| self.ctx[name].starts_with(b"llvm."));
        (self.caution.for_gpu && !is_intrinsic) || self.caution.reaching.contains(&function)
    }

    /// The same for a call of any kind.
    pub(super) fn is_convergent(&self, call: OpRef, role: Role) -> bool {
        match role {
            Role::Call | Role::Invoke => {
                is_marked(call) || self.reaches_convergence(Symbol::referred(self.ctx, call.attr("callee")).0)
            }
            Role::Assembly => is_marked(call) || self.is_opaque_assembly(call),
            Role::NamedIntrinsic => is_marked(call),
            _ => false,
        }
    }

    /// What stands before and after an op, to keep accesses on their side of it.
    #[inline]
    pub(super) fn fence_for(&mut self, op: OpRef) -> Option<&'static str> {
        (self.caution.for_gpu && matches!(self.role(op), Role::NamedIntrinsic)).then_some(())?;
        let name = op.string("intrin")?.strip_prefix(b"llvm.nvvm.")?;
        UNDERSTATED.iter().any(|start| name.starts_with(start.as_bytes())).then_some(FENCE)
    }

    /// Assembly for a GPU that has effects may wait for other threads, and may touch any memory.
    pub(super) fn is_opaque_assembly(&self, assembly: OpRef) -> bool {
        self.caution.for_gpu && assembly.own_effects().is_none()
    }
}
