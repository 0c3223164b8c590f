//! Python's buffer protocol, in both directions. Data is copied each way, so no buffer points into a context.

use std::ffi::{CStr, c_int};
use std::ptr::null_mut;

use nvvmcore::intern::dense::{Dense, DenseValues};
use nvvmcore::intern::{Type, TypeData};
use nvvmcore::num::{FloatFormat, Signedness};
use pyo3::exceptions::{PyBufferError, PyMemoryError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyMemoryView};
use pyo3::{ffi, intern};

use crate::errors::{Explain, Outcome, type_error, value_error};

/// What NumPy's `dtype.isbuiltin` is for a type that another package has added.
const USER_DEFINED: u8 = 2;

/// A copy of a buffer: its items in row-major order, little-endian.
pub struct Buffer {
    pub bytes: Vec<u8>,
    pub shape: Vec<i64>,
    pub item_size: usize,
    /// The `struct` code of an item, without its byte order, or the name of a type of `ml_dtypes`.
    code: String,
}

impl Buffer {
    pub fn of(object: &Bound<PyAny>) -> PyResult<Self> {
        let py = object.py();
        if let Some(dtype) = object.getattr_opt(intern!(py, "dtype"))?
            && dtype.getattr_opt("isbuiltin")?.is_some_and(|kind| kind.eq(USER_DEFINED).unwrap_or(false))
        {
            // The protocol has no code for such an item, so its bits are taken as an integer.
            let bits = object.call_method1("view", (format!("u{}", dtype.getattr("itemsize")?),))?;
            return Ok(Self { code: dtype.getattr("name")?.extract()?, ..Self::of(&bits)? });
        }
        let view = PyMemoryView::from(object)?;
        let format: String = view.getattr(intern!(py, "format"))?.extract()?;
        let code = format.trim_start_matches(['@', '=', '<', '>', '!']).to_owned();
        if code.contains('O') {
            return Err(value_error("this array holds Python objects, not numbers"));
        }
        let item_size: usize = view.getattr(intern!(py, "itemsize"))?.extract()?;
        let mut bytes = view.call_method0(intern!(py, "tobytes"))?.cast::<PyBytes>()?.as_bytes().to_vec();
        if format.starts_with(['>', '!']) {
            let part_size = if code.starts_with('Z') { item_size / 2 } else { item_size };
            bytes.chunks_exact_mut(part_size.max(1)).for_each(<[u8]>::reverse);
        }
        Ok(Self { bytes, shape: view.getattr(intern!(py, "shape"))?.extract()?, item_size, code })
    }

    pub fn holds_booleans(&self) -> bool {
        self.code == "?"
    }

    /// The type that stands for an item.
    pub fn element_type(&self, core: &mut nvvmcore::Context, signless: bool) -> Outcome<Type> {
        let narrow = self.code.split_once("int").and_then(|(_, width)| width.parse().ok());
        let mut integer = |signedness| {
            let signedness = if signless { Signedness::Signless } else { signedness };
            core.integer_type(narrow.unwrap_or(self.item_size as u32 * 8), signedness)
        };
        match self.code.as_str() {
            "?" => Ok(Type::I1),
            "b" | "h" | "i" | "l" | "q" | "n" | "int1" | "int2" | "int4" => integer(Signedness::Signed),
            "B" | "H" | "I" | "L" | "Q" | "N" | "uint1" | "uint2" | "uint4" => integer(Signedness::Unsigned),
            "e" => Ok(Type::float(FloatFormat::F16)),
            "f" => Ok(Type::F32),
            "d" => Ok(Type::F64),
            "Zf" => core.ty(TypeData::Complex(Type::F32)),
            "Zd" => core.ty(TypeData::Complex(Type::F64)),
            "bfloat16" => Ok(Type::float(FloatFormat::BF16)),
            // `float8_e4m3fn` is `f8E4M3FN`.
            code if code.starts_with("float") => {
                core.parse_type(format!("f{}", code[5..].replace('_', "").to_uppercase()).as_bytes())
            }
            code => {
                return Err(
                    value_error(format!("no type stands for the format `{code}`; pass `type=`")).into()
                );
            }
        }
        .or_value_error()
    }
}

fn format_of(core: &nvvmcore::Context, element: Type) -> Option<&'static CStr> {
    if let Some((width, signedness)) = core.int_layout(element) {
        let [signed, unsigned] = match width {
            1 => [c"?", c"?"],
            8 => [c"b", c"B"],
            16 => [c"h", c"H"],
            32 => [c"i", c"I"],
            64 => [c"q", c"Q"],
            _ => return None,
        };
        return Some(if signedness == Signedness::Unsigned { unsigned } else { signed });
    }
    match core[element] {
        TypeData::Float(FloatFormat::F16) => Some(c"e"),
        TypeData::Float(FloatFormat::F32) => Some(c"f"),
        TypeData::Float(FloatFormat::F64) => Some(c"d"),
        TypeData::Complex(Type::F32) => Some(c"Zf"),
        TypeData::Complex(Type::F64) => Some(c"Zd"),
        _ => None,
    }
}

/// Everything that one exported buffer points to.
pub struct Export {
    bytes: Vec<u8>,
    format: &'static CStr,
    shape: Vec<isize>,
    strides: Vec<isize>,
    item_size: isize,
    /// The size of all elements, also of a splat that stores one.
    length: isize,
}

impl Export {
    /// A splat has strides of zero, and is written out only for a consumer whose `flags` rule those out.
    pub fn new(core: &nvvmcore::Context, ty: Type, dense: &Dense, flags: c_int) -> Outcome<Self> {
        let (element, count) = core.elements_of(ty)?;
        let (Some(format), DenseValues::Scalars(packed) | DenseValues::Complex(packed)) =
            (format_of(core, element), &dense.values)
        else {
            return Err(type_error(format!("no format of a buffer stands for {}", core.show(element))).into());
        };
        let shape = core.shaped(ty).and_then(|shaped| shaped.shape).unwrap_or_default();
        let asks = |flag| flags & flag == flag;
        if asks(ffi::PyBUF_WRITABLE) || asks(ffi::PyBUF_F_CONTIGUOUS) && shape.len() > 1 {
            return Err(
                PyBufferError::new_err("an attribute's elements are read-only, in row-major order").into()
            );
        }
        let too_large =
            || PyMemoryError::new_err(format!("the elements of {} fit in no buffer", core.show(ty)));
        let item_size = packed.scalar().size() << usize::from(core.complex_parts(element).1);
        let length = count.checked_mul(item_size as u64).and_then(|length| isize::try_from(length).ok());
        let length = length.ok_or_else(too_large)?;
        // What keeps a consumer's reads within `bytes`.
        if packed.bytes().len() != if dense.splat { item_size } else { length as usize } {
            return Err(value_error(format!("this constant lacks elements of {}", core.show(ty))).into());
        }

        let orders = [ffi::PyBUF_C_CONTIGUOUS, ffi::PyBUF_F_CONTIGUOUS, ffi::PyBUF_ANY_CONTIGUOUS];
        let (mut bytes, mut strides) = (packed.bytes().to_vec(), vec![0; shape.len()]);
        if !dense.splat || count <= 1 || !asks(ffi::PyBUF_STRIDES) || orders.into_iter().any(asks) {
            if dense.splat {
                bytes.try_reserve_exact(length as usize).map_err(|_| too_large())?;
                (1..count).for_each(|_| bytes.extend_from_within(..item_size));
            }
            let mut stride = item_size as isize;
            for (slot, &size) in strides.iter_mut().zip(shape).rev() {
                (*slot, stride) = (stride, stride.saturating_mul(size as isize));
            }
        }
        let shape = shape.iter().map(|&size| size as isize).collect();
        Ok(Self { bytes, format, shape, strides, item_size: item_size as isize, length })
    }

    /// Fills a view, which owns this export until it is given to [`Self::release`].
    pub fn into_view(self, view: &mut ffi::Py_buffer, owner: Bound<PyAny>, flags: c_int) {
        let (export, asks) = (Box::leak(Box::new(self)), |flag| flags & flag == flag);
        view.obj = owner.into_ptr();
        view.buf = export.bytes.as_mut_ptr().cast();
        view.len = export.length;
        view.itemsize = export.item_size;
        view.readonly = 1;
        view.ndim = if asks(ffi::PyBUF_ND) { export.shape.len() as c_int } else { 1 };
        let has_dims = !export.shape.is_empty();
        view.format = if asks(ffi::PyBUF_FORMAT) { export.format.as_ptr().cast_mut() } else { null_mut() };
        view.shape = if has_dims && asks(ffi::PyBUF_ND) { export.shape.as_mut_ptr() } else { null_mut() };
        view.strides =
            if has_dims && asks(ffi::PyBUF_STRIDES) { export.strides.as_mut_ptr() } else { null_mut() };
        view.suboffsets = null_mut();
        view.internal = std::ptr::from_mut(export).cast();
    }

    /// # Safety
    /// [`Self::into_view`] filled `view`, and it has not been released since.
    #[expect(unsafe_code, reason = "the buffer protocol hands ownership around as a pointer")]
    pub unsafe fn release(view: &mut ffi::Py_buffer) {
        // SAFETY: `internal` is the leaked box, which consumers may not alter.
        drop(unsafe { Box::from_raw(view.internal.cast::<Self>()) });
    }
}
