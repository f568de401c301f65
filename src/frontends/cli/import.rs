//! `marelle import`.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Failure, LANG, Output, PLATFORM, Replacing, say, write_new};
use crate::board::import::{ColumnRole, Imported, Picks, Role, RolePick, Shape, Skip, Unused};
use crate::content::{Reader, read_list};
use crate::i18n::phrase;
use crate::words::{Band, Card, Chunk, Slip, Text, slips_in};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = LANG.tr("help-import-list"))]
    list: PathBuf,
    #[arg(short = 'o', long = "output", value_name = "BOARD.toml", help = LANG.tr("help-import-output"))]
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..), help = LANG.tr("help-import-prompt"))]
    prompt: Option<u16>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..), help = LANG.tr("help-import-answer"))]
    answer: Option<u16>,
    #[arg(long, value_name = "N=ROLE", value_parser = role_pick, help = LANG.tr("help-import-role"))]
    role: Vec<RolePick>,
    #[arg(long = "as", value_name = "SHAPE", value_parser = Shape::NAMED.map(|(name, _)| name), help = LANG.tr("help-import-as"))]
    shape: Option<String>,
    #[arg(long, help = LANG.tr("help-import-split"))]
    split: bool,
    #[arg(long, help = LANG.tr("help-import-no-pictures"))]
    no_pictures: bool,
    #[command(flatten)]
    replacing: Replacing,
    #[command(flatten)]
    pub output: Output,
}

/// Reads `N=ROLE`, and counts the column from 0.
pub fn column_and_role<R: Copy>(text: &str, named: &[(&str, R)]) -> Result<(usize, R), String> {
    let read = || {
        let (number, name) = text.split_once('=')?;
        let (_, role) = named.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some((number.parse::<usize>().ok()?.checked_sub(1)?, *role))
    };
    let roles = named.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
    read().ok_or_else(|| phrase!("cli-bad-role", roles).get(*LANG).to_owned())
}

fn role_pick(text: &str) -> Result<RolePick, String> {
    column_and_role(text, &Role::NAMED).map(|(column, role)| RolePick { table: None, column, role })
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let list = PLATFORM.file(&arguments.list);
    if arguments.prompt.is_some() && arguments.prompt == arguments.answer {
        return Err(Failure::Usage(LANG.tr("cli-import-same-column").into()));
    }
    let side = |number: Option<u16>, role| Some(RolePick { table: None, column: usize::from(number?) - 1, role });
    let sides = [side(arguments.prompt, Role::Prompt), side(arguments.answer, Role::Answer)];
    let roles = sides.iter().flatten().chain(&arguments.role).copied().collect();
    let picks = Picks {
        roles,
        shape: Shape::NAMED.into_iter().find(|(name, _)| arguments.shape.as_deref() == Some(name)).map(|(_, it)| it),
        splits_on_commas: arguments.split,
        leaves_out_pictures: arguments.no_pictures,
        ..Picks::default()
    };
    let imported = read_list(&list)?.cards(&picks).map_err(|reason| list.problem(reason))?;
    let title = imported.title.clone().unwrap_or(list.stem());
    if let Some(file) = &arguments.file {
        let options = Reader::new(&PLATFORM).options_for_a_new_board(imported.card_count());
        write_new(file, &imported.as_a_board(&title, &options), arguments.replacing)?;
    }
    if arguments.output.json {
        say(as_json(&imported, &title));
        return Ok(());
    }
    if arguments.file.is_none() {
        if let Some(instruction) = imported.instruction() {
            say(instruction);
        }
        let cards = imported.bare_cards();
        for card in cards.iter().chain(&imported.prose.cards(&cards)) {
            say(as_a_line(card));
        }
    }
    report(&imported, &list.name());
    Ok(())
}

fn prompt_of(card: &Card) -> String {
    card.prompt.clone().or(card.picture.clone()).or(card.verb.clone()).unwrap_or_default()
}

fn as_a_line(card: &Card) -> String {
    let pair = format!("{}  →  {}", prompt_of(card), card.answers.join(" / "));
    match &card.verb {
        Some(verb) => verb.clone(),
        None if card.choices.is_empty() => pair,
        None => format!("{pair}  (✗ {})", card.choices.join(", ")),
    }
}

fn as_json(imported: &Imported, title: &str) -> Value {
    let card = |(line, card): &(usize, Card)| {
        json!({
            "line": line,
            "prompt": prompt_of(card),
            "answer": card.answers.join(" / "),
            "answers": card.answers,
            "picture": card.picture,
            "choices": card.choices,
            "note": card.note,
            "tags": card.tags,
            "instruction": card.instruction,
            "gaps": card.gaps,
            "verb": card.verb,
        })
    };
    let column = |it: &ColumnRole| json!({ "table": it.table + 1, "number": it.column + 1, "name": it.name, "role": it.role.name() });
    let skip = |skip: &Skip| json!({ "line": skip.line, "text": skip.text, "reason": skip.reason.get(*LANG) });
    let unused = |unused: &Unused| json!({ "name": unused.name.get(*LANG), "text": unused.text });
    let slip = |Slip { card, answer, mended, message }| json!({ "line": imported.cards[card].0, "answer": answer, "likely": mended, "reason": message.get(*LANG) });
    let chunk = |chunk: &Chunk| json!({ "text": chunk.text, "meaning": chunk.meaning, "picture": chunk.picture });
    let band = |band: &Band| json!({ "columns": band.columns.iter().map(|it| it.iter().map(chunk).collect()).collect::<Vec<Value>>() });
    let text = |text: &Text| json!({ "title": text.title, "text": text.written, "meaning": text.meaning });
    json!({
        "title": title,
        "builders": imported.prose.builders.iter().map(band).collect::<Vec<_>>(),
        "texts": imported.prose.texts.iter().map(text).collect::<Vec<_>>(),
        "shape": imported.shape.name(),
        "shapes": imported.shapes.iter().map(|shape| shape.name()).collect::<Vec<_>>(),
        "instruction": imported.instruction(),
        "cards": imported.cards.iter().map(card).collect::<Vec<_>>(),
        "columns": imported.columns.iter().map(column).collect::<Vec<_>>(),
        "skipped": imported.skipped.iter().map(skip).collect::<Vec<_>>(),
        "unused": imported.unused.iter().map(unused).collect::<Vec<_>>(),
        "spelling": slips_in(&imported.bare_cards()).into_iter().map(slip).collect::<Vec<_>>(),
        "direction_is_a_guess": imported.is_a_guess(),
        "guesses": imported.doubts.iter().map(|doubt| doubt.get(*LANG)).collect::<Vec<_>>(),
    })
}

fn report(imported: &Imported, file: &str) {
    for Skip { line, text, reason, .. } in &imported.skipped {
        say(format!("{file}:{line}: {} {text}", reason.get(*LANG)));
    }
    for Slip { card, message, .. } in slips_in(&imported.bare_cards()) {
        say(format!("{file}:{}: {}", imported.cards[card].0, message.get(*LANG)));
    }
    for Unused { name, text } in &imported.unused {
        say(phrase!("cli-import-unused", name = name.get(*LANG), text).get(*LANG));
    }
    for doubt in &imported.doubts {
        say(doubt.get(*LANG));
    }
    let columns: Vec<&ColumnRole> = imported.columns.iter().filter(|column| column.table == 0).collect();
    let number_of = |role: Role| columns.iter().find(|column| column.role == role).map(|column| column.column + 1);
    let doubts_the_direction = imported.doubts.iter().any(|doubt| doubt.id() == Some("list-guess-direction"));
    if doubts_the_direction && let Some((prompt, answer)) = number_of(Role::Prompt).zip(number_of(Role::Answer)) {
        say(phrase!("cli-import-swap", swap = format!("--prompt {answer} --answer {prompt}")).get(*LANG));
    }
    if columns.len() > 2 {
        let roles: Vec<String> = columns.iter().map(|it| format!("{}={}", it.column + 1, it.role.name())).collect();
        say(phrase!("cli-import-roles", roles = roles.join(", ")).get(*LANG));
    }
    for other in imported.shapes.iter().filter(|shape| **shape != imported.shape) {
        say(phrase!("cli-import-other-shape", shape = other.name()).get(*LANG));
    }
    say(phrase!("cli-import-totals", cards = imported.card_count(), skipped = imported.skipped.len()).get(*LANG));
}
