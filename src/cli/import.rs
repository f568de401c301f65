//! `marelle import`.

use std::path::PathBuf;

use serde_json::json;

use super::{Failure, LANG, Output, help, say, write_new};
use crate::board::Draft;
use crate::board::import::{Picks, Skip, Unused};
use crate::lang::phrase;
use crate::library::{Location, read_list};
use crate::problem::Problem;
use crate::words::Card;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = help("Un document, un classeur, ou un fichier CSV, Anki, Quizlet, GIFT ou texte", "A document, a workbook, or a CSV, Anki, Quizlet, GIFT or text file"))]
    list: PathBuf,
    #[arg(short = 'o', long = "output", value_name = "BOARD.toml", help = help("Le plateau à écrire ; sans lui, montre les cartes", "The board to write; without it, shows the cards"))]
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..), help = help("La colonne des questions, à partir de 1", "The column of prompts, from 1"))]
    prompt: Option<u16>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..), help = help("La colonne des réponses, à partir de 1", "The column of answers, from 1"))]
    answer: Option<u16>,
    #[arg(long, help = help("Une virgule sépare deux réponses justes", "A comma parts two right answers"))]
    split: bool,
    #[arg(long, help = help("N’ajoute aucune image", "Add no pictures"))]
    no_pictures: bool,
    #[arg(long, help = help("Remplace le plateau s’il existe", "Replace the board if it exists"))]
    force: bool,
    #[command(flatten)]
    pub output: Output,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (list, column) =
        (Location::Disk(arguments.list.clone()), |number: Option<u16>| number.map(|number| usize::from(number) - 1));
    if arguments.prompt.is_some() && arguments.prompt == arguments.answer {
        return Err(Failure::Usage(
            help(
                "--prompt et --answer demandent deux colonnes différentes.",
                "--prompt and --answer need two different columns.",
            )
            .into(),
        ));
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
        let card = |(line, card): &(usize, Card)| json!({ "line": line, "prompt": prompt(card), "answer": card.answers.join(" / "), "answers": card.answers, "picture": card.picture, "choices": card.choices, "note": card.note, "tags": card.tags, "instruction": card.instruction });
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
        say(format!("{}  →  {}", prompt(card), card.answers.join(" / ")));
    }
    for Skip { line, text, reason, .. } in &imported.skipped {
        say(format!("{}:{line}: {} {text}", list.name(), reason.get(*LANG)));
    }
    for Unused { name, text } in &imported.unused {
        let name = name.get(*LANG);
        say(phrase!("{name}, sur aucune carte : {text}", "{name}, on no card: {text}").get(*LANG));
    }
    if let (true, Some(prompt), Some(answer)) = (imported.is_a_guess, imported.prompt, imported.answer) {
        let swap = format!("--prompt {} --answer {}", answer + 1, prompt + 1);
        let warning = phrase!(
            "Le sens des cartes est deviné. Si les questions et les réponses sont inversées, ajoutez {swap}",
            "The direction of the cards is a guess. If prompts and answers are the wrong way round, add {swap}"
        );
        say(warning.get(*LANG));
    }
    let (cards, skipped) = (imported.cards.len(), imported.skipped.len());
    say(phrase!("Cartes : {cards}. Lignes laissées de côté : {skipped}.", "Cards: {cards}. Lines skipped: {skipped}.")
        .get(*LANG));
    Ok(())
}
