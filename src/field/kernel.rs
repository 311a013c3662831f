//! What an element-wise operation supplies to the field loop.

use crate::lanes::Lanes;
use crate::math::tier::Tier;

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
    pub fn vectors<L: Lanes>(self) -> usize {
        match L::WIDTH {
            1 => self.one_lane,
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
    /// The outputs are among the inputs, so they need no prefetch of their own.
    const IN_PLACE: bool = false;

    /// Must be `#[inline(always)]`.
    fn apply<L: Lanes, T: Tier<L>>(self, inputs: [L; I], tier: &mut T) -> [L; O];

    /// Whether to try the [usual tier](crate::math::tier) first. It is compiled without the branches
    /// on uniform arguments, so this must be false unless they all have their common case.
    #[inline(always)]
    fn is_usual(self) -> bool {
        false
    }
}

/// Defines a kernel in place and runs it:
///
/// `elementwise!([outputs] <- [inputs], {uniform: Type}, mask, GROUP, |tier| [results])`
///
/// Outside the last expression the inputs name arrays; inside it they name lanes of type `L`. An
/// output may be listed as an input too. After the group may come `cut: true`, `in_place: true` and
/// `usual: condition`, which set those parts of [`Kernel`].
macro_rules! elementwise {
    (
        [$($output:ident),+] <- [$($input:ident),*], $({$($uniform:ident: $type:ty),+},)? $mask:ident, $group:ident,
        $(cut: $cut:literal,)? $(in_place: $in_place:literal,)? $(usual: $usual:expr,)? |$tier:pat_param| $results:expr
    ) => {{
        use $crate::field::{Target, columns, kernel, sweep};
        #[allow(unused_imports)]
        use $crate::lanes::LaneMask as _;
        const I: usize = <[&str]>::len(&[$(stringify!($input)),*]);
        const O: usize = [$(stringify!($output)),+].len();

        #[derive(Clone, Copy)]
        struct Operation { $($($uniform: $type),+)? }

        impl kernel::Kernel<I, O> for Operation {
            const GROUP: kernel::Group = kernel::$group;
            $(const IN_PLACE: bool = $in_place;)?
            $(const CUT: bool = $cut;)?

            #[inline(always)]
            fn apply<L: $crate::lanes::Lanes, Mode: $crate::math::tier::Tier<L>>(
                self, [$($input),*]: [L; I], $tier: &mut Mode,
            ) -> [L; O] {
                let Self { $($($uniform),+)? } = self;
                $results
            }

            #[inline(always)]
            #[allow(unused_variables)]
            fn is_usual(self) -> bool {
                let Self { $($($uniform),+)? } = self;
                false $(|| $usual)?
            }
        }

        $(let $output: Target<'_, _> = $output.into();)+
        sweep::run(
            Operation { $($($uniform),+)? },
            [$(columns::Output::from($output)),+],
            [$(columns::Column::from(Into::<$crate::field::Source<'_, _>>::into($input))),*],
            $mask,
        )
    }};
}
