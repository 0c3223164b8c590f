//! Where spaces go between elements. It is settled once, from the syntax alone, as MLIR's output has it.

use super::{Element, Kind, Subject};

#[derive(Clone, Copy)]
struct After {
    wants_space: bool,
    punctuation: bool,
}

const VALUE: After = After { wants_space: true, punctuation: false };

pub(super) fn assign(elements: &mut [Element], subject: Subject) {
    run(elements, subject, VALUE);
}

fn run(elements: &mut [Element], subject: Subject, mut after: After) -> After {
    for element in elements {
        (element.space, after) = match &mut element.kind {
            Kind::Mark(mark) => {
                let hugs: &[u8] = if after.punctuation { b">)}]," } else { b"<>(){}[]," };
                let opens = b"<({[".contains(mark);
                (after.wants_space && !hugs.contains(mark), After { wants_space: !opens, punctuation: true })
            }
            Kind::Symbol(_) => (after.wants_space, After { wants_space: true, punctuation: true }),
            Kind::Keyword(_) => (after.wants_space, VALUE),
            Kind::Gap => (element.space, After { wants_space: false, punctuation: !element.space }),
            Kind::Newline | Kind::Flag(_) => (false, after),
            Kind::AttrDict { .. } | Kind::PropDict(_) => (false, After { punctuation: false, ..after }),
            Kind::AnyOrder(clauses) => (false, run(clauses, subject, after)),
            Kind::Optional(group) => {
                let after_then = run(&mut group.then, subject, after);
                (
                    false,
                    run(
                        &mut group.otherwise,
                        subject,
                        if subject == Subject::Op { after_then } else { after },
                    ),
                )
            }
            Kind::Part { .. }
            | Kind::FunctionalType { .. }
            | Kind::Parameters { .. }
            | Kind::Custom { .. } => (after.wants_space || !after.punctuation, VALUE),
        };
    }
    after
}
