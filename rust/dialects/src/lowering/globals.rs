//! Memory that a lowering sets aside for itself: globals, and slots on the stack.

use nvvmcore::Result;
use nvvmcore::intern::{Attr, Type};
use nvvmcore::ir::{Blueprint, Op, Value};
use nvvmcore::schema::{Literal, Traits};

use super::emit::set_plain;
use super::{Lowering, present};
use crate::llvm::types::string;

impl Lowering<'_> {
    /// A global with no name and no value yet.
    pub fn global_blueprint(&mut self, ty: Type, linkage: &str) -> Result<Blueprint> {
        let mut global = self.blueprint("llvm.mlir.global")?;
        set_plain(self.ctx, &mut global, "global_type", &Literal::Type(ty))?;
        set_plain(self.ctx, &mut global, "linkage", &Literal::Text(linkage.into()))?;
        Ok(global)
    }

    /// A constant one that holds some text and a zero after it, with its type.
    pub fn c_string_global(&mut self, text: &[u8], linkage: &str) -> Result<(Blueprint, Type)> {
        let ty = string(self.ctx, text.len() + 1)?;
        let mut global = self.global_blueprint(ty, linkage)?;
        global.set(self.ctx, "constant", Attr::UNIT);
        set_plain(self.ctx, &mut global, "value", &Literal::Bytes([text, &[0]].concat()))?;
        Ok((global, ty))
    }

    /// The address of the first element of a global of the type `array`.
    pub fn first_element(&mut self, global: Attr, pointer: Type, array: Type) -> Result<Value> {
        let address = self.value("llvm.mlir.addressof", &[], &[("global_name", global)], Some(pointer))?;
        self.element_address(address, array, &[Err(0), Err(0)])
    }

    /// Room for one value, made at the start of the function so that a loop does not grow the stack.
    /// It leaves the current place before `user`.
    pub fn stack_slot(&mut self, user: Op, ty: Type) -> Result<Value> {
        let ctx = &*self.ctx;
        let is_scope =
            |op: Op| ctx.op(op).might_have(Traits::ISOLATED_FROM_ABOVE) || ctx.op(op).is("gpu.launch");
        let outermost = ctx.ir.ancestors(user).find(|&op| ctx.ir.parent_op(op).is_none_or(is_scope));
        let entry = present(outermost.and_then(|op| ctx.ir[ctx.ir.parent_region(op)?].first))?;
        self.go_to_start(entry);
        let count = self.index_constant(1)?;
        let slot = self.allocate(ty, count)?;
        self.go_before(user);
        Ok(slot)
    }
}
