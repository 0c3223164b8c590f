//! Numbered metadata, and the kinds that are attached to instructions: aliasing, loops and weights.

use hashbrown::HashMap;
use nvvmcore::intern::{Attr, AttrData};
use nvvmcore::ir::OpRef;

use super::Writer;
use super::pieces::{List, Piece, Quoted, Record, put};
use crate::llvmir::spellings::{Hint, LOOP_HINTS};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Node(u32);

impl Piece for Node {
    #[inline]
    fn put(self, writer: &mut Writer) {
        put!(writer, "!", self.0);
    }
}

/// A string as metadata.
pub fn string(text: &[u8]) -> impl Piece {
    ("!", Quoted(text))
}

#[derive(Default)]
pub struct Nodes {
    count: u32,
    definitions: Vec<u8>,
    tuples: HashMap<Vec<u8>, Node>,
    pub of_attr: HashMap<Attr, Node>,
}

impl Nodes {
    /// A number for a node, so that what it is made of can refer to it.
    pub fn reserve(&mut self) -> Node {
        self.count += 1;
        Node(self.count - 1)
    }

    pub fn finish(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.definitions)
    }
}

impl Writer<'_, '_> {
    /// Defines a node from a piece that makes no other node.
    pub(super) fn define(&mut self, node: Node, content: impl Piece) -> Node {
        std::mem::swap(&mut self.out, &mut self.metadata.definitions);
        put!(self, node, " = ", content, "\n");
        std::mem::swap(&mut self.out, &mut self.metadata.definitions);
        node
    }

    pub(super) fn tuple(&mut self, items: impl Piece) -> Node {
        let items = self.capture(|writer| items.put(writer));
        self.metadata.tuples.get(&items).copied().unwrap_or_else(|| {
            let node = self.metadata.reserve();
            self.define(node, ("!{", &items[..], "}"));
            self.metadata.tuples.insert(items, node);
            node
        })
    }

    pub(super) fn node_list(&mut self, items: &[Attr]) -> Node {
        let nodes: Vec<_> = items.iter().map(|&item| self.node(item)).collect();
        self.tuple(List(nodes))
    }

    /// The one node of a list, or else a tuple of them.
    fn one_or_list(&mut self, items: &[Attr]) -> Node {
        if let [only] = *items { self.node(only) } else { self.node_list(items) }
    }

    pub(super) fn attachments(&mut self, op: OpRef) {
        let ctx = self.ctx;
        for (field, value) in op.layout().attributes.iter().zip(op.slots()) {
            let Some(value) = *value else { continue };
            let items = ctx.as_array(value).unwrap_or_default();
            let (kind, node) = match field.name.as_str() {
                "nontemporal" => ("nontemporal", self.tuple("i32 1")),
                "invariant" => ("invariant.load", self.tuple("")),
                "invariantGroup" => ("invariant.group", self.tuple("")),
                "loop_annotation" => ("llvm.loop", self.node(value)),
                "access_groups" if !items.is_empty() => ("llvm.access.group", self.one_or_list(items)),
                "alias_scopes" if !items.is_empty() => ("alias.scope", self.node_list(items)),
                "noalias_scopes" if !items.is_empty() => ("noalias", self.node_list(items)),
                // LLVM has room for one tag. With none, the access may alias anything, which is safe.
                "tbaa" if items.len() == 1 => ("tbaa", self.node(items[0])),
                "branch_weights" if op.ints("branch_weights").next().is_some() => {
                    let weights = op.ints("branch_weights").map(|weight| ("i32 ", weight));
                    ("prof", self.tuple(("!\"branch_weights\", ", List(weights))))
                }
                "dereferenceable" => {
                    let promise = Record::of(ctx, value);
                    let kind = if promise.is_set("mayBeNull") {
                        "dereferenceable_or_null"
                    } else {
                        "dereferenceable"
                    };
                    (kind, self.tuple(("i64 ", promise.int("bytes"))))
                }
                _ => continue,
            };
            put!(self, ", !", kind, " ", node);
        }
        if let Some(tags) = ctx.lookup(op.data().attrs, "llvm.mmra") {
            let tags = ctx.as_array(tags).unwrap_or(std::slice::from_ref(&tags));
            if tags.iter().any(|&tag| Record::of(ctx, tag).name != "llvm.mmra_tag") {
                self.fail("`llvm.mmra` must be an #llvm.mmra_tag or an array of them");
            } else if !tags.is_empty() {
                put!(self, ", !mmra ", self.one_or_list(tags));
            }
        }
    }

    /// The node of an attribute about aliasing or loops.
    fn node(&mut self, attr: Attr) -> Node {
        if let Some(&node) = self.metadata.of_attr.get(&attr) {
            return node;
        }
        let (record, node) = (Record::of(self.ctx, attr), self.metadata.reserve());
        self.metadata.of_attr.insert(attr, node);
        let id = record.string("id");
        let is_distinct = match record.name {
            "llvm.tbaa_tag" | "llvm.mmra_tag" => false,
            _ => id.is_none(),
        };
        let items = self.capture(|writer| {
            let inner =
                |writer: &mut Self, record: Record, name| record.get(name).map(|inner| writer.node(inner));
            match record.name {
                "llvm.access_group" => {}
                "llvm.mmra_tag" => put!(
                    writer,
                    record.string("prefix").map(string),
                    ", ",
                    record.string("suffix").map(string)
                ),
                "llvm.tbaa_tag" => {
                    put!(
                        writer,
                        inner(writer, record, "base_type"),
                        ", ",
                        inner(writer, record, "access_type")
                    );
                    put!(
                        writer,
                        ", i64 ",
                        record.int("offset"),
                        record.is_set("constant").then_some(", i64 1")
                    );
                }
                "llvm.loop_annotation" => {
                    put!(writer, node);
                    writer.loop_hints(record);
                }
                // Scopes, their domains and TBAA's types are known by a name, or else by themselves.
                _ => {
                    put!(writer, id.map(string), is_distinct.then_some(node));
                    put!(writer, inner(writer, record, "domain").map(|domain| (", ", domain)));
                    put!(writer, record.string("description").map(|text| (", ", string(text))));
                    for member in record.array("members").iter().map(|&member| Record::of(writer.ctx, member))
                    {
                        put!(writer, ", ", inner(writer, member, "typeDesc"), ", i64 ", member.int("offset"));
                    }
                }
            }
        });
        self.define(node, ((is_distinct.then_some("distinct "), "!{"), &items[..], "}"))
    }

    fn loop_hints(&mut self, annotation: Record) {
        let ctx = self.ctx;
        for bound in ["startLoc", "endLoc"].map(|bound| annotation.get(bound)).into_iter().flatten() {
            if let AttrData::Location(loc) = ctx[bound] {
                put!(self, self.scoped_location(loc).map(|node| (", ", node)));
            }
        }
        for &(group, parameter, name, hint) in LOOP_HINTS {
            let record = if group.is_empty() { annotation } else { annotation.record(group) };
            let Some(value) = record.get(parameter) else { continue };
            let (name, is_set) = (string(name.as_bytes()), value == Attr::TRUE);
            let node = match hint {
                Hint::When(wanted) if is_set != wanted => continue,
                Hint::When(_) => self.tuple(name),
                Hint::Boolean { negated } => {
                    self.tuple((name, if is_set != negated { ", i1 true" } else { ", i1 false" }))
                }
                Hint::Number => {
                    self.tuple((name, ", i32 ", ctx.as_i64(value).map(|number| i64::from(number as i32))))
                }
                Hint::Followup => {
                    let followup = self.node(value);
                    self.tuple((name, ", ", followup))
                }
            };
            put!(self, ", ", node);
        }
        let groups: Vec<_> =
            annotation.array("parallelAccesses").iter().map(|&group| self.node(group)).collect();
        if !groups.is_empty() {
            put!(self, ", ", self.tuple(("!\"llvm.loop.parallel_accesses\", ", List(groups))));
        }
    }
}
