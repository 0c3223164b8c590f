//! The syntax of the gpu types and attributes that a declaration cannot describe.

use nvvmcore::Result;
use nvvmcore::diagnostic::refuse;
use nvvmcore::intern::{Attr, DYNAMIC, Type};
use nvvmcore::natives;
use nvvmcore::schema::syntax::Part;
use nvvmcore::text::{Draft, Fields, Parser, Printer};

natives! {
    "gpu.sizes" ["A"] => Directive(parse_sizes, print_sizes);
    "gpu.object" ["AA"] => Directive(parse_object, print_object);
    "gpu.sorted_kernels" ["A"] => Directive(parse_kernels, print_kernels);
    "#gpu.kernel_metadata" ["attrs: name .."] => ByName;
}

fn items<'c>(fields: Fields<'c>, part: Part) -> &'c [Attr] {
    fields.attr(part.field()).and_then(|array| fields.ctx.as_array(array)).unwrap_or_default()
}

/// `16x8x`
fn parse_sizes(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let shape = parser.shape()?.map(|shape| parser.ctx[shape].to_vec());
    let Some(shape) = shape.filter(|shape| !shape.contains(&DYNAMIC)) else {
        refuse!("the sizes of a matrix must be numbers")
    };
    let sizes: Vec<Attr> = shape.into_iter().map(|size| parser.ctx.int_attr(Type::I64, size)).collect();
    let sizes = parser.ctx.array_attr(&sizes)?;
    draft.set(parser.ctx, parts[0].field(), sizes);
    Ok(())
}

fn print_sizes(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    for size in items(fields, parts[0]).iter().filter_map(|&size| fields.ctx.as_i64(size)) {
        printer.int(size);
        printer.put("x");
    }
}

/// `format = "bytes"`, or the bytes alone for the default format.
fn parse_object(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    if !parser.peek_keyword().is_empty() {
        parser.attr_field(draft, parts[0].field())?;
        parser.expect(b'=')?;
    }
    parser.attr_field(draft, parts[1].field()).map(drop)
}

fn print_object(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    if fields.is_set(parts[0].field()) {
        printer.attr_field(fields, parts[0].field());
        printer.put(" = ");
    }
    printer.attr_field(fields, parts[1].field());
}

/// A table is kept in the order of its kernels' names.
fn parse_kernels(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    let written = parser.attr_field(draft, parts[0].field())?;
    let ctx = &*parser.ctx;
    let mut kernels = ctx.as_array(written).unwrap_or_default().to_vec();
    kernels.sort_by_key(|&kernel| {
        let name = (*ctx.attr_params(kernel, "gpu.kernel_metadata")?.first()?)?;
        Some(&ctx[ctx.as_str(name)?])
    });
    let sorted = parser.ctx.array_attr(&kernels)?;
    draft.set(parser.ctx, parts[0].field(), sorted);
    Ok(())
}

fn print_kernels(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    printer.separated(items(fields, parts[0]).iter().copied(), Printer::attr);
}
