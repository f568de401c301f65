//! The project's own files: generated pages are current, and French is typeset as French.

use std::path::PathBuf;

use crate::support::{Desk, project};

fn files_in(folder: PathBuf) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(path) } else { vec![path] }).collect()
}

/// Each line of source and content, tests aside, with its place.
fn lines_in(folders: &[&str]) -> Vec<(String, String)> {
    let is_a_test =
        |file: &PathBuf| file.ends_with("tests.rs") || file.parent().is_some_and(|folder| folder.ends_with("tests"));
    let mut lines = Vec::new();
    for file in folders.iter().flat_map(|folder| files_in(project(folder).into())).filter(|file| !is_a_test(file)) {
        let text = std::fs::read_to_string(&file).unwrap_or_default();
        let numbered = (1..).zip(text.lines().take_while(|line| *line != "#[cfg(test)]"));
        lines.extend(numbered.map(|(number, line)| (format!("{}:{number}", file.display()), line.to_owned())));
    }
    assert!(lines.len() > 1000);
    lines
}

#[test]
fn the_reference_page_is_what_the_api_says() {
    let written = std::fs::read_to_string(project("docs/api.md")).unwrap().replace("\r\n", "\n");
    assert!(Desk::new().line("api --markdown").stdout == written, "run: cargo run -- api --markdown > docs/api.md");
}

#[test]
fn french_has_its_no_break_spaces() {
    let catalogue = std::fs::read_to_string(project("assets/locales/fr.ftl")).unwrap();
    let messages =
        catalogue.lines().filter(|line| !line.starts_with('#')).map(|line| ("fr.ftl".into(), format!("\"{line}\"")));
    for (place, line) in lines_in(&["src", "games", "themes"]).into_iter().chain(messages) {
        let is_a_comment = line.trim_start().starts_with("//") || line.trim_start().starts_with("--");
        // The rules of French compare words with their apostrophes made straight, and show none of these.
        let is_only_compared = ["joints.rs", "spotting.rs", "complement.rs"].iter().any(|file| place.contains(file));
        for text in line.split('"').skip(1).step_by(2).filter(|_| !is_a_comment && !is_only_compared) {
            if text.chars().count() == 1 {
                continue;
            }
            let padded = format!("{text} ");
            let faults = ["« ", " »", " ? ", " ! ", " : ", " ; ", "l'é", "d'un", "n'est", "c'est", "qu'"];
            assert!(!faults.iter().any(|fault| padded.contains(fault)), "{place}: {text}");
        }
    }
}

#[test]
fn rust_knows_no_game() {
    let games: Vec<String> = std::fs::read_dir(project("games"))
        .unwrap()
        .map(|game| game.unwrap().file_name().into_string().unwrap())
        .collect();
    for (place, line) in lines_in(&["src"]) {
        // The computer has a memory too, French has « basket », and OpenDocument has hidden text.
        let line = if line.contains("\"memory\"") {
            line
        } else {
            line.replace("muet basket", "")
                .replace("auteur basket", "")
                .replace("\"section\" | \"hidden-text", "")
                .replace("memory", "")
                .replace("Memory", "")
                .replace("MEMORY_", "")
        }
        .to_lowercase();
        let mut words = line.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
        assert!(
            !words
                .any(|word| games.iter().any(|game| game == word) || ["geese", "oie", "yams", "purse"].contains(&word)),
            "{place}"
        );
    }
}
