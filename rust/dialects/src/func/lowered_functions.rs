//! Functions and their returns.

use nvvmcore::Result;
use nvvmcore::diagnostic::require;
use nvvmcore::intern::Attr;
use nvvmcore::ir::{Blueprint, Op, Value};
use nvvmcore::natives;
use nvvmcore::rewrite::Values;
use nvvmcore::schema::Literal;

use super::c_interface;
use crate::llvm::types::function as function_type;
use crate::lowering::emit::{carry_attributes, set_plain};
use crate::lowering::signatures::Signature;
use crate::lowering::{Lower, Lowering, Outcome, present};

natives! {
    "function" ["function_type sym_name arg_attrs res_attrs; regions: _"] => Lower::converts(function);
    "return" => Lower::converts(leave);
}

impl Lowering<'_> {
    /// The llvm.func for a function, with no body.
    pub fn function_blueprint(&mut self, op: Op, signature: &Signature) -> Result<Blueprint> {
        let mut new = self.blueprint("llvm.func")?;
        let variadic = self.variadic_type(op, signature)?;
        let ty = variadic
            .map_or_else(|| function_type(self.ctx, signature.result, &signature.inputs, false), Ok)?;
        set_plain(self.ctx, &mut new, "function_type", &Literal::Type(ty))?;
        for field in ["sym_name", "sym_visibility"] {
            new.set(self.ctx, field, self.ctx.op(op).attr(field));
        }
        signature.carry_attributes(self, op, &mut new)?;
        carry_attributes(self.ctx, op, &mut new, &["func.varargs", "llvm.readnone"])?;
        if let Some(mark) = self.ctx.op(op).any_attr(b"llvm.readnone") {
            require!(mark == Attr::UNIT, "`llvm.readnone` takes no value, but has {}", self.ctx.show(mark));
            set_plain(
                self.ctx,
                &mut new,
                "memory_effects",
                &Literal::List(vec![Literal::Text("none".into()); 6]),
            )?;
        }
        Ok(new)
    }

    /// Moves the body of a function to the llvm.func that was made for it.
    pub fn move_body(&mut self, op: Op, new: Op, signature: &Signature) -> Result {
        let (from, to) = (present(self.ctx.op(op).region(0))?, present(self.ctx.op(new).region(0))?);
        let Some(old) = self.ctx.ir[from].first else { return Ok(()) };
        let (entry, arguments) = (self.new_block(to, None, []), self.ctx.ir[old].arguments.clone());
        let locs = arguments
            .iter()
            .zip(&signature.widths)
            .flat_map(|(old, &width)| std::iter::repeat_n(old.loc, width));
        let passed: Values = signature
            .inputs
            .iter()
            .zip(locs)
            .map(|(&ty, loc)| self.ctx.ir.add_argument(entry, ty, loc))
            .collect();
        self.go_to(entry, None);
        let is_used = |lowering: &Self, position: usize| lowering.ctx.ir.has_uses(arguments[position].value);
        for (old, new) in arguments.iter().zip(self.take_arguments(signature, &passed, is_used)?) {
            self.substitute(old.value, new)?;
        }
        self.inline_block(old, &[]);
        self.ctx.ir.move_blocks(from, to, None);
        Ok(())
    }
}

fn function(lowering: &mut Lowering, op: Op, _: &[Value]) -> Outcome {
    let (ty, bare) =
        (present(lowering.ctx.op(op).type_attr("function_type"))?, lowering.takes_bare_pointers(Some(op)));
    let Some(signature) = lowering.signature_of(ty, bare)? else { return Ok(None) };
    let entry = lowering.ctx.op(op).entry(0);
    present(
        entry
            .is_none_or(|entry| lowering.ctx.ir.argument_types(entry).eq(signature.sources.iter().copied()))
            .then_some(()),
    )?;
    let mut new = lowering.function_blueprint(op, &signature)?;
    let wants_interface = !bare && lowering.ctx.op(op).any_attr(b"llvm.emit_c_interface").is_some();
    let interface = wants_interface.then(|| c_interface::blueprint(lowering, op, &signature)).transpose()?;
    let new = lowering.insert(&mut new)?;
    if let Some(mut interface) = interface {
        let interface = lowering.insert(&mut interface)?;
        match entry {
            Some(_) => c_interface::call_function(lowering, interface, new, &signature)?,
            None => c_interface::call_interface(lowering, new, interface, &signature)?,
        }
    }
    lowering.move_body(op, new, &signature)?;
    Ok(Some(Values::new()))
}

/// In a function that has stayed as it was, only a return of nothing means the same in both dialects.
fn leave(lowering: &mut Lowering, op: Op, operands: &[Value]) -> Outcome {
    let source = lowering.ctx.op(op);
    let (function, results) = (present(source.parent())?, source.all_operand_types().collect());
    if !function.is("llvm.func") && !operands.is_empty() {
        return Ok(None);
    }
    let bare = lowering.takes_bare_pointers(Some(function.id));
    let Some(signature) = lowering.signature(Default::default(), results, bare)? else { return Ok(None) };
    let mut new = lowering.blueprint("llvm.return")?;
    carry_attributes(lowering.ctx, op, &mut new, &[])?;
    new.operands.extend(lowering.pass_results(op, &signature, operands)?);
    lowering.insert(&mut new)?;
    Ok(Some(Values::new()))
}
