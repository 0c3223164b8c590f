//! From MLIR's locations to LLVM's, which are a line, a column, a scope and the call that was inlined.

use hashbrown::{HashMap, HashSet};
use nvvmcore::Context;
use nvvmcore::intern::{Attr, Loc, LocData};
use nvvmcore::ir::OpRef;
use nvvmcore::limits::with_stack;

use super::Writer;
use super::debug_info::is_distinct;
use super::metadata::Node;
use super::pieces::Record;

const SUBPROGRAM: &str = "llvm.di_subprogram";

/// An index into [`Places::all`].
type PlaceId = u32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Place {
    line: u32,
    column: u32,
    scope: Attr,
    inlined_at: Option<PlaceId>,
}

#[derive(Default)]
pub struct Places {
    /// The subprogram of the function that is being written.
    subprogram: Option<Attr>,
    /// Each place, and its node once something has used it.
    all: Vec<(Place, Option<Node>)>,
    ids: HashMap<Place, PlaceId>,
    resolved: HashMap<(Loc, Option<Attr>, Option<PlaceId>), Option<PlaceId>>,
}

/// A scope and those around it, out to its subprogram.
fn scopes(ctx: &Context, scope: Attr) -> impl Iterator<Item = Attr> {
    std::iter::successors(Some(scope), |&scope| {
        Some(Record::of(ctx, scope)).filter(|scope| scope.name != SUBPROGRAM)?.get("scope")
    })
}

impl Places {
    fn intern(&mut self, place: Place) -> PlaceId {
        *self.ids.entry(place).or_insert_with(|| {
            self.all.push((place, None));
            self.all.len() as PlaceId - 1
        })
    }

    #[inline]
    fn resolve(
        &mut self,
        ctx: &Context,
        loc: Loc,
        scope: Option<Attr>,
        inlined_at: Option<PlaceId>,
    ) -> Option<PlaceId> {
        match ctx.loc_data(loc) {
            LocData::Unknown => None,
            LocData::File(span) => {
                // LLVM holds a column in 16 bits, and takes 0 for one that is not known.
                let column = if span.column > 0xFFFF { 0 } else { span.column };
                Some(self.intern(Place { line: span.line, column, scope: scope?, inlined_at }))
            }
            data => self.resolved.get(&(loc, scope, inlined_at)).copied().unwrap_or_else(|| {
                let place = with_stack(|| self.resolve_parts(ctx, data, scope, inlined_at));
                self.resolved.insert((loc, scope, inlined_at), place);
                place
            }),
        }
    }

    fn resolve_parts(
        &mut self,
        ctx: &Context,
        data: LocData,
        scope: Option<Attr>,
        inlined_at: Option<PlaceId>,
    ) -> Option<PlaceId> {
        match data {
            LocData::Name { child, .. } => self.resolve(ctx, child, scope, inlined_at),
            // A callee with no scope of its own is known only by where it was called.
            LocData::CallSite { callee, caller } => {
                let call = self.resolve(ctx, caller, scope, inlined_at).or(inlined_at)?;
                self.resolve(ctx, callee, None, Some(call)).or(Some(call))
            }
            LocData::Fused { parts, metadata } => {
                let is_scope = |&scope: &Attr| {
                    matches!(
                        Record::of(ctx, scope).name,
                        SUBPROGRAM | "llvm.di_lexical_block" | "llvm.di_lexical_block_file"
                    )
                };
                let scope = metadata.filter(is_scope).or(scope);
                let (first, rest) = ctx[parts].split_first()?;
                let first = self.resolve(ctx, *first, scope, inlined_at)?;
                rest.iter().try_fold(first, |merged, &part| {
                    let part = self.resolve(ctx, part, scope, inlined_at)?;
                    Some(self.merge(ctx, merged, part))
                })
            }
            LocData::Unknown | LocData::File(_) => None,
        }
    }

    /// What two places have in common, from the outermost call inwards.
    fn merge(&mut self, ctx: &Context, first: PlaceId, second: PlaceId) -> PlaceId {
        let calls = |id: PlaceId| -> Vec<Place> {
            let place = |id: PlaceId| self.all[id as usize].0;
            std::iter::successors(Some(place(id)), |inner| inner.inlined_at.map(place)).collect()
        };
        let (ours, theirs) = (calls(first), calls(second));
        let mut merged = None;
        for (a, b) in ours.iter().rev().zip(theirs.iter().rev()) {
            let around: HashSet<Attr> = scopes(ctx, a.scope).collect();
            let Some(scope) = scopes(ctx, b.scope).find(|scope| around.contains(scope)) else { break };
            let line = if a.line == b.line { a.line } else { 0 };
            let column = if (a.line, a.column) == (b.line, b.column) { a.column } else { 0 };
            merged = Some(self.intern(Place { line, column, scope, inlined_at: merged }));
        }
        merged.unwrap_or_else(|| self.intern(Place { line: 0, column: 0, ..ours[ours.len() - 1] }))
    }
}

impl Writer<'_, '_> {
    /// Finds the subprogram in a function's location. It is the scope of the ops that name no other.
    ///
    /// A declaration often has the location of a call. With the caller's subprogram on it, LLVM would drop
    /// all debug info.
    pub(super) fn enter_subprogram(&mut self, function: OpRef) -> Option<Node> {
        let (ctx, has_body) = (self.ctx, function.entry("body").is_some());
        let is_own =
            |scope: Record| scope.name == SUBPROGRAM && (has_body || !is_distinct("DISubprogram", scope));
        self.places.subprogram = ctx.loc_parts(function.data().loc).find_map(|part| match part {
            LocData::Fused { metadata, .. } => metadata.filter(|&scope| is_own(Record::of(ctx, scope))),
            _ => None,
        });
        Some(self.debug_node(self.places.subprogram?))
    }

    /// The node for the location of an op in the current function.
    #[inline]
    pub(super) fn location(&mut self, loc: Loc) -> Option<Node> {
        let place = self.places.resolve(self.ctx, loc, self.places.subprogram, None)?;
        Some(self.place_node(place))
    }

    /// The node for a location that must carry its own scope.
    pub(super) fn scoped_location(&mut self, loc: Loc) -> Option<Node> {
        let place = self.places.resolve(self.ctx, loc, None, None)?;
        Some(self.place_node(place))
    }

    fn place_node(&mut self, id: PlaceId) -> Node {
        let (place, known) = self.places.all[id as usize];
        known.unwrap_or_else(|| {
            let call = place.inlined_at.map(|call| (", inlinedAt: ", with_stack(|| self.place_node(call))));
            let (scope, node) = (self.debug_node(place.scope), self.metadata.reserve());
            self.places.all[id as usize].1 = Some(node);
            let position = (("!DILocation(line: ", place.line), ", column: ", place.column);
            self.define(node, (position, (", scope: ", scope, call), ")"))
        })
    }
}
