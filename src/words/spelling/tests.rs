use super::*;
use crate::content::{Reader, Target};
use crate::words::pictures::senses;

fn mended(prompt: &str, answer: &str) -> Option<String> {
    slips_in(&[Card::of(prompt, answer)]).pop().map(|slip| slip.mended.unwrap_or("?".into()))
}

#[test]
fn a_typo_or_a_wrong_gender_is_mended() {
    for (answer, likely) in [
        ("le chein", "le chien"),
        ("la fenetre", "la fenêtre"),
        ("l'ecole", "l'école"),
        ("les chausures", "les chaussures"),
        ("la salle de bian", "la salle de bain"),
        ("un aniverssaire", "un anniversaire"),
        ("la grand-mére", "la grand-mère"),
        ("Je vais à la picine.", "Je vais à la piscine."),
        ("fatiguer / interessant(e)", "fatiguer / intéressant(e)"),
        ("la légume", "le légume"),
        ("le souris", "la souris"),
        ("le école", "l’école"),
        ("du eau", "de l’eau"),
        ("les chevals", "les chevaux"),
        ("le parapluis", "le parapluie"),
        ("Je suis alé", "Je suis allé"),
        ("le maison", "la maison"),
        ("Une fromage", "Un fromage"),
        ("du confiture", "de la confiture"),
        ("Je vais au plage.", "Je vais à la plage."),
        ("de la beurre", "du beurre"),
        ("le voiture de course", "la voiture de course"),
        ("l’école (m)", "l’école (f)"),
        ("le zzyxqwk", "?"),
    ] {
        assert_eq!(mended("", answer).as_deref(), Some(likely), "{answer}");
    }
    assert_eq!(mended("Bakery", "Boulangeire").as_deref(), Some("Boulangerie"));
}

#[test]
fn what_is_right_raises_no_alarm() {
    for answer in [
        "ma soeur",
        "un oeuf",
        "l’oignon / l’ognon",
        "le/la prof",
        "un(e) élève",
        "la dentiste",
        "le tour",
        "la livre",
        "le rose",
        "la petite fille",
        "un super film",
        "mon amie",
        "mon école",
        "le porte monnaie",
        "Je la porte.",
        "Il le montre.",
        "Je m’appelle Maëlwenn.",
        "Kylian habite à Trifouilly.",
        "Oumarou",
        "le TGV",
        "acteur/trice",
        "donner qqch à qqn",
        "Qu’est-ce que c’est ?",
        "Y a-t-il un café ?",
        "le 14 juillet à 7h15",
        "@frigo",
    ] {
        assert_eq!(mended("", answer), None, "{answer}");
    }
    assert_eq!(mended("nous parl___", "ons"), None);
    assert_eq!(mended("the smoothiebowl", "le smoothiebowl"), None);
}

#[test]
fn a_list_in_another_language_and_a_card_that_is_meant_are_left_alone() {
    let cards = ["kitchen", "bedroom", "window", "floor", "the door"].map(|answer| Card::of("", answer));
    assert_eq!(slips_in(&cards), []);
    assert_eq!(slips_in(&[Card { is_spelt_as_meant: true, ..Card::of("", "le chein") }]), []);
}

#[test]
fn the_bundled_boards_and_the_tables_of_pictures_raise_no_alarm() {
    let platform = crate::testing::platform_in_memory();
    let boards = Reader::new(&platform).boards().into_iter().map(|file| Target::of_board(file).load(&platform));
    let mut slips: Vec<Slip> = boards.flat_map(|loaded| loaded.game.unwrap().board.slips()).collect();
    slips.extend(senses().flat_map(|sense| sense.french()).flat_map(|french| slips_in(&[Card::of("", french)])));
    assert_eq!(slips.iter().map(|slip| &*slip.answer).collect::<Vec<_>>(), [""; 0]);
}
