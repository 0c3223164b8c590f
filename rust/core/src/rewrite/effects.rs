//! What an op may do, and so whether it may be dropped, merged or moved.

use crate::ir::{OpRef, Step, Walk};
use crate::schema::{Effects, Traits};

impl OpRef<'_> {
    /// What the op itself does to memory, apart from its regions. `None` means that it may do anything.
    #[inline]
    pub fn own_effects(self) -> Option<Effects> {
        // Other threads wait on a convergent op, whatever it does to memory.
        let schema = self.schema().filter(|_| !self.has(Traits::CONVERGENT))?;
        schema.effects_rule.map_or(schema.effects, |rule| rule(self))
    }

    /// Whether `holds` is true of the op and, as far as `descends` leads, of the ops in it.
    fn all_within(self, descends: impl Fn(Self) -> bool, mut holds: impl FnMut(Self) -> bool) -> bool {
        let mut walk = Walk::new(self.id);
        while let Some(step) = walk.next(&self.ctx.ir) {
            let Step::Enter(op) = step else { continue };
            if !holds(self.ctx.op(op)) {
                return false;
            } else if !descends(self.ctx.op(op)) {
                walk.skip_regions(op);
            }
        }
        true
    }

    /// The same as [`Self::own_effects`], with those of the ops that it runs.
    #[inline]
    pub fn effects(self) -> Option<Effects> {
        if self.data().regions.is_empty() {
            return self.own_effects();
        }
        let mut all = Effects::empty();
        self.all_within(
            |op| op.has(Traits::RECURSIVE_MEMORY_EFFECTS),
            |op| op.own_effects().inspect(|&own| all |= own).is_some(),
        )
        .then_some(all)
    }

    /// Whether running it where it would not have run can neither trap nor fail to end.
    pub fn is_speculatable(self) -> bool {
        self.all_within(
            |op| !op.has(Traits::ALWAYS_SPECULATABLE),
            |op| match op.schema().and_then(|schema| schema.speculation_rule) {
                _ if op.has(Traits::CONVERGENT) => false,
                Some(rule) => rule(op),
                None => op.has(Traits::ALWAYS_SPECULATABLE) || op.has(Traits::RECURSIVELY_SPECULATABLE),
            },
        )
    }

    /// Whether nothing would miss it if its results were not used.
    #[inline]
    pub fn is_removable(self) -> bool {
        let is_unseen = |op: Self| {
            let allowed =
                if op.data().results.is_empty() { Effects::READ } else { Effects::READ | Effects::ALLOCATE };
            op.own_effects().is_some_and(|effects| allowed.contains(effects))
        };
        !self.might_have(Traits::TERMINATOR)
            && !self.has(Traits::SYMBOL)
            && if self.data().regions.is_empty() {
                is_unseen(self)
            } else {
                self.all_within(|op| op.has(Traits::RECURSIVE_MEMORY_EFFECTS), is_unseen)
            }
    }

    #[inline]
    pub fn is_dead(self) -> bool {
        self.data().results.iter().all(|result| !self.ctx.ir.has_uses(result)) && self.is_removable()
    }
}
