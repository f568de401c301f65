//! Drawings that follow a rule: clocks, numbers, colours, prepositions of place, days and months.

use crate::words::text::replacements;

const COLOURS: &str = "rouge>#DD2E44 bleu>#2F7FE0 vert>#4CA63A jaune>#FFD91F couleur-orange>#F4900C \
    couleur-rose>#F78FB8 violet>#8A4FD0 couleur-marron>#7B4A2A noir>#1B1F22 blanc>#FFFFFF gris>#8E979E \
    beige>#E3CDA4 turquoise>#2CCFC7 bleu-clair>#9AD4FA bleu-fonce>#17357F vert-clair>#A9E086 vert-fonce>#1F5C25";
const DAYS: [&str; 7] = ["lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche"];
const MONTHS: &str = "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre";
const DIGITS_EM: f32 = 2048.0;
const DIGIT_WIDTH: f32 = 1240.0;
const MOST_DIGITS: usize = 4;

/// `name` is in lower case, without its `@` or any accent.
pub fn drawing(name: &str) -> Option<String> {
    let makers = [clock, number, colour, place, day, month];
    let shapes = makers.into_iter().find_map(|make| make(name))?;
    Some(format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36">{shapes}</svg>"#))
}

fn disc(x: f32, y: f32, radius: f32, fill: &str) -> String {
    format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>"#)
}

fn block([x, y, width, height]: [f32; 4], radius: f32, fill: &str) -> String {
    format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>"#)
}

fn line(path: &str, width: f32, color: &str) -> String {
    let ends = r#"stroke-linecap="round" stroke-linejoin="round""#;
    format!(r#"<path d="{path}" fill="none" stroke="{color}" stroke-width="{width}" {ends}/>"#)
}

fn digits(number: usize, middle: f32, size: f32, fill: &str) -> String {
    // These are shapes rather than text, which a page cannot draw in a picture.
    let outlines: Vec<&str> = include_str!("../../../assets/fonts/digits.txt").lines().skip(1).collect();
    let written = number.to_string();
    let (scale, baseline) = (size / DIGITS_EM, middle + size * 0.35);
    let shape = |(place, digit): (usize, u8)| {
        let left = 18.0 + (place as f32 - written.len() as f32 / 2.0) * DIGIT_WIDTH * scale;
        let outline = outlines[usize::from(digit - b'0')];
        format!(r#"<path transform="matrix({scale} 0 0 -{scale} {left} {baseline})" d="{outline}" fill="{fill}"/>"#)
    };
    written.bytes().enumerate().map(shape).collect()
}

fn whole_number(text: &str) -> Option<usize> {
    text.parse().ok().filter(|_| text.len() <= MOST_DIGITS && text.bytes().all(|byte| byte.is_ascii_digit()))
}

fn clock(name: &str) -> Option<String> {
    let (hour, minute) = name.split_once(':').filter(|(_, minute)| minute.len() == 2)?;
    let hour = whole_number(hour).filter(|hour| *hour <= 24)? as f32;
    let minute = whole_number(minute).filter(|minute| *minute < 60)? as f32;
    let turned = |degrees: f32, shape: String| format!(r#"<g transform="rotate({degrees} 18 18)">{shape}</g>"#);
    let mut shapes = disc(18.0, 18.0, 18.0, "#3B88C3") + &disc(18.0, 18.0, 15.6, "#FFFFFF");
    for mark in 0..12 {
        let tick = if mark % 3 == 0 { line("M18 4v2.2", 1.6, "#31373D") } else { line("M18 4v1", 1.1, "#66757F") };
        shapes += &turned(30.0 * mark as f32, tick);
    }
    shapes += &turned(6.0 * minute, line("M18 18V6.4", 1.8, "#DD2E44"));
    shapes += &turned(30.0 * hour + minute / 2.0, line("M18 18v-7.2", 2.8, "#31373D"));
    Some(shapes + &disc(18.0, 18.0, 2.0, "#31373D"))
}

fn number(name: &str) -> Option<String> {
    let size = [28.0, 24.0, 17.5, 13.5].get(name.len().checked_sub(1)?)?;
    Some(block([0.0, 0.0, 36.0, 36.0], 6.0, "#226699") + &digits(whole_number(name)?, 18.0, *size, "#FFFFFF"))
}

fn colour(name: &str) -> Option<String> {
    let (_, fill) = replacements(COLOURS).find(|(known, _)| *known == name)?;
    let splash = "M17 3c4-3 7 0 7 4 0 2 2 3 4 2 5-1 8 4 4 8-2 1-2 3 0 5 3 4-1 8-5 7-2-1-4 0-4 2-1 5-8 5-9 0 0-2-2-3-4-2\
        -5 2-9-3-5-7 1-1 1-3-1-4-4-3-2-8 3-8 3 0 5 0 6-2 1-2 2-4 4-5z";
    Some(format!(r#"<path d="{splash}" fill="{fill}"/>"#) + &disc(32.0, 4.0, 2.2, fill) + &disc(4.0, 33.0, 1.8, fill))
}

/// A ball is placed by a crate or a table.
fn place(name: &str) -> Option<String> {
    let ball = |x: f32, y: f32, size: f32| {
        disc(x, y, size, "#DD2E44") + &disc(x - size * 0.35, y - size * 0.35, size * 0.25, "#F4ABBA")
    };
    let crate_at = |x: f32, y: f32, width: f32, height: f32| {
        block([x, y, width, height], 1.5, "#3B88C3") + &block([x, y, width, height * 0.25], 1.5, "#55ACEE")
    };
    let arrow = |path: &str| line(path, 2.0, "#31373D");
    let shapes = match name {
        "sur" => vec![crate_at(6.0, 17.0, 24.0, 18.0), ball(18.0, 9.5, 7.5)],
        "sous" => vec![line("M5 11v23M31 11v23", 3.0, "#226699"), crate_at(0.0, 7.0, 36.0, 6.0), ball(18.0, 27.5, 7.5)],
        "dans" => vec![
            r##"<path d="M5 18 0 10l9-2h18l9 2-5 8z" fill="#226699"/>"##.into(),
            ball(18.0, 16.5, 7.5),
            block([5.0, 18.0, 26.0, 16.0], 1.5, "#55ACEE"),
        ],
        "devant" => vec![crate_at(9.0, 3.0, 25.0, 23.0), ball(12.0, 26.0, 9.5)],
        "derriere" => vec![ball(26.0, 13.0, 7.5), crate_at(2.0, 12.0, 25.0, 23.0)],
        "entre" => vec![crate_at(0.0, 9.0, 10.0, 21.0), crate_at(26.0, 9.0, 10.0, 21.0), ball(18.0, 23.5, 6.5)],
        "a-cote-de" => vec![crate_at(1.0, 10.0, 19.0, 20.0), ball(27.5, 23.0, 7.0)],
        "a-gauche-de" => vec![crate_at(19.0, 15.0, 17.0, 18.0), ball(7.0, 26.0, 7.0), arrow("M26 7H7l4-4M7 7l4 4")],
        "a-droite-de" => vec![crate_at(0.0, 15.0, 17.0, 18.0), ball(29.0, 26.0, 7.0), arrow("M10 7h19l-4-4m4 4-4 4")],
        "au-dessus-de" => vec![crate_at(7.0, 24.0, 22.0, 12.0), ball(18.0, 6.5, 6.5), arrow("M18 21v-5l-2 2m2-2 2 2")],
        "au-dessous-de" => vec![crate_at(7.0, 0.0, 22.0, 12.0), ball(18.0, 29.5, 6.5), arrow("M18 15v5l-2-2m2 2 2-2")],
        "pres-de" => vec![crate_at(3.0, 15.0, 14.0, 15.0), ball(27.0, 24.5, 5.5), arrow("M15 8h9M15 6v4M24 6v4")],
        "loin-de" => vec![crate_at(0.0, 20.0, 10.0, 10.0), ball(32.0, 26.0, 4.0), arrow("M4 13h28M4 11v4M32 11v4")],
        "en-face-de" => vec![
            block([0.0, 13.0, 36.0, 10.0], 1.0, "#66757F"),
            line("M3 18h5m7 0h6m7 0h5", 1.2, "#FFCC4D"),
            crate_at(11.0, 0.0, 14.0, 12.0),
            ball(18.0, 30.0, 6.0),
        ],
        _ => return None,
    };
    Some(shapes.concat())
}

fn calendar(band: &str) -> String {
    let page = block([0.0, 3.0, 36.0, 33.0], 4.0, "#E1E8ED") + &block([0.0, 3.0, 36.0, 8.0], 3.0, band);
    page + &line("M9 1.5v4M27 1.5v4", 2.5, "#66757F")
}

/// The week runs along the foot of the page, from Monday.
fn day(name: &str) -> Option<String> {
    let rank = DAYS.iter().position(|day| *day == name)?;
    let dot = |day: usize| disc(4.2 + 4.6 * day as f32, 31.5, 2.0, if day == rank { "#DD2E44" } else { "#99AAB5" });
    Some(calendar("#3B88C3") + &digits(rank + 1, 20.0, 19.0, "#31373D") + &(0..7).map(dot).collect::<String>())
}

fn month(name: &str) -> Option<String> {
    let rank = MONTHS.split(' ').position(|month| month == name)?;
    let dot =
        |month: usize| disc(3.7 + 2.6 * month as f32, 32.0, 1.15, if month == rank { "#DD2E44" } else { "#99AAB5" });
    Some(calendar("#DD2E44") + &digits(rank + 1, 20.5, 20.0, "#31373D") + &(0..12).map(dot).collect::<String>())
}
