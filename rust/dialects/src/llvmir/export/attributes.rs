//! The attributes of functions, calls and parameters. Each is written with a space before it.

use nvvmcore::intern::{Attr, AttrData};
use nvvmcore::ir::OpRef;

use super::Writer;
use super::pieces::{List, Quoted, Record, put, text};
use crate::llvmir::spellings::{
    BEHAVIOURS, CONVENTIONS, FUNCTION_KEYWORDS, FUNCTION_STRINGS, FUNCTION_SWITCHES, KERNEL_ATTRIBUTES,
    MEMORY_KINDS, PARAMETER_ATTRIBUTES,
};

const ACCESSES: [&str; 4] = ["none", "read", "write", "readwrite"];

impl Writer<'_, '_> {
    pub(super) fn convention(&mut self, number: u64) {
        match CONVENTIONS.iter().find(|entry| entry.1 == number) {
            _ if number == 0 => {}
            Some(&(name, _)) => put!(self, " ", name),
            None => put!(self, " cc ", number),
        }
    }

    /// Entries that are not LLVM's belong to other dialects, and mean nothing here.
    pub(super) fn parameter_attributes(&mut self, dictionary: Option<Attr>) {
        let ctx = self.ctx;
        let Some(entries) = dictionary.and_then(|dictionary| ctx.as_dict(dictionary)) else { return };
        for &(name, value) in &ctx[entries] {
            if &ctx[name] == b"nvvm.grid_constant" {
                put!(self, " ", Quoted(&ctx[name]));
            }
            // Inline assembly leaves the prefix out.
            let name =
                ctx[name].strip_prefix(b"llvm.").or(Some(&ctx[name]).filter(|name| *name == b"elementtype"));
            let Some(&keyword) = PARAMETER_ATTRIBUTES.iter().find(|keyword| Some(keyword.as_bytes()) == name)
            else {
                continue;
            };
            match (keyword, &ctx[value], ctx.as_i64(value)) {
                ("align" | "alignstack" | "dereferenceable" | "dereferenceable_or_null", _, Some(0)) => {}
                ("align", _, Some(bytes)) => put!(self, " align ", self.checked_alignment(bytes)),
                ("nocapture", ..) => put!(self, " captures(none)"),
                ("range", ..) => self.range(value),
                (_, _, Some(number)) => put!(self, " ", keyword, "(", number as u64, ")"),
                (_, AttrData::Type(ty), _) => put!(self, " ", keyword, "(", *ty, ")"),
                (_, AttrData::Unit, _) => put!(self, " ", keyword),
                _ => self.fail(format!("`llvm.{keyword}` cannot be {}", ctx.show(value))),
            }
        }
    }

    fn range(&mut self, range: Attr) {
        let (ctx, range) = (self.ctx, Record::of(self.ctx, range));
        match ["lower", "upper"].map(|bound| range.get(bound).map(|bound| &ctx[bound])) {
            // Equal bounds allow every value, unless they are zero and allow none.
            [Some(AttrData::Integer { ty, value: lower }), Some(AttrData::Integer { value: upper, .. })] => {
                if lower != upper || lower.is_zero() {
                    put!(self, " range(", *ty, " ");
                    self.list([lower, upper], |writer, bound| bound.write_decimal(true, &mut writer.out));
                    put!(self, ")");
                }
            }
            _ => self.fail("`llvm.range` must be an #llvm.constant_range"),
        }
    }

    /// What a function and a call can both promise.
    pub(super) fn behaviour(&mut self, op: OpRef, is_convergent: bool) {
        for (attribute, keyword) in BEHAVIOURS {
            let holds = op.attr(attribute).is_some() || (is_convergent && keyword == "convergent");
            put!(self, holds.then_some((" ", keyword)));
        }
        if let Some(effects) = op.attr("memory_effects") {
            let effects = Record::of(self.ctx, effects);
            self.memory(MEMORY_KINDS.map(|(parameter, _)| effects.int(parameter).unwrap_or(3) as usize));
        }
    }

    /// `accesses` are in the order of [`MEMORY_KINDS`].
    fn memory(&mut self, accesses: [usize; 6]) {
        let kinds = MEMORY_KINDS.iter().zip(accesses);
        let default = kinds.clone().find(|(kind, _)| kind.1.is_empty()).map_or(3, |(_, access)| access);
        put!(self, " memory(", ACCESSES[default & 3]);
        for (&(_, name), access) in kinds.filter(|&(_, access)| access != default) {
            put!(self, ", ", name, ": ", ACCESSES[access & 3]);
        }
        put!(self, ")");
    }

    pub(super) fn function_attributes(&mut self, op: OpRef) {
        let ctx = self.ctx;
        self.passthrough(op.array("passthrough"));
        self.behaviour(op, self.reaches_convergence(op.symbol_name()));
        put!(
            self,
            op.case("uwtable_kind").filter(|&kind| kind != "none").map(|kind| (" uwtable(", kind, ")"))
        );
        let vscale = Record::of(ctx, op.attr("vscale_range"));
        put!(
            self,
            vscale.int("minRange").map(|min| (" vscale_range(", (min, ",", vscale.int("maxRange")), ")"))
        );
        for (attribute, key) in FUNCTION_SWITCHES {
            put!(self, op.attr(attribute).map(|_| (" ", Quoted(key.as_bytes()))));
        }
        // The others steer how a body is compiled, and say nothing of a declaration.
        let applies = |attribute| {
            op.entry("body").is_some() || matches!(attribute, "frame_pointer" | "target_features")
        };
        for (attribute, key) in FUNCTION_STRINGS.into_iter().filter(|entry| applies(entry.0)) {
            let Some(value) = op.attr(attribute) else { continue };
            let value = match (text(ctx, value), op.case(attribute), value) {
                (Some(text), ..) => text.to_vec(),
                (_, Some(case), _) => case.into(),
                (.., Attr::TRUE) => "true".into(),
                (.., Attr::FALSE) => "false".into(),
                _ => {
                    let features = Record::of(ctx, value).array("features").iter();
                    features.filter_map(|&feature| text(ctx, feature)).collect::<Vec<_>>().join(&b',')
                }
            };
            put!(self, " ", Quoted(key.as_bytes()), "=", Quoted(&value));
        }
        for (attribute, key) in KERNEL_ATTRIBUTES {
            let Some(value) = op.any_attr(attribute.as_bytes()) else { continue };
            let sizes = ctx.as_dense_array(value).into_iter().flat_map(|sizes| sizes.i64s());
            let numbers: Vec<_> = sizes.chain(ctx.as_i64(value)).map(|number| number.to_string()).collect();
            put!(self, " ", Quoted(key.as_bytes()));
            let numbers = numbers.join(",");
            put!(self, (!numbers.is_empty()).then_some(("=", Quoted(numbers.as_bytes()))));
        }
    }

    /// Each item is a key or a `[key, value]`. Keys that are not LLVM's keywords are written as strings.
    pub(super) fn passthrough(&mut self, items: &[Attr]) {
        let ctx = self.ctx;
        for &item in items {
            let parts = ctx.as_array(item).unwrap_or(std::slice::from_ref(&item));
            match parts.iter().map(|&part| text(ctx, part)).collect::<Option<Vec<_>>>().as_deref() {
                Some(&[key]) if ctx.as_array(item).is_none() => self.keyed(key, b""),
                Some(&[key, value]) => self.keyed(key, value),
                _ => self.fail(format!(
                    "an attribute for LLVM is a string or a pair of strings, not {}",
                    ctx.show(item)
                )),
            }
        }
    }

    /// A keyword's value is the one number that LLVM packs it into.
    fn keyed(&mut self, key: &[u8], value: &[u8]) {
        let name = String::from_utf8_lossy(key);
        let number = String::from_utf8_lossy(value).parse::<u64>().ok();
        match (&*name, number) {
            ("uwtable", None | Some(2)) if value.is_empty() || number.is_some() => put!(self, " uwtable"),
            ("uwtable", Some(1)) => put!(self, " uwtable(sync)"),
            ("alignstack", Some(bytes)) => {
                put!(self, " alignstack(", self.checked_alignment(bytes as i64), ")")
            }
            ("memory", Some(packed)) => {
                self.memory(std::array::from_fn(|kind| (packed >> (2 * kind)) as usize & 3))
            }
            ("vscale_range", Some(packed)) => {
                put!(self, " vscale_range(", packed >> 32, ",", packed as u32, ")")
            }
            ("allocsize", Some(packed)) => {
                let count = Some(packed as u32).filter(|&count| count != u32::MAX);
                put!(self, " allocsize(", List([(packed >> 32) as u32].into_iter().chain(count)), ")");
            }
            ("allockind", Some(packed)) => {
                let kinds = ["alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"]
                    .into_iter()
                    .enumerate();
                let kinds: Vec<_> =
                    kinds.filter(|(bit, _)| packed >> bit & 1 == 1).map(|kind| kind.1).collect();
                let kinds = kinds.join(",");
                put!(self, " allockind(", Quoted(kinds.as_bytes()), ")");
            }
            ("uwtable" | "alignstack" | "memory" | "vscale_range" | "allocsize" | "allockind", _) => {
                self.fail(format!("LLVM's attribute `{name}` needs a number that it knows as its value"));
            }
            _ if !FUNCTION_KEYWORDS.split_ascii_whitespace().any(|keyword| keyword == name) => {
                put!(self, " ", Quoted(key), (!value.is_empty()).then_some(("=", Quoted(value))));
            }
            _ if value.is_empty() => put!(self, " ", key),
            _ => self.fail(format!("LLVM's attribute `{name}` takes no value")),
        }
    }
}
