//! A diff of two printed modules in which the numbering of values and blocks does not count.
//!
//! One new op renumbers every later value, so lines are aligned by their shape: the text without those
//! names. Aligned lines then pair up the names in them, and a line that contradicts an earlier pairing has
//! changed. So no line is reported only if one text is the other under a one-to-one renaming.

use std::ops::Range;

use hashbrown::HashMap;

use super::aligning::align;
use super::hunks::hunks;
use crate::text::lexical::{NAME, places_of, run_end, string_end};
use crate::threads::both;

/// A text this long takes longer to scan than a thread takes to start.
const LONG: usize = 1 << 18;

/// A value or a block, by its place in [`Print::spellings`].
type Name = u32;

struct Line<'t> {
    /// The part before any comment.
    code: &'t [u8],
    /// Where its entries in [`Print::names`], and its part of [`Print::shapes`], end.
    names_end: usize,
    shape_end: usize,
}

#[derive(Default)]
struct Print<'t> {
    lines: Vec<Line<'t>>,
    /// Each name that is written, and where in its line it starts.
    names: Vec<(u32, Name)>,
    spellings: Vec<&'t [u8]>,
    shapes: Vec<u8>,
}

impl<'t> Print<'t> {
    fn new(text: &'t [u8]) -> Self {
        let text = text.trim_ascii_end();
        let mut print = Self { shapes: Vec::with_capacity(text.len()), ..Self::default() };
        // Values are numbered through a whole function, and blocks afresh in each region.
        let (mut values, mut blocks, mut open) = (HashMap::new(), HashMap::new(), Vec::new());
        let mut start = 0;
        for (number, end) in memchr::memchr_iter(b'\n', text).chain([text.len()]).enumerate() {
            let line = &text[start..end];
            if line.trim_ascii_start().starts_with(b"}") {
                open.pop();
            }
            if open.len() < 2 && !values.is_empty() {
                values = HashMap::new();
            }
            let (first, region) = (print.names.len(), *open.last().unwrap_or(&number));
            let comment = scan(text, start..end, |at, spelling| {
                let add = || {
                    print.spellings.push(spelling);
                    print.spellings.len() as Name - 1
                };
                let name = match spelling[0] {
                    b'%' => *values.entry(spelling).or_insert_with(add),
                    _ => *blocks.entry((region, spelling)).or_insert_with(add),
                };
                print.names.push(((at - start) as u32, name));
            });
            // The printer comments only on labels. Elsewhere, slashes belong to an attribute of another dialect.
            let code = if is_label(line) { text[start..comment].trim_ascii_end() } else { line };
            if code.ends_with(b"{") {
                open.push(number);
            }
            let Self { names, spellings, shapes, .. } = &mut print;
            write(code, &names[first..], spellings, shapes, |name, out| {
                out.extend([b'\n', spellings[name as usize][0]]);
            });
            print.lines.push(Line { code, names_end: print.names.len(), shape_end: print.shapes.len() });
            start = end + 1;
        }
        print
    }

    fn names_on(&self, line: usize) -> &[(u32, Name)] {
        let start = line.checked_sub(1).map_or(0, |before| self.lines[before].names_end);
        &self.names[start..self.lines[line].names_end]
    }

    fn shapes(&self) -> impl Iterator<Item = &[u8]> {
        let mut start = 0;
        self.lines
            .iter()
            .map(move |line| &self.shapes[std::mem::replace(&mut start, line.shape_end)..line.shape_end])
    }
}

/// Gives `found` each name on a line that is in no string, up to the first `//`. Says where that is, or the end.
fn scan<'t>(text: &'t [u8], line: Range<usize>, mut found: impl FnMut(usize, &'t [u8])) -> usize {
    let mut done = line.start;
    let marks =
        places_of(text, line.start, &[(b'%', b'%'), (b'^', b'^'), (b'"', b'"'), (b'/', b'/')], line.end);
    for at in marks.take_while(|&at| at < line.end) {
        match text[at] {
            _ if at < done => {}
            b'"' => done = string_end(text, at).unwrap_or(line.end),
            b'/' if text.get(at + 1) == Some(&b'/') => return at,
            b'/' => {}
            _ => Some(&text[at..run_end(text, at + 1, NAME)])
                .filter(|name| name.len() > 1)
                .map_or((), |name| found(at, name)),
        }
    }
    line.end
}

/// Appends a line's code, with whatever `rename` writes for each name.
fn write(
    code: &[u8],
    names: &[(u32, Name)],
    spellings: &[&[u8]],
    out: &mut Vec<u8>,
    mut rename: impl FnMut(Name, &mut Vec<u8>),
) {
    let mut done = 0;
    for &(start, name) in names {
        out.extend(&code[done..start as usize]);
        rename(name, out);
        done = start as usize + spellings[name as usize].len();
    }
    out.extend(&code[done..]);
}

fn is_label(line: &[u8]) -> bool {
    line.trim_ascii_start().starts_with(b"^")
}

/// What each name of the old text is in the new one, and the other way round.
struct Pairing {
    forward: Vec<Option<Name>>,
    backward: Vec<Option<Name>>,
}

impl Pairing {
    /// Pairs the names on two lines of one shape, and says whether none was paired otherwise before.
    fn pair(&mut self, old: &[(u32, Name)], new: &[(u32, Name)]) -> bool {
        let mut agrees = true;
        for (&(_, old), &(_, new)) in old.iter().zip(new) {
            let (forward, backward) = (&mut self.forward[old as usize], &mut self.backward[new as usize]);
            if forward.or(*backward).is_none() {
                (*forward, *backward) = (Some(new), Some(old));
            }
            agrees &= *forward == Some(new);
        }
        agrees
    }
}

/// The hunks of a unified diff, with `context` lines round each change.
///
/// Values go by their names in `old`. One that only `new` has keeps its own, with a `'` after it.
pub fn diff_prints(old: &[u8], new: &[u8], context: usize, threads: usize) -> Vec<u8> {
    if old == new {
        return Vec::new();
    }
    let (old, new) = match threads > 1 && old.len().min(new.len()) >= LONG {
        true => both(|| Print::new(old), || Print::new(new)),
        false => (Print::new(old), Print::new(new)),
    };
    let mut pairing =
        Pairing { forward: vec![None; old.spellings.len()], backward: vec![None; new.spellings.len()] };
    let mut same = align(old.shapes(), new.shapes());
    // Labels come first, so that a branch which leads elsewhere is what has changed.
    for &(a, b) in same.iter().filter(|pair| is_label(old.lines[pair.0].code)) {
        pairing.pair(old.names_on(a), new.names_on(b));
    }
    same.retain(|&(a, b)| pairing.pair(old.names_on(a), new.names_on(b)));

    hunks(same, (old.lines.len(), new.lines.len()), context, |mark, line, out| {
        if mark == b'+' {
            write(new.lines[line].code, new.names_on(line), &new.spellings, out, |name, out| {
                match pairing.backward[name as usize] {
                    Some(known) => out.extend(old.spellings[known as usize]),
                    None => out.extend(new.spellings[name as usize].iter().chain(b"'")),
                }
            });
        } else {
            out.extend(old.lines[line].code);
        }
        out.push(b'\n');
    })
}
