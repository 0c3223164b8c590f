//! What holds for a whole module: its target, its assembly, its flags and its other named metadata.

use std::borrow::Cow;

use nvvmcore::Result;
use nvvmcore::diagnostic::refuse;
use nvvmcore::intern::{Attr, AttrData, Loc};
use nvvmcore::schema::Literal;

use super::Importer;
use super::constants::Operand;
use super::cursor::Name;
use super::making::{attrs, text};
use super::metadata::Md;

#[derive(Default)]
pub struct Settings<'a> {
    layout: Option<(Cow<'a, [u8]>, Loc)>,
    has_triple: bool,
    assembly: Vec<Attr>,
}

/// The keys of a profile's summary, in order, and the parameters that hold them.
const SUMMARY: [(&str, &str); 10] = [
    ("ProfileFormat", "format"),
    ("TotalCount", "total_count"),
    ("MaxCount", "max_count"),
    ("MaxInternalCount", "max_internal_count"),
    ("MaxFunctionCount", "max_function_count"),
    ("NumCounts", "num_counts"),
    ("NumFunctions", "num_functions"),
    ("IsPartialProfile", "is_partial_profile"),
    ("PartialProfileRatio", "partial_profile_ratio"),
    ("DetailedSummary", "detailed_summary"),
];

impl<'a> Importer<'a> {
    pub(super) fn set_module_attr(&mut self, name: &str, value: Attr) {
        self.ctx.set_attr(self.module, name.as_bytes(), Some(value));
    }

    /// Passes over a directive that orders the uses of a value.
    pub(super) fn skip_use_order(&mut self) {
        self.drop_hint("`{}`", b"uselistorder");
        self.advance_to(self.line_end(self.at));
    }

    pub(super) fn setting(&mut self, settings: &mut Settings<'a>) -> Result {
        if self.eat_word("module") {
            self.expect_word("asm")?;
            return self.string().map(|line| settings.assembly.push(self.string_attr(&line)));
        }
        let key = match self.eat_one_of(&["target", "source_filename"]) {
            Some("target") => self
                .eat_one_of(&["triple", "datalayout"])
                .ok_or_else(|| self.expected("`triple` or `datalayout`"))?,
            Some(key) => key,
            None => {
                self.skip_use_order();
                return Ok(());
            }
        };
        self.expect(b'=')?;
        match (key, self.string()?) {
            (_, value) if value.is_empty() => {}
            ("datalayout", layout) => settings.layout = Some((layout, self.loc)),
            ("triple", triple) => {
                let triple = self.string_attr(&triple);
                self.set_module_attr("llvm.target_triple", triple);
                settings.has_triple = true;
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn apply_settings(&mut self, settings: Settings) -> Result {
        if !settings.assembly.is_empty() {
            self.ctx
                .array_attr(&settings.assembly)
                .map(|lines| self.set_module_attr("llvm.module_asm", lines))?;
        }
        match settings.layout {
            Some((layout, loc)) => self.data_layout(&layout).map_err(|error| error.at(loc)),
            // The layout is then the target's, which is not known here.
            None if settings.has_triple => Ok(()),
            None => self.data_layout(b""),
        }
    }

    /// `!name = !{...}`
    pub(super) fn named_metadata(&mut self) -> Result {
        let Name::Text(name) = self.name(b'!')? else { refuse!("a name must stand here") };
        self.expect(b'=')?;
        let nodes = self.md().map(|list| self.metadata.tuple(list))?;
        let mut strings = |node: Md| -> Vec<Attr> {
            let texts = self
                .metadata
                .tuple(node)
                .into_iter()
                .filter_map(|item| if let Md::Text(text) = item { Some(text) } else { None });
            texts.map(|text| self.ctx.string_attr(text)).collect()
        };
        match &*name {
            b"llvm.ident" | b"llvm.commandline" => {
                let mut all: Vec<Attr> = nodes.into_iter().flat_map(strings).collect();
                all.dedup();
                all.first().inspect(|&&first| self.set_module_attr(&String::from_utf8_lossy(&name), first));
                if all.len() > 1 {
                    self.drop_hint("all but the first of `!{}`", name);
                }
            }
            b"llvm.dependent-libraries" => {
                let libraries: Vec<Attr> = nodes.into_iter().flat_map(strings).collect();
                self.ctx
                    .array_attr(&libraries)
                    .map(|all| self.set_module_attr("llvm.dependent_libraries", all))?;
            }
            b"llvm.linker.options" => {
                for options in nodes.into_iter().map(&mut strings).collect::<Vec<_>>() {
                    self.module_op("linker_options", "options", options)?;
                }
            }
            b"llvm.module.flags" => {
                let flags: Vec<_> = nodes
                    .into_iter()
                    .filter_map(|flag| self.module_flag(flag).transpose())
                    .collect::<Result<_>>()?;
                self.module_op("module_flags", "flags", flags)?;
            }
            b"nvvm.annotations" => nodes.into_iter().try_for_each(|node| self.annotation(node))?,
            // The compile units are reached from the functions and globals that they hold.
            b"llvm.dbg.cu" => {}
            _ => self.drop_hint("the named metadata `!{}`", name),
        }
        Ok(())
    }

    fn module_op(&mut self, name: &str, field: &str, items: Vec<Attr>) -> Result {
        if items.is_empty() {
            return Ok(());
        }
        let mut op = self.op(name)?;
        self.set(&mut op, field, attrs(items))?;
        self.append(&mut op, self.top).map(drop)
    }

    fn module_flag(&mut self, flag: Md<'a>) -> Result<Option<Attr>> {
        let [behavior, Md::Text(key), value] = self.metadata.tuple(flag)[..] else {
            refuse!("a module flag is a behaviour, a name and a value")
        };
        let key = self.ctx[key].to_vec();
        let value = match (&key[..], value) {
            (b"CG Profile", _) => self.call_counts(value)?,
            (b"ProfileSummary", _) => self.profile_summary(value)?,
            (_, Md::Text(text)) => Some(self.ctx.string_attr(text)),
            _ => self.md_attr(value).filter(|&attr| matches!(self.ctx[attr], AttrData::Integer { .. })),
        };
        let Some(value) = value else {
            self.drop_hint("the value of the module flag `{}`", key);
            return Ok(None);
        };
        let behavior = self.md_int(behavior).map_or(Literal::None, Literal::Int);
        self.attr(
            "llvm.mlir.module_flag",
            [("behavior", behavior), ("key", text(key)), ("value", Literal::Attr(value))],
        )
        .map(Some)
    }

    fn call_counts(&mut self, list: Md<'a>) -> Result<Option<Attr>> {
        let entries = self.convert_all(&self.metadata.tuple(list), |this, entry| {
            let [from, to, count] = this.metadata.tuple(entry)[..] else { return Ok(None) };
            let Some(count @ 0..) = this.md_int(count) else { return Ok(None) };
            let [from, to] = [from, to].map(|end| match end {
                Md::Value(Operand::Global(symbol, _)) => this.symbol_attr(symbol),
                _ => Literal::None,
            });
            this.attr("llvm.cgprofile_entry", [("from", from), ("to", to), ("count", Literal::Int(count))])
                .map(Some)
        })?;
        entries.map(|entries| self.ctx.array_attr(&entries)).transpose()
    }

    /// `None` if it is malformed, since LLVM then ignores it too.
    fn profile_summary(&mut self, list: Md<'a>) -> Result<Option<Attr>> {
        let mut parameters = Vec::new();
        for entry in self.metadata.tuple(list) {
            let [key, value] = self.metadata.tuple(entry)[..] else { return Ok(None) };
            let Some(&(_, parameter)) =
                SUMMARY.iter().find(|known| Some(known.0.as_bytes()) == self.md_text(key))
            else {
                return Ok(None);
            };
            let value = match value {
                Md::Text(format) => Some(text(&self.ctx[format])),
                Md::Node(_) => {
                    let row = |row| {
                        Some(Literal::List(
                            self.integers(&self.metadata.tuple(row))?.into_iter().map(Literal::Int).collect(),
                        ))
                    };
                    self.metadata.tuple(value).into_iter().map(row).collect::<Option<_>>().map(Literal::List)
                }
                _ => self.md_int(value).map(Literal::Int).or(self.md_attr(value).map(Literal::Attr)),
            };
            parameters.push((parameter, value.unwrap_or(Literal::None)));
        }
        match self.attr("llvm.profile_summary", parameters) {
            Err(error) if error.cause.is_none() => Ok(None),
            made => made.map(Some),
        }
    }
}
