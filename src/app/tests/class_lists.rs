//! A new list against a class that has answers.

use super::*;
use crate::board::import::ClassList;

/// Returns the class after this list, with `=` before each pupil who has kept their id.
fn after(old: &str, new: &str) -> String {
    let mut class = Class::default();
    let list = |text: &str| ClassList::of_text(text, false).unwrap().pupils();
    class.take_the_list(&class.compare_with(&list(old)), true);
    let before = class.clone();
    class.take_the_list(&class.compare_with(&list(new)), true);
    let line = |pupil: &crate::store::Pupil| {
        format!("{}{}", if before.pupil(pupil.id).is_some() { "=" } else { "+" }, pupil.name.whole())
    };
    class.present().map(line).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_new_list_changes_no_id_and_takes_no_pupil_for_another() {
    for (old, new, expected) in [
        ("Ines Roux\nTom Petit", "Nom;Prénom\nPETIT;Tom\nROUX;Inès", "=Inès ROUX, =Tom PETIT"),
        ("Inès Roux\nTom Petit", "INES ROUX\nTom Petit", "=Inès Roux, =Tom Petit"),
        ("Mathieu Roux\nTom Pettit", "Matthieu Roux\nTom Petit", "=Matthieu Roux, =Tom Petit"),
        ("Inès\nLucas B.\nLucas M.", "Inès Roux\nLucas Morel\nLucas Blanc", "=Inès Roux, =Lucas Blanc, =Lucas Morel"),
        ("Léa Martin\nTom Petit", "Léo Martin\nTom Petit", "=Tom Petit, +Léo Martin"),
        ("Daniel Roux\nTom Petit", "Danielle Roux\nTom Petit", "=Tom Petit, +Danielle Roux"),
        ("Léa Martin\nTom Petit", "Léa Dupont\nTom Petit", "=Tom Petit, +Léa Dupont"),
        ("Léa\nTom", "Léa Martin\nLéa Dupont\nTom", "=Tom, +Léa Martin, +Léa Dupont"),
        ("Tom Roux\nTom Roux", "Tom Roux\nTom Roux\nTom Roux", "=Tom Roux, =Tom Roux, +Tom Roux"),
        ("Name,Email\nLéa Martin,l@example.org", "Name,Email\nCharlie Dumas,L@example.org", "=Charlie Dumas"),
    ] {
        assert_eq!(after(old, new), expected, "{new}");
    }
}

#[test]
fn the_preview_corrects_a_column_and_asks_about_a_name_that_is_much_like_another() {
    let home = Home::new();
    let class = a_class("5e", &[&["Chidi Okafor"], &["Bao Nguyen"]], &platform());
    let mut app = home.launch(Some("simple"), None);
    press_all(&mut app, &["class"]);
    app.handle(Event::File(home.write("../list.csv", "Okafor;Chima\nNguyen;Bao\nSow;Awa")));
    press_all(&mut app, &["column-1", "role-family"]);
    assert!(shows(&mut app, "nouveau nom de «\u{a0}Chidi Okafor") && shows(&mut app, "Départs\u{a0}: 1"));
    press_all(&mut app, &["same-1"]);
    strike(&mut app, "enter");
    assert_eq!(teams().concat().len(), 3);
    assert_eq!(classes()[0].whole_name(class.pupils[0].id), "Chima Okafor");
    strike(&mut app, "ctrl-z");
    assert_eq!((teams().concat(), files_with("Awa")), (vec!["Chidi Okafor".into(), "Bao Nguyen".into()], vec![]));
}

#[test]
fn a_class_list_that_is_given_as_words_says_where_it_goes() {
    let home = Home::new();
    let mut app = home.launch(None, None);
    app.handle(Event::File(home.write("list.csv", "Nom;Prénom\nRoux;Inès\nPetit;Tom")));
    wait_for(&mut app, "liste d’élèves");
}
