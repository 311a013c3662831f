//! What an element-wise operation supplies to the field loop.

use crate::lanes::Lanes;
use crate::math::tier::Tier;

/// How many vectors share one test of the quick tier's assumptions. Longer algorithms take fewer,
/// so that their results stay in registers.
pub const LIGHT: usize = 4;
pub const MEDIUM: usize = 2;
pub const HEAVY: usize = 1;

/// A function from `I` lanes to `O` lanes, with its uniform arguments.
pub trait Kernel<const I: usize, const O: usize>: Copy {
    const GROUP: usize;

    /// Must be `#[inline(always)]`.
    fn apply<L: Lanes, T: Tier<L>>(self, inputs: [L; I], tier: &mut T) -> [L; O];

    /// Whether the uniform arguments take the usual side of every branch in `apply`. The quick loop
    /// is compiled once more for that case, as `Tier::USUAL`, without those branches.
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
/// output may be listed as an input too.
macro_rules! elementwise {
    (
        [$($output:ident),+] <- [$($input:ident),*], $({$($uniform:ident: $type:ty),+},)? $mask:ident, $group:ident,
        $(usual: $usual:expr,)? |$tier:pat_param| $results:expr
    ) => {{
        use $crate::field::{Target, columns::Column, kernel, sweep};
        const I: usize = <[&str]>::len(&[$(stringify!($input)),*]);
        const O: usize = [$(stringify!($output)),+].len();

        #[derive(Clone, Copy)]
        struct Operation { $($($uniform: $type),+)? }

        impl kernel::Kernel<I, O> for Operation {
            const GROUP: usize = kernel::$group;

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
            [$(Column::from($output.source())),+],
            [$(Column::from(Into::<$crate::field::Source<'_, _>>::into($input))),*],
            $mask,
        )
    }};
}
