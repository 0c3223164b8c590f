//! The builder that each definition gets: its class's `__init__`, and its snake_case function.

use nvvmcore::intern::Type as TypeId;
use nvvmcore::ir::{Blueprint, FieldKey, Op};
use nvvmcore::limits::MAX_REGIONS;
use nvvmcore::schema::{AddedField, Arity, Literal, OpSchema, Traits, Types};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use smallvec::SmallVec;

use super::Place;
use super::arguments::{Reader, context_of, settle};
use crate::attributes::{Attribute, literal};
use crate::context::{Locked, State};
use crate::errors::{Explain, Outcome, type_error, value_error};
use crate::host::registry;
use crate::ops::{FoundOp, FoundValue, Handle, Items, OpView, OperationBase, Source};
use crate::types::Type;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Result(usize),
    Operand(usize),
    Attribute(usize),
    Successor,
    RegionCount,
    AllResults,
    Loc,
    Ip,
}

struct Parameter {
    /// Its name in the class's signature, and in the function's. Either works in both.
    names: [String; 2],
    role: Role,
    required: bool,
    /// The key under which a user's own builder of this attribute would be registered.
    builder_key: Option<Py<PyAny>>,
}

/// Builds one kind of op. Called, it is the op's snake_case function.
#[pyclass(frozen, dict, module = "nvvmcore.define")]
pub struct Builder {
    schema: &'static OpSchema,
    /// One for each result, then the other positional ones, then the rest.
    parameters: Vec<Parameter>,
    positional: usize,
    /// Whether the signature has the result types. They may be left out all the same if they can be inferred.
    takes_results: bool,
    custom_builders: Py<PyDict>,
    /// Gives the result's type from the other arguments, by name, if the caller says nothing of it.
    usual_result: Option<Py<PyAny>>,
}

type Given<'py> = SmallVec<[Option<Bound<'py, PyAny>>; 12]>;

impl Builder {
    fn result_fields(&self) -> &'static [nvvmcore::schema::ValueField] {
        self.schema.layout.results()
    }

    /// Whether the positional arguments start with result types.
    #[inline]
    fn starts_with_results(&self, first: &Bound<PyAny>) -> bool {
        let Some(field) = self.result_fields().first() else { return false };
        let next_is_attribute =
            matches!(self.parameters[self.result_fields().len()].role, Role::Attribute(_));
        match field.arity {
            Arity::Variadic => self.takes_results,
            _ if first.is_instance_of::<Type>() => self.takes_results || !next_is_attribute,
            _ => self.takes_results && first.is_none(),
        }
    }

    #[inline]
    fn bind<'py>(
        &self,
        args: &Bound<'py, PyTuple>,
        kwargs: Option<&Bound<'py, PyDict>>,
        added: &mut Vec<(&'static AddedField, Bound<'py, PyAny>)>,
    ) -> PyResult<Given<'py>> {
        let (name, mut given): (_, Given) =
            (&self.schema.name, self.parameters.iter().map(|_| None).collect());
        let has_results = args.iter_borrowed().next().is_some_and(|first| self.starts_with_results(&first));
        let first = if has_results { 0 } else { self.result_fields().len() };
        if first + args.len() > self.positional {
            let names: Vec<&str> = self.parameters[first..self.positional]
                .iter()
                .map(|parameter| &*parameter.names[0])
                .collect();
            return Err(type_error(format!(
                "{name} takes ({}) by position, but was given {}",
                names.join(", "),
                args.len()
            )));
        }
        given[first..].iter_mut().zip(args).for_each(|(slot, argument)| *slot = Some(argument));
        for (key, argument) in kwargs.into_iter().flatten() {
            let (key, later): (&str, _) = (key.extract()?, self.schema.layout.later.as_deref());
            let find =
                |key: &str| self.parameters.iter().position(|one| one.names.iter().any(|name| name == key));
            match find(key).or_else(|| find(later?.earlier_name(key.as_bytes())?)) {
                Some(index) if given[index].is_none() => given[index] = Some(argument),
                Some(_) => return Err(type_error(format!("{name} was given `{key}` twice"))),
                None => match later.and_then(|later| later.added_field(key.as_bytes())) {
                    Some(_) if argument.is_none() => {}
                    Some(field) => added.push((field, argument)),
                    None => return Err(type_error(format!("{name} has no parameter `{key}`"))),
                },
            }
        }
        let says_no_result =
            given[0].is_none() && given[given.len() - 3].as_ref().is_none_or(|all| all.is_none());
        for (parameter, slot) in self.parameters.iter().zip(&mut given) {
            *slot = match (slot.take().filter(|argument| !argument.is_none()), parameter.role) {
                (None, _) if parameter.required => {
                    return Err(type_error(format!("{name} needs `{}`", parameter.names[0])));
                }
                (Some(argument), Role::Result(_) | Role::Operand(_) | Role::Successor | Role::AllResults) => {
                    Some(settle(argument, 2)?)
                }
                (argument, _) => argument,
            };
        }
        if let Some(usual) = self.usual_result.as_ref().filter(|_| says_no_result) {
            let named = PyDict::new(args.py());
            for (parameter, argument) in self.parameters.iter().zip(&given) {
                argument.iter().try_for_each(|argument| named.set_item(&parameter.names[0], argument))?;
            }
            given[0] = Some(usual.bind(args.py()).call((), Some(&named))?).filter(|ty| !ty.is_none());
        }
        Ok(given)
    }

    /// An attribute's argument as a plain value, after any builder that a user has registered for it.
    #[inline]
    fn literal(&self, parameter: &Parameter, argument: &Bound<PyAny>, place: &Place) -> PyResult<Literal> {
        let (py, custom) = (argument.py(), self.custom_builders.bind(argument.py()));
        if !custom.is_empty()
            && !argument.is_instance_of::<Attribute>()
            && let Some(builder) = custom.get_item(&parameter.builder_key)?
        {
            let kwargs = PyDict::new(py);
            kwargs.set_item("context", &place.context)?;
            return literal(&builder.call((argument,), Some(&kwargs))?, &place.context);
        }
        literal(argument, &place.context)
    }

    #[inline]
    fn build<R>(
        &self,
        args: &Bound<PyTuple>,
        kwargs: Option<&Bound<PyDict>>,
        found: impl FnOnce(&State, Handle<Op>, Op) -> R,
    ) -> PyResult<R> {
        let (py, mut added) = (args.py(), Vec::new());
        let mut given = self.bind(args, kwargs, &mut added)?;
        let (ip, loc) = (given.pop().flatten(), given.pop().flatten());
        let place = Place::new(py, loc, ip, || given.iter().flatten().find_map(context_of))?;
        let (mut literals, mut regions) = (SmallVec::<[(usize, Literal); 2]>::new(), 0);
        for (parameter, argument) in self.parameters.iter().zip(&given) {
            match (parameter.role, argument) {
                (Role::Attribute(slot), Some(argument)) => {
                    literals.push((slot, self.literal(parameter, argument, &place)?))
                }
                (Role::RegionCount, Some(argument)) => regions = argument.extract()?,
                _ => {}
            }
        }
        if regions > MAX_REGIONS {
            return Err(value_error(format!("an op has at most {MAX_REGIONS} regions")));
        }
        let added =
            added.into_iter().map(|(field, argument)| Ok((field, literal(&argument, &place.context)?)));
        let added = added.collect::<PyResult<Vec<_>>>()?;
        place.context.with(py, |state| {
            let kind = state.core.kind(self.schema.name.as_bytes())?;
            if !state.core[kind].schema.is_some_and(|schema| std::ptr::eq(schema, self.schema)) {
                return Err(value_error(format!(
                    "this context met {} before it was defined; make a new one",
                    self.schema.name
                ))
                .into());
            }
            let (mut blueprint, mut reader) =
                (Blueprint::new(&state.core, kind, place.loc), Reader { place: &place, foreign: false });
            blueprint.regions += regions;
            self.read_parts(state, &given, &mut reader, &mut blueprint)?;
            self.read_attributes(&mut state.core, &literals, &mut blueprint)
                .and_then(|()| self.read_added(&mut state.core, &added, &mut blueprint))
                .map_err(|error| error.about(&self.schema.name))
                .or_value_error()?;
            let (handle, op) = place.create(py, state, &mut blueprint, reader.foreign)?;
            Ok(found(state, handle, op))
        })
    }

    #[inline]
    fn read_parts(
        &self,
        state: &mut State,
        given: &Given,
        reader: &mut Reader,
        blueprint: &mut Blueprint,
    ) -> Outcome {
        let (layout, mut types, mut typed) = (&self.schema.layout, Types::new(), false);
        let arguments =
            || self.parameters.iter().zip(given).map(|(parameter, argument)| (parameter, argument.as_ref()));
        for (parameter, argument) in arguments() {
            let (name, before) = (&*parameter.names[0], types.len());
            match (parameter.role, argument) {
                (Role::AllResults, Some(_)) if typed => {
                    return Err(
                        type_error(format!("{} was given its result types twice", self.schema.name)).into()
                    );
                }
                (Role::Result(_) | Role::AllResults, Some(argument)) => {
                    reader.types(name, argument, &mut types)?;
                    typed = true;
                }
                (Role::Successor, Some(argument)) => reader.blocks(state, name, argument, blueprint)?,
                _ => {}
            }
            if let Role::Result(_) = parameter.role {
                blueprint.result_sizes.push(types.len() - before);
            }
        }
        blueprint.results = typed.then_some(types);

        for (index, field) in layout.operands().iter().enumerate() {
            let before = blueprint.operands.len();
            if let Some((parameter, Some(argument))) =
                arguments().find(|(parameter, _)| parameter.role == Role::Operand(index))
            {
                let (name, groups) = (
                    &*parameter.names[0],
                    argument.cast::<PyTuple>().ok().filter(|_| field.group_sizes.is_some()),
                );
                reader.values(state, name, argument, field.arity == Arity::Variadic, blueprint)?;
                if field.arity != Arity::Variadic && blueprint.operands.len() != before + 1 {
                    return Err(value_error(format!(
                        "`{name}` takes one value, not {}",
                        blueprint.operands.len() - before
                    ))
                    .into());
                }
                let sizes = groups.into_iter().flat_map(|groups| {
                    groups
                        .iter_borrowed()
                        .map(|group| group.cast::<PyTuple>().map_or(1, |group| group.len() as i64))
                });
                if let Some(slot) = field.group_sizes {
                    let sizes = state.core.dense_array_attr(TypeId::I32, sizes);
                    blueprint.set(&state.core, slot, sizes);
                }
            } else if let Some(slot) = field.group_sizes {
                let none = state.core.dense_array_attr(TypeId::I32, []);
                blueprint.set(&state.core, slot, none);
            }
            blueprint.operand_sizes.push(blueprint.operands.len() - before);
        }
        Ok(())
    }

    #[inline]
    fn read_attributes(
        &self,
        ctx: &mut nvvmcore::Context,
        literals: &[(usize, Literal)],
        blueprint: &mut Blueprint,
    ) -> nvvmcore::Result {
        for (slot, value) in literals {
            let field = &self.schema.layout.attributes[*slot];
            // A constant's number is of the result's type.
            let own_type = blueprint
                .results
                .as_ref()
                .and_then(|types| types.first())
                .filter(|_| self.schema.traits.contains(Traits::CONSTANT_LIKE));
            let attr = match own_type.map(|&ty| value.to_constant(ctx, ty)).transpose()?.flatten() {
                Some(constant) => Some(constant),
                None => field.build(ctx, value)?,
            };
            blueprint.set(ctx, *slot, attr);
        }
        Ok(())
    }

    /// Takes the keywords that releases after 22.1 have.
    #[inline]
    fn read_added(
        &self,
        ctx: &mut nvvmcore::Context,
        literals: &[(&AddedField, Literal)],
        blueprint: &mut Blueprint,
    ) -> nvvmcore::Result {
        for (added, value) in literals {
            if let Some(value) = added.field.build(ctx, value)?
                && let Some((name, value)) = added.meaning(ctx, &self.schema.layout, value)?
            {
                blueprint.set_named(ctx, name.as_bytes(), value)?;
            }
        }
        Ok(())
    }
}

enum Built {
    Value(FoundValue),
    Values(Handle<Op>),
    Op(FoundOp),
}

#[pymethods]
impl Builder {
    /// Each parameter is its two names, its field's group and name, whether it is required, and the key of
    /// a user's builder. `results`, `loc` and `ip` are added at the end.
    #[new]
    #[expect(clippy::type_complexity, reason = "a row of plain data")]
    fn new(
        name: &str,
        parameters: Vec<(String, String, String, String, bool, Option<Py<PyAny>>)>,
        positional: usize,
        takes_results: bool,
        custom_builders: Py<PyDict>,
        usual_result: Option<Py<PyAny>>,
    ) -> PyResult<Self> {
        let schema = registry().op(name).map_err(|error| value_error(error.message))?;
        let schema = schema.ok_or_else(|| value_error(format!("{name} is not defined")))?;
        let layout = &schema.layout;
        let declared =
            parameters.into_iter().map(|(in_class, in_function, group, field, required, builder_key)| {
                let role = match &*group {
                    "results" => FieldKey::find(&*field, layout.results()).map(Role::Result),
                    "operands" => FieldKey::find(&*field, layout.operands()).map(Role::Operand),
                    "attributes" => FieldKey::find(&*field, &layout.attributes).map(Role::Attribute),
                    "successors" => Some(Role::Successor),
                    _ => Some(Role::RegionCount),
                };
                let role = role.ok_or_else(|| value_error(format!("{name} has no field `{field}`")))?;
                Ok(Parameter { names: [in_class, in_function], role, required, builder_key })
            });
        let common = [("results", Role::AllResults), ("loc", Role::Loc), ("ip", Role::Ip)];
        let common = common.map(|(name, role)| {
            Ok(Parameter { names: [name.into(), name.into()], role, required: false, builder_key: None })
        });
        let parameters: Vec<Parameter> = declared.chain(common).collect::<PyResult<_>>()?;
        if !(layout.results().len()..=parameters.len() - 3).contains(&positional) {
            return Err(value_error(
                "the positional parameters are those of the results, and then some of the others",
            ));
        }
        Ok(Self { schema, parameters, positional, takes_results, custom_builders, usual_result })
    }

    /// Whether the op has results, and all their types follow from its operands and attributes.
    #[staticmethod]
    fn infers_results(name: &str) -> PyResult<bool> {
        let schema = registry().op(name).map_err(|error| value_error(error.message))?;
        Ok(schema.is_some_and(|schema| {
            !schema.layout.results().is_empty() && schema.result_inference.missing.is_empty()
        }))
    }

    /// Builds the op, and gives its one result, all of its results, or the op itself if it has none.
    #[pyo3(signature = (*args, **kwargs))]
    fn __call__<'py>(
        &self,
        args: &Bound<'py, PyTuple>,
        kwargs: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let built = self.build(args, kwargs, |state, handle, op| match state.core.ir[op].results {
            results if results.len() > 1 => Built::Values(handle),
            results => match results.first() {
                Some(only) => Built::Value(FoundValue::new(state, &handle, only)),
                None => Built::Op(FoundOp::of(state, handle, op)),
            },
        });
        match built? {
            Built::Value(value) => value.wrap(args.py()),
            Built::Values(op) => Items::whole(args.py(), Source::Results(op)),
            Built::Op(op) => op.view(args.py()),
        }
    }

    #[getter]
    fn __signature__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        crate::host::call(slf.py(), "function_signature", (&slf.get().schema.name,))
    }

    fn __repr__(&self) -> String {
        format!("<builder of {}>", self.schema.name)
    }
}

/// The native base of op definitions, whose `__init__` builds the op.
#[pyclass(frozen, subclass, extends = OpView, name = "_DefinedOp", module = "nvvmcore.ir")]
pub struct DefinedOp;

#[pymethods]
impl DefinedOp {
    #[new]
    #[pyo3(signature = (*_args, **_kwargs))]
    fn new(_args: &Bound<PyTuple>, _kwargs: Option<&Bound<PyDict>>) -> PyClassInitializer<Self> {
        OpView::holding(Default::default()).add_subclass(Self)
    }

    #[pyo3(signature = (*args, **kwargs))]
    fn __init__(slf: &Bound<Self>, args: &Bound<PyTuple>, kwargs: Option<&Bound<PyDict>>) -> PyResult<()> {
        let base = slf.cast::<OperationBase>()?.get();
        base.expect_no_handle()?;
        let builder = slf.get_type().getattr(intern!(slf.py(), "_builder"))?;
        base.set_handle(builder.cast::<Builder>()?.get().build(args, kwargs, |_, handle, _| handle)?)
    }
}
