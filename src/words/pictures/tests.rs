use std::collections::BTreeSet;

use super::*;
use crate::words::Card;

/// Each line is `french = prompt`, or the French alone. `-` stands for no picture.
fn pictures(list: &str) -> String {
    let words: Vec<_> =
        list.split("; ").map(|line| line.split_once(" = ").map_or((line, None), |(a, b)| (a, Some(b)))).collect();
    let found = pictures_for(&words, [].iter()).into_iter().map(|picture| picture.unwrap_or("-".into()));
    found.collect::<Vec<_>>().join(" ").replace('\u{fe0f}', "")
}

#[test]
fn a_word_is_found_however_a_list_writes_it() {
    for (line, picture) in [
        ("le frigo = the fridge", "@frigo"),
        ("Un Réfrigérateur = a refrigerator", "@frigo"),
        ("refrigerateur (m) = fridge, icebox", "@frigo"),
        ("des jupes = skirts", "@jupe"),
        ("mes genoux = my knees", "@genou"),
        ("les chevaux", "🐎"),
        ("la boulangerie = the baker’s shop", "@boulangerie"),
        ("la chienne = dog", "🐕"),
        ("je me lève = I get up", "@se-lever"),
        ("je me brosse les dents = I brush my teeth", "@se-brosser-les-dents"),
        ("je porte une jupe = I wear a skirt", "@jupe"),
        ("ma soeur = my sister", "@soeur"),
        ("la jupe = la falda", "@jupe"),
        ("vert(e) = green", "@vert"),
        ("sous = under", "@sous"),
        ("quatre-vingt-dix-sept = ninety-seven", "@97"),
        ("deux cent un", "@201"),
        ("il est sept heures et quart = it’s quarter past seven", "@7:15"),
        ("une heure moins dix", "@0:50"),
        ("le narval = the unicorn", "-"),
    ] {
        assert_eq!(pictures(line), picture, "{line}");
    }
}

#[test]
fn a_second_sense_is_never_taken() {
    for (line, picture) in [
        ("l’avocat = the avocado", "🥑"),
        ("l’avocat = the lawyer", "@avocat-metier"),
        ("l’avocat", "-"),
        ("l’avocat = el abogado", "-"),
        ("la glace = ice", "🧊"),
        ("la glace = mirror", "🪞"),
        ("la glace", "-"),
        ("la livre = the pound", "💷"),
        ("le péché = sin", "-"),
        ("mais = but", "-"),
        ("mais", "-"),
        ("le chat = the online conversation", "-"),
        ("avoir la pêche = to be on form", "-"),
        ("je ne mange pas de pain = I do not eat bread", "-"),
        ("neuf = nine", "@9"),
        ("neuf", "-"),
        ("deux heures = two hours", "-"),
        ("deux trois", "-"),
        ("la liberté = freedom", "-"),
        ("le kiwi = kiwi (bird)", "-"),
        ("le kiwi = kiwi (fruit)", "🥝"),
        ("le but = goal (aim)", "-"),
        ("la souris = mouse (computer)", "🖱"),
        ("l’orange = orange (colour)", "@couleur-orange"),
        ("la cousine = cousin (f)", "@cousine"),
        ("les pâtes", "@pates"),
        ("c’est du pain = it’s a slice of bread and butter", "-"),
    ] {
        assert_eq!(pictures(line), picture, "{line}");
    }
}

#[test]
fn the_list_settles_a_sense_that_the_english_leaves_open() {
    assert!(pictures("l’avocat; la pomme; la poire; le citron").starts_with('🥑'));
    assert!(pictures("la souris = mouse; le chat = cat; le lapin = rabbit").starts_with(['🐁', '🐭']));
    assert!(pictures("la souris = mouse; l’écran = screen; l’imprimante = printer").starts_with('🖱'));
    assert!(pictures("orange = orange; la pomme = apple; la poire = pear").starts_with("@couleur-orange"));
}

#[test]
fn no_picture_is_given_twice() {
    assert_eq!(pictures("le frigo = fridge; le réfrigérateur = refrigerator"), "@frigo -");
    assert_eq!(pictures("la pomme = apple; la pomme verte = green apple"), "🍎 🍏");
    assert_eq!(pictures_for(&[("la pomme", None)], ["🍎".to_owned()].iter()), [Some("🍏".into())]);
}

#[test]
fn each_row_of_the_tables_is_sound_and_is_found_by_its_own_words() {
    let mut used = BTreeSet::new();
    for sense in senses() {
        used.extend(sense.pictures());
        assert!(sense.pictures().all(is_built_in), "{:?}", sense.french().next());
        for french in sense.french().filter(|_| sense.pictures().next().is_some()) {
            assert!(!french.contains('\''), "{french}");
            assert!(sense.english().any(|english| are_known_to_translate(french, english)), "{french}");
        }
    }
    assert!(senses().count() > 1500 && drawing_names().count() > 250);
    let listed: BTreeSet<String> = (0..PICTURE_TOPICS.len()).flat_map(pictures_about).collect();
    assert!(used.iter().all(|picture| !picture.starts_with('@') || listed.contains(*picture)));
}

#[test]
fn suggestions_are_of_the_cards_own_sense_or_are_none() {
    assert_eq!(suggested_pictures("l’avocat", Some("the lawyer")), ["@avocat-metier"]);
    assert!(suggested_pictures("l’avocat", None).len() > 1);
    assert_eq!(suggested_pictures("le frigidair", Some("fridge")), ["@frigo"]);
    for (french, english) in [("la liberté", "freedom"), ("le feu de paille", "a flash in the pan"), ("", "")] {
        assert_eq!(suggested_pictures(french, Some(english)), [""; 0]);
    }
}

#[test]
fn a_search_works_in_both_languages_and_without_accents() {
    for (text, picture) in [
        ("ELEPHANT", "🐘"),
        ("the dog", "🐕"),
        ("des bananes", "🍌"),
        ("boulang", "@boulangerie"),
        ("skirt", "@jupe"),
        ("7h15", "@7:15"),
        ("@frigo", "@frigo"),
        ("saturne", "🪐"),
    ] {
        assert!(search_pictures(text, 4).iter().any(|found| found == picture), "{text}");
    }
    assert!(search_pictures("", 9).is_empty() && search_pictures("qqq", 9).is_empty());
}

#[test]
fn a_board_has_the_topics_of_its_words_and_its_pictures() {
    let pictured = Card { picture: Some("@jupe".into()), ..Card::default() };
    let cards = [Card::of("trousers", "Un pantalon"), pictured, Card::of("pear", "la poire"), Card::of("so", "donc")];
    assert_eq!(topics_of("Unité 3", &cards), Topics::from([("clothes".into(), 2), ("food".into(), 1)]));
}
