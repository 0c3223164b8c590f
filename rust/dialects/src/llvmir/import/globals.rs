//! Variables, aliases, ifuncs and comdats, and the keywords that they share with functions.

use nvvmcore::Result;
use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Attr, Str, Type};
use nvvmcore::ir::{Block, Blueprint, Op};
use nvvmcore::schema::Literal;

use super::attributes::passed_through;
use super::constants::{Blank, Operand};
use super::cursor::{Name, shown};
use super::making::text;
use super::{Importer, unrepresentable};
use crate::llvm::types::LlvmType;

/// The op that holds every comdat of a module.
const COMDATS: &[u8] = b"__llvm_global_comdat";

impl Importer<'_> {
    pub(super) fn set_name(&mut self, op: &mut Blueprint, symbol: Str) {
        let name = self.ctx.string_attr(symbol);
        op.set(self.ctx, "sym_name", name);
    }

    /// Reads a linkage, `dso_local` and a visibility, and gives the linkage if one was written.
    pub(super) fn linkage(&mut self, op: &mut Blueprint) -> Result<Option<&'static str>> {
        let cases = self.field(op, "linkage").and_then(|(_, field)| field.constraint.enum_schema(self.ctx));
        let linkage = cases.and_then(|cases| cases.spelling(cases.value(self.peek_word())?));
        linkage.inspect(|linkage| self.skip(linkage.as_bytes()));
        self.set(op, "linkage", text(linkage.unwrap_or("external")))?;
        let is_local = self.eat_one_of(&["dso_local", "dso_preemptable"]) == Some("dso_local");
        let visibility =
            self.eat_one_of(&["default", "hidden", "protected"]).filter(|&word| word != "default");
        if let Some(visibility) = visibility {
            self.set(op, "visibility_", text(visibility))?;
        }
        let is_hidden = visibility.is_some() && linkage != Some("extern_weak");
        self.set(
            op,
            "dso_local",
            Literal::Bool(is_local || is_hidden || matches!(linkage, Some("private" | "internal"))),
        )?;
        match self.eat_one_of(&["dllimport", "dllexport"]) {
            Some(word) => unrepresentable(format_args!("`{word}`")),
            None => Ok(linkage),
        }
    }

    pub(super) fn unnamed_addr(&mut self, op: &mut Blueprint) -> Result {
        let word = self.eat_one_of(&["unnamed_addr", "local_unnamed_addr"]);
        word.map_or(Ok(()), |word| self.set(op, "unnamed_addr", text(word)))
    }

    /// Reads a section, a comdat or an alignment. Says whether one came next.
    pub(super) fn placement(&mut self, op: &mut Blueprint, symbol: Str) -> Result<bool> {
        match self.eat_one_of(&["section", "comdat", "align"]) {
            Some("section") => self.string().and_then(|name| self.set(op, "section", text(name)))?,
            Some("comdat") => {
                let name = if self.peek() == b'(' { self.within(b"()", Self::comdat_name)? } else { symbol };
                let path = [self.ctx.str(COMDATS), name];
                let comdat = self.ctx.symbol_ref_attr(&path);
                op.set(self.ctx, "comdat", comdat);
            }
            Some(_) => self.alignment_value(op)?,
            None => return Ok(false),
        }
        Ok(true)
    }

    fn comdat_name(&mut self) -> Result<Str> {
        Ok(match self.name(b'$')? {
            Name::Text(name) => self.ctx.str(&name),
            number => self.ctx.str(number.to_string().as_bytes()),
        })
    }

    /// `$name = comdat any`
    pub(super) fn comdat_definition(&mut self) -> Result {
        let (name, mut selector) = (self.comdat_name()?, self.op("comdat_selector")?);
        self.expect(b'=')?;
        self.expect_word("comdat")?;
        self.word("a selection rule").and_then(|rule| self.set(&mut selector, "comdat", text(rule)))?;
        self.set_name(&mut selector, name);
        let holder = match self.comdats {
            Some(block) => block,
            None => {
                let mut op = self.op("comdat")?;
                self.set(&mut op, "sym_name", text(COMDATS))?;
                let (op, block) = (self.append(&mut op, self.top)?, self.ctx.ir.create_block());
                self.give_block(op, block);
                *self.comdats.insert(block)
            }
        };
        self.append(&mut selector, holder).map(drop)
    }

    fn give_block(&mut self, op: Op, block: Block) {
        self.ctx.op(op).region(0).inspect(|&region| self.ctx.ir.insert_block(block, region, None));
    }

    /// `@name = ...`
    pub(super) fn global(&mut self) -> Result {
        let symbol = self.symbol()?;
        self.expect(b'=')?;
        let unused = self.take_scratch();
        self.ctx.ir.erase_block(unused);

        // Which op it is stands after the keywords, so they are read once to find that out.
        let (start, mut op) = (self.at, self.op("mlir.global")?);
        let linkage = self.global_keywords(&mut op, symbol)?;
        if let Some(kind) = self.eat_one_of(&["alias", "ifunc"]) {
            (self.at, op) = (start, self.op(format!("mlir.{kind}"))?);
            self.global_keywords(&mut op, symbol)?;
            self.expect_word(kind)?;
            return self.indirect_symbol(op, symbol, kind == "alias");
        }
        if let Some(space) = self.address_space()? {
            self.set(&mut op, "addr_space", Literal::Int(space.into()))?;
        }
        self.keyword_flag(&mut op, "externally_initialized", "externally_initialized");
        let Some(kind) = self.eat_one_of(&["global", "constant"]) else {
            return Err(self.expected("`global`, `constant`, `alias` or `ifunc`"));
        };
        let ty = self.ty()?;
        let is_defined = !matches!(linkage, Some("external" | "extern_weak"));
        if let Some(list @ ("ctors" | "dtors")) =
            self.ctx.text(symbol).into_owned().strip_prefix("llvm.global_")
            && is_defined
        {
            return self.function_list(list, ty);
        }
        self.set(&mut op, "constant", Literal::Bool(kind == "constant"))?;
        self.set(&mut op, "global_type", Literal::Type(ty))?;
        let value = is_defined.then(|| self.operand(ty)).transpose()?;
        self.global_properties(&mut op, symbol)?;
        if let Some(Operand::Attr(value, _)) = value {
            op.set(self.ctx, "value", value);
        }
        let op = self.append(&mut op, self.top)?;
        match value {
            None | Some(Operand::Attr(..)) => Ok(()),
            Some(value) => self.initialize(op, value),
        }
    }

    fn global_keywords(&mut self, op: &mut Blueprint, symbol: Str) -> Result<Option<&'static str>> {
        self.set_name(op, symbol);
        let linkage = self.linkage(op)?;
        if self.eat_word("thread_local") {
            self.set(op, "thread_local_", Literal::Bool(true))?;
            if self.peek() == b'(' {
                // The general model, which takes its place, is right wherever another is.
                self.group().map(|model| self.drop_hint("the thread-local model `{}`", model))?;
            }
        }
        self.unnamed_addr(op).map(|()| linkage)
    }

    fn global_properties(&mut self, op: &mut Blueprint, symbol: Str) -> Result {
        while self.eat_comma() {
            if !self.placement(op, symbol)? {
                return match self.peek_word() {
                    word @ (b"partition"
                    | b"code_model"
                    | b"no_sanitize_address"
                    | b"no_sanitize_hwaddress"
                    | b"sanitize_memtag"
                    | b"sanitize_address_dyninit") => {
                        unrepresentable(format_args!("`{}` on a global", shown(word)))
                    }
                    _ => Err(self.expected("`section`, `comdat`, `align` or metadata")),
                };
            }
        }
        self.global_metadata(op)?;
        let attributes: Vec<_> = self.attributes()?.iter().map(passed_through).collect::<Result<_>>()?;
        if attributes.is_empty() {
            Ok(())
        } else {
            self.set(op, "target_specific_attrs", Literal::List(attributes))
        }
    }

    /// Gives an op the region that computes a constant.
    fn initialize(&mut self, op: Op, value: Operand) -> Result {
        let (value, mut end) = (self.materialize(value)?, self.op("return")?);
        end.operands.push(value);
        self.append(&mut end, self.scratch)?;
        let block = self.take_scratch();
        self.give_block(op, block);
        Ok(())
    }

    /// What follows `alias` or `ifunc`.
    fn indirect_symbol(&mut self, mut op: Blueprint, symbol: Str, is_alias: bool) -> Result {
        let ty = self.ty()?;
        self.expect(b',')?;
        let target = match self.peek_word() {
            word @ (b"bitcast" | b"getelementptr" | b"addrspacecast" | b"inttoptr") => {
                self.skip(word);
                self.constant_expression(word)?.unwrap_or(Operand::Blank(Blank::Poison, ty))
            }
            _ => self.typed_operand()?,
        };
        if self.eat(b',') {
            return unrepresentable("a partition or metadata of an alias or ifunc");
        }
        if is_alias {
            self.set(&mut op, "alias_type", Literal::Type(ty))?;
            return self.append(&mut op, self.top).and_then(|op| self.initialize(op, target));
        }
        let Operand::Global(resolver, pointer) = target else {
            return unrepresentable("a resolver that is not a function");
        };
        let resolver = self.symbol_attr(resolver);
        self.signatures.insert(symbol, ty);
        self.set(&mut op, "i_func_type", Literal::Type(ty))?;
        self.set(&mut op, "resolver", resolver)?;
        self.set(&mut op, "resolver_type", Literal::Type(pointer))?;
        self.append(&mut op, self.top).map(drop)
    }

    /// The contents of `@llvm.global_ctors` or `@llvm.global_dtors`.
    fn function_list(&mut self, field: &str, ty: Type) -> Result {
        let entries = match self.eat_word("zeroinitializer") {
            true => Vec::new(),
            false => self.parts(ty, |this, entry| this.parts(entry, Self::operand))?,
        };
        require!(matches!(LlvmType::of(self.ctx, ty), LlvmType::Array { .. }), "this list must be an array");
        let (mut priorities, mut functions, mut data) = (Vec::new(), Vec::new(), Vec::<Attr>::new());
        for entry in entries {
            let [Operand::Attr(priority, _), Operand::Global(function, _), ref key @ ..] = entry[..] else {
                refuse!("each entry of this list is a priority, a function, and a symbol or null")
            };
            priorities.push(priority);
            functions.push(self.ctx.symbol_ref_attr(&[function]));
            data.push(match key {
                [Operand::Global(key, _)] => self.ctx.symbol_ref_attr(&[*key]),
                [] | [Operand::Blank(Blank::Zero, _)] => self.attr("llvm.zero", [])?,
                _ => return unrepresentable("data in this list that is neither a symbol nor null"),
            });
        }
        let mut op = self.op(format!("mlir.global_{field}"))?;
        for (field, items) in [(field, functions), ("priorities", priorities), ("data", data)] {
            self.set(&mut op, field, super::making::attrs(items))?;
        }
        // The list is not laid out in memory, so its alignment and section mean nothing.
        let (symbol, mut unused) = (self.ctx.str(b""), self.op("mlir.global")?);
        self.global_properties(&mut unused, symbol)?;
        self.append(&mut op, self.top).map(drop)
    }
}
