//! The bit layouts of the float types.

/// Which values beside the finite numbers a format has, and how it spells them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Specials {
    /// The highest exponent holds the infinities and the NaNs.
    Ieee,
    /// No infinity. NaN has every exponent and fraction bit set.
    NanAllOnes,
    /// No infinity. NaN takes the place of negative zero.
    NanNegativeZero,
    /// Every pattern is a number.
    None,
}

pub(super) struct Layout {
    name: &'static str,
    width: u32,
    pub exponent_bits: u32,
    /// The bits of a normal number's significand, the leading one included.
    pub precision: u32,
    pub bias: i32,
    pub specials: Specials,
}

macro_rules! formats {
    ($($format:ident $name:literal $width:literal $exponent:literal $precision:literal $bias:literal
       $specials:ident;)*) => {
        /// One of MLIR's float types.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum FloatFormat {
            $($format),*
        }

        impl FloatFormat {
            /// Every format, in the order of the discriminants.
            pub const ALL: [Self; 18] = [$(Self::$format),*];
        }

        static LAYOUTS: [Layout; 18] = [$(Layout {
            name: $name,
            width: $width,
            exponent_bits: $exponent,
            precision: $precision,
            bias: $bias,
            specials: Specials::$specials,
        }),*];
    };
}

formats! {
    //            keyword         width  exponent  precision  bias
    F16           "f16"           16     5         11         15     Ieee;
    BF16          "bf16"          16     8         8          127    Ieee;
    TF32          "tf32"          19     8         11         127    Ieee;
    F32           "f32"           32     8         24         127    Ieee;
    F64           "f64"           64     11        53         1023   Ieee;
    F80           "f80"           80     15        64         16383  Ieee;
    F128          "f128"          128    15        113        16383  Ieee;
    F8E5M2        "f8E5M2"        8      5         3          15     Ieee;
    F8E4M3        "f8E4M3"        8      4         4          7      Ieee;
    F8E4M3FN      "f8E4M3FN"      8      4         4          7      NanAllOnes;
    F8E5M2FNUZ    "f8E5M2FNUZ"    8      5         3          16     NanNegativeZero;
    F8E4M3FNUZ    "f8E4M3FNUZ"    8      4         4          8      NanNegativeZero;
    F8E4M3B11FNUZ "f8E4M3B11FNUZ" 8      4         4          11     NanNegativeZero;
    F8E3M4        "f8E3M4"        8      3         5          3      Ieee;
    F8E8M0FNU     "f8E8M0FNU"     8      8         1          127    NanAllOnes;
    F6E2M3FN      "f6E2M3FN"      6      2         4          1      None;
    F6E3M2FN      "f6E3M2FN"      6      3         3          3      None;
    F4E2M1FN      "f4E2M1FN"      4      2         2          1      None;
}

impl FloatFormat {
    /// The type's keyword.
    #[inline]
    pub fn name(self) -> &'static str {
        self.layout().name
    }

    pub fn from_name(name: &[u8]) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.name().as_bytes() == name)
    }

    #[inline]
    pub fn width(self) -> u32 {
        self.layout().width
    }

    /// The bits of a normal number's significand, the leading one included.
    #[inline]
    pub fn precision(self) -> u32 {
        self.layout().precision
    }

    /// False for the one format that is a bare exponent, with no sign, zero or subnormal numbers.
    #[inline]
    pub fn is_signed(self) -> bool {
        self != Self::F8E8M0FNU
    }

    #[inline]
    pub(super) fn layout(self) -> &'static Layout {
        &LAYOUTS[self as usize]
    }

    /// The mask of the sign bit, which is empty if there is none.
    #[inline]
    pub(super) fn sign_bit(self) -> u128 {
        u128::from(self.is_signed()) << (self.width() - 1)
    }
}
