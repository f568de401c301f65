//! Numbers and times of day in French words, as the names of their pictures.

use crate::words::french::numbers::words;
use crate::words::text::replacements;

const VALUES: &str = "zéro>0 zero>0 un>1 une>1 deux>2 trois>3 quatre>4 cinq>5 six>6 sept>7 huit>8 neuf>9 dix>10 onze>11 \
    douze>12 treize>13 quatorze>14 quinze>15 seize>16 vingt>20 vingts>20 trente>30 quarante>40 cinquante>50 \
    soixante>60 septante>70 huitante>80 nonante>90 cent>100 cents>100 mille>1000";

fn number(words: &[&str]) -> Option<usize> {
    let mut parts: Vec<usize> = Vec::new();
    for word in words.iter().filter(|word| **word != "et") {
        let value: usize = replacements(VALUES).find(|(known, _)| known == word)?.1.parse().ok()?;
        match parts.last_mut() {
            Some(last @ 2..10) if value >= 100 || (*last, value) == (4, 20) => *last *= value,
            // Each part is smaller than the round one before it: « deux trois » is no number.
            Some(last) if value >= *last || *last % 10 != 0 => return None,
            _ => parts.push(value),
        }
    }
    (!parts.is_empty()).then(|| parts.iter().sum())
}

fn time(words: &[&str]) -> Option<(usize, usize)> {
    let words = words.strip_prefix(&["il", "est"]).or(words.strip_prefix(&["à"])).unwrap_or(words);
    let (hour, rest) = match words {
        ["midi", rest @ ..] => (12, rest),
        ["minuit", rest @ ..] => (24, rest),
        _ => {
            let unit = words.iter().position(|word| ["heure", "heures"].contains(word))?;
            (number(&words[..unit]).filter(|hour| (1..24).contains(hour))?, &words[unit + 1..])
        }
    };
    let minutes = |words| number(words).filter(|minutes| (1..60).contains(minutes));
    Some(match rest {
        [] => (hour % 24, 0),
        ["et", "quart"] => (hour % 24, 15),
        ["et", "demi" | "demie"] => (hour % 24, 30),
        ["moins", "le" | "un", "quart"] => (hour - 1, 45),
        ["moins", before @ ..] => (hour - 1, 60 - minutes(before)?),
        after => (hour % 24, minutes(after)?),
    })
}

/// « deux heures » may be two hours, which no clock shows.
pub fn picture_of_an_amount(french: &str, prompt: &str) -> Option<String> {
    let words = words(french);
    let words: Vec<&str> = words.iter().map(|word| word.trim_end_matches('-')).collect();
    let is_a_duration = prompt.to_lowercase().contains("hour");
    let clock = time(&words).filter(|_| !is_a_duration).map(|(hour, minute)| format!("@{hour}:{minute:02}"));
    clock.or_else(|| number(&words).filter(|number| *number < 10_000).map(|number| format!("@{number}")))
}
