//! The one error type: what is wrong, and where.

use crate::intern::Loc;

#[derive(Debug)]
pub struct Diagnostic {
    pub loc: Loc,
    pub message: String,
    pub notes: Vec<(Loc, String)>,
    /// Whether the message already starts with the name of the op at fault.
    pub(crate) names_op: bool,
    /// A failure outside the core, such as an exception in a check or a writer that gave up.
    pub cause: Option<Box<dyn std::error::Error + Send + Sync>>,
}

/// Boxed, so that a `Result` of an id is returned in registers.
pub type Error = Box<Diagnostic>;
pub type Result<T = ()> = std::result::Result<T, Error>;

impl Diagnostic {
    #[cold]
    pub fn new(loc: Loc, message: impl Into<String>) -> Error {
        Box::new(Self { loc, message: message.into(), notes: Vec::new(), names_op: false, cause: None })
    }

    /// An error from code that does not know the place. Its caller supplies that with [`Self::at`].
    #[cold]
    pub fn unplaced(message: impl Into<String>) -> Error {
        Self::new(Loc::UNKNOWN, message)
    }

    #[cold]
    pub fn caused_by(cause: impl std::error::Error + Send + Sync + 'static) -> Error {
        let mut error = Self::unplaced(cause.to_string());
        error.cause = Some(Box::new(cause));
        error
    }

    pub fn at(mut self: Box<Self>, loc: Loc) -> Error {
        self.loc = loc;
        self
    }

    pub fn note(mut self: Box<Self>, loc: Loc, message: impl Into<String>) -> Error {
        self.notes.push((loc, message.into()));
        self
    }

    /// Says what the message is about, in front of it.
    pub fn about(mut self: Box<Self>, subject: impl std::fmt::Display) -> Error {
        self.message = format!("{subject}: {}", self.message);
        self
    }
}

/// Returns an unplaced error with a formatted message.
#[macro_export]
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::Diagnostic::unplaced(format!($($message)*)))
    };
}
pub use refuse;

/// Refuses unless a condition holds.
#[macro_export]
macro_rules! require {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            $crate::diagnostic::refuse!($($message)*);
        }
    };
}
pub use require;

/// `1 operand`, `2 operands`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
