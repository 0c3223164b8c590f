//! Blocks and regions.

use nvvmcore::intern::{self, Loc};
use nvvmcore::ir::{self, Op};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use super::iterators::{BlockIterator, Cursor, Linked, OperationIterator};
use super::{FoundOp, FoundValue, Handle, Items, OperationBase, Source, editing};
use crate::context::{Context, Locked, State};
use crate::errors::{Outcome, index_error, runtime_error, value_error};
use crate::host::decode;
use crate::locations::Location;
use crate::scopes;
use crate::types::Type;

/// The types and locations of the arguments of a new block.
struct Arguments(Vec<(intern::Type, Loc)>);

impl Arguments {
    fn new(
        context: &Py<Context>,
        types: &Bound<PyAny>,
        locs: Option<Vec<Bound<Location>>>,
    ) -> PyResult<Self> {
        let current = scopes::current_location(types.py()).filter(|loc| loc.get().context.is(context));
        let types = types.try_iter()?.map(|ty| Ok(ty?.cast_into::<Type>()?)).collect::<PyResult<Vec<_>>>()?;
        if locs.as_ref().is_some_and(|locs| locs.len() != types.len()) {
            return Err(value_error(format!(
                "there are {} types, so `arg_locs` needs as many locations",
                types.len()
            )));
        }
        let each = types.iter().enumerate().map(|(position, ty)| {
            let loc = locs.as_ref().map(|locs| locs[position].get()).or(current.as_ref().map(Py::get));
            context.owns(&ty.get().context, "a type")?;
            loc.map_or(Ok(()), |loc| context.owns(&loc.context, "a location"))?;
            Ok((ty.get().id, loc.map_or(Loc::UNKNOWN, |loc| loc.id)))
        });
        each.collect::<PyResult<_>>().map(Self)
    }

    fn create(&self, state: &mut State, region: ir::Region, next: Option<ir::Block>) -> ir::Block {
        let (block, ir) = (state.core.ir.create_block(), &mut state.core.ir);
        self.0.iter().for_each(|&(ty, loc)| _ = ir.add_argument(block, ty, loc));
        ir.insert_block(block, region, next);
        block
    }
}

fn region_of(state: &State, block: ir::Block) -> Outcome<ir::Region> {
    Ok(state.core.ir[block].parent.ok_or_else(|| runtime_error("the block has been erased"))?)
}

/// A list of ops that takes arguments.
#[pyclass(frozen, module = "nvvmcore.ir")]
pub struct Block(pub Handle<ir::Block>);

impl Block {
    fn create_beside(
        &self,
        types: &Bound<PyTuple>,
        locs: Option<Vec<Bound<Location>>>,
        after: bool,
    ) -> PyResult<Self> {
        let arguments = Arguments::new(self.0.context(), types, locs)?;
        self.0.with(types.py(), |state, block| {
            let (region, next) =
                (region_of(state, block)?, if after { state.core.ir[block].next } else { Some(block) });
            let new = arguments.create(state, region, next);
            Ok(Self(self.0.to(state, new)))
        })
    }
}

#[pymethods]
impl Block {
    #[staticmethod]
    #[pyo3(signature = (parent, arg_types=None, arg_locs=None))]
    fn create_at_start(
        py: Python,
        parent: &Region,
        arg_types: Option<Bound<PyAny>>,
        arg_locs: Option<Vec<Bound<Location>>>,
    ) -> PyResult<Self> {
        let types = arg_types.unwrap_or_else(|| PyTuple::empty(py).into_any());
        let arguments = Arguments::new(parent.0.context(), &types, arg_locs)?;
        parent.0.with(py, |state, region| {
            let new = arguments.create(state, region, state.core.ir[region].first);
            Ok(Self(parent.0.to(state, new)))
        })
    }

    #[pyo3(signature = (*arg_types, arg_locs=None))]
    fn create_before(
        &self,
        arg_types: &Bound<PyTuple>,
        arg_locs: Option<Vec<Bound<Location>>>,
    ) -> PyResult<Self> {
        self.create_beside(arg_types, arg_locs, false)
    }

    #[pyo3(signature = (*arg_types, arg_locs=None))]
    fn create_after(
        &self,
        arg_types: &Bound<PyTuple>,
        arg_locs: Option<Vec<Bound<Location>>>,
    ) -> PyResult<Self> {
        self.create_beside(arg_types, arg_locs, true)
    }

    #[getter]
    fn owner<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.0
            .with(py, |state, block| {
                Ok(FoundOp::new(state, &self.0, editing::owner_of(&state.core.ir, block)?))
            })?
            .view(py)
    }

    #[getter]
    fn region(&self, py: Python) -> PyResult<Region> {
        self.0.with(py, |state, block| Ok(Region(self.0.to(state, region_of(state, block)?))))
    }

    #[getter]
    fn arguments<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Items::whole(py, Source::Arguments(self.0.clone()))
    }

    #[getter]
    fn successors<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Items::whole(py, Source::Targets(self.0.clone()))
    }

    #[getter]
    fn predecessors<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Items::whole(py, Source::Predecessors(self.0.clone()))
    }

    #[getter]
    fn operations(&self) -> OperationList {
        OperationList(self.0.clone())
    }

    #[pyo3(signature = (r#type, loc=None))]
    fn add_argument<'py>(
        &self,
        r#type: Bound<'py, Type>,
        loc: Option<Bound<'py, Location>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let py = r#type.py();
        let Arguments(arguments) =
            Arguments::new(self.0.context(), PyTuple::new(py, [r#type])?.as_any(), loc.map(|loc| vec![loc]))?;
        let found = self.0.with(py, |state, block| {
            let value = state.core.ir.add_argument(block, arguments[0].0, arguments[0].1);
            Ok(FoundValue::new(state, &self.0, value))
        });
        found?.wrap(py)
    }

    /// Removes an argument that nothing uses.
    fn erase_argument(&self, py: Python, index: usize) -> PyResult<()> {
        self.0.with(py, |state, block| {
            let ir = &mut state.core.ir;
            let argument = ir[block]
                .arguments
                .get(index)
                .ok_or_else(|| index_error(format!("the block has no argument {index}")))?;
            if ir.has_uses(argument.value) {
                return Err(value_error(
                    "an argument cannot be erased while it is used; replace the uses first",
                )
                .into());
            }
            ir.erase_argument(block, index);
            Ok(())
        })
    }

    /// Moves an op to the end of this block.
    fn append(&self, py: Python, operation: &OperationBase) -> PyResult<()> {
        self.0.with(py, |state, block| {
            editing::place(state, operation.handle()?.id_in(self.0.context(), state)?, block, None)
        })
    }

    /// Moves this block to the end of a region.
    fn append_to(&self, py: Python, region: &Region) -> PyResult<()> {
        self.0.with(py, |state, block| {
            let (region, ir) = (region.0.id_in(self.0.context(), state)?, &state.core.ir);
            let (source, destination) = (editing::owner_of(ir, block)?, region_owner(state, region)?);
            if ir.ancestors(destination).any(|outer| ir[outer].parent == Some(block)) {
                return Err(value_error("a block cannot be moved into itself").into());
            }
            // Each tree may now use the other's values.
            state.trees.depend(ir, source, destination);
            state.trees.depend(ir, destination, source);
            state.core.ir.detach_block(block);
            state.core.ir.insert_block(block, region, None);
            Ok(())
        })
    }

    fn __iter__(&self, py: Python) -> PyResult<OperationIterator> {
        Cursor::new(py, &self.0).map(OperationIterator)
    }

    fn __str__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        decode(
            py,
            &self.0.with(py, |state, block| {
                Ok(state.core.print_block(editing::owner_of(&state.core.ir, block)?, block)?)
            })?,
        )
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    fn __hash__(&self) -> u64 {
        self.0.hash()
    }
}

fn region_owner(state: &State, region: ir::Region) -> PyResult<Op> {
    state.core.ir[region].parent.ok_or_else(|| runtime_error("the region has been erased"))
}

/// A list of blocks that belongs to an op.
#[pyclass(frozen, module = "nvvmcore.ir")]
pub struct Region(pub Handle<ir::Region>);

#[pymethods]
impl Region {
    #[getter]
    fn owner<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.0
            .with(py, |state, region| Ok(FoundOp::new(state, &self.0, region_owner(state, region)?)))?
            .view(py)
    }

    #[getter]
    fn blocks(&self) -> BlockList {
        BlockList(self.0.clone())
    }

    fn __iter__(&self, py: Python) -> PyResult<BlockIterator> {
        Cursor::new(py, &self.0).map(BlockIterator)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    fn __hash__(&self) -> u64 {
        self.0.hash()
    }
}

/// The blocks of a region.
#[pyclass(frozen, sequence, module = "nvvmcore.ir")]
pub struct BlockList(Handle<ir::Region>);

#[pymethods]
impl BlockList {
    /// Adds a block that takes arguments of these types.
    #[pyo3(signature = (*args, arg_locs=None))]
    fn append(&self, args: &Bound<PyTuple>, arg_locs: Option<Vec<Bound<Location>>>) -> PyResult<Block> {
        let arguments = Arguments::new(self.0.context(), args, arg_locs)?;
        self.0.with(args.py(), |state, region| {
            let new = arguments.create(state, region, None);
            Ok(Block(self.0.to(state, new)))
        })
    }

    fn __len__(&self, py: Python) -> PyResult<usize> {
        self.0.with(py, |state, region| Ok(ir::Block::count(state, region)))
    }

    fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        super::iterators::item::<ir::Block>(&self.0, index)
    }

    fn __iter__(&self, py: Python) -> PyResult<BlockIterator> {
        Cursor::new(py, &self.0).map(BlockIterator)
    }
}

/// The ops of a block.
#[pyclass(frozen, sequence, module = "nvvmcore.ir")]
pub struct OperationList(Handle<ir::Block>);

#[pymethods]
impl OperationList {
    fn __len__(&self, py: Python) -> PyResult<usize> {
        self.0.with(py, |state, block| Ok(Op::count(state, block)))
    }

    fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        super::iterators::item::<Op>(&self.0, index)
    }

    fn __iter__(&self, py: Python) -> PyResult<OperationIterator> {
        Cursor::new(py, &self.0).map(OperationIterator)
    }
}
