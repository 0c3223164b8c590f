//! Debug info nodes, and the records that tie variables and labels to code.

use hashbrown::{HashMap, HashSet};
use nvvmcore::intern::{Attr, AttrData};
use nvvmcore::ir::OpRef;
use nvvmcore::schema::AttrField;

use super::Writer;
use super::metadata::{Node, string};
use super::pieces::{List, Quoted, Record, put};
use crate::llvmir::spellings::{DEBUG_NODES, EMISSION_KINDS};

#[derive(Default)]
pub struct Identities {
    /// A recursive node is given as several attributes, unrolled from different starts. They are one node.
    by_id: HashMap<(Attr, Option<Attr>), Node>,
    /// What `isRecSelf` with each `recId` stands for.
    selves: HashMap<Attr, Node>,
    /// The `recId`s of the nodes that are being written.
    open: HashSet<Attr>,
    /// The global variables of each compile unit, under its `id`.
    globals: HashMap<Attr, Vec<Attr>>,
    pub units: Vec<Node>,
}

impl Writer<'_, '_> {
    pub(super) fn find_unit_globals(&mut self, root: OpRef) {
        let ctx = self.ctx;
        let mut seen = HashSet::new();
        for &expression in
            root.children().flat_map(|op| op.array("dbg_exprs")).filter(|&&one| seen.insert(one))
        {
            let mut scope = Record::of(ctx, expression).record("var");
            while !matches!(scope.name, "" | "llvm.di_compile_unit") {
                scope = Record::of(ctx, scope.get("compileUnit").or(scope.get("scope")));
            }
            if let Some(unit) = scope.get("id") {
                self.debug.globals.entry(unit).or_default().push(expression);
            }
        }
    }

    /// A record says nothing without a place in the source, and LLVM has none such.
    pub(super) fn debug_record(&mut self, op: OpRef) {
        let Some(location) = self.location(op.data().loc) else { return };
        put!(
            self,
            "    #dbg_",
            &op.name()["llvm.intr.dbg.".len()..],
            "(",
            op.operand(0).map(|value| (value, ", "))
        );
        self.debug_operand(op.attr("varInfo").or(op.attr("label")));
        if op.attr("label").is_none() {
            put!(self, ", ");
            self.debug_expression(op.attr("locationExpr"));
        }
        put!(self, ", ", location, ")\n");
    }

    fn debug_expression(&mut self, expression: Option<Attr>) {
        let ctx = self.ctx;
        let mut operations: Vec<(Option<&str>, Vec<u64>)> = Vec::new();
        for operation in
            Record::of(ctx, expression).array("operations").iter().map(|&one| Record::of(ctx, one))
        {
            let arguments = operation.array("arguments").iter().filter_map(|&argument| ctx.as_i64(argument));
            let (opcode, arguments) =
                (operation.case("opcode"), Vec::from_iter(arguments.map(|bits| bits as u64)));
            match (operations.last_mut(), &arguments[..]) {
                // LLVM allows one fragment. A fragment of a fragment lies at the sum of their offsets.
                (Some((last, inner)), &[offset, _])
                    if [*last, opcode] == [Some("DW_OP_LLVM_fragment"); 2] =>
                {
                    inner.iter_mut().take(1).for_each(|start| *start = start.wrapping_add(offset));
                }
                _ => operations.push((opcode, arguments)),
            }
        }
        put!(self, "!DIExpression(");
        self.list(operations, |writer, (opcode, arguments)| {
            put!(writer, opcode, (!arguments.is_empty()).then_some((", ", List(arguments))));
        });
        put!(self, ")");
    }

    fn debug_operand(&mut self, value: Option<Attr>) {
        let record = Record::of(self.ctx, value);
        match (record.name, value) {
            ("llvm.di_null_type", _) | (_, None) => put!(self, "null"),
            ("llvm.di_expression", _) => self.debug_expression(value),
            ("llvm.di_annotation", _) => {
                put!(self, self.tuple(List(["name", "value"].map(|part| record.string(part).map(string)))));
            }
            (_, Some(value)) => put!(self, self.debug_node(value)),
        }
    }

    fn debug_list(&mut self, items: &[Attr]) -> Node {
        let items =
            self.capture(|writer| writer.list(items, |writer, &item| writer.debug_operand(Some(item))));
        self.tuple(&items[..])
    }

    pub(super) fn debug_node(&mut self, attr: Attr) -> Node {
        if let Some(&node) = self.metadata.of_attr.get(&attr) {
            return node;
        }
        let (ctx, record) = (self.ctx, Record::of(self.ctx, attr));
        let recursion = record.get("recId");
        if record.is_set("isRecSelf") || recursion.is_some_and(|id| self.debug.open.contains(&id)) {
            return recursion.and_then(|id| self.debug.selves.get(&id).copied()).unwrap_or_else(|| {
                self.fail("its debug info has a node with `isRecSelf` outside the node with that `recId`");
                self.metadata.reserve()
            });
        }
        let identity = record.get("id").or(recursion).map(|id| (id, record.get("name")));
        let known = identity.and_then(|identity| self.debug.by_id.get(&identity).copied());
        let node = known.unwrap_or_else(|| self.metadata.reserve());
        self.metadata.of_attr.insert(attr, node);
        self.debug.by_id.extend(identity.map(|identity| (identity, node)));
        self.debug.selves.extend(recursion.map(|id| (id, node)));
        if known.is_some() {
            return node;
        }
        let Some(&(_, kind, fields)) = DEBUG_NODES.iter().find(|entry| entry.0 == record.name) else {
            self.fail(format!("{} is not a debug info node", ctx.show(attr)));
            return node;
        };
        self.debug.open.extend(recursion);
        let mut text = self.capture(|writer| {
            for field in fields.split_ascii_whitespace() {
                let (field, is_required) =
                    field.strip_suffix('!').map_or((field, false), |field| (field, true));
                let (parameter, key) = field.split_once('=').unwrap_or((field, field));
                writer.debug_field(key, record.field(parameter), is_required);
            }
        });
        if let Some(id) = recursion {
            self.debug.open.remove(&id);
        }
        if kind == "DICompileUnit" {
            self.debug.units.push(node);
            if let Some(globals) = record.get("id").and_then(|id| self.debug.globals.remove(&id)) {
                text.extend(self.capture(|writer| put!(writer, ", globals: ", writer.debug_list(&globals))));
            }
        }
        let head = (is_distinct(kind, record).then_some("distinct "), ("!", kind, "("));
        self.define(node, (head, text.strip_prefix(b", "), ")"))
    }

    /// A field that is absent, empty or zero is left out unless LLVM requires it.
    fn debug_field(&mut self, key: &str, value: Option<(&'static AttrField, Attr)>, is_required: bool) {
        let ctx = self.ctx;
        let is_blank = value.is_none_or(|(field, value)| match &ctx[value] {
            AttrData::Integer { value, .. } => value.is_zero() && field.default.is_some(),
            AttrData::String { value, .. } => ctx[*value].is_empty(),
            AttrData::Array(items) => ctx[*items].is_empty(),
            _ => false,
        });
        if is_blank && !is_required {
            return;
        }
        put!(self, ", ", key, ": ");
        let Some((field, value)) = value else {
            return match key {
                "name" => put!(self, "\"\""),
                "expr" => self.debug_expression(None),
                _ => put!(self, "null"),
            };
        };
        match &ctx[value] {
            AttrData::String { value, .. } => put!(self, Quoted(&ctx[*value])),
            AttrData::Array(items) => put!(self, self.debug_list(&ctx[*items])),
            _ if value == Attr::TRUE => put!(self, "true"),
            _ if value == Attr::FALSE => put!(self, "false"),
            AttrData::Integer { ty, value: number } => match ctx.case_of(&field.constraint, value) {
                Some(case) if case.starts_with("DW_") => put!(self, case),
                _ if key == "emissionKind" => {
                    put!(self, number.to_u64().map(|kind| EMISSION_KINDS[kind as usize & 3]))
                }
                // LLVM holds a column in 16 bits, and takes 0 for one that is not known.
                _ if key == "column" && number.to_u64() > Some(0xFFFF) => put!(self, "0"),
                _ => number.write_decimal(field.default.is_none() && !ctx.is_unsigned(*ty), &mut self.out),
            },
            _ => self.debug_operand(Some(value)),
        }
    }
}

/// Whether LLVM must keep a node apart from an equal one.
pub fn is_distinct(kind: &str, record: Record) -> bool {
    const DEFINITION: i64 = 1 << 3;
    match kind {
        "DICompileUnit" | "DILexicalBlock" | "DILexicalBlockFile" | "DIGlobalVariable" => true,
        "DISubprogram" => record.int("subprogramFlags").is_some_and(|flags| flags & DEFINITION != 0),
        "DICompositeType" => matches!(
            record.case("tag"),
            Some(
                "DW_TAG_class_type"
                    | "DW_TAG_enumeration_type"
                    | "DW_TAG_structure_type"
                    | "DW_TAG_union_type"
            )
        ),
        _ => false,
    }
}
