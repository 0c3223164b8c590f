//! The order in which to visit functions, by Tarjan's algorithm for strongly connected components.

use crate::limits::with_stack;

const UNSEEN: usize = usize::MAX;
const PLACED: usize = usize::MAX - 1;

/// Each node after those that it has edges to, as far as cycles allow, and whether it lies on a cycle.
pub fn callees_first(edges: &[Vec<usize>]) -> Vec<(usize, bool)> {
    let mut search = Search { edges, lowest: vec![UNSEEN; edges.len()], open: Vec::new(), order: Vec::new() };
    (0..edges.len()).for_each(|node| search.visit(node));
    search.order
}

struct Search<'e> {
    edges: &'e [Vec<usize>],
    /// For each open node, the lowest place in `open` that it reaches.
    lowest: Vec<usize>,
    open: Vec<usize>,
    order: Vec<(usize, bool)>,
}

impl Search<'_> {
    fn visit(&mut self, node: usize) {
        if self.lowest[node] != UNSEEN {
            return;
        }
        let place = self.open.len();
        self.lowest[node] = place;
        self.open.push(node);
        for &next in &self.edges[node] {
            with_stack(|| self.visit(next));
            self.lowest[node] = self.lowest[node].min(self.lowest[next]);
        }
        if self.lowest[node] == place {
            let is_cycle = self.open.len() > place + 1 || self.edges[node].contains(&node);
            for member in self.open.drain(place..) {
                self.lowest[member] = PLACED;
                self.order.push((member, is_cycle));
            }
        }
    }
}
