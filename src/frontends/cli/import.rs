//! `marelle import`.

use std::path::PathBuf;

use serde_json::json;

use super::{Failure, LANG, Output, PLATFORM, say, write_new};
use crate::board::Draft;
use crate::board::import::{Picks, Skip, Unused};
use crate::content::read_list;
use crate::i18n::phrase;
use crate::problem::Problem;
use crate::words::Card;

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
    #[arg(long, help = LANG.tr("help-import-split"))]
    split: bool,
    #[arg(long, help = LANG.tr("help-import-no-pictures"))]
    no_pictures: bool,
    #[arg(long, help = LANG.tr("help-import-force"))]
    force: bool,
    #[command(flatten)]
    pub output: Output,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let list = PLATFORM.file(&arguments.list);
    let column = |number: Option<u16>| number.map(|number| usize::from(number) - 1);
    if arguments.prompt.is_some() && arguments.prompt == arguments.answer {
        return Err(Failure::Usage(LANG.tr("cli-import-same-column").into()));
    }
    let picks = Picks {
        prompt: column(arguments.prompt),
        answer: column(arguments.answer),
        splits_on_commas: arguments.split,
        leaves_out_pictures: arguments.no_pictures,
    };
    let imported = read_list(&list)?.cards(picks).map_err(|message| Problem::in_file(list.name(), message))?;
    let title = imported.title.clone().unwrap_or(list.stem());
    if let Some(file) = &arguments.file {
        write_new(
            file,
            &Draft::new(&title, imported.cards.iter().map(|(_, card)| card.clone())).text(),
            arguments.force,
        )?;
    }
    let prompt = |card: &Card| card.prompt.clone().or(card.picture.clone()).unwrap_or_default();
    if arguments.output.json {
        let card = |(line, card): &(usize, Card)| json!({ "line": line, "prompt": prompt(card), "answer": card.answers.join(" / "), "answers": card.answers, "picture": card.picture, "choices": card.choices, "note": card.note, "tags": card.tags, "instruction": card.instruction, "gaps": card.gaps, "verb": card.verb });
        let skip = |skip: &Skip| json!({ "line": skip.line, "text": skip.text, "reason": skip.reason.get(*LANG) });
        let unused = |unused: &Unused| json!({ "name": unused.name.get(*LANG), "text": unused.text });
        say(json!({
            "title": title,
            "cards": imported.cards.iter().map(card).collect::<Vec<_>>(),
            "skipped": imported.skipped.iter().map(skip).collect::<Vec<_>>(),
            "unused": imported.unused.iter().map(unused).collect::<Vec<_>>(),
            "direction_is_a_guess": imported.is_a_guess,
        }));
        return Ok(());
    }
    for (_, card) in imported.cards.iter().filter(|_| arguments.file.is_none()) {
        say(card.verb.clone().unwrap_or(format!("{}  →  {}", prompt(card), card.answers.join(" / "))));
    }
    for Skip { line, text, reason, .. } in &imported.skipped {
        say(format!("{}:{line}: {} {text}", list.name(), reason.get(*LANG)));
    }
    for Unused { name, text } in &imported.unused {
        let name = name.get(*LANG);
        say(phrase!("cli-import-unused", name, text).get(*LANG));
    }
    if let (true, Some(prompt), Some(answer)) = (imported.is_a_guess, imported.prompt, imported.answer) {
        let swap = format!("--prompt {} --answer {}", answer + 1, prompt + 1);
        let warning = phrase!("cli-import-guess", swap);
        say(warning.get(*LANG));
    }
    let cards = imported.cards.len();
    let skipped = imported.skipped.len();
    say(phrase!("cli-import-totals", cards, skipped).get(*LANG));
    Ok(())
}
