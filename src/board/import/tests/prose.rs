//! Sentence builders and texts, and the lists that look like them.

use crate::board::import::{Imported, Picks, Shape, WordList};

fn read(text: &str) -> Imported {
    WordList::of_text(text).unwrap().cards(&Picks::default()).unwrap()
}

fn bands(text: &str) -> Vec<String> {
    let chunk =
        |it: &crate::words::Chunk| it.meaning.iter().fold(it.text.clone(), |text, meaning| text + "=" + meaning);
    let column = |column: &Vec<_>| column.iter().map(chunk).collect::<Vec<_>>().join("; ");
    read(text).prose.builders.iter().map(|it| it.columns.iter().map(column).collect::<Vec<_>>().join(" | ")).collect()
}

#[test]
fn a_meaning_is_found_wherever_it_stands() {
    for table in [
        "je mange (I eat)\tdu pain (bread)\n\tune pomme (an apple)",
        "| Je mange = I eat | du pain = bread<br>une pomme = an apple |\n|---|",
        "| je mange<br>I eat | du pain<br>bread<br>une pomme<br>an apple |\n|---|",
        "Mes repas\n\nVerbe;Anglais;Complément;Anglais\nje mange;I eat;du pain;bread\n;;une pomme;an apple",
        "je mange\t\"du pain\nune pomme\"\nI eat\t\"bread\nan apple\"",
    ] {
        assert_eq!(
            bands(table).concat().replace("Je", "je"),
            "je mange=I eat | du pain=bread; une pomme=an apple",
            "{table}"
        );
    }
}

#[test]
fn merged_cells_blank_rows_and_persons_make_the_bands() {
    let expected = ["Le soir, | je | lis; chante", "Le soir, | nous | lisons; chantons"];
    for table in [
        "Le soir,\tje\tlis\n\t\tchante\n\tnous\tlisons\n\t\tchantons",
        "Le soir,\tje\tlis\nLe soir,\tje\tchante\n\nLe soir,\tnous\tlisons\nLe soir,\tnous\tchantons",
        "Le soir,\tje\tlis\n\n\t\tchante\n\tnous\tlisons\n\t\tchantons",
        "| Le soir, | Je<br>Nous | Lis<br>Lisons<br>Chante<br>Chantons |\n|---|",
    ] {
        assert_eq!(bands(table), expected, "{table}");
    }
}

#[test]
fn a_file_has_the_shape_that_it_looks_and_offers_any_other() {
    use Shape::*;
    for (text, shape, shapes) in [
        ("je\tsuis\ntu\tes\nil\test", List, &[List, Builder][..]),
        ("Je\tjoue\tau tennis\nTu\tjoues\taux cartes\nNous\tjouons\tdu piano", Builder, &[List, Builder]),
        ("dog\tle chien\ncat\tle chat", List, &[List]),
        ("I eat.;Je mange.\nI sleep.;Je dors.", List, &[List]),
        ("Où habites-tu ?\nQue manges-tu ?\nQui es-tu ?", List, &[List, Text]),
        ("Le matin, je cours. Le soir, je lis.", Text, &[List, Text]),
        ("– Bonjour, madame.\n– Bonjour ! Ça va ?\n– Oui, merci.", Text, &[List, Text]),
        (
            "Chère Léa,\nJe suis à Nice avec mon père. Il fait très beau. Nous nageons tous les jours.\nBises,\nTom",
            Text,
            &[List, Text],
        ),
        ("Je *lis* un livre.\nTu *dors* ici.", Text, &[List, Text]),
    ] {
        let imported = read(text);
        assert_eq!((imported.shape, &imported.shapes[..]), (shape, shapes), "{text}");
    }
}

#[test]
fn a_text_has_its_title_its_translation_and_its_cut_lines_joined() {
    let page = "Le vélo\n\nDans les grandes villes de France, on voit un grand déve-\nloppement du vélo. Les gens aiment ça, et ils ont peut-\n\
        être raison. C’est bien.\n\nThe bike is in fashion. It is good.";
    let text = read(page).prose.texts.remove(0);
    let expected = "Dans les grandes villes de France, on voit un grand développement du vélo. Les gens aiment ça, et ils ont \
        peut-être raison. C’est bien.";
    assert_eq!((text.title.unwrap(), &*text.written), ("Le vélo".into(), expected));
    assert_eq!(text.meaning.unwrap(), "The bike is in fashion. It is good.");
}

#[test]
fn a_text_past_the_limit_is_refused_with_its_length() {
    let refusal = WordList::of_text(&"Je lis un livre. ".repeat(1200)).unwrap().cards(&Picks::default()).err().unwrap();
    assert!(refusal.english().contains("Cut it into several"), "{}", refusal.english());
}
