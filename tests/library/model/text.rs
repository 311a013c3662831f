//! Decimal text in big integers. The fuzz target uses this file too, so it stands alone.

use num_bigint::BigInt;

/// The raw value nearest to `text` where `steps` raw units make `span`. `None` if the text is no
/// number or its whole part reaches 10^18.
pub fn parse(text: &str, steps: u64, span: u64) -> Option<BigInt> {
    let is_blank = |c: char| " \t\n\x0B\x0C\r\u{A0}\u{2009}\u{202F}\u{FEFF}".contains(c);
    let text = text.replace('\u{2212}', "-");
    let mut text = text.trim_matches(is_blank);
    if span == 360 {
        text = text.strip_suffix('°').unwrap_or(text).trim_end_matches(is_blank);
    }
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let unsigned = mantissa.strip_prefix(['+', '-']).unwrap_or(mantissa);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let digits = |text: &str| {
        text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse::<BigInt>().ok())?
    };
    let mut numerator = digits(&format!("{whole}{fraction}"))?;
    // Further out, every value is zero or beyond the limit.
    let reach = text.len() as i64 + 40;
    let size = i64::try_from(digits(exponent.strip_prefix(['+', '-']).unwrap_or(exponent))?)
        .unwrap_or(reach)
        .min(reach);
    let power = if exponent.starts_with('-') { -size } else { size } - fraction.len() as i64;
    let ten_to = |power: i64| BigInt::from(10).pow(power.max(0) as u32);
    numerator *= ten_to(power);
    if numerator >= ten_to(-power) * ten_to(18) {
        return None;
    }
    let denominator = ten_to(-power) * span;
    let magnitude: BigInt = (numerator * steps * 2 + &denominator) / (denominator * 2);
    Some(if mantissa.starts_with('-') { -magnitude } else { magnitude })
}

/// `raw` rounded to `decimals` places, ties away from zero.
pub fn print(raw: i64, steps: u64, span: u64, decimals: usize) -> String {
    let scaled = BigInt::from(raw.unsigned_abs()) * span * BigInt::from(10).pow(decimals as u32);
    let digits = format!("{:01$}", (scaled * 2 + steps) / (2 * steps), decimals + 1);
    let (whole, fraction) = digits.split_at(digits.len() - decimals);
    format!(
        "{}{whole}{}{fraction}",
        if raw < 0 { "-" } else { "" },
        if decimals > 0 { "." } else { "" }
    )
}

/// The first of those texts that reads back as `raw`.
pub fn shortest(raw: i64, steps: u64, span: u64) -> String {
    let mut texts = (0..).map(|decimals| print(raw, steps, span, decimals));
    texts.find(|text| parse(text, steps, span) == Some(raw.into())).unwrap()
}
