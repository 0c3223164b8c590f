//! The top level of a module: finding its entities, and reading them in an order that suits their uses.

use nvvmcore::Result;
use nvvmcore::diagnostic::refuse;

use super::cursor::Name;
use super::{Importer, functions};

#[derive(Clone, Copy, PartialEq)]
enum Entity {
    Type,
    AttributeGroup,
    Node,
    NamedMetadata,
    Setting,
    Comdat,
    Global,
    Function,
}

/// Entities, each with its start and the start of the next.
type Spans = Vec<(Entity, usize, usize)>;

impl<'a> Importer<'a> {
    pub(super) fn read_module(&mut self) -> Result {
        let entities = self.scan()?;
        let mut settings = super::module_metadata::Settings::default();
        self.read_each(&entities, &[Entity::Type], |this, _, _| this.type_definition())?;
        self.read_each(&entities, &[Entity::AttributeGroup], |this, _, _| this.attribute_group())?;
        self.read_each(&entities, &[Entity::Node], |this, _, _| this.node_definition())?;
        self.read_each(&entities, &[Entity::Setting], |this, _, _| this.setting(&mut settings))?;
        self.apply_settings(settings)?;
        self.read_each(&entities, &[Entity::NamedMetadata], |this, _, _| this.named_metadata())?;
        self.read_each(&entities, &[Entity::Comdat], |this, _, _| this.comdat_definition())?;

        let mut definitions: Vec<(functions::Definition, usize)> = Vec::new();
        self.read_each(&entities, &[Entity::Global, Entity::Function], |this, entity, end| {
            if entity == Entity::Global {
                return this.global();
            }
            if let Some(definition) = this.function_header()? {
                definitions.push((definition, end));
                this.at = end;
            }
            Ok(())
        })?;
        self.check_annotations_used()?;
        self.check_unit_globals();
        for (definition, end) in definitions {
            self.at = definition.body_at;
            self.placing(|this| this.function_body(definition))?;
            self.expect_entity_at(end)?;
        }
        self.tag_blocks()
    }

    fn read_each(
        &mut self,
        entities: &Spans,
        kinds: &[Entity],
        mut read: impl FnMut(&mut Self, Entity, usize) -> Result,
    ) -> Result {
        for &(entity, start, end) in entities.iter().filter(|span| kinds.contains(&span.0)) {
            self.at = start;
            self.placing(|this| read(this, entity, end))?;
            self.expect_entity_at(end)?;
        }
        Ok(())
    }

    fn expect_entity_at(&mut self, start: usize) -> Result {
        match self.at == start {
            true => Ok(()),
            false => Err(self.expected("a function, global, type, attribute group or metadata of LLVM IR")),
        }
    }

    /// Finds the entities, and notes the names of those that are looked up on demand.
    fn scan(&mut self) -> Result<Spans> {
        let mut entities = Spans::new();
        self.advance_to(0);
        while self.at < self.src.len() {
            let start = self.at;
            match (self.scan_token()?, entities.last_mut()) {
                (Some(entity), last) => {
                    last.into_iter().for_each(|last| last.2 = start);
                    entities.push((entity, start, self.src.len()));
                }
                (None, Some(_)) => {}
                (None, None) => {
                    self.at = start;
                    self.expect_entity_at(usize::MAX)?;
                }
            }
        }
        Ok(entities)
    }

    /// Passes over a token or a group, and says which entity starts there.
    fn scan_token(&mut self) -> Result<Option<Entity>> {
        let (start, first) = (self.at, self.peek());
        match first {
            b'%' | b'@' | b'$' | b'!'
                if self.byte(start + 1) == b'"' || !self.run_at(start + 1).is_empty() =>
            {
                let name = self.name(first)?;
                if self.eat(b'=') {
                    return self
                        .note_name(first, name)
                        .map(Some)
                        .map_err(|error| error.at(self.loc_at(start)));
                }
            }
            b'"' => self.string_end(start).map(|end| self.advance_to(end))?,
            b'{' | b'(' => self.group().map(drop)?,
            b'/' if self.byte(start + 1) == b'*' => {
                return Err(self.error_at(start, "this comment has no end"));
            }
            _ => {
                let word = self.run_at(start);
                self.advance_to(start + word.len().max(1));
                return Ok(match word {
                    b"define" | b"declare" => Some(Entity::Function),
                    b"attributes" => Some(Entity::AttributeGroup),
                    b"source_filename" | b"module" | b"uselistorder" | b"uselistorder_bb" => {
                        Some(Entity::Setting)
                    }
                    b"target" if self.peek() != b'(' => Some(Entity::Setting),
                    _ => None,
                });
            }
        }
        Ok(None)
    }

    fn note_name(&mut self, sigil: u8, name: Name<'a>) -> Result<Entity> {
        let (entity, is_new) = match (sigil, &name) {
            (b'%', _) => (Entity::Type, self.types.declare(name.clone(), self.at)),
            (b'!', &Name::Number(number)) => (Entity::Node, self.metadata.declare(number)),
            (b'!', _) => (Entity::NamedMetadata, true),
            (b'$', _) => (Entity::Comdat, true),
            _ => (Entity::Global, true),
        };
        if is_new { Ok(entity) } else { refuse!("`{}{name}` is defined twice", char::from(sigil)) }
    }
}
