//! Affine maps and integer sets.

use hashbrown::HashMap;

use super::{Operand, Parser};
use crate::intern::affine::{AffineExpr, AffineExprs, AffineKind, AffineMap, IntegerSet};
use crate::intern::{Attr, AttrData};
use crate::limits::MAX_NESTING;
use crate::{Context, Result};

/// The dimensions and symbols, under the names that the text gave them.
#[derive(Default)]
pub struct Variables<'a> {
    named: HashMap<&'a [u8], AffineExpr>,
    /// Where expressions name values, as in `%i + symbol(%n)`: those that are dimensions, and the symbols.
    values: Option<[Inputs<'a>; 2]>,
    /// Whether no dimension may stand here. Then `symbol(%n)` is one even if `%n` has been a dimension.
    needs_symbol: bool,
}

type Inputs<'a> = indexmap::IndexMap<&'a [u8], Operand, foldhash::fast::RandomState>;

impl Variables<'_> {
    /// Each value becomes a dimension or a symbol, as its first mention says.
    pub fn of_values() -> Self {
        Self { values: Some(Default::default()), ..Self::default() }
    }

    /// Lets the next mention of each value say that afresh.
    pub fn start_group(&mut self) {
        self.named.clear();
    }

    /// The map from the values that were met to `results`. They are added to `operands`.
    pub fn into_map(self, ctx: &mut Context, results: Vec<AffineExpr>, operands: &mut Vec<Operand>) -> Attr {
        let inputs = self.values.unwrap_or_default();
        operands.extend(inputs.iter().flat_map(Inputs::values));
        let [dims, symbols] = inputs.map(|inputs| inputs.len() as u32);
        ctx.leaf(AttrData::AffineMap(AffineMap { dims, symbols, results: results.into() }))
    }
}

impl<'a> Parser<'a> {
    /// `<(dimensions)[symbols] -> (results)>`
    pub(super) fn affine_map(&mut self) -> Result<Attr> {
        self.within(b"<>", Self::bare_affine_map)
    }

    /// The same, without the angle brackets.
    pub fn bare_affine_map(&mut self) -> Result<Attr> {
        let (mut variables, dims, symbols) = self.affine_variables()?;
        self.expect_symbol(b"->")?;
        let mut results = Vec::new();
        self.list(b"()", |parser| parser.affine_sum(&mut variables).map(|result| results.push(result)))?;
        Ok(self.ctx.leaf(AttrData::AffineMap(AffineMap { dims, symbols, results: results.into() })))
    }

    /// `<(dimensions)[symbols] : (constraints)>`
    pub(super) fn affine_set(&mut self) -> Result<Attr> {
        self.within(b"<>", |parser| {
            let (mut variables, dims, symbols) = parser.affine_variables()?;
            parser.expect(b':')?;
            let mut found = Vec::new();
            parser
                .list(b"()", |parser| parser.affine_constraint(&mut variables).map(|one| found.push(one)))?;
            if found.is_empty() {
                // MLIR spells the set of all points `0 == 0`.
                found.push((parser.ctx.affine.constant(0), true));
            }
            Ok(parser.ctx.leaf(AttrData::IntegerSet(IntegerSet { dims, symbols, constraints: found.into() })))
        })
    }

    /// The variables, and how many of them are dimensions and symbols.
    fn affine_variables(&mut self) -> Result<(Variables<'a>, u32, u32)> {
        let mut variables = Variables::default();
        let dims = self.declare_variables(b"()", AffineExprs::dim, &mut variables)?;
        let symbols = match self.peek() {
            b'[' => self.declare_variables(b"[]", AffineExprs::symbol, &mut variables)?,
            _ => 0,
        };
        Ok((variables, dims, symbols))
    }

    fn declare_variables(
        &mut self,
        brackets: &[u8; 2],
        variable: fn(&mut AffineExprs, u32) -> AffineExpr,
        variables: &mut Variables<'a>,
    ) -> Result<u32> {
        let mut count = 0;
        self.list(brackets, |parser| {
            let at = parser.at;
            let name =
                parser.keyword().ok_or_else(|| parser.expected("the name of a dimension or symbol"))?;
            if variables.named.insert(name, variable(&mut parser.ctx.affine, count)).is_some() {
                return Err(parser.error_at(at, format!("`{}` is declared twice", name.escape_ascii())));
            }
            count += 1;
            Ok(())
        })?;
        Ok(count)
    }

    /// A comparison, as an expression that is zero or at least zero.
    fn affine_constraint(&mut self, variables: &mut Variables<'a>) -> Result<(AffineExpr, bool)> {
        let left = self.affine_sum(variables)?;
        let relation = self.peek();
        if !(b"<=>".contains(&relation) && self.eat(relation) && self.eat(b'=')) {
            return Err(self.unexpected("a comparison with `==`, `>=` or `<=`"));
        }
        let right = self.affine_sum(variables)?;
        let (greater, lesser) = if relation == b'<' { (right, left) } else { (left, right) };
        let difference = self.ctx.affine.subtract(greater, lesser);
        Ok((self.within_depth(difference)?, relation == b'='))
    }

    /// One expression.
    pub fn affine_sum(&mut self, variables: &mut Variables<'a>) -> Result<AffineExpr> {
        let mut sum = self.affine_product(variables)?;
        while let sign @ (b'+' | b'-') = self.peek() {
            self.eat(sign);
            let term = self.affine_product(variables)?;
            let exprs = &mut self.ctx.affine;
            sum = if sign == b'+' {
                exprs.binary(AffineKind::Add, sum, term)
            } else {
                exprs.subtract(sum, term)
            };
            self.within_depth(sum)?;
        }
        Ok(sum)
    }

    fn affine_product(&mut self, variables: &mut Variables<'a>) -> Result<AffineExpr> {
        let mut left = self.affine_operand(variables)?;
        loop {
            let at = self.at;
            let kind = match self.peek() {
                b'*' if self.eat(b'*') => AffineKind::Mul,
                b'm' if self.eat_keyword(b"mod") => AffineKind::Mod,
                b'f' if self.eat_keyword(b"floordiv") => AffineKind::FloorDiv,
                b'c' if self.eat_keyword(b"ceildiv") => AffineKind::CeilDiv,
                _ => return self.within_depth(left),
            };
            let outer = variables.needs_symbol;
            variables.needs_symbol |= kind != AffineKind::Mul || !self.ctx.affine.is_symbolic(left);
            let right = self.affine_operand(variables)?;
            variables.needs_symbol = outer;
            let exprs = &mut self.ctx.affine;
            if !(exprs.is_symbolic(right) || kind == AffineKind::Mul && exprs.is_symbolic(left)) {
                let side = if kind == AffineKind::Mul { "one factor" } else { "a divisor" };
                return Err(self
                    .error_at(at, format!("this is not affine: {side} may use only constants and symbols")));
            }
            left = exprs.binary(kind, left, right);
            self.within_depth(left)?;
        }
    }

    fn affine_operand(&mut self, variables: &mut Variables<'a>) -> Result<AffineExpr> {
        let mut negated = false;
        // The last minus before digits is the number's own, or the least `i64` could not be written.
        while !self.byte(self.at + 1).is_ascii_digit() && self.eat(b'-') {
            negated = !negated;
        }
        let operand = match self.peek() {
            b'(' => self.nested(|parser| parser.within(b"()", |parser| parser.affine_sum(variables)))?,
            b'-' | b'0'..=b'9' => self.integer().map(|value| self.ctx.affine.constant(value))?,
            _ if variables.values.is_some() => self.affine_value(variables)?,
            _ => match variables.named.get(self.peek_keyword()) {
                Some(&variable) => {
                    self.keyword();
                    variable
                }
                None if self.peek_keyword().is_empty() => return Err(self.unexpected("an affine expression")),
                None => return Err(self.expected("a dimension or symbol from the lists in front")),
            },
        };
        Ok(if negated { self.ctx.affine.negate(operand) } else { operand })
    }

    /// `%value` or `symbol(%value)`.
    fn affine_value(&mut self, variables: &mut Variables<'a>) -> Result<AffineExpr> {
        let is_symbol = self.eat_keyword(b"symbol");
        let read = |parser: &mut Self| {
            let (src, start) = (parser.src, parser.at);
            parser.operand().map(|operand| (&src[start..parser.token_end], operand))
        };
        let (name, operand) = if is_symbol { self.within(b"()", read) } else { read(self) }?;
        let inputs = variables.values.get_or_insert_default();
        self.shapes.merges_names = true;
        if let Some(record) = &mut self.record
            && inputs.iter().any(|inputs| inputs.contains_key(name))
        {
            record.repeat_name();
        }
        if let Some(&known) = variables.named.get(name).filter(|_| !(is_symbol && variables.needs_symbol)) {
            return Ok(known);
        }
        let input = inputs[usize::from(is_symbol)].entry(name);
        let position = input.index() as u32;
        input.or_insert(operand);
        let variable =
            if is_symbol { self.ctx.affine.symbol(position) } else { self.ctx.affine.dim(position) };
        variables.named.entry(name).or_insert(variable);
        Ok(variable)
    }

    fn within_depth(&mut self, expr: AffineExpr) -> Result<AffineExpr> {
        if self.ctx.affine.depth(expr) > MAX_NESTING { Err(self.too_deep()) } else { Ok(expr) }
    }
}
