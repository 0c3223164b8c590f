//! A module's header, and the ops at its top level.

use hashbrown::HashMap;
use nvvmcore::Result;
use nvvmcore::ir::OpRef;

use super::Writer;
use super::instructions::{Role, bits, word};
use super::offsets::Sizes;
use super::pieces::{Name, Quoted, Symbol, put, text};
use super::types::address_space;

impl<'c> Writer<'c, '_> {
    pub(super) fn module(&mut self, root: OpRef<'c>) -> Result {
        let ctx = self.ctx;
        let mut blocks = root.data().regions.iter().flat_map(|region| ctx.ir.blocks(region));
        if root.data().regions.len() != 1 || blocks.nth(1).is_some() || root.is("llvm.func") {
            return Err(root.error("only a module, or another op with one block of symbols, can be exported"));
        }
        self.ahead = self.capture(|writer| writer.header(root));
        self.settle(root)?;
        self.symbols = root.children().filter_map(|op| Some((op.symbol_name()?, op.id))).collect();
        self.find_block_tags(root);
        self.find_unit_globals(root);
        self.find_convergence(root);

        let mut comdats = HashMap::new();
        for op in root.children() {
            match op.name() {
                b"llvm.comdat" => op.children().try_for_each(|selector| {
                    let (name, kind) =
                        (selector.string("sym_name").unwrap_or_default(), selector.case("comdat"));
                    match comdats.insert(name, kind) {
                        None => put!(self, Name("$", name), " = comdat ", kind, "\n"),
                        Some(_) => self.fail("another comdat has a selector of this name"),
                    }
                    self.settle(selector)
                })?,
                b"llvm.mlir.global" => self.global(op)?,
                b"llvm.mlir.alias" | b"llvm.mlir.ifunc" => self.indirect_symbol(op)?,
                b"llvm.func" | b"llvm.mlir.global_ctors" | b"llvm.mlir.global_dtors" => {}
                b"llvm.module_flags" | b"llvm.linker_options" => {}
                _ if matches!(self.role(op), Role::Known(_)) => {}
                _ => self.refuse_foreign(op),
            }
            self.settle(op)?;
        }
        self.function_list(root, "ctors");
        self.function_list(root, "dtors");
        for op in root.children().filter(|op| op.is("llvm.func")) {
            self.function(op)?;
            self.settle(op)?;
        }
        self.declare_intrinsics();
        self.named_metadata(root)?;
        self.settle(root)?;
        self.flush()?;
        self.out = self.metadata.finish();
        self.flush()
    }

    fn header(&mut self, root: OpRef) {
        let ctx = self.ctx;
        put!(self, "; ModuleID = 'LLVMDialectModule'\nsource_filename = \"LLVMDialectModule\"\n");
        let layout = self.data_layout(root);
        self.sizes = Sizes::new(&layout);
        put!(self, (!layout.is_empty()).then_some(("target datalayout = ", Quoted(&layout), "\n")));
        let triple = self.module_string(root, "llvm.target_triple").filter(|triple| !triple.is_empty());
        put!(self, triple.map(|triple| ("target triple = ", Quoted(triple), "\n")));
        if let Some(lines) = root.any_attr(b"llvm.module_asm") {
            match ctx.as_array(lines).and_then(|lines| lines.iter().map(|&line| text(ctx, line)).collect()) {
                Some::<Vec<_>>(lines) => {
                    lines.iter().for_each(|line| put!(self, "module asm ", Quoted(line), "\n"))
                }
                None => self.fail("`llvm.module_asm` must be an array of strings"),
            }
        }
        put!(self, "\n");
    }

    pub(super) fn module_string(&mut self, root: OpRef, name: &str) -> Option<&'c [u8]> {
        let string = text(self.ctx, root.any_attr(name.as_bytes())?);
        if string.is_none() {
            self.fail(format!("`{name}` must be a string"));
        }
        string
    }

    fn find_block_tags(&mut self, root: OpRef) {
        let ctx = self.ctx;
        let Some(kind) = ctx.known_kind(b"llvm.blocktag") else { return };
        for (name, body) in root.children().filter_map(|op| op.symbol_name().zip(op.region("body"))) {
            for (position, block) in ctx.ir.blocks(body).enumerate() {
                let tags = ctx.ir.ops(block).filter(|&op| ctx.ir[op].kind == kind);
                let tags = tags.filter_map(|op| Some(((name, ctx.op(op).attr("tag")?), position)));
                self.constants.tagged.extend(tags);
            }
        }
    }

    /// Writes a symbol's linkage and what goes with it. Only a variable with no value says `external`.
    pub(super) fn linking(&mut self, op: OpRef, says_external: bool) {
        let linkage = op.case("linkage").filter(|&linkage| says_external || linkage != "external");
        put!(self, linkage.map(|linkage| (" ", linkage)), word(op, "dso_local", " dso_local"));
        if bits(op, "visibility_") != 0 {
            if matches!(linkage, Some("private" | "internal")) {
                self.fail("a private or internal symbol cannot also be hidden or protected");
            }
            put!(self, " ", op.case("visibility_"));
        }
        put!(self, word(op, "thread_local_", " thread_local"));
    }

    pub(super) fn unnamed_address(&mut self, op: OpRef) {
        put!(self, (bits(op, "unnamed_addr") != 0).then(|| (" ", op.case("unnamed_addr"))));
    }

    /// Writes a symbol's section, comdat and alignment, with `mark` before each.
    pub(super) fn placement(&mut self, op: OpRef, mark: &str) {
        let ctx = self.ctx;
        put!(self, op.string("section").map(|section| (mark, " section ", Quoted(section))));
        let comdat = Symbol::referred(ctx, op.attr("comdat")).0;
        put!(self, comdat.map(|comdat| ((mark, " comdat("), Name("$", &ctx[comdat]), ")")));
        self.alignment(op, mark);
    }

    fn global(&mut self, op: OpRef) -> Result {
        let Some(ty) = op.type_attr("global_type") else { return Ok(()) };
        let computed = op.entry("initializer").map(|block| self.initializer(block)).transpose()?;
        let has_value = computed.is_some() || op.attr("value").is_some();
        let is_declaration = match op.case("linkage") {
            Some("extern_weak") => true,
            linkage => linkage == Some("external") && !has_value,
        };
        put!(self, Symbol(op.symbol_name()), " =");
        self.linking(op, is_declaration);
        self.unnamed_address(op);
        put!(self, address_space(op.int("addr_space").unwrap_or(0) as u32));
        put!(self, word(op, "externally_initialized", " externally_initialized"));
        put!(self, word(op, "constant", " constant ").unwrap_or(" global "));
        match (computed, op.attr("value")) {
            _ if is_declaration => put!(self, ty),
            (Some(text), _) => put!(self, &text[..]),
            (_, Some(value)) => {
                put!(self, ty, " ");
                self.attribute(value, ty);
            }
            _ if op.case("linkage") == Some("common") => put!(self, ty, " zeroinitializer"),
            _ => put!(self, ty, " undef"),
        }
        self.placement(op, ",");
        for &expression in op.array("dbg_exprs") {
            put!(self, ", !dbg ", self.debug_node(expression));
        }
        self.passthrough(op.array("target_specific_attrs"));
        put!(self, "\n");
        Ok(())
    }

    /// Writes an alias or an ifunc.
    fn indirect_symbol(&mut self, op: OpRef) -> Result {
        let aliasee = op.entry("initializer").map(|block| self.initializer(block)).transpose()?;
        put!(self, Symbol(op.symbol_name()), " =");
        self.linking(op, false);
        self.unnamed_address(op);
        match aliasee {
            Some(aliasee) => put!(self, " alias ", op.type_attr("alias_type"), ", ", &aliasee[..]),
            None => {
                put!(self, " ifunc ", op.type_attr("i_func_type"), ", ", op.type_attr("resolver_type"), " ");
                put!(self, Symbol::referred(op.ctx, op.attr("resolver")));
            }
        }
        put!(self, "\n");
        Ok(())
    }

    /// Joins all the lists of constructors, or of destructors, into the one variable that LLVM has for them.
    fn function_list(&mut self, root: OpRef, field: &str) {
        let (ctx, name) = (self.ctx, format!("llvm.mlir.global_{field}"));
        let lists: Vec<_> = root.children().filter(|op| op.is(&name)).collect();
        if lists.is_empty() {
            return;
        }
        let entries = lists
            .iter()
            .flat_map(|op| op.array(field).iter().zip(op.array("priorities")).zip(op.array("data")));
        let count = entries.clone().count();
        put!(self, "@llvm.global_", field, " = appending global [", count, " x { i32, ptr, ptr }] ");
        if count == 0 {
            // LLVM reads `[]` as poison.
            return put!(self, "zeroinitializer\n");
        }
        put!(self, "[");
        self.list(entries, |writer, ((&function, &priority), &data)| {
            put!(writer, "{ i32, ptr, ptr } { i32 ", ctx.as_i64(priority), ", ptr ");
            put!(writer, Symbol::referred(ctx, Some(function)), ", ptr ");
            let data = Symbol::referred(ctx, Some(data));
            let space = data.0.and_then(|name| ctx.op(*writer.symbols.get(&name)?).int("addr_space"));
            match space.unwrap_or(0) as u32 {
                0 => put!(writer, data, " }"),
                space => put!(writer, "addrspacecast (ptr", address_space(space), " ", data, " to ptr) }"),
            }
        });
        put!(self, "]\n");
    }
}
