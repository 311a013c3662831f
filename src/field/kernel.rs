//! What an element-wise operation supplies to the field loop.

use crate::lanes::Lanes;
use crate::math::tier::{Tier, Usual};

/// How many vectors share one test of a quick tier's assumptions. Longer algorithms take fewer, so
/// that their results stay in registers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Group {
    wide: usize,
    /// Longer, so that the compiler can use the vectors of any CPU on them.
    one_lane: usize,
}

pub const MOST_VECTORS: usize = 32;
pub const SLIGHT: Group = Group { wide: 4, one_lane: MOST_VECTORS };
pub const LIGHT: Group = Group { wide: 4, one_lane: 8 };
pub const MEDIUM: Group = Group { wide: 2, one_lane: 4 };
pub const HEAVY: Group = Group { wide: 1, one_lane: 2 };

impl Group {
    #[inline(always)]
    pub const fn vectors<L: Lanes>(self) -> usize {
        match L::WIDTH {
            1 => self.one_lane,
            // As many elements as with eight lanes. Twice that gains about 4%, for a third more code.
            16.. => self.wide.div_ceil(2),
            _ => self.wide,
        }
    }
}

/// A function from `I` lanes to `O` lanes, with its uniform arguments.
pub trait Kernel<const I: usize, const O: usize>: Copy {
    const GROUP: Group;
    /// The algorithm marks a [cut](crate::math::cut).
    const CUT: bool = false;
    /// It has a quick tier. Only programs run a kernel that has none.
    const QUICK: bool = true;
    /// The outputs are among the inputs, so they need no prefetch of their own.
    const IN_PLACE: bool = false;

    /// Must be `#[inline(always)]`.
    fn apply<L: Lanes, T: Tier<L>>(self, inputs: [L; I], tier: &mut T) -> [L; O];

    /// The [usual tier](crate::math::tier) to try first. It is compiled without the branches on
    /// uniform arguments, so there must be none unless they all have their common case.
    #[inline(always)]
    fn usual(self) -> Usual {
        Usual::No
    }
}

/// Runs a kernel on arrays: `elementwise!(kernel, [outputs] <- [inputs], mask)`. An output may be
/// listed as an input too.
macro_rules! elementwise {
    ($kernel:expr, [$($output:ident),+] <- [$($input:ident),*], $mask:ident) => {{
        use $crate::field::{Target, columns, sweep};
        $(let $output: Target<'_, _> = $output.into();)+
        sweep::run(
            $kernel,
            [$(columns::Output::from($output)),+],
            [$(columns::Column::from(Into::<$crate::field::Source<'_, _>>::into($input))),*],
            $mask,
        )
    }};
}

/// Takes a row for each kernel:
///
/// `Name { uniform: Type } [inputs] -> outputs, GROUP, |tier| [results];`
///
/// In the results the inputs are lanes of type `L`. After the group may come `quick: false`, `cut: true`,
/// `in_place: true` and `usual: condition` or a [`Usual`], which set those parts of [`Kernel`].
macro_rules! kernels {
    ($(
        $name:ident $({$($uniform:ident: $type:ty),+})? [$($input:ident),*] -> $outputs:literal, $group:ident,
        $(quick: $quick:literal,)? $(cut: $cut:literal,)? $(in_place: $in_place:literal,)? $(usual: $usual:expr,)? |$tier:pat_param| $results:expr;
    )*) => {$(
        #[derive(Clone, Copy)]
        pub(crate) struct $name { $($(pub $uniform: $type),+)? }

        impl $crate::field::kernel::Kernel<{ <[&str]>::len(&[$(stringify!($input)),*]) }, $outputs> for $name {
            const GROUP: $crate::field::kernel::Group = $crate::field::kernel::$group;
            $(const IN_PLACE: bool = $in_place;)?
            $(const QUICK: bool = $quick;)?
            $(const CUT: bool = $cut;)?

            #[inline(always)]
            fn apply<L: $crate::lanes::Lanes, T: $crate::math::tier::Tier<L>>(
                self, [$($input),*]: [L; <[&str]>::len(&[$(stringify!($input)),*])], $tier: &mut T,
            ) -> [L; $outputs] {
                let Self { $($($uniform),+)? } = self;
                $results
            }

            #[inline(always)]
            #[allow(unused_variables)]
            fn usual(self) -> $crate::math::tier::Usual {
                let Self { $($($uniform),+)? } = self;
                let usual = false;
                $(let usual = $usual;)?
                usual.into()
            }
        }
    )*};
}
