//! Patterns that drop the barriers and the waits that wait for nothing.

use nvvmcore::Result;
use nvvmcore::ir::{Op, Value, Values};
use nvvmcore::natives;
use nvvmcore::rewrite::Rewriter;

natives! {
    "gpu.barrier.repeated" ["gpu.barrier"] => Rewrite(erase_repeated_barrier);
    "gpu.wait.idle" ["gpu.wait"] => Rewrite(shorten_wait);
}

fn erase_repeated_barrier(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let ir = &rewriter.ctx.ir;
    let is_same = |&other: &Op| {
        (ir[other].kind, ir[other].props, ir[other].attrs) == (ir[op].kind, ir[op].props, ir[op].attrs)
    };
    let is_repeated = [ir[op].prev, ir[op].next].iter().flatten().any(is_same);
    if is_repeated {
        rewriter.erase(op);
    }
    Ok(is_repeated)
}

fn shorten_wait(rewriter: &mut Rewriter, op: Op) -> Result<bool> {
    let (ctx, data) = (&*rewriter.ctx, &rewriter.ctx.ir[op]);
    let is_idle = |token: Value| {
        ctx.definer(token).is_some_and(|maker| maker.is("gpu.wait") && maker.operand(0).is_none())
    };
    let tokens: Values = ctx.ir.used(data.operands()).filter(|&token| !is_idle(token)).collect();
    match (data.results.first(), &tokens[..]) {
        _ if tokens.len() < data.operands().len() => rewriter.ctx.ir.set_uses(op, &tokens, &[]),
        (None, []) => rewriter.erase(op),
        (Some(joined), _) if !ctx.ir.has_uses(joined) => rewriter.erase(op),
        (Some(joined), &[only]) if joined != only => rewriter.replace(op, &[only]),
        _ => return Ok(false),
    }
    Ok(true)
}
