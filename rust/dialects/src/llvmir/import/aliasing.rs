//! The metadata that says which accesses are independent. Each function gives `None` for a node of another form.

use nvvmcore::Result;
use nvvmcore::intern::Attr;
use nvvmcore::schema::Literal;

use super::Importer;
use super::making::attrs;
use super::metadata::Md;

impl<'a> Importer<'a> {
    pub(super) fn text_literal(&mut self, md: Option<&Md>) -> Literal {
        if let Some(&Md::Text(text)) = md { Literal::Attr(self.ctx.string_attr(text)) } else { Literal::None }
    }

    pub(super) fn tbaa_tag(&mut self, md: Md<'a>) -> Result<Option<Attr>> {
        self.converted("tbaa tag", md, |this, items| {
            let (base, access, offset, constant) = match *items {
                // In the oldest form a scalar type is its own tag.
                [Md::Text(_), _] => (md, md, Some(0), Some(0)),
                [base, access, offset] => (base, access, this.md_int(offset), Some(0)),
                [base, access, offset, constant] => {
                    (base, access, this.md_int(offset), this.md_int(constant))
                }
                _ => return Ok(None),
            };
            let (Some(base), Some(access), Some(offset), Some(constant @ (0 | 1))) =
                (this.tbaa_type(base)?, this.tbaa_type(access)?, offset, constant)
            else {
                return Ok(None);
            };
            if [base, access].iter().any(|&ty| this.ctx.attr_params(ty, "llvm.tbaa_root").is_some()) {
                return Ok(None);
            }
            let parameters = [
                ("base_type", Literal::Attr(base)),
                ("access_type", Literal::Attr(access)),
                ("offset", Literal::Int(offset)),
                ("constant", Literal::Bool(constant == 1)),
            ];
            this.attr("llvm.tbaa_tag", parameters).map(Some)
        })
    }

    fn tbaa_type(&mut self, md: Md<'a>) -> Result<Option<Attr>> {
        self.converted("tbaa type", md, |this, items| {
            let id = ("id", this.text_literal(items.first()));
            match items {
                [] | [Md::Text(_)] => return this.attr("llvm.tbaa_root", [id]).map(Some),
                [Md::Text(_), ..] => {}
                _ => return Ok(None),
            }
            let mut members = Vec::new();
            for member in items[1..].chunks(2) {
                let offset = member.get(1).map_or(Some(0), |&offset| this.md_int(offset));
                let (Some(ty), Some(offset)) = (this.tbaa_type(member[0])?, offset) else { return Ok(None) };
                let parameters = [("typeDesc", Literal::Attr(ty)), ("offset", Literal::Int(offset))];
                members.push(this.attr("llvm.tbaa_member", parameters)?);
            }
            this.attr("llvm.tbaa_type_desc", [id, ("members", attrs(members))]).map(Some)
        })
    }

    /// What tells a scope or a domain from others: its string, or else that it is this very node.
    fn identity(&mut self, first: Option<&Md>) -> Result<Literal> {
        match self.text_literal(first) {
            Literal::None => self.ctx.distinct_attr(Attr::UNIT).map(Literal::Attr),
            name => Ok(name),
        }
    }

    pub(super) fn alias_scopes(&mut self, list: Md<'a>) -> Result<Option<Vec<Attr>>> {
        self.convert_all(&self.metadata.tuple(list), |this, scope| {
            this.converted("scope", scope, |this, items| {
                let domain =
                    this.converted("domain", *items.get(1).unwrap_or(&Md::Null), |this, items| {
                        let parameters = [
                            ("id", this.identity(items.first())?),
                            ("description", this.text_literal(items.get(1))),
                        ];
                        this.attr("llvm.alias_scope_domain", parameters).map(Some)
                    })?;
                let Some(domain) = domain else { return Ok(None) };
                let parameters = [
                    ("id", this.identity(items.first())?),
                    ("domain", Literal::Attr(domain)),
                    ("description", this.text_literal(items.get(2))),
                ];
                this.attr("llvm.alias_scope", parameters).map(Some)
            })
        })
    }

    /// One group, which is an empty node, or a list of them.
    pub(super) fn access_groups(&mut self, md: Md<'a>) -> Result<Option<Vec<Attr>>> {
        let listed = self.metadata.tuple(md);
        self.convert_all(
            if listed.is_empty() { std::slice::from_ref(&md) } else { &listed },
            |this, group| {
                this.converted("access group", group, |this, items| {
                    let id = this.identity(None)?;
                    items.is_empty().then(|| this.attr("llvm.access_group", [("id", id)])).transpose()
                })
            },
        )
    }

    /// One tag that relaxes the memory model, or an array of them.
    pub(super) fn relaxations(&mut self, md: Md<'a>) -> Result<Option<Attr>> {
        self.converted("mmra", md, |this, items| match items {
            [Md::Text(_), Md::Text(_)] => {
                let parameters = [
                    ("prefix", this.text_literal(items.first())),
                    ("suffix", this.text_literal(items.get(1))),
                ];
                this.attr("llvm.mmra_tag", parameters).map(Some)
            }
            _ => {
                this.convert_all(items, Self::relaxations)?.map(|tags| this.ctx.array_attr(&tags)).transpose()
            }
        })
    }
}
