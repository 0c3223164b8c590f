//! Which lines two texts have in common, in time that grows no faster than sorting them would.
//!
//! Myers' algorithm is quadratic for texts that differ everywhere, so it only ever sees a window. Lines that
//! stand once in each text keep the windows of the two in step.

use imara_diff::{Algorithm, Diff, InternedInput, Token};

const WINDOW: usize = 512;

/// A line's place in the old text and in the new one.
pub(super) type Pair = (usize, usize);

/// Pairs of equal lines, in the order of both texts.
pub(super) fn align<'t>(
    old: impl Iterator<Item = &'t [u8]>,
    new: impl Iterator<Item = &'t [u8]>,
) -> Vec<Pair> {
    let mut input = InternedInput::default();
    input.update_before(old);
    input.update_after(new);
    let (old, new, kinds) = (&input.before, &input.after, input.interner.num_tokens() as usize);
    let anchors = if old.len().max(new.len()) > WINDOW { anchors(old, new, kinds) } else { Vec::new() };
    let (mut pairs, mut from) = (Vec::new(), (0, 0));
    for to in anchors.into_iter().chain([(old.len(), new.len())]) {
        align_gap(&old[..to.0], &new[..to.1], from, &mut pairs);
        pairs.push(to);
        from = (to.0 + 1, to.1 + 1);
    }
    pairs.pop();
    pairs
}

/// The most lines that stand once in each text, and in the same order.
fn anchors(old: &[Token], new: &[Token], kinds: usize) -> Vec<Pair> {
    let (mut counts, mut places) = (vec![[0u32; 2]; kinds], vec![0; kinds]);
    for (side, text) in [old, new].into_iter().enumerate() {
        text.iter().for_each(|token| counts[token.0 as usize][side] += 1);
    }
    new.iter().enumerate().for_each(|(line, token)| places[token.0 as usize] = line);
    // `ends[n]` is the chain of n + 1 lines that ends soonest.
    let (mut links, mut ends): (Vec<(Pair, Option<usize>)>, Vec<usize>) = Default::default();
    for (line, token) in old.iter().enumerate().filter(|(_, token)| counts[token.0 as usize] == [1, 1]) {
        let place = places[token.0 as usize];
        let length = ends.partition_point(|&end| links[end].0.1 < place);
        links.push(((line, place), ends[..length].last().copied()));
        match ends.get_mut(length) {
            Some(end) => *end = links.len() - 1,
            None => ends.push(links.len() - 1),
        }
    }
    let backwards = std::iter::successors(ends.last().copied(), |&link| links[link].1);
    let mut chain: Vec<Pair> = backwards.map(|link| links[link].0).collect();
    chain.reverse();
    chain
}

/// Appends the pairs from `from` to the end of both texts.
fn align_gap(old: &[Token], new: &[Token], mut from: Pair, pairs: &mut Vec<Pair>) {
    let backwards = old[from.0..].iter().rev().zip(new[from.1..].iter().rev());
    let tail = backwards.take_while(|(a, b)| a == b).count();
    let end = (old.len() - tail, new.len() - tail);
    let mut diff = Diff::default();
    while from.0 < end.0 && from.1 < end.1 {
        let to = (end.0.min(from.0 + WINDOW), end.1.min(from.1 + WINDOW));
        // Myers' algorithm does not ask how many kinds of line there are.
        diff.compute_with(Algorithm::Myers, &old[from.0..to.0], &new[from.1..to.1], 0);
        let start = from;
        let kept = (start.0..to.0).filter(|line| !diff.is_removed((line - start.0) as u32));
        let found = kept.zip((start.1..to.1).filter(|line| !diff.is_added((line - start.1) as u32)));
        // The far half of a window is matched without what follows it, so it is looked at again.
        let is_halfway = |at: Pair| (at.0 - start.0).max(at.1 - start.1) >= WINDOW / 2;
        for pair in found {
            pairs.push(pair);
            from = (pair.0 + 1, pair.1 + 1);
            if to != end && is_halfway(from) {
                break;
            }
        }
        if to == end {
            break;
        } else if !is_halfway(from) {
            // Nothing more matches nearby, so the side that has more left gives way.
            *(if end.0 - from.0 > end.1 - from.1 { &mut from.0 } else { &mut from.1 }) += WINDOW / 2;
        }
    }
    pairs.extend((end.0..old.len()).zip(end.1..new.len()));
}
