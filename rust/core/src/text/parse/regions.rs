//! Regions, their blocks and block arguments.

use hashbrown::HashMap;

use super::Parser;
use super::locations::{Located, Trailing};
use super::names::Key;
use crate::Result;
use crate::intern::{Entries, Loc, Type};
use crate::ir::{Block, Region, Span};
use crate::limits::{MAX_NESTING, with_stack};

/// An argument that has been named, for a block that does not exist yet.
#[derive(Clone, Copy)]
pub struct BlockArgument {
    pub ty: Type,
    /// The dictionary after the type, in a function's signature.
    pub attrs: Entries,
    key: Key,
    at: usize,
    loc: Loc,
    trailing: Option<Trailing>,
}

impl BlockArgument {
    pub(super) fn has_location(&self) -> bool {
        self.trailing.is_some()
    }
}

pub(super) struct Label {
    block: Block,
    /// The offset of the first use, until the block is defined.
    wanted_at: Option<usize>,
}

impl Parser<'_> {
    /// `%name` with an optional location. The caller sets the type.
    pub fn untyped_argument(&mut self) -> Result<BlockArgument> {
        let argument = self.argument_name()?;
        Ok(BlockArgument { trailing: self.trailing_location()?, ..argument })
    }

    /// `%name: type`, then a dictionary if `with_attrs` allows one, and an optional location.
    pub fn typed_argument(&mut self, with_attrs: bool) -> Result<BlockArgument> {
        let (argument, ty) = (self.argument_name()?, self.colon_type()?);
        let attrs = if with_attrs { self.optional_dictionary()? } else { Entries::EMPTY };
        Ok(BlockArgument { ty, attrs, trailing: self.trailing_location()?, ..argument })
    }

    fn argument_name(&mut self) -> Result<BlockArgument> {
        let (at, loc) = (self.at, self.loc());
        Ok(BlockArgument {
            ty: Type::NONE,
            attrs: Entries::EMPTY,
            key: self.value_name()?,
            at,
            loc,
            trailing: None,
        })
    }

    /// Takes and drops a location that has nothing to belong to, as in the signature of a declaration.
    pub fn skip_location(&mut self) -> Result {
        self.trailing_location().map(drop)
    }

    fn add_argument(&mut self, block: Block, argument: &BlockArgument) -> Result {
        let value = self.ctx.ir.add_argument(block, argument.ty, argument.loc);
        if let Some(trailing) = argument.trailing {
            self.set_location(Located::Argument(value), trailing);
        }
        if let Some(record) = &mut self.record {
            record.argument(value, argument.at, argument);
        }
        self.define(argument.key, argument.at, Span::of(value))
    }

    /// A region with no blocks, for syntax that leaves one out.
    pub fn empty_region(&mut self) -> Region {
        let region = self.ctx.ir.create_region();
        self.loose_regions.push(region);
        region
    }

    /// `{ blocks }`. With `arguments`, which the op's syntax has named, the entry block has no label.
    pub fn region(&mut self, arguments: &[BlockArgument]) -> Result<Region> {
        if self.labels.len() > MAX_NESTING as usize {
            return Err(self.too_deep());
        }
        let (open, counts) = (self.at, self.record.as_ref().map(|record| record.counts()));
        self.expect(b'{')?;
        let region = self.empty_region();
        if !arguments.is_empty() || self.peek() != b'}' {
            let scope = self.enter_scope();
            with_stack(|| self.blocks(region, arguments))?;
            self.leave_scope(scope)?;
        }
        if let (Some(record), Some(counts)) = (&mut self.record, counts) {
            record.region(region, counts, open, self.token_end, self.at);
        }
        self.expect(b'}')?;
        Ok(region)
    }

    pub(super) fn enter_scope(&mut self) -> usize {
        self.labels.push(HashMap::new());
        self.values.defined.len()
    }

    pub(super) fn leave_scope(&mut self, scope: usize) -> Result {
        self.values.leave(scope);
        match self.labels.pop().and_then(|labels| labels.values().filter_map(|label| label.wanted_at).min()) {
            Some(at) => Err(self
                .error_at(at, format!("this region has no block `^{}`", self.name_after(at).escape_ascii()))),
            None => Ok(()),
        }
    }

    fn blocks(&mut self, region: Region, arguments: &[BlockArgument]) -> Result {
        let loose = self.loose_blocks.len();
        if self.peek() != b'^' {
            let entry = self.ctx.ir.create_block();
            self.ctx.ir.insert_block(entry, region, None);
            if let Some(record) = &mut self.record {
                record.block(entry, self.token_end, self.at);
            }
            arguments.iter().try_for_each(|argument| self.add_argument(entry, argument))?;
            self.block_ops(entry)?;
        } else if !arguments.is_empty() {
            return Err(self.error("the op names this region's arguments, so its first block takes no label"));
        }
        while self.peek() == b'^' {
            let block = self.block_header(region)?;
            self.block_ops(block)?;
        }
        let ir = &self.ctx.ir;
        if self.loose_blocks[loose..].iter().all(|&block| ir[block].parent.is_some()) {
            self.loose_blocks.truncate(loose);
        }
        Ok(())
    }

    fn block_ops(&mut self, block: Block) -> Result {
        let mut since = self.at;
        while !matches!(self.peek(), b'^' | b'}') {
            self.op(block)?;
            self.share_ops(block, &mut since)?;
        }
        Ok(())
    }

    fn block_header(&mut self, region: Region) -> Result<Block> {
        let (after, at) = (self.token_end, self.at);
        let label = self.label()?;
        let block = label.block;
        if label.wanted_at.take().is_none() {
            return Err(self.error_at(
                at,
                format!("this region already has a block `^{}`", self.name_after(at).escape_ascii()),
            ));
        }
        self.ctx.ir.insert_block(block, region, None);
        if let Some(record) = &mut self.record {
            record.block(block, after, at);
        }
        if self.peek() == b'(' {
            self.list(b"()", |parser| {
                parser.typed_argument(false).and_then(|named| parser.add_argument(block, &named))
            })?;
        }
        self.expect(b':')?;
        if let Some(record) = &mut self.record {
            record.end_label(self.token_end);
        }
        Ok(block)
    }

    /// Takes `^name`, making the block if this is the first mention.
    fn label(&mut self) -> Result<&mut Label> {
        let (at, name) = (self.at, self.sigil_name(b'^', "a block, such as `^bb1`")?);
        let Some(labels) = self.labels.last_mut() else {
            return Err(crate::Diagnostic::unplaced("a block can be named only inside a region"));
        };
        Ok(labels.entry(name).or_insert_with(|| {
            let block = self.ctx.ir.create_block();
            self.loose_blocks.push(block);
            Label { block, wanted_at: Some(at) }
        }))
    }

    pub fn successor(&mut self) -> Result<Block> {
        self.label().map(|label| label.block)
    }
}

impl Parser<'_> {
    /// Whether a region comes next, and not the `{-#` of the file's resources.
    pub fn at_region(&self) -> bool {
        self.peek() == b'{' && !self.at_symbol(b"{-#")
    }
}
