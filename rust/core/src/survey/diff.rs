//! A diff of two printed modules in which the numbering of values and blocks does not count.
//!
//! One new op renumbers every later value, so lines are aligned by their shape: the text without those
//! names. Aligned lines then pair up the names in them, and a line that contradicts an earlier pairing has
//! changed. So no line is reported only if one text is the other under a one-to-one renaming.

use std::io::Write;
use std::ops::Range;

use hashbrown::HashMap;
use imara_diff::{Algorithm, Diff, InternedInput};

use crate::text::lexical::{NAME, is};

/// A value's or a block's name, and the line that opened the scope in which it is unique.
type Name<'t> = (usize, &'t [u8]);

struct Line<'t> {
    text: &'t [u8],
    /// The part before any comment.
    code: &'t [u8],
    /// Its entries in [`Print::names`].
    names: Range<usize>,
}

#[derive(Default)]
struct Print<'t> {
    lines: Vec<Line<'t>>,
    /// Each name, and where in its line it starts.
    names: Vec<(usize, Name<'t>)>,
}

impl<'t> Print<'t> {
    fn new(text: &'t [u8]) -> Self {
        let (mut print, mut open) = (Self::default(), Vec::new());
        for (number, text) in text.trim_ascii_end().split(|&byte| byte == b'\n').enumerate() {
            if text.trim_ascii_start().starts_with(b"}") {
                open.pop();
            }
            // Values are numbered through a whole function, and blocks afresh in each region.
            let (function, region) = (*open.get(1).unwrap_or(&number), *open.last().unwrap_or(&number));
            let (first, mut at) = (print.names.len(), 0);
            while at < text.len() && !text[at..].starts_with(b"//") {
                let start = at;
                at += 1;
                if text[start] == b'"' {
                    while at < text.len() && text[at] != b'"' {
                        at += 1 + usize::from(text[at] == b'\\');
                    }
                    at = text.len().min(at + 1);
                } else if matches!(text[start], b'%' | b'^') {
                    at += text[at..].iter().take_while(|&&byte| is(byte, NAME)).count();
                    let scope = if text[start] == b'%' { function } else { region };
                    print.names.extend((at > start + 1).then_some((start, (scope, &text[start..at]))));
                }
            }
            // The printer comments only on labels. Elsewhere, slashes belong to an attribute of another dialect.
            let code = if is_label(text) { text[..at].trim_ascii_end() } else { text };
            if code.ends_with(b"{") {
                open.push(number);
            }
            print.lines.push(Line { text, code, names: first..print.names.len() });
        }
        print
    }

    fn names_on(&self, line: usize) -> &[(usize, Name<'t>)] {
        &self.names[self.lines[line].names.clone()]
    }

    /// Appends a line's code, with whatever `rename` writes for each name.
    fn write(&self, line: usize, out: &mut Vec<u8>, mut rename: impl FnMut(Name<'t>, &mut Vec<u8>)) {
        let (code, mut done) = (self.lines[line].code, 0);
        for &(start, name) in self.names_on(line) {
            out.extend(&code[done..start]);
            rename(name, out);
            done = start + name.1.len();
        }
        out.extend(&code[done..]);
    }

    fn shapes(&self) -> impl Iterator<Item = Vec<u8>> {
        (0..self.lines.len()).map(|line| {
            let mut shape = Vec::with_capacity(self.lines[line].text.len());
            self.write(line, &mut shape, |name, out| out.extend([b'\n', name.1[0]]));
            shape
        })
    }
}

fn is_label(line: &[u8]) -> bool {
    line.trim_ascii_start().starts_with(b"^")
}

#[derive(Default)]
struct Pairing<'t> {
    forward: HashMap<Name<'t>, Name<'t>>,
    backward: HashMap<Name<'t>, Name<'t>>,
}

impl<'t> Pairing<'t> {
    /// Pairs the names on two lines of one shape, and says whether none was paired otherwise before.
    fn pair(&mut self, old: &[(usize, Name<'t>)], new: &[(usize, Name<'t>)]) -> bool {
        let mut agrees = true;
        for (&(_, old), &(_, new)) in old.iter().zip(new) {
            if !self.forward.contains_key(&old) && !self.backward.contains_key(&new) {
                self.forward.insert(old, new);
                self.backward.insert(new, old);
            }
            agrees &= self.forward.get(&old) == Some(&new);
        }
        agrees
    }
}

/// The pairs of lines that have one shape, in order.
fn align(old: &Print, new: &Print) -> Vec<(usize, usize)> {
    let mut input = InternedInput::default();
    input.update_before(old.shapes());
    input.update_after(new.shapes());
    let diff = Diff::compute(Algorithm::Myers, &input);
    let kept = (0..old.lines.len()).filter(|&line| !diff.is_removed(line as u32));
    kept.zip((0..new.lines.len()).filter(|&line| !diff.is_added(line as u32))).collect()
}

/// The hunks of a unified diff, with `context` lines round each change.
///
/// Values go by their names in `old`. One that only `new` has keeps its own, with a `'` after it.
pub fn diff_prints(old: &[u8], new: &[u8], context: usize) -> Vec<u8> {
    let mut out = Vec::new();
    if old == new {
        return out;
    }
    let (old, new, mut pairing) = (Print::new(old), Print::new(new), Pairing::default());
    let mut same = align(&old, &new);
    // Labels come first, so that a branch which leads elsewhere is what has changed.
    for &(a, b) in same.iter().filter(|pair| is_label(old.lines[pair.0].text)) {
        pairing.pair(old.names_on(a), new.names_on(b));
    }
    same.retain(|&(a, b)| pairing.pair(old.names_on(a), new.names_on(b)));

    let (mut changes, mut next) = (Vec::new(), (0, 0));
    for (a, b) in same.into_iter().chain([(old.lines.len(), new.lines.len())]) {
        if (a, b) != next {
            changes.push((next.0..a, next.1..b));
        }
        next = (a + 1, b + 1);
    }
    let put_old = |out: &mut Vec<u8>, mark: u8, lines: Range<usize>| {
        for line in &old.lines[lines] {
            out.extend([&[mark], line.code, b"\n"].into_iter().flatten());
        }
    };
    for hunk in changes.chunk_by(|before, after| after.0.start - before.0.end <= context.saturating_mul(2)) {
        let (first, last) = (&hunk[0], &hunk[hunk.len() - 1]);
        let (above, below) = (context.min(first.0.start), context.min(old.lines.len() - last.0.end));
        let span = |start: usize, end: usize| {
            let length = end - start + above + below;
            format!("{},{length}", start - above + usize::from(length > 0))
        };
        let _ =
            writeln!(out, "@@ -{} +{} @@", span(first.0.start, last.0.end), span(first.1.start, last.1.end));
        let mut done = first.0.start - above;
        for (removed, added) in hunk {
            put_old(&mut out, b' ', done..removed.start);
            put_old(&mut out, b'-', removed.clone());
            for line in added.clone() {
                out.push(b'+');
                new.write(line, &mut out, |name, out| match pairing.backward.get(&name) {
                    Some(known) => out.extend(known.1),
                    None => out.extend(name.1.iter().chain(b"'")),
                });
                out.push(b'\n');
            }
            done = removed.end;
        }
        put_old(&mut out, b' ', done..done + below);
    }
    out
}
