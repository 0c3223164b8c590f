//! The hunks of a unified diff.

use std::io::Write;

use super::aligning::{Pair, align};

/// Writes the hunks for texts of `lengths` lines that share the lines `same`, with `context` lines round each
/// change. `put` writes a line after its mark: one of the new text for `+`, and else one of the old.
pub(super) fn hunks(
    same: Vec<Pair>,
    lengths: Pair,
    context: usize,
    mut put: impl FnMut(u8, usize, &mut Vec<u8>),
) -> Vec<u8> {
    let (mut out, mut changes, mut next) = (Vec::new(), Vec::new(), (0, 0));
    for (a, b) in same.into_iter().chain([lengths]) {
        if (a, b) != next {
            changes.push((next.0..a, next.1..b));
        }
        next = (a + 1, b + 1);
    }
    for hunk in changes.chunk_by(|before, after| after.0.start - before.0.end <= context.saturating_mul(2)) {
        let (first, last) = (&hunk[0], &hunk[hunk.len() - 1]);
        let (above, below) = (context.min(first.0.start), context.min(lengths.0 - last.0.end));
        let span = |start: usize, end: usize| {
            let length = end - start + above + below;
            format!("{},{length}", start - above + usize::from(length > 0))
        };
        let _ =
            writeln!(out, "@@ -{} +{} @@", span(first.0.start, last.0.end), span(first.1.start, last.1.end));
        let (mut runs, mut done) = (Vec::new(), first.0.start - above);
        for (removed, added) in hunk {
            runs.extend([(b' ', done..removed.start), (b'-', removed.clone()), (b'+', added.clone())]);
            done = removed.end;
        }
        for (mark, lines) in runs.into_iter().chain([(b' ', done..done + below)]) {
            for line in lines {
                out.push(mark);
                put(mark, line, &mut out);
            }
        }
    }
    out
}

/// The hunks that `patch` takes to make `new` of `old`.
pub fn diff_lines(old: &[u8], new: &[u8], context: usize) -> Vec<u8> {
    let [old, new] = [old, new].map(|text| text.split_inclusive(|&byte| byte == b'\n').collect::<Vec<_>>());
    let same = align(old.iter().copied(), new.iter().copied());
    hunks(same, (old.len(), new.len()), context, |mark, line, out| {
        out.extend(if mark == b'+' { new[line] } else { old[line] });
        if !out.ends_with(b"\n") {
            out.extend(b"\n\\ No newline at end of file\n");
        }
    })
}
