//! Bots play each bundled game under each host option that it offers, and every match must end.

use crate::support::{Desk, project};

const OPTIONS: [(&str, &[&str]); 16] = [
    ("answering", &["typed", "choice", "order", "sort", "pairs", "dictation", "build", "mixed"]),
    ("accents", &["strict"]),
    ("articles", &["exact"]),
    ("direction", &["reverse", "both"]),
    ("tags", &["ferme"]),
    ("seconds", &["5"]),
    ("help", &["true"]),
    ("steal", &["true"]),
    ("everyone", &["true"]),
    ("listen", &["true"]),
    ("brisk", &["true"]),
    ("minutes", &["2"]),
    ("tenses", &["imparfait"]),
    ("conjugate", &["true"]),
    ("persons", &["on,elles"]),
    ("negative", &["true"]),
];

const PROSE: &str = "[[texts]]\ntext = 'Le coq chante. La vache mange dans le champ. Il pleut fort. Nous rentrons vite.'\n\
    [[builders]]\ncolumns = [[{ text = 'je', meaning = 'I' }], [{ text = 'lis', meaning = 'read' }, 'aime Paris']]";

/// A list that is not ours: two words with one meaning, two that differ by their article, a gap, a verb and prose.
fn board() -> String {
    let words = "dog:le chien,cat:le chat,cow:la vache,horse:le cheval,hen:la poule,pig:le cochon,duck:le canard,\
        sheep:le mouton,goat:la chèvre,donkey:l’âne,big:grand,big:gros,turn:le tour,tower:la tour,field:le champ,\
        barn:la grange,to milk:traire ses vaches,Le coq ___ tôt.:chante";
    let card = |(prompt, answer)| format!("[[cards]]\nprompt = '{prompt}'\nanswer = '{answer}'\ntags = ['ferme']\n");
    words.split(',').map(|pair| card(pair.split_once(':').unwrap())).collect::<String>()
        + "[[cards]]\nverb = 'aller'\n"
        + PROSE
}

#[test]
fn every_match_ends_under_every_option_that_its_game_offers() {
    let desk = Desk::new();
    desk.write("b.toml", board());
    let mut runs = 0;
    for folder in std::fs::read_dir(project("games")).unwrap().map(|entry| entry.unwrap().path()) {
        let game = folder.file_name().unwrap().to_str().unwrap();
        let manifest: toml::Table = std::fs::read_to_string(folder.join("game.toml")).unwrap().parse().unwrap();
        let listed = manifest.get("host_options").and_then(toml::Value::as_array);
        let is_its_own = |name: &str| manifest.get("options").is_some_and(|own| own.get(name).is_some());
        let is_offered = |name: &str| !is_its_own(name) && listed.is_none_or(|listed| listed.contains(&name.into()));
        for (name, values) in OPTIONS.into_iter().filter(|(name, _)| is_offered(name)) {
            for value in values {
                let line = format!("simulate b.toml --game {game} --set {name}={value} --games 2 --json");
                let result = desk.line(&line).json();
                assert!(result["games"] == 2 && result["unfinished"] == 0, "{line}: {result}");
                runs += 1;
            }
        }
    }
    assert!(runs > 100, "{runs}");
}
