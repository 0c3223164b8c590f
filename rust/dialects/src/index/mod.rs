//! The natives of the index dialect.

use nvvmcore::ir::OpRef;
use nvvmcore::natives;

natives! {
    "index.constant" ["attrs: _ .."] => ResultNamer(name_constant);
}

/// `%idx4`
fn name_constant(op: OpRef, name: &mut Vec<u8>) {
    name.extend_from_slice(b"idx");
    name.extend_from_slice(itoa::Buffer::new().format(op.int(0).unwrap_or_default()).as_bytes());
}
