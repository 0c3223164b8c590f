//! The named metadata of a module: its flags, its compile units and what it tells the linker.

use hashbrown::HashSet;
use nvvmcore::Result;
use nvvmcore::intern::{Attr, AttrData, Type};
use nvvmcore::ir::OpRef;

use super::Writer;
use super::metadata::{Node, string};
use super::pieces::{List, Record, Symbol, put, text};

const PROFILE_TOTALS: [(&str, &str); 7] = [
    ("total_count", "TotalCount"),
    ("max_count", "MaxCount"),
    ("max_internal_count", "MaxInternalCount"),
    ("max_function_count", "MaxFunctionCount"),
    ("num_counts", "NumCounts"),
    ("num_functions", "NumFunctions"),
    ("is_partial_profile", "IsPartialProfile"),
];

impl Writer<'_, '_> {
    pub(super) fn named_metadata(&mut self, root: OpRef) -> Result {
        let ctx = self.ctx;
        put!(self, "\n");
        let (mut flags, mut keys, mut options) = (Vec::new(), HashSet::new(), Vec::new());
        for op in root.children() {
            if op.is("llvm.linker_options") {
                let words = op.array("options").iter().map(|&option| text(ctx, option).map(string));
                options.push(self.tuple(List(words)));
            } else if op.is("llvm.module_flags") {
                for flag in op.array("flags").iter().map(|&flag| Record::of(ctx, flag)) {
                    let key = flag.string("key").unwrap_or_default();
                    keys.insert(key);
                    let value = self
                        .capture(|writer| flag.get("value").into_iter().for_each(|value| writer.flag(value)));
                    flags.push(self.tuple((
                        ("i32 ", flag.int("behavior"), ", "),
                        string(key),
                        (", ", &value[..]),
                    )));
                }
                self.settle(op)?;
            }
        }
        // Without this flag LLVM's reader drops all debug info.
        if !keys.contains(&b"Debug Info Version"[..]) {
            flags.push(self.tuple("i32 2, !\"Debug Info Version\", i32 3"));
        }
        let triple = self.module_string(root, "llvm.target_triple").unwrap_or_default();
        if triple.ends_with(b"windows-msvc") && !keys.contains(&b"CodeView"[..]) {
            flags.push(self.tuple("i32 2, !\"CodeView\", i32 1"));
        }
        self.named("llvm.module.flags", flags);
        self.named("llvm.linker.options", options);
        for name in ["llvm.ident", "llvm.commandline"] {
            let node = self.module_string(root, name).map(|text| self.tuple(string(text)));
            self.named(name, Vec::from_iter(node));
        }
        if let Some(libraries) = root.any_attr(b"llvm.dependent_libraries") {
            let libraries = ctx.as_array(libraries).unwrap_or(Record::of(ctx, libraries).array("libs"));
            let nodes = libraries.iter().map(|&library| self.tuple(text(ctx, library).map(string))).collect();
            self.named("llvm.dependent-libraries", nodes);
        }
        let units = std::mem::take(&mut self.debug.units);
        self.named("llvm.dbg.cu", units);
        put!(self, "\n");
        Ok(())
    }

    fn named(&mut self, name: &str, nodes: Vec<Node>) {
        if !nodes.is_empty() {
            put!(self, "!", name, " = !{", List(nodes), "}\n");
        }
    }

    fn flag(&mut self, value: Attr) {
        let ctx = self.ctx;
        match &ctx[value] {
            AttrData::String { value, .. } => put!(self, string(&ctx[*value])),
            AttrData::Integer { .. } => match ctx.as_i64(value) {
                Some(number @ -0x8000_0000..=0xFFFF_FFFF) => put!(self, "i32 ", number),
                Some(number) => put!(self, "i64 ", number),
                None => self.fail(format!("the flag {} does not fit in 64 bits", ctx.show(value))),
            },
            AttrData::Array(calls) => {
                let calls = ctx[*calls].iter().map(|&call| Record::of(ctx, call)).map(|call| {
                    let [from, to] = ["from", "to"].map(|end| Symbol::referred(ctx, call.get(end)));
                    let ends = [from, to].map(|end| (end.0.map(|_| "ptr "), end));
                    self.tuple((List(ends), ", i64 ", call.int("count")))
                });
                let calls: Vec<_> = calls.collect();
                put!(self, self.tuple(List(calls)));
            }
            _ => put!(self, self.profile_summary(Record::of(ctx, value))),
        }
    }

    fn profile_summary(&mut self, summary: Record) -> Node {
        let ctx = self.ctx;
        let mut rows = vec![self.tuple(("!\"ProfileFormat\", !\"", summary.case("format"), "\""))];
        for (parameter, key) in PROFILE_TOTALS {
            rows.extend(
                summary.int(parameter).map(|total| self.tuple((string(key.as_bytes()), ", i64 ", total))),
            );
        }
        if let Some(ratio) = summary.get("partial_profile_ratio") {
            let ratio = self.capture(|writer| writer.attribute(ratio, Type::F64));
            rows.push(self.tuple(("!\"PartialProfileRatio\", double ", &ratio[..])));
        }
        let details = summary.array("detailed_summary").iter().map(|&detail| {
            let numbers = ["cut_off", "min_count", "num_counts"]
                .map(|name| ("i64 ", Record::of(ctx, detail).int(name)));
            self.tuple(List(numbers))
        });
        let details: Vec<_> = details.collect();
        let details = self.tuple(List(details));
        rows.push(self.tuple(("!\"DetailedSummary\", ", details)));
        self.tuple(List(rows))
    }
}
