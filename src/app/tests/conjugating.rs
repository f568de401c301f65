//! A bilingual list of phrases, conjugated from the set-up screen.

use super::*;

const LIST: &str =
    "to ride a bike = faire du vélo\nto do homework = faire ses devoirs\nto be tired = être fatigué\nbed = le lit";

#[test]
fn a_list_of_phrases_is_conjugated_in_a_few_clicks_and_comes_back_as_it_was_asked() {
    let home = Home::new();
    home.write("boards/words.txt", LIST);
    home.write("boards/b.toml", "words = 'words.txt'\n[options]\npreset = 'simple'\nbrisk = true\n[[cards]]\nverb = 'boire de l’eau'\nprompt = 'to drink water'");
    a_class("5e", &[&["Léa Martin"], &["Tom Roux"]], &platform());
    let mut app = home.launch(Some("b"), None);
    press_all(&mut app, &["conjugate", "tense-2", "person-elle", "negative"]);
    assert!(shows(&mut app, "être fatigué"));
    press_all(&mut app, &["start"]);
    let cards = &played(&app).settings().board.cards;
    let french: Vec<String> = cards.iter().filter_map(|card| card.french()).collect();
    let expected = [
        "elle n’a pas bu d’eau",
        "elle n’a pas fait de vélo",
        "elle n’a pas fait ses devoirs",
        "être fatigué",
        "le lit",
    ];
    assert_eq!(french, expected);
    assert!(
        cards[1].prompt.as_ref().unwrap().ends_with("(faire du vélo, ne…\u{a0}pas, passé composé · to ride a bike)")
    );

    for _ in 0..8 {
        press_all(&mut app, &["roll", "reveal", "wrong"]);
    }
    drop(app);
    std::fs::remove_dir_all(super::home().join("saves")).unwrap();
    let mut app = home.launch(Some("b"), None);
    press_all(&mut app, &["start", "roll"]);
    assert_eq!(played(&app).settings().board.cards[2].french().unwrap(), "elle n’a pas fait ses devoirs");
    let words = history().words();
    let again =
        words.iter().map(|word| word.card.card()).find(|card| card.meaning.as_deref() == Some("to do homework"));
    assert_eq!(again.unwrap().verb_as_written().unwrap(), "ne pas faire ses devoirs (passé composé)");
}
