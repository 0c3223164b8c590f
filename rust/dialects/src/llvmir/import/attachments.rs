//! Metadata that is attached to an instruction, a function or a global.

use nvvmcore::Result;
use nvvmcore::diagnostic::refuse;
use nvvmcore::intern::{Loc, Str, Type};
use nvvmcore::ir::Blueprint;
use nvvmcore::schema::Literal;

use super::cursor::shown;
use super::making::attrs;
use super::metadata::Md;
use super::{Importer, unrepresentable};

pub type Attachment<'a> = (&'a [u8], Md<'a>);

impl<'a> Importer<'a> {
    /// `!kind !0`
    #[inline]
    fn attachment(&mut self) -> Result<Attachment<'a>> {
        self.expect(b'!')?;
        Ok((self.word("a kind of metadata")?, self.md()?))
    }

    /// The attachments of a function, which have no commas between them.
    pub(super) fn spaced_attachments(&mut self) -> Result<Vec<Attachment<'a>>> {
        std::iter::from_fn(|| (self.peek() == b'!').then(|| self.attachment())).collect()
    }

    /// Metadata may be left out unless the linker, the ABI or a sanitizer reads it.
    fn leave_out(&mut self, kind: &'a [u8]) -> Result {
        match kind {
            b"associated"
            | b"absolute_symbol"
            | b"exclude"
            | b"implicit.ref"
            | b"rename"
            | b"kcfi_type"
            | b"func_sanitize"
            | b"pcsections"
            | b"callalign"
            | b"coro.outside.frame"
            | b"elf_section_properties" => unrepresentable(format_args!("the metadata `!{}`", shown(kind))),
            _ => {
                self.drop_hint("the metadata `!{}`", kind);
                Ok(())
            }
        }
    }

    /// Reads the attachments of an instruction into its op, and gives its location in the source.
    #[inline]
    pub(super) fn instruction_metadata(&mut self, op: &mut Blueprint) -> Result<Option<Loc>> {
        self.attachments(|this, kind, md| this.attach(op, kind, md))
    }

    /// The same for what has no op to hold them.
    pub(super) fn phi_metadata(&mut self) -> Result<Option<Loc>> {
        self.attachments(|_, _, _| Ok(false))
    }

    #[inline]
    fn attachments(
        &mut self,
        mut keep: impl FnMut(&mut Self, &[u8], Md<'a>) -> Result<bool>,
    ) -> Result<Option<Loc>> {
        let mut loc = None;
        while self.eat(b',') {
            match self.attachment()? {
                (b"dbg", md) => {
                    loc = self.debug_loc(md)?;
                    if loc.is_none() {
                        refuse!("the `!dbg` of an instruction must be a DILocation");
                    }
                }
                (kind, md) if !keep(self, kind, md)? => self.leave_out(kind)?,
                _ => {}
            }
        }
        Ok(loc)
    }

    /// Says whether the op can hold the metadata.
    fn attach(&mut self, op: &mut Blueprint, kind: &[u8], md: Md<'a>) -> Result<bool> {
        let (field, value) = match kind {
            b"tbaa" => ("tbaa", self.tbaa_tag(md)?.map(|tag| attrs([tag]))),
            b"alias.scope" => ("alias_scopes", self.alias_scopes(md)?.map(attrs)),
            b"noalias" => ("noalias_scopes", self.alias_scopes(md)?.map(attrs)),
            b"llvm.access.group" => ("access_groups", self.access_groups(md)?.map(attrs)),
            b"llvm.loop" => ("loop_annotation", self.loop_annotation(md)?.map(Literal::Attr)),
            b"nontemporal" => ("nontemporal", Some(Literal::Bool(true))),
            b"invariant.load" => ("invariant", Some(Literal::Bool(true))),
            b"invariant.group" => ("invariantGroup", Some(Literal::Bool(true))),
            b"dereferenceable" | b"dereferenceable_or_null" => {
                let bytes = self.integers(&self.metadata.tuple(md));
                let may_be_null = Literal::Bool(kind.ends_with(b"null"));
                match bytes.as_deref() {
                    Some(&[bytes @ (0..)]) => {
                        ("dereferenceable", Some(Literal::List(vec![Literal::Int(bytes), may_be_null])))
                    }
                    _ => return Ok(false),
                }
            }
            b"prof" => ("branch_weights", self.branch_weights(md, op.successors.len())),
            b"range" => ("range", self.range(md)?),
            b"mmra" => {
                let Some(tags) = self.relaxations(md)? else { return Ok(false) };
                return op.set_named(self.ctx, b"llvm.mmra", tags).map(|()| true);
            }
            _ => return Ok(false),
        };
        value.map_or(Ok(false), |value| self.offer(op, field, value))
    }

    pub(super) fn integers(&self, items: &[Md]) -> Option<Vec<i64>> {
        items.iter().map(|&item| self.md_int(item)).collect()
    }

    fn i32_array(&mut self, items: &[Md]) -> Option<Literal> {
        self.integers(items).map(|numbers| Literal::Attr(self.ctx.dense_array_attr(Type::I32, numbers)))
    }

    fn branch_weights(&mut self, md: Md, successors: usize) -> Option<Literal> {
        let items = self.metadata.tuple(md);
        self.md_text(*items.first()?).filter(|&name| name == b"branch_weights")?;
        // A second string says where the weights come from.
        let weights = &items[if let Some(Md::Text(_)) = items.get(1) { 2 } else { 1 }..];
        self.i32_array(weights).filter(|_| weights.len() == successors)
    }

    /// How older producers bound a special register.
    fn range(&mut self, md: Md) -> Result<Option<Literal>> {
        let [lower, upper] = self.metadata.tuple(md)[..] else { return Ok(None) };
        let Some((lower, upper)) = self.md_attr(lower).zip(self.md_attr(upper)) else { return Ok(None) };
        let bounds = [("lower", Literal::Attr(lower)), ("upper", Literal::Attr(upper))];
        self.attr("llvm.constant_range", bounds).map(|range| Some(Literal::Attr(range)))
    }

    /// Gives a function its attachments, and gives the location that holds its subprogram.
    pub(super) fn function_metadata(
        &mut self,
        op: &mut Blueprint,
        symbol: Str,
        attached: &[Attachment<'a>],
    ) -> Result<Option<Loc>> {
        let mut loc = None;
        for &(kind, md) in attached {
            let items = self.metadata.tuple(md);
            let (field, value) = match (kind, &items[..]) {
                (b"dbg", _) => {
                    loc = Some(self.function_loc(symbol, md)?);
                    continue;
                }
                (b"prof", &[name, count]) if self.md_text(name) == Some(b"function_entry_count") => {
                    ("function_entry_count", self.md_int(count).map(Literal::Int))
                }
                (b"work_group_size_hint", _) => ("work_group_size_hint", self.i32_array(&items)),
                (b"reqd_work_group_size", _) => ("reqd_work_group_size", self.i32_array(&items)),
                (b"intel_reqd_sub_group_size", &[size]) => {
                    ("intel_reqd_sub_group_size", self.md_int(size).map(Literal::Int))
                }
                (b"vec_type_hint", &[Md::Value(super::constants::Operand::Blank(_, ty)), is_signed]) => {
                    let hint =
                        |is_signed| Literal::List(vec![Literal::Type(ty), Literal::Bool(is_signed != 0)]);
                    ("vec_type_hint", self.md_int(is_signed).map(hint))
                }
                _ => ("", None),
            };
            match value {
                Some(value) => self.set(op, field, value)?,
                None => self.leave_out(kind)?,
            }
        }
        Ok(loc)
    }

    pub(super) fn global_metadata(&mut self, op: &mut Blueprint) -> Result {
        let mut variables = Vec::new();
        while self.eat(b',') {
            match self.attachment()? {
                (b"dbg", md) => variables.extend(self.debug_variable(md)?),
                (kind, _) => self.leave_out(kind)?,
            }
        }
        if variables.is_empty() { Ok(()) } else { self.set(op, "dbg_exprs", attrs(variables)) }
    }
}
