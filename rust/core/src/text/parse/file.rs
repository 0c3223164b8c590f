//! The top level of a file: alias definitions, ops, and the section of resources.

use super::elements::hex_bytes;
use super::{Aliased, ParseOptions, Parser};
use crate::diagnostic::{count, refuse, require};
use crate::intern::{Blob, ExternalResource, ResourceValue};
use crate::ir::{Block, Op};
use crate::text::FileNames;
use crate::{Context, Result};

impl Context {
    /// Picks and verifies the op that a file stands for, once its ops are in the `body` of `module`.
    /// If that fails, they are erased.
    pub(crate) fn finish_file(
        &mut self,
        module: Op,
        body: Block,
        external: Vec<ExternalResource>,
        options: &ParseOptions,
    ) -> Result<Op> {
        let top = self.top_op(module, body, options).and_then(|top| {
            if options.verify {
                // A module needs none around it, and that one would count as a level of nesting.
                if top != module && self.ir[top].kind == self.ir[module].kind {
                    self.ir.detach_op(top);
                    let verdict = self.verify(top);
                    self.ir.insert_op(top, body, None);
                    verdict?;
                } else {
                    self.verify(module)?;
                }
            }
            Ok(top)
        });
        let top = top.inspect_err(|_| self.ir.erase_op(module))?;
        if top != module {
            self.ir.detach_op(top);
            self.ir.erase_op(module);
        }
        if options.verify {
            self.note_verified(top);
        }
        if !external.is_empty() {
            self.ir.origins.files.entry(top).or_default().external = external;
        }
        Ok(top)
    }

    /// The file's only op, or the module that was put around its ops.
    fn top_op(&self, module: Op, body: Block, options: &ParseOptions) -> Result<Op> {
        let only = self.ir[body].first.filter(|&first| self.ir[first].next.is_none());
        match only {
            Some(only) if !options.implicit_module || self.ir[only].kind == self.ir[module].kind => Ok(only),
            _ if options.implicit_module => Ok(module),
            _ => {
                let ops = count(self.ir.ops(body).count(), "op");
                let message =
                    format!("with no implicit module, the text must hold one top-level op, but has {ops}");
                Err(crate::Diagnostic::new(self.ir[module].loc, message))
            }
        }
    }

    /// Reads one of several texts that belong to one file, and so share `names`.
    pub(crate) fn parse_within<T>(
        &mut self,
        source: &[u8],
        names: &mut FileNames,
        read: impl FnOnce(&mut Parser) -> Result<T>,
    ) -> Result<T> {
        let mut swap = |parser: &mut Parser| {
            std::mem::swap(&mut parser.distinct, &mut names.distinct);
            std::mem::swap(&mut parser.resources, &mut names.resources);
        };
        self.parse_whole(source, |parser| {
            swap(parser);
            let value = read(parser);
            swap(parser);
            value
        })
    }
}

impl Parser<'_> {
    pub(super) fn file(&mut self, options: &ParseOptions) -> Result<Op> {
        let (line, column) = if self.origin == (1, 1) { (0, 0) } else { self.origin };
        let loc = self.ctx.position(self.file, line, column);
        let (module, body) = self.ctx.create_module(loc)?;
        let external = self.top_level(body).inspect_err(|_| self.abandon(module))?;
        self.ctx.finish_file(module, body, external, options)
    }

    /// Erases all that a failed parse has made.
    fn abandon(&mut self, module: Op) {
        let ir = &mut self.ctx.ir;
        let mut blocks: Vec<Block> =
            self.loose_blocks.drain(..).filter(|&block| ir[block].parent.is_none()).collect();
        let regions = self.loose_regions.iter().copied().chain(ir[module].regions.iter());
        blocks.extend(regions.flat_map(|region| ir.blocks(region)));
        ir.erase_blocks(blocks);
        self.loose_regions.drain(..).for_each(|region| ir.erase_region(region));
        ir.erase_op(module);
        self.values.orphans().for_each(|orphan| ir.erase_orphan(orphan));
    }

    fn top_level(&mut self, body: Block) -> Result<Vec<ExternalResource>> {
        let (scope, mut external, mut since) = (self.enter_scope(), Vec::new(), self.at);
        while !self.at_end() {
            let (after, start) = (self.token_end, self.at);
            match self.peek() {
                b'#' | b'!' => self.placing(Self::alias_definition)?,
                _ if self.eat_symbol(b"{-#") => self.resource_section(&mut external)?,
                _ => {
                    self.op(body)?;
                    self.share_ops(body, &mut since)?;
                    continue;
                }
            }
            if let Some(record) = &mut self.record {
                record.definition(after, start, self.token_end);
            }
        }
        self.check_all_values_defined()?;
        self.resolve_deferred_locations()?;
        self.leave_scope(scope)?;
        Ok(external)
    }

    fn alias_definition(&mut self) -> Result {
        let (sigil, start) = (self.peek(), self.at);
        let name = self.sigil_name(sigil, "an alias")?;
        let spelled = || format!("{}{}", char::from(sigil), name.escape_ascii());
        require!(
            !name.contains(&b'.'),
            "`{}` cannot be an alias: a name with a dot belongs to a dialect",
            spelled()
        );
        self.expect(b'=')?;
        let (item, defined_before) = if sigil == b'#' {
            let key = self.attr_aliases.key(name);
            let value = match self.eat_keyword(b"loc") {
                true => Aliased::Loc(self.within(b"()", Self::location)?),
                false => Aliased::Attr(self.attribute()?),
            };
            let item = match value {
                Aliased::Loc(loc) => loc.into(),
                Aliased::Attr(attr) => self.ctx.as_item(attr),
            };
            (item, self.attr_aliases[key].replace(value).is_some())
        } else {
            let (key, value) = (self.type_aliases.key(name), self.ty()?);
            (value.into(), self.type_aliases[key].replace(value).is_some())
        };
        require!(!defined_before, "the alias `{}` is already defined", spelled());
        if let Some(record) = &mut self.record {
            record.alias(item, start);
        }
        Ok(())
    }

    /// `name: value`, where `value` reads what follows the colon.
    fn keyed(&mut self, what: &str, value: impl FnOnce(&mut Self, &[u8]) -> Result) -> Result {
        self.placing(|parser| {
            let name = parser.keyword_or_string(what)?;
            parser.expect(b':')?;
            value(parser, &name)
        })
    }

    fn keyed_list(&mut self, what: &str, mut value: impl FnMut(&mut Self, &[u8]) -> Result) -> Result {
        self.list(b"{}", |parser| parser.keyed(what, &mut value))
    }

    fn resource_section(&mut self, external: &mut Vec<ExternalResource>) -> Result {
        if self.eat_symbol(b"#-}") {
            return Ok(());
        }
        self.separated(|parser| {
            parser.keyed("`dialect_resources` or `external_resources`", |parser, section| match section {
                b"dialect_resources" => parser.keyed_list("the name of a dialect", Self::dialect_resources),
                b"external_resources" => parser.keyed_list("the name of a group", |parser, group| {
                    parser.keyed_list("the name of a resource", |parser, key| {
                        let value = parser.resource_value()?;
                        external.push(ExternalResource { group: group.into(), key: key.into(), value });
                        Ok(())
                    })
                }),
                _ => {
                    refuse!("this section has `dialect_resources` and `external_resources`, and nothing else")
                }
            })
        })?;
        self.expect_symbol(b"#-}")
    }

    fn dialect_resources(&mut self, dialect: &[u8]) -> Result {
        require!(
            dialect == b"builtin",
            "only the builtin dialect has resources, not `{}`",
            dialect.escape_ascii()
        );
        self.keyed_list("the name of a resource", |parser, name| {
            let ResourceValue::Blob(blob) = parser.resource_value()? else {
                refuse!("a resource is a string of hex digits that starts with `0x`")
            };
            let resource = parser.resource(name);
            parser.ctx.resources[resource] = Some(blob);
            Ok(())
        })
    }

    fn resource_value(&mut self) -> Result<ResourceValue> {
        if let word @ (b"true" | b"false") = self.peek_keyword() {
            self.keyword();
            return Ok(ResourceValue::Bool(word == b"true"));
        }
        let text = self.string()?;
        let Some(digits) = text.strip_prefix(b"0x") else { return Ok(ResourceValue::String(text.into())) };
        let Some(mut bytes) = hex_bytes(digits) else { refuse!("a blob is made of pairs of hex digits") };
        let alignment = bytes.first_chunk().map(|&first| u32::from_le_bytes(first));
        let Some(alignment) = alignment.filter(|&alignment| alignment == 0 || alignment.is_power_of_two())
        else {
            refuse!("a blob starts with four bytes that give its alignment, a power of two")
        };
        bytes.drain(..4);
        Ok(ResourceValue::Blob(Blob { alignment, bytes }))
    }
}
