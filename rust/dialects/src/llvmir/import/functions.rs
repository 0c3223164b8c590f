//! The header of a function.

use nvvmcore::Result;
use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Attr, Str, Type};
use nvvmcore::ir::{Blueprint, Op};
use nvvmcore::schema::Literal;
use smallvec::SmallVec;

use super::attributes::{Attributes, passed_through};
use super::constants::Operand;
use super::cursor::{Name, decimal, shown};
use super::making::text;
use super::{Importer, unrepresentable};
use crate::llvm::types;

/// A function whose body has yet to be read.
pub struct Definition<'a> {
    pub op: Op,
    pub symbol: Str,
    pub parameters: Vec<(Option<Name<'a>>, Type)>,
    pub has_debug_info: bool,
    pub body_at: usize,
}

impl<'a> Importer<'a> {
    /// The calling convention that comes next, as a value for `#llvm.cconv`.
    pub(super) fn calling_convention(&mut self) -> Result<Option<Literal>> {
        let word = self.peek_word();
        let is_family = |prefix: &&str| word.starts_with(prefix.as_bytes());
        let convention = match word {
            b"cc" => {
                self.skip(word);
                return Ok(Some(Literal::Int(self.integer::<u32>()?.into())));
            }
            b"ghccc" => Literal::Int(10),
            b"aarch64_vector_pcs" => Literal::Int(97),
            b"aarch64_sve_vector_pcs" => Literal::Int(98),
            [b'c', b'c', digits @ ..] if decimal::<u32>(digits).is_some() => {
                decimal(digits).map_or(Literal::None, Literal::Int)
            }
            [.., b'c', b'c'] => text(word),
            _ if ["ptx_", "spir_", "amdgpu_"].iter().any(is_family) => text([word, b"cc"].concat()),
            _ => return Ok(None),
        };
        self.skip(word);
        Ok(Some(convention))
    }

    pub(super) fn function_header(&mut self) -> Result<Option<Definition<'a>>> {
        let (has_body, mut op) = (self.word("`define`")? == b"define", self.op("func")?);
        let mut attached = if has_body { Vec::new() } else { self.spaced_attachments()? };
        let linkage = self.linkage(&mut op)?;
        require!(
            has_body || matches!(linkage, None | Some("external" | "extern_weak")),
            "a declaration has external or extern_weak linkage"
        );
        if let Some(convention) = self.calling_convention()? {
            self.set(&mut op, "CConv", convention)?;
        }
        let (res_attrs, result, symbol) = (self.attributes()?, self.ty()?, self.symbol()?);
        let (mut parameters, mut arg_attrs, mut variadic) = (Vec::new(), Vec::new(), false);
        self.list(b"()", |this| {
            require!(!variadic, "`...` must be the last parameter");
            variadic = this.eat_word("...");
            if !variadic {
                let ty = this.ty()?;
                arg_attrs.push(this.attributes()?);
                parameters.push(((this.peek() == b'%').then(|| this.name(b'%')).transpose()?, ty));
            }
            Ok(())
        })?;
        self.unnamed_addr(&mut op)?;
        if let Some(space @ 1..) = self.address_space()? {
            return unrepresentable(format_args!("a function in the address space {space}"));
        }
        let mut attributes = self.attributes()?;
        while self.function_property(&mut op, symbol)? {}
        if self.ctx[symbol].starts_with(b"llvm.") {
            // An intrinsic needs no declaration: LLVM knows its attributes.
            require!(!has_body, "a name that starts with `llvm.` is an intrinsic's, which has no body");
            return Ok(None);
        }

        let inputs: SmallVec<[Type; 8]> = parameters.iter().map(|&(_, ty)| ty).collect();
        let ty = types::function(self.ctx, Some(result), &inputs, variadic)?;
        self.signatures.insert(symbol, ty);
        if let Some(memory) = attributes.iter().find(|one| !one.is_quoted && &*one.name == b"memory") {
            self.memory.insert(symbol, memory.clone());
        }
        self.set_name(&mut op, symbol);
        self.set(&mut op, "function_type", Literal::Type(ty))?;
        self.kernel_attributes(&mut op, symbol, &mut attributes, &mut arg_attrs)?;
        let arg_attrs: Vec<Attr> =
            arg_attrs.iter().map(|list| self.parameter_attrs(list)).collect::<Result<_>>()?;
        let res_attrs = self.parameter_attrs(&res_attrs)?;
        self.offer_dictionaries(&mut op, "arg_attrs", &arg_attrs)?;
        self.offer_dictionaries(&mut op, "res_attrs", &[res_attrs])?;
        // Export writes `target_cpu` only for a body, so a declaration passes its chip through.
        let (passed, attributes): (Attributes, _) =
            attributes.into_iter().partition(|attribute| !has_body && &*attribute.name == b"target-cpu");
        let mut rest = self.function_attrs(&mut op, attributes)?;
        rest.extend(passed);
        if !rest.is_empty() {
            self.set(
                &mut op,
                "passthrough",
                Literal::List(rest.iter().map(passed_through).collect::<Result<_>>()?),
            )?;
        }

        if has_body {
            attached = self.spaced_attachments()?;
        }
        let debug_loc = self.function_metadata(&mut op, symbol, &attached)?;
        let op = self.append(&mut op, self.top)?;
        self.locate(op, debug_loc);
        Ok(has_body.then_some(Definition {
            op,
            symbol,
            parameters,
            has_debug_info: debug_loc.is_some(),
            body_at: self.at,
        }))
    }

    /// One of the things that may follow a function's attributes. Says whether there was one.
    fn function_property(&mut self, op: &mut Blueprint, symbol: Str) -> Result<bool> {
        if self.eat_word("gc") {
            self.string().and_then(|name| self.set(op, "garbageCollector", text(name)))?;
        } else if self.eat_word("personality") {
            let Operand::Global(function, _) = self.typed_operand()? else {
                return unrepresentable("a personality that is not a function");
            };
            let function = self.symbol_attr(function);
            self.set(op, "personality", function)?;
        } else if let word @ (b"prefix" | b"prologue" | b"partition") = self.peek_word() {
            return unrepresentable(format_args!("the `{}` of a function", shown(word)));
        } else if !self.placement(op, symbol)? {
            return match self.peek_word() {
                []
                | [b'$', ..]
                | b"define"
                | b"declare"
                | b"attributes"
                | b"target"
                | b"module"
                | b"source_filename"
                | b"uselistorder"
                | b"uselistorder_bb" => Ok(false),
                word => refuse!("LLVM 22 has no function attribute `{}`", shown(word)),
            };
        }
        Ok(true)
    }
}
