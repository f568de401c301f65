//! Moodle's GIFT: multiple choice, short answers, missing words, numbers, matching pairs and essays.

use super::text::{tidy, without_html};
use super::{Row, Sheet};
use crate::lang::{Phrase, phrase};
use crate::words::Card;

/// While a question is taken apart, each escaped sign stands as a character of Unicode's private area.
const ESCAPED: &str = "\\~=#{}:";
const STAND_INS: u32 = 0xf0000;

/// None when the text is not GIFT.
pub fn read(text: &str) -> Option<Sheet> {
    let blocks = blocks(&hide_escapes(text));
    let is_a_question = |block: &&Row| {
        parts(block.cell(0)).is_some_and(|(_, inside, _)| {
            inside.is_empty() || inside.starts_with(['=', '~', '#']) || is_true_or_false(inside)
        })
    };
    let questions = blocks.iter().filter(is_a_question).count();
    if questions == 0
        || questions * 3 < blocks.len()
        || blocks.iter().any(|block| block.cell(0).matches('\t').count() > 2 && !is_a_question(&block))
    {
        return None;
    }
    let mut sheet = Sheet::default();
    for block in &blocks {
        let shown = Row { line: block.line, cells: vec![plain(block.cell(0))] };
        match parts(block.cell(0)).map(cards) {
            Some(Ok(cards)) => sheet.cards.extend(cards.into_iter().map(|card| (block.line, card))),
            Some(Err(reason)) => sheet.skipped.push(shown.skip(reason)),
            None if sheet.cards.is_empty() => sheet.skip_heading(&shown),
            None => sheet.skipped.push(
                shown.skip(phrase!("Il n’y a pas de réponse entre accolades.", "There is no answer between braces.")),
            ),
        }
    }
    Some(sheet)
}

fn stand_ins() -> impl Iterator<Item = (char, char)> {
    ESCAPED.chars().zip((STAND_INS..).filter_map(char::from_u32))
}

fn hide_escapes(text: &str) -> String {
    stand_ins()
        .fold(text.to_owned(), |text, (sign, stand_in)| text.replace(&format!("\\{sign}"), &stand_in.to_string()))
        .replace("\\n", " ")
}

/// Without its format mark, such as `[html]`, and with its escaped signs back.
fn plain(text: &str) -> String {
    let text =
        stand_ins().fold(text.trim().to_owned(), |text, (sign, stand_in)| text.replace(stand_in, &sign.to_string()));
    let after = |mark: &str| {
        text.get(..mark.len()).filter(|start| start.eq_ignore_ascii_case(mark)).map(|_| &text[mark.len()..])
    };
    after("[html]").map_or_else(
        || tidy(["[moodle]", "[plain]", "[markdown]"].into_iter().find_map(after).unwrap_or(&text)),
        without_html,
    )
}

/// A question runs to a blank line, a comment, or the next `::title::`.
fn blocks(text: &str) -> Vec<Row> {
    let (mut blocks, mut is_open, mut is_in_braces): (Vec<Row>, _, _) = (Vec::new(), false, false);
    for (line, text) in (1..).zip(text.lines().map(str::trim)) {
        let is_aside = text.is_empty() || text.starts_with("//") || text.to_lowercase().starts_with("$category");
        let goes_on = |block: &&mut Row| {
            is_in_braces || (is_open && !text.starts_with("::") && !(text.contains('{') && block.cell(0).contains('}')))
        };
        match blocks.last_mut().filter(goes_on) {
            _ if is_aside => {}
            Some(block) => block.cells[0].extend([" ", text]),
            None => blocks.push(Row { line, cells: vec![text.to_owned()] }),
        }
        is_open = !is_aside;
        is_in_braces = !text.is_empty()
            && text.rfind(['{', '}']).filter(|_| !is_aside).map_or(is_in_braces, |at| text[at..].starts_with('{'));
    }
    blocks
}

/// Before, between and after the braces, less the question's title.
fn parts(block: &str) -> Option<(&str, &str, &str)> {
    let block = block.strip_prefix("::").and_then(|rest| rest.split_once("::")).map_or(block, |(_, rest)| rest);
    let (before, rest) = block.split_once('{')?;
    rest.split_once('}').map(|(inside, after)| (before, inside.trim(), after))
}

fn is_true_or_false(inside: &str) -> bool {
    ["t", "f", "true", "false"].contains(&inside.split('#').next().unwrap_or_default().trim().to_lowercase().as_str())
}

fn cards((before, inside, after): (&str, &str, &str)) -> Result<Vec<Card>, Phrase> {
    let (inside, note) =
        inside.split_once("####").map_or((inside, None), |(inside, note)| (inside.trim(), Some(plain(note))));
    let has_a_gap = after.contains(char::is_alphanumeric) || !after.trim().is_empty() && !inside.is_empty();
    let prompt = plain(&if has_a_gap { format!("{before}___{after}") } else { before.to_owned() });
    let mut card = Card { prompt: Some(prompt).filter(|prompt| !prompt.is_empty()), note, ..Card::default() };
    if is_true_or_false(inside) || inside.starts_with('#') {
        return Err(phrase!(
            "Les questions vrai ou faux et les questions numériques ne deviennent pas des cartes.",
            "True-or-false and numerical questions do not become cards."
        ));
    }
    let mut pairs = Vec::new();
    for (sign, text) in inside.matches(['=', '~']).zip(inside.split(['=', '~']).skip(1)) {
        let text = text.split('#').next().unwrap_or_default().trim();
        let (weight, text) = text
            .strip_prefix('%')
            .and_then(|rest| rest.split_once('%'))
            .map_or((None, text), |(weight, text)| (weight.parse::<f32>().ok(), text));
        match text.split_once("->") {
            Some((prompt, answer)) => pairs.push(Card {
                prompt: Some(plain(prompt)),
                answers: vec![plain(answer)],
                instruction: card.prompt.clone(),
                ..Card::default()
            }),
            None if weight.map_or(sign == "=", |weight| weight > 0.0) => card.answers.push(plain(text)),
            None => card.choices.push(plain(text)),
        }
    }
    pairs.retain(|pair| pair.prompt.as_deref() != Some(""));
    match card.answers.is_empty() && !inside.is_empty() {
        _ if !pairs.is_empty() => Ok(pairs),
        true => Err(phrase!(
            "Aucune réponse n’est marquée juste par un signe égal.",
            "No answer is marked right with an equals sign."
        )),
        false => Ok(vec![card]),
    }
}
