//! `!llvm.loop`

use nvvmcore::Result;
use nvvmcore::intern::{Attr, AttrData, LocData};
use nvvmcore::schema::Literal;

use super::Importer;
use super::making::attrs;
use super::metadata::Md;
use crate::llvmir::spellings::{Hint, LOOP_HINTS};

/// The attribute that holds a group of hints.
fn family_name(family: &str) -> String {
    format!("llvm.loop_{}", family.replace("AndJam", "_and_jam"))
}

/// A family, a parameter and its value.
type Property = (&'static str, &'static str, Literal);

impl<'a> Importer<'a> {
    /// The annotation with the properties that the dialect has. The others are reported.
    pub(super) fn loop_annotation(&mut self, md: Md<'a>) -> Result<Option<Attr>> {
        self.converted("loop", md, |this, items| {
            let (mut properties, mut ends) = (Vec::new(), ["startLoc", "endLoc"].into_iter());
            let mut is_complete = true;
            for &item in items.iter().filter(|&&item| item != md) {
                if let Some(loc) = this.debug_loc(item)? {
                    if let (Some(end), LocData::Fused { .. }) = (ends.next(), this.ctx.loc_data(loc)) {
                        properties.push(("", end, Literal::Attr(this.ctx.attr(AttrData::Location(loc))?)));
                    }
                    continue;
                }
                let parts = this.metadata.tuple(item);
                let name = parts.first().and_then(|&name| this.md_text(name)).unwrap_or_default().to_vec();
                match this.loop_property(&name, parts.get(1..).unwrap_or_default())? {
                    Some(property) => properties.push(property),
                    None => {
                        is_complete = false;
                        this.drop_hint("the loop property `{}`", name);
                    }
                }
            }
            if properties.is_empty() && !is_complete {
                return Ok(None);
            }
            let of = |family: &str| {
                let own = properties.iter().filter(|property| property.0 == family);
                own.map(|(_, parameter, value)| (*parameter, value.clone())).collect::<Vec<_>>()
            };
            let mut parameters = of("");
            let families = LOOP_HINTS.chunk_by(|one, next| one.0 == next.0).map(|hints| hints[0].0);
            for family in families.filter(|family| !family.is_empty() && !of(family).is_empty()) {
                parameters.push((family, Literal::Attr(this.attr(&family_name(family), of(family))?)));
            }
            this.attr("llvm.loop_annotation", parameters).map(Some)
        })
    }

    fn loop_property(&mut self, name: &[u8], values: &[Md<'a>]) -> Result<Option<Property>> {
        if name == b"llvm.loop.parallel_accesses" {
            let groups: Option<Vec<_>> =
                values.iter().map(|&group| self.access_groups(group)).collect::<Result<_>>()?;
            return Ok(groups.map(|groups| ("", "parallelAccesses", attrs(groups.concat()))));
        }
        let Some(&(family, parameter, _, takes)) = LOOP_HINTS.iter().find(|known| known.2.as_bytes() == name)
        else {
            return Ok(None);
        };
        let value = match (takes, values) {
            (Hint::When(value), []) => Some(Literal::Bool(value)),
            (Hint::Boolean { negated: false }, []) if parameter == "runtimeDisable" => {
                Some(Literal::Bool(true))
            }
            (Hint::Boolean { negated }, &[value]) => {
                self.md_int(value).map(|value| Literal::Bool((value == 0) == negated))
            }
            (Hint::Number, &[value]) if parameter == "isVectorized" => {
                self.md_int(value).map(|value| Literal::Bool(value != 0))
            }
            (Hint::Number, &[value]) => self.md_int(value).and(self.md_attr(value)).map(Literal::Attr),
            (Hint::Followup, &[value]) => self.loop_annotation(value)?.map(Literal::Attr),
            _ => None,
        };
        Ok(value.map(|value| (family, parameter, value)))
    }
}
