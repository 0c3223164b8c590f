//! What all function-like ops share: the signature, its syntax, and attributes on arguments and results.
//!
//! Such an op has the fields `sym_name`, `function_type`, `arg_attrs` and `res_attrs`, and its body first
//! among its regions.

use nvvmcore::diagnostic::{count, refuse, require};
use nvvmcore::intern::{Attr, AttrData, Entries, Type, TypeData};
use nvvmcore::ir::{OpRef, SymbolTables};
use nvvmcore::natives;
use nvvmcore::text::{BlockArgument, Draft, Parser, Printer, RegionStyle};
use nvvmcore::verify::check_argument_attrs;
use nvvmcore::{Context, Result};

use super::llvm::types::LlvmType;

natives! {
    "function" ["function_type; regions: _ .."] => OpCheck(Phase::Op, check_function);
    "function" ["sym_visibility function_type arg_attrs res_attrs; regions: _"]
        => Form(parse_function, print_function);
}

/// The argument and result types of a function-like op. LLVM's `void` is no result.
pub fn signature<'c>(op: OpRef<'c>) -> Option<(&'c [Type], &'c [Type])> {
    let (ctx, ty) = (op.ctx, op.type_attr("function_type")?);
    match LlvmType::of(ctx, ty) {
        LlvmType::Function(function) => Some((function.inputs, function.results(ctx))),
        _ => ctx.function_parts(ty),
    }
}

/// Checks the attributes on the arguments and results, and gives the types of both.
pub fn check_annotations<'c>(op: OpRef<'c>) -> Result<(&'c [Type], &'c [Type])> {
    let (ctx, Some((inputs, results))) = (op.ctx, signature(op)) else {
        refuse!("`function_type` is not a function type")
    };
    for (field, noun, types) in [("arg_attrs", "argument", inputs), ("res_attrs", "result", results)] {
        let all = op.array(field);
        require!(
            op.attr(field).is_none() || all.len() == types.len(),
            "`{field}` has {}, but the function has {}",
            count(all.len(), "item"),
            count(types.len(), noun)
        );
        let mut names = all.iter().filter_map(|&attrs| ctx.as_dict(attrs)).flat_map(|entries| &ctx[entries]);
        if let Some(&(name, _)) = names.find(|(name, _)| !ctx[*name].contains(&b'.')) {
            refuse!(
                "`{}` on a function's {noun} needs a dialect's prefix, as in `llvm.noundef`",
                ctx.text(name)
            );
        }
    }
    check_argument_attrs(op, inputs, results)?;
    Ok((inputs, results))
}

fn check_function(op: OpRef, _: &mut SymbolTables) -> Result {
    let (ctx, (inputs, _)) = (op.ctx, check_annotations(op)?);
    if let Some(entry) = op.entry(0) {
        let actual = ctx.ir.argument_types(entry);
        require!(
            actual.clone().eq(inputs.iter().copied()),
            "its type takes {}, but its entry block takes {}",
            ctx.show_types(inputs.iter().copied()),
            ctx.show_types(actual)
        );
    }
    Ok(())
}

/// Types, each with a dictionary that may be empty.
#[derive(Default)]
pub struct Annotated {
    pub types: Vec<Type>,
    pub attrs: Vec<Entries>,
}

impl Annotated {
    /// `type {attrs}`
    pub fn parse_one(&mut self, parser: &mut Parser) -> Result {
        self.types.push(parser.ty()?);
        self.attrs.push(parser.optional_dictionary()?);
        Ok(())
    }

    /// What follows `->`. Only in parentheses can a type have attributes.
    pub fn parse_results(parser: &mut Parser) -> Result<Self> {
        let mut results = Self::default();
        if parser.peek() == b'(' {
            parser.list(b"()", |parser| results.parse_one(parser))?;
        } else {
            results.types.push(parser.ty()?);
        }
        Ok(results)
    }

    /// Sets an array of the dictionaries, unless all are empty.
    pub fn store_attrs(&self, ctx: &mut Context, draft: &mut Draft, field: &str) -> Result {
        if self.attrs.iter().any(|&attrs| attrs != Entries::EMPTY) {
            let all: Vec<Attr> =
                self.attrs.iter().map(|&attrs| ctx.attr(AttrData::Dict(attrs))).collect::<Result<_>>()?;
            let array = ctx.array_attr(&all)?;
            draft.set(ctx, field, array);
        }
        Ok(())
    }
}

#[derive(Default)]
pub struct Signature {
    pub inputs: Annotated,
    pub results: Annotated,
    /// Empty if the arguments have no names.
    pub arguments: Vec<BlockArgument>,
    pub variadic: bool,
}

impl Signature {
    /// `@name(arguments) -> results`. It sets the name and the attributes, and leaves the type to the caller.
    pub fn parse(parser: &mut Parser, draft: &mut Draft, allow_variadic: bool) -> Result<Self> {
        let name = parser.symbol_name()?;
        let name = parser.ctx.string_attr(name);
        draft.set_named(parser.ctx, "sym_name", name);

        let mut signature = Self::default();
        parser.list(b"()", |parser| signature.parse_argument(parser, allow_variadic))?;
        if parser.eat_symbol(b"->") {
            signature.results = Annotated::parse_results(parser)?;
        }
        signature.inputs.store_attrs(parser.ctx, draft, "arg_attrs")?;
        signature.results.store_attrs(parser.ctx, draft, "res_attrs")?;
        Ok(signature)
    }

    fn parse_argument(&mut self, parser: &mut Parser, allow_variadic: bool) -> Result {
        if self.variadic {
            return Err(parser.error("`...` must be the last argument"));
        } else if allow_variadic && parser.eat_symbol(b"...") {
            self.variadic = true;
            return Ok(());
        } else if !self.inputs.types.is_empty() && parser.at_operand() == self.arguments.is_empty() {
            return Err(parser.error("either all arguments have names, or none has"));
        } else if !parser.at_operand() {
            return self.inputs.parse_one(parser).and_then(|()| parser.skip_location());
        }
        let argument = parser.typed_argument(true)?;
        self.inputs.types.push(argument.ty);
        self.inputs.attrs.push(argument.attrs);
        self.arguments.push(argument);
        Ok(())
    }

    /// Sets the type, as a builtin function type.
    pub fn store_type(&self, ctx: &mut Context, draft: &mut Draft) -> Result {
        let ty = ctx.function_type(&self.inputs.types, &self.results.types)?;
        let ty = ctx.type_attr(ty);
        draft.set(ctx, "function_type", ty);
        Ok(())
    }

    /// The body, if there is one.
    pub fn parse_body(&self, parser: &mut Parser, draft: &mut Draft) -> Result {
        let (at, written) = (parser.position(), parser.at_region());
        let body = if written { parser.region(&self.arguments)? } else { parser.empty_region() };
        draft.push_region(0, body);
        if written && parser.ctx.ir[body].first.is_none() {
            return Err(parser.error_at(at, "a function's body cannot be empty; a declaration has no braces"));
        }
        Ok(())
    }
}

/// One item of an array of dictionaries; none if the array is too short.
pub fn attrs_at(ctx: &Context, all: &[Attr], position: usize) -> Entries {
    all.get(position).and_then(|&attrs| ctx.as_dict(attrs)).unwrap_or(Entries::EMPTY)
}

/// Types with commas between, each followed by its item of the array of dictionaries `attrs`.
pub fn print_annotated(printer: &mut Printer, types: impl Iterator<Item = Type>, attrs: &[Attr]) {
    let ctx = printer.ctx;
    printer.separated(types.enumerate(), |printer, (position, ty)| {
        printer.ty(ty);
        printer.optional_dictionary(" ", ctx[attrs_at(ctx, attrs, position)].iter().copied());
    });
}

/// What follows `->`, in parentheses where they are needed.
pub fn print_results(printer: &mut Printer, types: &[Type], attrs: &[Attr]) {
    let ctx = printer.ctx;
    let bare = matches!(types, [only] if !matches!(ctx[*only], TypeData::Function { .. }))
        && attrs_at(ctx, attrs, 0) == Entries::EMPTY;
    printer.put(if bare { "" } else { "(" });
    print_annotated(printer, types.iter().copied(), attrs);
    printer.put(if bare { "" } else { ")" });
}

/// `@name(arguments) -> results`
pub fn print_signature(printer: &mut Printer, op: OpRef, variadic: bool) {
    let (ctx, (inputs, results)) = (op.ctx, signature(op).unwrap_or_default());
    if let Some(name) = op.symbol_name() {
        printer.symbol_name(name);
    }
    printer.put("(");
    let attrs = op.array("arg_attrs");
    match op.entry(0) {
        Some(entry) => printer.separated(
            ctx.ir.arguments(entry).take(inputs.len()).enumerate(),
            |printer, (position, value)| {
                printer.argument(value, attrs_at(ctx, attrs, position));
            },
        ),
        None => print_annotated(printer, inputs.iter().copied(), attrs),
    }
    if variadic {
        printer.put(if inputs.is_empty() { "..." } else { ", ..." });
    }
    printer.put(")");
    if !results.is_empty() {
        printer.put(" -> ");
        print_results(printer, results, op.array("res_attrs"));
    }
}

pub fn print_body(printer: &mut Printer, op: OpRef) {
    if let Some(body) = op.region(0).filter(|_| op.entry(0).is_some()) {
        printer.put(" ");
        printer.region(body, RegionStyle::BODY);
    }
}

fn parse_function(parser: &mut Parser, draft: &mut Draft) -> Result {
    if let word @ (b"public" | b"private" | b"nested") = parser.peek_keyword() {
        parser.keyword();
        let word = parser.ctx.str(word);
        let visibility = parser.ctx.string_attr(word);
        draft.set(parser.ctx, "sym_visibility", visibility);
    }
    let signature = Signature::parse(parser, draft, false)?;
    signature.store_type(parser.ctx, draft)?;

    let (at, visibility) = (parser.position(), draft.get(parser.ctx, "sym_visibility"));
    parser.keyword_attr_dict(draft)?;
    if visibility != draft.get(parser.ctx, "sym_visibility") {
        return Err(
            parser.error_at(at, "a function's visibility is a keyword before its name, not an attribute")
        );
    }
    signature.parse_body(parser, draft)
}

fn print_function(printer: &mut Printer, op: OpRef) {
    printer.put(" ");
    if let Some(visibility) = op.string("sym_visibility") {
        printer.put(visibility);
        printer.put(" ");
    }
    print_signature(printer, op, false);
    printer.keyword_attr_dict(op, &["sym_name", "sym_visibility", "function_type", "arg_attrs", "res_attrs"]);
    print_body(printer, op);
}
