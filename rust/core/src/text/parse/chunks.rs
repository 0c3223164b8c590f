//! Reading the functions of a large module on several threads.
//!
//! Where an op starts is guessed from indentation. A worker reads the ops of one chunk into a fork of the
//! context, and they are adopted only if the text before them has turned out to end just there, and if they
//! neither need nor leave anything that another chunk could see.

use std::sync::mpsc::channel;

use memchr::memchr_iter;

use super::Parser;
use super::cursor::Checkpoint;
use crate::intern::{Transfer, Transferred};
use crate::ir::Block;
use crate::text::lexical::{KEYWORD_START, SPACE, is, run_end};
use crate::threads::in_order;
use crate::{Context, Result};

/// About how many bytes a worker reads at a time, so that their ops stay in the processor's cache.
const CHUNK: usize = 1 << 17;
/// Fewer chunks than this are read before threads would pay for themselves.
const FEWEST_CHUNKS: usize = 6;
/// How many bytes of a block are read alone at first. This doubles with each try, since each costs forks.
pub(super) const FIRST_STRETCH: usize = 1 << 15;

#[derive(Clone, Copy)]
struct Chunk {
    start: usize,
    end: usize,
    line: u32,
    indent: usize,
}

struct Chunks<'a> {
    src: &'a [u8],
    indent: usize,
    /// Where the next chunk starts, and its line.
    next: Option<(usize, u32)>,
}

fn starts_op(byte: u8) -> bool {
    is(byte, KEYWORD_START) || byte == b'"'
}

impl Iterator for Chunks<'_> {
    type Item = Chunk;

    fn next(&mut self) -> Option<Chunk> {
        let ((start, line), src) = (self.next.take()?, self.src);
        let from = src.len().min(start + CHUNK);
        for line_start in memchr_iter(b'\n', &src[from..]).map(|offset| from + offset + 1) {
            let end = run_end(src, line_start, SPACE);
            match (end - line_start, src.get(end)) {
                (indent, Some(&first)) if indent == self.indent && starts_op(first) => {
                    let lines = memchr_iter(b'\n', &src[start..end]).count();
                    self.next = Some((end, line.wrapping_add(lines as u32)));
                    return Some(Chunk { start, end, line, indent });
                }
                (0, Some(b'#')) => break,
                (indent, Some(b'}')) if indent < self.indent => break,
                _ => {}
            }
        }
        Some(Chunk { start, end: src.len(), line, indent: self.indent })
    }
}

struct Desk<'a> {
    parser: Parser<'a>,
    transferred: Transferred,
}

impl<'a> Parser<'a> {
    /// Call after each op of a block. `since` is where the block starts, or threads were last tried in it.
    #[inline]
    pub(super) fn share_ops(&mut self, block: Block, since: &mut usize) -> Result {
        if self.at - *since >= self.stretch && starts_op(self.peek()) {
            if self.values.none_in_sight() && self.src.len() - self.at >= CHUNK * FEWEST_CHUNKS {
                self.read_chunks(block)?;
            }
            *since = self.at;
        }
        Ok(())
    }

    #[inline(never)]
    fn read_chunks(&mut self, block: Block) -> Result {
        self.stretch = self.stretch.saturating_mul(2);
        let (threads, indent) = (self.ctx.thread_count(), self.at.wrapping_sub(self.column_origin) - 1);
        // Forks copy what the context has uniqued, which may be far more than this text holds.
        let is_worthwhile = self.ctx.uniqued_bytes() * threads <= 4 * (self.src.len() - self.at);
        if threads == 1 || !is_worthwhile {
            return Ok(());
        }
        let mut chunks = Chunks { src: self.src, indent, next: Some((self.at, self.line)) };
        let ahead: Vec<Chunk> = chunks.by_ref().take(2).collect();
        if ahead.len() < 2 {
            return Ok(());
        }

        let mut forks: Vec<Context> = (0..threads).map(|_| self.ctx.fork()).collect();
        let desk = |fork| Desk { parser: self.fork(fork), transferred: Transferred::after(self.ctx) };
        let desks = forks.iter_mut().map(desk).collect();
        self.ctx.ir.coalesce();
        self.relay(desks, ahead.into_iter().chain(chunks), block).map(drop)
    }

    /// This parser is passed from each chunk's worker to the next one's, until one keeps it. So ops are
    /// adopted in order, and by the thread that has them in its cache.
    fn relay(
        &mut self,
        desks: Vec<Desk>,
        chunks: impl Iterator<Item = Chunk>,
        block: Block,
    ) -> Result<usize> {
        let (registry, (first, mut turn)) = (self.ctx.registry.clone(), channel());
        _ = first.send(self);
        let jobs = chunks.map(|chunk| {
            let (pass_on, next_turn) = channel();
            (chunk, std::mem::replace(&mut turn, next_turn), pass_on)
        });
        in_order(
            &registry,
            desks,
            jobs,
            |desk, (chunk, turn, pass_on)| {
                let read = desk.parser.chunk(chunk)?;
                let main = turn.recv().ok()?;
                (main.at == chunk.start).then(|| main.adopt(desk, read, block))?.ok()?;
                pass_on.send(main).ok()
            },
            Ok,
        )
    }

    /// A parser of the same text that knows the same names, and reads into `fork`.
    fn fork<'f>(&self, fork: &'f mut Context) -> Parser<'f>
    where
        'a: 'f,
    {
        Parser {
            attr_aliases: self.attr_aliases.clone(),
            type_aliases: self.type_aliases.clone(),
            distinct: self.distinct.clone(),
            resources: self.resources.clone(),
            default_dialect: self.default_dialect,
            // The scopes around the chunk count towards the limit of nesting. Its own is the last.
            labels: self.labels[1..].iter().map(|_| Default::default()).collect(),
            stretch: usize::MAX,
            record: self.record.as_ref().map(|_| Box::default()),
            // The limit is for the whole file, so only the calling thread can count towards it.
            wide: crate::limits::WideBytes(0),
            ..Parser::at_start(fork, self.src, self.file, self.origin)
        }
    }

    /// The block of a chunk's ops, and where they end; unless they cannot be read by themselves.
    fn chunk(&mut self, Chunk { start, end, line, indent }: Chunk) -> Option<(Block, Checkpoint)> {
        (self.at, self.token_end, self.line) = (start, start, line);
        self.column_origin = start.wrapping_sub(indent + 1);
        self.ctx.ir.clear();
        self.values.expect_nearby_numbers(end - start);
        self.deferred.clear();
        self.spellings = Default::default();
        let file_names = (self.distinct.len(), self.resources.len());
        let (block, _) = (self.ctx.ir.create_block(), self.enter_scope());
        while self.at < end && starts_op(self.peek()) {
            self.op(block).ok()?;
        }
        let is_closed = self.labels.pop()?.is_empty()
            && self.values.none_in_sight()
            && file_names == (self.distinct.len(), self.resources.len());
        is_closed.then(|| (block, self.checkpoint()))
    }

    fn adopt(&mut self, desk: &mut Desk, (ops, end): (Block, Checkpoint), block: Block) -> Result {
        let (Desk { parser, transferred }, mut ir) = (desk, std::mem::take(&mut self.ctx.ir));
        transferred.forget();
        let adopted = ir.adopt(&mut Transfer::new(parser.ctx, self.ctx, transferred), ops, block);
        self.ctx.ir = ir;
        let shift = adopted?;
        self.deferred.extend(parser.deferred.iter().map(|deferred| deferred.after(shift)));
        if let (Some(record), Some(chunk)) = (&mut self.record, &mut parser.record) {
            record.adopt(std::mem::take(chunk), self.token_end, shift);
        }
        self.rewind(end);
        Ok(())
    }
}
