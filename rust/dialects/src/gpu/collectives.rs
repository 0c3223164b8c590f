//! The results of the ops that several threads run together, and the names of threads' indices.

use nvvmcore::Result;
use nvvmcore::ir::OpRef;
use nvvmcore::natives;
use nvvmcore::schema::syntax::Part;
use nvvmcore::text::{Draft, Fields, Parser, Printer};

natives! {
    "gpu.all_reduce" ["op uniform; regions: _"] => ByName;
    "gpu.dimension" ["dimension"] => ResultNamer(name_by_dimension);
    "gpu.result_list" ["T"] => Directive(parse_result_list, print_result_list);
}

/// `%thread_id_x`
fn name_by_dimension(op: OpRef, name: &mut Vec<u8>) {
    if let Some((stem, axis)) = op.name().rsplit(|&byte| byte == b'.').next().zip(op.case("dimension")) {
        name.extend(stem);
        name.push(b'_');
        name.extend(axis.bytes());
    }
}

fn parse_result_list(parser: &mut Parser, draft: &mut Draft, parts: &[Part]) -> Result {
    parser.result_types(draft.types(parts[0].field()))
}

fn print_result_list(printer: &mut Printer, fields: Fields, parts: &[Part]) {
    printer.list(b"()", fields.types(parts[0]), Printer::ty);
}
