//! Debug info nodes, which become `#llvm.di_*` attributes, and locations.
//!
//! Attributes cannot have cycles. A composite type or subprogram that is met again inside itself gets a `recId`,
//! and the inner mention becomes a node that has only that. An attribute with such a mention of an outer node
//! means something only inside that node, so it is remembered only until that node is finished.
//!
//! That unrolls types which all mention each other exponentially often, and long chains too deeply. Once it
//! has failed, the rest of the module is converted by the levels of `debug_levels`.

use hashbrown::{HashMap, HashSet};
use nvvmcore::Result;
use nvvmcore::diagnostic::{refuse, require};
use nvvmcore::intern::{Attr, AttrData, Defined, Loc, LocData, Str};
use nvvmcore::ir::FieldKey;
use nvvmcore::limits::{MAX_DEBUG_INFO_COPIES, MAX_STRUCT_LEVELS};
use nvvmcore::schema::{AttrConstraint as Constraint, AttrField, Literal};
use smallvec::SmallVec;

use super::Importer;
use super::cursor::shown;
use super::debug_levels::{is_named_struct, is_source, least_levels};
use super::making::{attrs, text};
use super::metadata::{Item, Md};
use crate::llvmir::spellings::{DEBUG_NODES, EMISSION_KINDS};

/// Positions in [`DebugInfo::open`], in order.
type Mentions = SmallVec<[usize; 2]>;

/// A node, and the level at which it is met. That is 0 for as long as types are unrolled.
type Key = (usize, u32);

/// A small module may be unrolled as far as one with this many items of metadata.
const FEW_ITEMS: usize = 1 << 14;

#[derive(Default)]
pub struct DebugInfo {
    walk: Walk,
    /// The `id` and the `recId` of nodes.
    identities: HashMap<(Key, &'static str), Attr>,
    locs: HashMap<usize, Loc>,
    /// The nodes that are attached to globals.
    variables: HashSet<usize>,
}

#[derive(Default)]
struct Walk {
    /// The least level of each node, once unrolling has failed.
    levels: Option<HashMap<usize, u32>>,
    /// The level of the nodes that the one being converted mentions.
    level: u32,
    /// For each node that is being converted and that may be recursive, a number that no other such visit has.
    open: Vec<usize>,
    /// The nodes that are being converted, each with how long `open` was when it began.
    entered: HashMap<Key, usize>,
    /// The open nodes that the attribute being made mentions.
    mentions: Mentions,
    /// The attribute of a node, the open nodes that it mentions, and the visit of the innermost of those.
    done: HashMap<Key, (Option<Attr>, Mentions, usize)>,
    /// How many nodes have been begun, and how many items of theirs read.
    steps: usize,
}

/// The attribute for a kind of node, and its fields as [`DEBUG_NODES`] lists them.
fn attribute_of(kind: &[u8]) -> Option<(&'static str, &'static str)> {
    DEBUG_NODES.iter().find(|known| known.1.as_bytes() == kind).map(|&(name, _, fields)| (name, fields))
}

/// The parameter that holds a field.
fn parameter_name(fields: &'static str, label: &[u8]) -> Option<&'static str> {
    let fields = fields.split_ascii_whitespace().map(|field| field.trim_end_matches('!'));
    let mut pairs = fields.map(|field| field.split_once('=').unwrap_or((field, field)));
    pairs.find(|(_, key)| key.as_bytes() == label).map(|(parameter, _)| parameter)
}

/// Whether the attribute for a kind of node has a parameter for a field.
pub fn is_kept(kind: &[u8], label: &[u8]) -> bool {
    attribute_of(kind).is_some_and(|(_, fields)| parameter_name(fields, label).is_some())
}

/// The fields that LLVM gives a value other than zero when they are not written.
fn implied(kind: &[u8]) -> &'static [Item<'static>] {
    match kind {
        b"DIBasicType" => &[(b"tag", Md::Word(b"DW_TAG_base_type"))],
        b"DIStringType" => &[(b"tag", Md::Word(b"DW_TAG_string_type"))],
        b"DIGlobalVariable" => &[(b"isDefinition", Md::Word(b"true"))],
        _ => &[],
    }
}

/// Whether leaving out a field that has no parameter loses nothing: LLVM implies its value, or another field has it.
fn says_nothing(importer: &Importer, kind: &[u8], (label, md): Item) -> bool {
    match (label, md) {
        (b"isLocal" | b"isDefinition" | b"isOptimized", _) if kind == b"DISubprogram" => true,
        // See `check_unit_globals`.
        (b"globals", _) => true,
        (b"splitDebugInlining", _) => md == Md::Word(b"true"),
        (_, Md::Int(0) | Md::Word(b"false" | b"DIFlagZero") | Md::Text(Str::EMPTY)) => true,
        _ => importer.metadata.of_kind(md, "").is_some_and(|tuple| importer.metadata.items(tuple).is_empty()),
    }
}

/// The number of a keyword, or of flags. Flags that the dialect lacks are left out.
fn keyword_value(importer: &Importer, field: &'static AttrField, word: &[u8]) -> Option<Literal> {
    if let b"true" | b"false" = word {
        return Some(Literal::Bool(word == b"true"));
    }
    let cases = field.constraint.enum_schema(importer.ctx)?;
    let value = |word: &[u8]| {
        let word = word.trim_ascii();
        let emission = EMISSION_KINDS.iter().position(|kind| kind.as_bytes() == word).map(|kind| kind as u64);
        emission.or_else(|| {
            cases.value(
                word.strip_prefix(b"DIFlag").or_else(|| word.strip_prefix(b"DISPFlag")).unwrap_or(word),
            )
        })
    };
    word.split(|&byte| byte == b'|')
        .filter_map(value)
        .reduce(|all, flag| all | flag)
        .map(|all| Literal::Int(all as i64))
}

impl<'a> Importer<'a> {
    fn lose_field(&mut self, label: &'a [u8]) {
        self.drop_hint("the `{}` of some debug info", label);
    }

    fn lose_node(&mut self, kind: &'a [u8]) -> Result<Option<Attr>> {
        self.drop_hint("the debug info node `!{}`", kind);
        Ok(None)
    }

    /// The attribute for a node, if the dialect has one.
    pub(super) fn debug_node(&mut self, md: Md<'a>) -> Result<Option<Attr>> {
        match self.inner_node(md) {
            // An error that unrolling did not cause comes again.
            Err(error) if error.cause.is_none() && self.debug.walk.levels.is_none() => {
                self.debug.walk = Walk { levels: Some(least_levels(&self.metadata)), ..Walk::default() };
                self.inner_node(md)
            }
            outcome => outcome,
        }
    }

    /// The attribute for the `!dbg` of a global.
    pub(super) fn debug_variable(&mut self, md: Md<'a>) -> Result<Option<Attr>> {
        self.debug.variables.extend(self.metadata.of_kind(md, "DIGlobalVariableExpression"));
        self.debug_node(md)
    }

    /// Export makes the list of a unit's variables from the globals, so one that no global has is lost.
    pub(super) fn check_unit_globals(&mut self) {
        let (metadata, mut seen) = (&self.metadata, HashSet::new());
        let units = (0..metadata.nodes.len()).filter(|&node| metadata.nodes[node].kind == b"DICompileUnit");
        let lists = units.filter_map(|unit| metadata.of_kind(metadata.field(unit, "globals"), ""));
        let is_lost = |item: &Item| matches!(item.1, Md::Node(node) if !self.debug.variables.contains(&node));
        if lists.filter(|&list| seen.insert(list)).flat_map(|list| metadata.items(list)).any(is_lost) {
            self.drop_hint("the debug info of {}", b"variables that have no global");
        }
    }

    fn inner_node(&mut self, md: Md<'a>) -> Result<Option<Attr>> {
        let Md::Node(node) = md else { return Ok(None) };
        let state = &mut self.debug.walk;
        let outer_level = state.level;
        let (level, inner_level) = match &state.levels {
            Some(levels) if is_named_struct(&self.metadata, node) => {
                let is_whole = outer_level <= levels.get(&node).copied().unwrap_or(0);
                if is_whole { (outer_level, outer_level + 1) } else { (MAX_STRUCT_LEVELS, MAX_STRUCT_LEVELS) }
            }
            _ if is_source(&self.metadata, node) => (0, 0),
            _ => (outer_level, outer_level),
        };
        let key = (node, level);
        if let Some((attr, mentions, visit)) = state.done.get(&key)
            && mentions.last().is_none_or(|&innermost| state.open.get(innermost) == Some(visit))
        {
            state.mentions.extend_from_slice(mentions);
            return Ok(*attr);
        }
        let kind = self.metadata.nodes[node].kind;
        let may_recur = matches!(kind, b"DICompositeType" | b"DISubprogram");
        match state.entered.get(&key) {
            Some(&position) if may_recur => {
                state.mentions.push(position);
                let parameters = [
                    ("recId", Literal::Attr(self.identity_of(key, "recId")?)),
                    ("isRecSelf", Literal::Bool(true)),
                ];
                return self.attr(attribute_of(kind).unwrap_or_default().0, parameters).map(Some);
            }
            // A cycle with no node on it that could stand for itself.
            Some(&position) if position == state.open.len() => return Ok(None),
            _ => {}
        }

        let (position, outer_mentions) = (state.open.len(), std::mem::take(&mut state.mentions));
        let outer_entry = state.entered.insert(key, position);
        state.steps += 1;
        state.level = inner_level;
        state.open.extend(may_recur.then_some(state.steps));
        let attr = self.nested(|this| this.convert_node(key, position)).map_err(|error| match error.loc {
            Loc::UNKNOWN => error.at(self.loc_at(self.metadata.nodes[node].at)),
            _ => error,
        })?;

        let state = &mut self.debug.walk;
        state.level = outer_level;
        state.open.truncate(position);
        match outer_entry {
            Some(position) => state.entered.insert(key, position),
            None => state.entered.remove(&key),
        };
        let mut mentions = std::mem::replace(&mut state.mentions, outer_mentions);
        mentions.retain(|&mut mentioned| mentioned < position);
        mentions.sort_unstable();
        mentions.dedup();
        state.mentions.extend_from_slice(&mentions);
        let visit = mentions.last().map_or(0, |&innermost| state.open[innermost]);
        state.done.insert(key, (attr, mentions, visit));
        Ok(attr)
    }

    fn identity_of(&mut self, key: Key, parameter: &'static str) -> Result<Attr> {
        match self.debug.identities.get(&(key, parameter)) {
            Some(&known) => Ok(known),
            None => self
                .ctx
                .distinct_attr(Attr::UNIT)
                .map(|id| *self.debug.identities.entry((key, parameter)).or_insert(id)),
        }
    }

    fn count_items(&mut self, node: usize) -> Result {
        self.debug.walk.steps += self.metadata.items(node).len();
        require!(
            self.debug.walk.steps <= self.metadata.item_count().max(FEW_ITEMS) * MAX_DEBUG_INFO_COPIES,
            "this debug info is so tangled that it goes past the limit of {MAX_DEBUG_INFO_COPIES} copies"
        );
        Ok(())
    }

    fn convert_node(&mut self, key @ (node, level): Key, position: usize) -> Result<Option<Attr>> {
        self.count_items(node)?;
        let (kind, is_distinct) = (self.metadata.nodes[node].kind, self.metadata.nodes[node].is_distinct);
        let Some((name, listed)) = attribute_of(kind) else {
            return match (kind, self.metadata.items(node)) {
                (b"DIExpression", _) => self.debug_expression(node).map(Some),
                (b"", &[(_, Md::Text(name)), (_, Md::Text(value))]) => {
                    let parameters = [("name", text(&self.ctx[name])), ("value", text(&self.ctx[value]))];
                    self.attr("llvm.di_annotation", parameters).map(Some)
                }
                _ => self.lose_node(kind),
            };
        };
        let schema = self.attr_schema(name)?;
        let fields = &schema.layout.attributes;
        let mut values = vec![Literal::None; fields.len()];
        let items: SmallVec<[Item; 16]> =
            implied(kind).iter().chain(self.metadata.items(node)).copied().collect();
        let is_declared = level == MAX_STRUCT_LEVELS && is_named_struct(&self.metadata, node);
        for (label, md) in items.into_iter().filter(|item| item.1 != Md::Null) {
            let slot = parameter_name(listed, label).and_then(|name| FieldKey::find(name, fields));
            let is_whole = match slot.filter(|_| !(is_declared && label == b"elements")) {
                Some(slot) => self.debug_field(&fields[slot], md)?.is_some_and(|value| {
                    values[slot] = value;
                    let Md::Word(word) = md else { return true };
                    word.split(|&byte| byte == b'|')
                        .all(|flag| keyword_value(self, &fields[slot], flag).is_some())
                }),
                None => says_nothing(self, kind, (label, md)),
            };
            if !is_whole {
                self.lose_field(label);
            }
        }
        let mut give =
            |name: &str, value: Literal| FieldKey::find(name, fields).map(|slot| values[slot] = value);
        if kind == b"DICompileUnit" || (kind == b"DISubprogram" && is_distinct) {
            give("id", Literal::Attr(self.identity_of((node, 0), "id")?));
        }
        if is_declared {
            const FORWARD_DECLARATION: i64 = 1 << 2;
            give("flags", Literal::Int(FORWARD_DECLARATION));
        }
        if kind == b"DISubprogram" && self.metadata.field(node, "spFlags") == Md::Null {
            // Older producers write each flag as a field.
            let is = |label, word: &[u8]| self.metadata.field(node, label) == Md::Word(word);
            let flags = [
                (is("isLocal", b"true"), 4),
                (!is("isDefinition", b"false"), 8),
                (is("isOptimized", b"true"), 16),
            ];
            give(
                "subprogramFlags",
                Literal::Int(flags.iter().map(|&(is_set, flag)| i64::from(is_set) * flag).sum()),
            );
        }
        if self.debug.walk.open.len() > position && self.debug.walk.mentions.contains(&position) {
            give("recId", Literal::Attr(self.identity_of(key, "recId")?));
        }

        let mut slots = SmallVec::<[Option<Attr>; 16]>::new();
        for (field, value) in fields.iter().zip(values) {
            let attr = match value {
                Literal::None if field.optional => None,
                Literal::None if field.default.is_some() => field.default(self.ctx)?,
                Literal::None => match self.blank_field(field) {
                    Some(blank) => Some(blank),
                    None => return self.lose_node(kind),
                },
                value => field.build(self.ctx, &value)?,
            };
            slots.push(attr);
        }
        let slots = self.ctx.slots(&slots);
        self.ctx.attr(AttrData::Defined(Defined { schema, slots })).map(Some)
    }

    /// Zero or the empty string, for a parameter that must be given and was not.
    fn blank_field(&mut self, field: &AttrField) -> Option<Attr> {
        use Constraint::{Enum, Integer, String};
        match field.constraint.leading() {
            String => Some(self.string_attr(b"")),
            Integer { .. } | Enum { .. } => field.build(self.ctx, &Literal::Int(0)).ok().flatten(),
            _ => None,
        }
    }

    /// The value for a parameter, unless it cannot hold what the field has.
    fn debug_field(&mut self, field: &'static AttrField, md: Md<'a>) -> Result<Option<Literal>> {
        if let Some(tuple) = self.metadata.of_kind(md, "").filter(|_| field.name != "extraData") {
            self.count_items(tuple)?;
            let mut list = Vec::new();
            for item in self.metadata.tuple(md) {
                match self.inner_node(item)? {
                    // The types of a function are told apart by position.
                    None if field.name == "types" => list.push(self.attr("llvm.di_null_type", [])?),
                    attr => list.extend(attr),
                }
            }
            let list = self.ctx.array_attr(&list)?;
            return Ok(field.constraint.allows(self.ctx, list).then_some(Literal::Attr(list)));
        }
        let attr = match md {
            Md::Word(word) => return Ok(keyword_value(self, field, word)),
            Md::Int(_)
                if matches!(field.constraint.leading(), Constraint::Defined(_) | Constraint::AnyOf(_)) =>
            {
                None
            }
            Md::Int(number) => {
                return Ok(field.build(self.ctx, &Literal::Int(number)).ok().flatten().map(Literal::Attr));
            }
            Md::Text(text) => Some(self.ctx.string_attr(text)),
            _ => self.inner_node(md)?,
        };
        Ok(attr.filter(|&attr| field.constraint.allows(self.ctx, attr)).map(Literal::Attr))
    }

    fn debug_expression(&mut self, node: usize) -> Result<Attr> {
        let mut operations: Vec<(&[u8], Vec<Literal>)> = Vec::new();
        for (_, item) in self.metadata.items(node).to_vec() {
            let argument = match item {
                Md::Word(word) if word.starts_with(b"DW_OP_") => {
                    operations.push((word, Vec::new()));
                    continue;
                }
                Md::Int(number) => Some(Literal::BigInt((number as u64).into())),
                Md::Word(encoding) => {
                    let fields = &self.attr_schema("llvm.di_basic_type")?.layout.attributes;
                    FieldKey::find("encoding", fields)
                        .and_then(|slot| keyword_value(self, &fields[slot], encoding))
                }
                _ => None,
            };
            let (Some((_, arguments)), Some(argument)) = (operations.last_mut(), argument) else {
                refuse!("a DIExpression is made of DW_OP_ keywords, each with the numbers that it takes")
            };
            arguments.push(argument);
        }
        let element = |(opcode, arguments)| {
            let made = self.attr(
                "llvm.di_expression_elem",
                [("opcode", text(opcode)), ("arguments", Literal::List(arguments))],
            );
            made.map_err(|error| error.about(shown(opcode)))
        };
        let operations: Vec<Attr> = operations.into_iter().map(element).collect::<Result<_>>()?;
        self.attr("llvm.di_expression", [("operations", attrs(operations))])
    }

    /// The line and column of a node, in the file of `scope`.
    fn source_position(&mut self, node: usize, scope: Md) -> Loc {
        let file = if let Md::Node(scope) = scope { self.metadata.field(scope, "file") } else { Md::Null };
        let file =
            match self.metadata.of_kind(file, "DIFile").map(|file| self.metadata.field(file, "filename")) {
                Some(Md::Text(name)) => name,
                _ => Str::EMPTY,
            };
        let [line, column] = ["line", "column"].map(|label| {
            if let Md::Int(number) = self.metadata.field(node, label) { number as u32 } else { 0 }
        });
        let file = self.ctx.file_id(file);
        self.ctx.position(file, line, column)
    }

    /// The location for a `DILocation`: its position fused with its scope, and where that was inlined.
    pub(super) fn debug_loc(&mut self, md: Md<'a>) -> Result<Option<Loc>> {
        let Some(node) = self.metadata.of_kind(md, "DILocation") else { return Ok(None) };
        if let Some(&known) = self.debug.locs.get(&node) {
            return Ok(Some(known));
        }
        let scope = self.metadata.field(node, "scope");
        let (position, scope) = (self.source_position(node, scope), self.debug_node(scope)?);
        let mut loc = self.ctx.fused_loc(&[position], scope)?;
        let inlined_at = self.metadata.field(node, "inlinedAt");
        if inlined_at != Md::Null
            && let Some(caller) = self.nested(|this| this.debug_loc(inlined_at))?
        {
            loc = self.ctx.loc(LocData::CallSite { callee: loc, caller })?;
        }
        self.debug.locs.insert(node, loc);
        Ok(Some(loc))
    }

    pub(super) fn function_loc(&mut self, symbol: Str, md: Md<'a>) -> Result<Loc> {
        let Some(node) = self.metadata.of_kind(md, "DISubprogram") else {
            refuse!("the `!dbg` of a function must be a DISubprogram")
        };
        let parts = [
            self.ctx.loc(LocData::Name { name: symbol, child: Loc::UNKNOWN })?,
            self.source_position(node, md),
        ];
        let subprogram = self.debug_node(md)?;
        self.ctx.fused_loc(&parts, subprogram)
    }
}
