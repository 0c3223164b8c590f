//! Checked ways to make maps and sets, and to derive one from another.

use hashbrown::HashSet;

use super::AffineExprData::{Dim, Symbol};
use super::{AffineExpr, AffineExprs, AffineMap, IntegerSet};
use crate::Result;
use crate::diagnostic::{count, refuse, require};
use crate::limits::MAX_AFFINE_INPUTS;

fn check_counts(dims: u32, symbols: u32) -> Result {
    require!(
        dims.max(symbols) <= MAX_AFFINE_INPUTS,
        "there may be at most {MAX_AFFINE_INPUTS} dimensions, or symbols"
    );
    Ok(())
}

impl AffineMap {
    pub fn new(exprs: &AffineExprs, dims: u32, symbols: u32, results: Vec<AffineExpr>) -> Result<Self> {
        check_counts(dims, symbols)?;
        exprs.check_inputs(results.iter().copied(), dims, symbols)?;
        Ok(Self { dims, symbols, results: results.into() })
    }

    /// The map that gives the last `results` of its dimensions.
    pub fn minor_identity(exprs: &mut AffineExprs, dims: u32, results: u32) -> Result<Self> {
        check_counts(dims, 0)?;
        require!(results <= dims, "{results} results cannot be picked from {dims} dimensions");
        Ok(Self { dims, symbols: 0, results: (dims - results..dims).map(|dim| exprs.dim(dim)).collect() })
    }

    pub fn permutation(exprs: &mut AffineExprs, order: &[u32]) -> Result<Self> {
        let dims = u32::try_from(order.len()).unwrap_or(u32::MAX);
        check_counts(dims, 0)?;
        let map = Self { dims, symbols: 0, results: order.iter().map(|&dim| exprs.dim(dim)).collect() };
        require!(map.is_permutation(exprs), "a permutation has each number below {dims} once");
        Ok(map)
    }

    /// Whether there are no symbols, and the results are dimensions that all differ.
    pub fn is_projected_permutation(&self, exprs: &AffineExprs) -> bool {
        let mut seen = HashSet::new();
        self.symbols == 0
            && (self.results.iter())
                .all(|&result| matches!(exprs.get(result), Dim(dim) if dim < self.dims && seen.insert(dim)))
    }

    pub fn is_permutation(&self, exprs: &AffineExprs) -> bool {
        self.results.len() == self.dims as usize && self.is_projected_permutation(exprs)
    }

    /// The map with only the results at these positions.
    pub fn submap(&self, positions: impl IntoIterator<Item = i64>) -> Result<Self> {
        let results = positions.into_iter().map(|position| {
            match usize::try_from(position).ok().and_then(|index| self.results.get(index)) {
                Some(&result) => Ok(result),
                None => {
                    refuse!("a map with {} has no result {position}", count(self.results.len(), "result"))
                }
            }
        });
        Ok(Self { results: results.collect::<Result<_>>()?, ..*self })
    }

    /// The map with `new` in place of each `old`, over these numbers of inputs.
    pub fn replace(
        &self,
        exprs: &mut AffineExprs,
        (old, new): (AffineExpr, AffineExpr),
        dims: u32,
        symbols: u32,
    ) -> Result<Self> {
        let results = (self.results.iter())
            .map(|&result| exprs.substitute(result, &mut |_, part| Ok((part == old).then_some(new))))
            .collect::<Result<_>>()?;
        Self::new(exprs, dims, symbols, results)
    }

    /// The maps without the symbols that none of them uses.
    pub fn without_unused_symbols(exprs: &mut AffineExprs, maps: &[Self]) -> Result<Vec<Self>> {
        let inputs = exprs.inputs_of(maps.iter().flat_map(|map| map.results.iter().copied()));
        let mut used: Vec<u32> = inputs
            .into_iter()
            .filter_map(|input| if let Symbol(at) = input { Some(at) } else { None })
            .collect();
        used.sort_unstable();
        let mut renumber = |exprs: &mut AffineExprs, part| {
            let Symbol(old) = exprs.get(part) else { return Ok(None) };
            Ok(Some(exprs.symbol(used.partition_point(|&earlier| earlier < old) as u32)))
        };
        let compressed = maps.iter().map(|map| {
            let results = map.results.iter().map(|&result| exprs.substitute(result, &mut renumber));
            Ok(Self { dims: map.dims, symbols: used.len() as u32, results: results.collect::<Result<_>>()? })
        });
        compressed.collect()
    }
}

impl IntegerSet {
    pub fn new(
        exprs: &AffineExprs,
        dims: u32,
        symbols: u32,
        constraints: Vec<(AffineExpr, bool)>,
    ) -> Result<Self> {
        check_counts(dims, symbols)?;
        require!(!constraints.is_empty(), "an integer set has at least one constraint");
        exprs.check_inputs(constraints.iter().map(|constraint| constraint.0), dims, symbols)?;
        Ok(Self { dims, symbols, constraints: constraints.into() })
    }

    /// The set whose one constraint is `1 == 0`.
    pub fn empty(exprs: &mut AffineExprs, dims: u32, symbols: u32) -> Result<Self> {
        let one = exprs.constant(1);
        Self::new(exprs, dims, symbols, vec![(one, true)])
    }

    pub fn is_canonical_empty(&self, exprs: &AffineExprs) -> bool {
        matches!(*self.constraints, [(only, true)] if exprs.as_constant(only) == Some(1))
    }

    /// The set with an expression in place of each dimension and symbol, over these numbers of inputs.
    pub fn with_inputs(
        &self,
        exprs: &mut AffineExprs,
        (new_dims, new_symbols): (&[AffineExpr], &[AffineExpr]),
        dims: u32,
        symbols: u32,
    ) -> Result<Self> {
        for (given, wanted, noun) in
            [(new_dims, self.dims, "dimension"), (new_symbols, self.symbols, "symbol")]
        {
            let (given, wanted) = (given.len(), wanted as usize);
            require!(given == wanted, "the set has {}, but {given} are replaced", count(wanted, noun));
        }
        let constraints = (self.constraints.iter())
            .map(|&(expr, is_equality)| Ok((exprs.with_inputs(expr, new_dims, new_symbols)?, is_equality)))
            .collect::<Result<_>>()?;
        Self::new(exprs, dims, symbols, constraints)
    }
}
