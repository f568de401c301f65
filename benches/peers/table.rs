//! Prints rows of a Markdown table: medians, their spread, and their ratio.

const RUNS: usize = 7;

pub fn heading(first: &str, second: &str) {
    println!("\n| work | {first} | {second} | ratio | target |\n|---|---|---|---|---|");
}

/// Runs the two in turn, so that both meet the same machine. Each run gives one figure for each row.
pub fn compare<const ROWS: usize>(
    runs: Option<usize>,
    rows: [(&str, &str); ROWS],
    mut first: impl FnMut() -> [f64; ROWS],
    mut second: impl FnMut() -> [f64; ROWS],
) {
    let samples: Vec<_> = (0..runs.unwrap_or(RUNS)).map(|_| [first(), second()]).collect();
    for (row, (work, target)) in rows.into_iter().enumerate() {
        let [(first, shown), (second, other)] =
            [0, 1].map(|side| summary(samples.iter().map(|pair| pair[side][row]).collect()));
        println!("| {work} | {shown} | {other} | {} | {target} |", figure(first / second));
    }
}

/// The median, and in words with the least and the greatest.
fn summary(mut samples: Vec<f64>) -> (f64, String) {
    samples.sort_by(f64::total_cmp);
    let (median, least, most) = (samples[samples.len() / 2], samples[0], samples[samples.len() - 1]);
    (median, format!("{} ({} to {})", figure(median), figure(least), figure(most)))
}

fn figure(number: f64) -> String {
    let decimals = [100.0, 10.0, 0.1].iter().take_while(|floor| number < **floor).count();
    format!("{number:.decimals$}")
}
