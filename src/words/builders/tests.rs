use std::collections::HashSet;

use super::*;

fn band(columns: &str) -> Band {
    let chunk = |written: &str| match written.split_once('=') {
        Some((text, meaning)) => Chunk { text: text.into(), meaning: Some(meaning.into()), picture: None },
        None => Chunk { text: written.into(), meaning: None, picture: None },
    };
    Band { columns: columns.split(" | ").map(|column| column.split("; ").map(chunk).collect()).collect() }
}

fn sentences(bands: &[Band]) -> HashSet<String> {
    let mut all = HashSet::new();
    for band in bands {
        let mut paths: Vec<Vec<&Chunk>> = vec![Vec::new()];
        for column in &band.columns {
            paths = paths.iter().flat_map(|start| column.iter().map(|it| [start, &[it][..]].concat())).collect();
        }
        all.extend(paths.iter().map(|path| sentence_along(path)));
    }
    all
}

#[test]
fn joints_are_as_a_grammar_has_them() {
    let rows = include_str!("../../../tests/french/joints.tsv").lines().filter_map(|line| line.split_once('\t'));
    let joined = rows.map(|(chunks, expected)| (sentence_of(&chunks.split(" | ").collect::<Vec<_>>()), expected));
    let (right, wrong): (Vec<_>, Vec<_>) = joined.partition(|(got, expected)| got == expected);
    assert!(wrong.is_empty() && right.len() > 140, "{wrong:#?}");
}

#[test]
fn the_first_cards_cover_every_chunk_and_each_chunk_has_its_own() {
    let bands = [
        band("Le soir,=Evenings; Le matin,=Mornings | je=I | écoute=listen; lis=read; cours=run"),
        band("Il=He | dort=sleeps"),
    ];
    let cards = cards_of_builders(&bands);
    let answers: Vec<&str> = cards.iter().map(|card| &*card.answers[0]).collect();
    assert_eq!(answers[..4], ["Le soir, j’écoute.", "Le matin, je lis.", "Le soir, je cours.", "Il dort."]);
    assert_eq!(cards[0].prompt.as_deref(), Some("Evenings I listen"));
    assert_eq!(answers.iter().collect::<HashSet<_>>().len(), 6);
    assert!(answers.iter().all(|answer| sentences(&bands).contains(*answer)));
    assert_eq!(
        cards[4..].iter().map(|card| card.teaches.as_deref().unwrap()).collect::<Vec<_>>(),
        ["Le soir,", "Le matin,"]
    );
}

#[test]
fn a_billion_combinations_give_a_card_a_chunk() {
    let column = |place| {
        (0..100)
            .map(|rank| Chunk { text: format!("m{place}x{rank}"), meaning: Some("a".into()), picture: None })
            .collect()
    };
    assert_eq!(cards_of_builders(&[Band { columns: (0..5).map(column).collect() }]).len(), 500);
}

#[test]
fn another_band_that_means_the_same_is_right_too() {
    let cards = cards_of_builders(&[band("tu=you | joues=play; lis=read"), band("vous=you | jouez=play")]);
    assert_eq!(cards[0].answers, ["Tu joues.", "Vous jouez."]);
    assert_eq!(cards[1].answers, ["Tu lis."]);
}

#[test]
fn with_no_meanings_a_sentence_is_a_jumble() {
    let card = &cards_of_builders(&[band("Le soir, | je | écoute la radio")])[0];
    assert_eq!(card.jumbled_parts().unwrap(), ["Le", "soir,", "j’écoute", "la", "radio."]);
}

#[test]
fn striking_a_pair_out_loses_no_other_sentence() {
    let whole = band("Le soir,; Le matin, | je | mange; bois | du pain; du lait; tout");
    let narrower = whole.without(&[whole.columns[2][1].clone(), whole.columns[3][0].clone()]);
    let mut expected = sentences(&[whole]);
    expected.retain(|sentence| !sentence.contains("bois du pain"));
    assert_eq!((sentences(&narrower), expected.len()), (expected, 10));
}

#[test]
fn each_subject_keeps_its_own_verbs() {
    let bands = band("je; nous; mon frère | joue; jouons | au foot").in_agreement();
    let expected = ["Je joue au foot.", "Mon frère joue au foot.", "Nous jouons au foot."];
    assert_eq!(sentences(&bands), expected.map(String::from).into());
    let bands = band("je; il; mon frère | me douche; se douche; parle").in_agreement();
    let expected =
        ["Je me douche.", "Je parle.", "Il se douche.", "Il parle.", "Mon frère se douche.", "Mon frère parle."];
    assert_eq!(sentences(&bands), expected.map(String::from).into());
}

#[test]
fn a_miss_is_laid_on_the_one_chunk_that_was_wrong() {
    let card = &cards_of_builders(&[band("Le soir,=a; Le matin,=b | je=c | écoute la radio=d; lis=e")])[0];
    assert_eq!(card.chunk_missing_from("le matin j'ecoute la radio").unwrap(), "Le soir,");
    assert_eq!(card.chunk_missing_from("le matin je lis"), None);
}
