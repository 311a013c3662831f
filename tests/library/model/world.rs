use super::*;

const UNITS: Type = Type { scale: 10_000, bits: 64 };

fn point(args: &[i64]) -> [BigInt; 3] {
    [0, 1, 2].map(|i| big(args[i]) + args[i + 3])
}

/// Replaces the three coordinates in `e` with their cells' centres and the offsets from those.
fn split_into_cells(e: &mut Expected) {
    let units = e.results.drain(..).map(|want| match want {
        Want::Exactly(units) => i128::from(units),
        _ => unreachable!(),
    });
    let parts: Vec<_> = units
        .map(|units| (units, (units + 5_000_000).div_euclid(10_000_000) * 10_000_000))
        .collect();
    parts.iter().for_each(|(_, centre)| e.exactly((*centre).try_into().unwrap()));
    parts.iter().for_each(|(units, centre)| e.exactly((units - centre) as i64));
}

pub fn expect(e: &mut Expected, operation: &str, args: &[i64]) {
    let gaps = || point(args).into_iter().zip(point(&args[6..])).map(|(a, b)| a - b);
    match operation {
        "from_units" => args.iter().for_each(|&units| e.exactly(units)),
        "from_meters" => {
            args.iter().for_each(|&bits| floats::from_float(e, UNITS, f64::from_bits(bits as u64)))
        }
        "recenter" => point(args).into_iter().for_each(|units| e.fit(UNITS, units)),
        "to_meters" => point(args)
            .into_iter()
            .for_each(|units| e.exactly(nearest_float::<f64>(units, 10_000).to_bits() as i64)),
        "rebase" => point(args)
            .into_iter()
            .zip(&args[6..])
            .for_each(|(units, origin)| e.fit(FIXED32, units - origin)),
        "difference" => gaps().for_each(|gap| e.fit(UNITS, gap)),
        "distance" => e.fit(UNITS, nearest_root(gaps().map(|gap| gap.pow(2)).sum())),
        "equal" => e.exactly(gaps().all(|gap| gap == BigInt::ZERO).into()),
        _ => panic!("no model for {operation}"),
    }
    if matches!(operation, "from_units" | "from_meters" | "recenter") {
        split_into_cells(e);
    }
}
