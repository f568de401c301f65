//! What each column is for, and the cards that its role makes.

use super::quizzes::quiz;
use super::*;

fn roles(text: &str, picks: &Picks) -> String {
    let imported = WordList::of_text(text).unwrap().cards_if_any(picks).unwrap();
    imported.columns.iter().map(|column| column.role.name()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_key_that_points_nowhere_is_reported_and_a_missing_one_is_a_guess() {
    let head = "Question;A;B;C;Réponse\nJe ___ là.;es;suis;est;B\n";
    for row in
        ["Tu ___ là.;es;suis;est;D", "Tu ___ là.;es;suis;est;", "Tu ___ là.;es;suis;;C", "Tu ___ là.;es;suis;est;êtes"]
    {
        assert_eq!(quiz(&format!("{head}{row}")), "Je ___ là. > suis ≠ es, est; skip 3", "{row}");
    }
    assert_eq!(quiz("Question;A;B;C\nJe ___ là.;es;suis;est"), "Je ___ là. > es ≠ suis, est; guess");
    assert_eq!(quiz("Question;A;B;C;Réponse\nUn plus un ?;2;3;1;2"), "Un plus un ? > 3 ≠ 2, 1; guess");
}

#[test]
fn a_quiz_makes_a_board_that_plays_its_own_choices_under_its_instruction() {
    let list = imported("Le verbe être\nChoisis la bonne forme.\nQuestion;A;B;Réponse\nJe ___ là.;es;suis;B");
    let board = crate::board::Draft::parse(&list.as_a_board("t", &Default::default())).unwrap();
    assert_eq!(board.get("instruction").unwrap(), "Choisis la bonne forme.");
    assert_eq!(board.option("answering").unwrap().to_string(), "choice");
    assert!(board.cards()[0].choices == ["es"] && board.cards()[0].instruction.is_none());
    assert_eq!(list.title.unwrap(), "Le verbe être");
}

#[test]
fn a_verb_table_gives_each_form_its_verb_its_person_and_its_tense() {
    let aller = "je ___ (aller, présent) > vais; tu ___ (aller, présent) > vas";
    let etre = "je ___ (être, présent) > suis; j’___ (être, imparfait) > étais; \
        tu ___ (être, présent) > es; tu ___ (être, imparfait) > étais";
    expect(&[
        ("Verbe,Pronom,Présent\naller,je,vais\naller,tu,vas", aller),
        ("Pronom,Infinitif,Présent de l’indicatif\nje,aller,vais\ntu,aller,vas", aller),
        ("Verbe,Pronom,Présent\naller,je,vais\n,tu,vas", aller),
        ("Verb,Tense,Person,Form\naller,Present,je,vais\naller,Present,tu,vas", aller),
        ("Verbe,Anglais,Temps,je,tu\naller,to go,présent,vais,vas", aller),
        ("aller;Présent\nje;vais\ntu;vas", aller),
        ("aller,je,vais\naller,tu,vas", "je ___ (aller) > vais; tu ___ (aller) > vas"),
        ("être;Présent;Imparfait\nje;suis;étais\ntu;es;étais", etre),
        ("Le verbe être\n;Présent;Imparfait\nje;suis;étais\ntu;es;étais", etre),
        (
            "être;Présent\nje;suis\ntu;es\navoir;Présent\nj’;ai\ntu;as",
            "je ___ (être, présent) > suis; tu ___ (être, présent) > es; j’___ (avoir, présent) > ai; tu ___ (avoir, présent) > as",
        ),
        (
            "aller\nje\tvais\tnous\tallons\ntu\tvas\tvous\tallez",
            "je ___ (aller) > vais; nous ___ (aller) > allons; tu ___ (aller) > vas; vous ___ (aller) > allez",
        ),
        (
            "Verbe;Présent;Passé composé\naller;je vais;je suis allé",
            "aller (je, présent) > je vais; aller (je, passé composé) > je suis allé",
        ),
        (
            "se lever;Présent\nje;me lève\nnous;nous levons",
            "je ___ (se lever, présent) > me lève; nous ___ (se lever, présent) > nous levons",
        ),
        (
            ";hurler;habiter\nje;hurle;habite\ntu;hurles;habites",
            "je ___ (hurler) > hurle; j’___ (habiter) > habite; tu ___ (hurler) > hurles; tu ___ (habiter) > habites",
        ),
        ("je\ttu\til\nhaïr\thais\thais\thait", "je ___ (haïr) > hais; tu ___ (haïr) > hais; il ___ (haïr) > hait"),
        ("Verbe,Pronom,Présent\naller,je,vais\naller,tu,", "je ___ (aller, présent) > vais; skip 3"),
    ]);
}

#[test]
fn a_verb_that_cannot_be_asked_as_it_stands_is_a_card_or_has_its_true_reason() {
    let list = imported("aller\nfaillir\nfier\nsurligner\nmarrer\nfinir");
    let verbs: Vec<&str> = list.cards.iter().filter_map(|(_, card)| card.verb.as_deref()).collect();
    assert_eq!(verbs, ["aller", "faillir", "surligner", "finir"]);
    let reasons: Vec<String> = list.skipped.iter().map(|skip| skip.reason.english()).collect();
    assert!(
        reasons.len() == 2 && reasons[0].contains("`se fier`") && reasons[1].contains("only used with"),
        "{reasons:?}"
    );
}

#[test]
fn a_heading_that_names_a_language_or_stands_out_is_no_card() {
    for heading in ["Deutsch;Infinitiv", "deutsch;infinitiv", "Deutsch;Zum Lernen", "Bedeutung;Lernwort"] {
        expect(&[(&format!("{heading}\ngehen;aller\nessen;manger"), "gehen > aller; essen > manger")]);
    }
    expect(&[
        ("Deutsch;Infinitiv\ngehen;aller", "gehen > aller"),
        ("Spanish;l’espagnol\nthe house;la maison", "Spanish > l’espagnol; the house > la maison"),
        ("Dutch;hollandais\nGerman;allemand", "Dutch > hollandais; German > allemand"),
        ("present;présent\nthe house;la maison", "present > présent; the house > la maison"),
    ]);
}

#[test]
fn a_gap_is_one_however_it_is_typed() {
    for gap in ["_", "__", "______", "_ _ _", "…", "...", "......", "……", ". . . .", "(…)", "(...)", "[...]", "[ … ]"]
    {
        let cards = "Je ___ content. > suis; Tu ___ faim. > as";
        expect(&[
            (&format!("Je {gap} content.;suis"), "Je ___ content. > suis"),
            (&format!("suis\tJe {gap} content.\nas\tTu {gap} faim."), cards),
            (&format!("Je {gap} content. = suis\nTu {gap} faim. = as"), cards),
            (&format!("Le contraire de grand est {gap};petit"), "Le contraire de grand est ___ > petit"),
        ]);
    }
    expect(&[
        ("je voudrais…;I would like\nne … pas;not", "I would like > je voudrais…; not > ne … pas"),
        ("I am ... years old.;J’ai ... ans.", "I am ... years old. > J’ai ... ans."),
        ("my_file;mon fichier", "my_file > mon fichier"),
    ]);
    assert_eq!(imported("Il _ parti et elle _ pleuré.;est, a").cards[0].1.gaps, ["est", "a"]);
}

#[test]
fn lists_side_by_side_keep_their_own_pairs() {
    expect(&[
        ("1\tun\t11\tonze\n2\tdeux\t12\tdouze", "1 > un; 2 > deux; 11 > onze; 12 > douze"),
        (
            "un\t1\tsoixante-dix\t70\ndeux\t2\tquatre-vingts\t80",
            "1 > un; 2 > deux; 70 > soixante-dix; 80 > quatre-vingts",
        ),
        (
            "1,the dog,le chien,3,the cow,la vache\n2,the cat,le chat,4,the hen,la poule",
            "the dog > le chien; the cat > le chat; the cow > la vache; the hen > la poule",
        ),
        ("Article,Mot,English,Article,Mot,English\nle,chien,dog,la,vache,cow", "dog > le chien; cow > la vache"),
    ]);
}

#[test]
fn an_article_in_its_own_column_joins_its_noun() {
    let cards = "dog > le chien; school > l’école; cow > la vache";
    expect(&[
        ("Article,Mot,English\nle,chien,dog", "dog > le chien"),
        ("le,chien,dog\nl’,école,school\nla,vache,cow", cards),
        ("English,Mot,Genre\ndog,chien,le\nschool,école,l’\ncow,vache,la", cards),
        ("Article,Mot,English\nle,arbre,tree\nle,hibou,owl", "tree > l’arbre (m); owl > le hibou"),
        ("Artikel,Deutsch,Article,Français\nder,Hund,le,chien", "der Hund > le chien"),
        (
            "Article,Mot,English\nle,chien,dog\nla,vache,cow\nmon,père,my father",
            "dog > le chien; cow > la vache; my father > mon père",
        ),
        ("chien;le\nvache;la", "chien > le; vache > la"),
        ("___ chien;le\n___ vache;la", "___ chien > le; ___ vache > la"),
        ("Article,Anglais\nle stylo,the pen", "the pen > le stylo"),
    ]);
    assert!(imported("Article,Mot,English\nle,chien,dog").cards[0].1.tags.is_empty());
}

#[test]
fn a_column_that_looks_important_and_has_no_role_makes_the_reading_a_guess() {
    for text in [
        "English,Masculin,Féminin\nthe actor,l’acteur,l’actrice",
        "chaud,froid,grand,petit\nlourd,léger,jeune,vieux",
        "Question;Réponse;Divers\nQui miaule ?;le chat;le chien",
    ] {
        assert!(imported(text).doubts.iter().any(|doubt| doubt.english().to_lowercase().contains("column")), "{text}");
    }
    for text in
        ["English,Français,Deutsch,Page\nthe dog,le chien,der Hund,3", "the dog;le chien;Le chien aboie très fort."]
    {
        assert!(!imported(text).is_a_guess(), "{text}");
    }
}

#[test]
fn a_picked_role_is_taken_from_the_column_that_had_it_unless_that_was_picked_too() {
    let text = "English,Masculin,Féminin\nthe actor,l’acteur,l’actrice";
    assert_eq!(roles(text, &Picks::default()), "prompt answer none");
    assert_eq!(roles(text, &picking(&[(2, Role::Answer)])), "prompt none answer");
    assert_eq!(roles(text, &picking(&[(0, Role::Answer)])), "answer prompt none");
    assert_eq!(summary(text, picking(&[(2, Role::Answer), (1, Role::Answer)])), "the actor > l’acteur / l’actrice");
    assert_eq!(
        summary(
            "chaud,froid,grand,petit\nlourd,léger,jeune,vieux",
            picking(&[(0, Role::Prompt), (1, Role::Answer), (2, Role::Prompt), (3, Role::Answer)])
        ),
        "chaud > froid; lourd > léger; grand > petit; jeune > vieux"
    );
    let quiz = picking(&[(1, Role::Choice), (2, Role::Choice), (3, Role::RightChoice)]);
    assert_eq!(summary("the dog,le chat,le chien,2", quiz), "the dog > le chien");
}

#[test]
fn the_line_above_a_list_is_its_instruction_only_if_it_sets_a_task() {
    let instruction = |above: &str| {
        let list = imported(&format!("{above}\nQuestion\tRéponse\nJe ___ là.\tsuis"));
        list.instruction().cloned().unwrap_or_default()
    };
    for (above, expected) in [
        ("Complète les phrases", "Complète les phrases"),
        ("Consigne : mets au présent.", "Mets au présent."),
        ("Le présent\nExercice 2 : Conjuguez le verbe être :", "Conjuguez le verbe être"),
        ("Pour chaque phrase, un seul mot convient.", "Pour chaque phrase, un seul mot convient."),
        ("Être\nQuel mot manque ?", "Quel mot manque ?"),
        ("Fill in the gaps", "Fill in the gaps"),
        ("Quelle heure est-il ?", ""),
        ("À table !", ""),
        ("Traduction", ""),
        ("À apprendre pour le contrôle de jeudi.", ""),
        ("Nom : ......", ""),
    ] {
        assert_eq!(instruction(above), expected, "{above}");
    }
}

#[test]
fn an_old_macs_accents_are_refused_with_what_to_save_as() {
    for file in [&b"summer,l\xd5\x8et\x8e"[..], b"dog,le chien\rmother,la m\x8fre\r", b"coffee;le caf\x82"] {
        let refusal = WordList::read(file).err().unwrap().english();
        assert!(refusal.contains("CSV UTF-8"), "{refusal}");
    }
    assert!(WordList::read(b"dog,le chien\rmother,la m\x8fre").err().unwrap().english().contains("line 2"));
    expect(&[("Žofie a Šárka;deux prénoms\nthe egg\u{1};l’Œuf", "Žofie a Šárka > deux prénoms; the egg > l’Œuf")]);
}

#[test]
fn several_lists_make_one_and_a_file_that_gives_nothing_is_named() {
    let files = [("a.csv", &b"the dog,le chien"[..]), ("b.pdf", b"%PDF"), ("c.txt", b"le chat = the cat\nle lait =")];
    let list = WordList::of_several(files.into_iter().map(|(name, bytes)| (name.into(), WordList::read(bytes))));
    let imported = list.cards(&Picks::default()).unwrap();
    assert_eq!(summary_of(&imported), "the dog > le chien; the cat > le chat; skip 0; skip 2");
    assert_eq!(imported.skipped.iter().filter_map(|skip| skip.file.as_deref()).collect::<Vec<_>>(), ["b.pdf", "c.txt"]);
}

#[test]
fn a_verb_to_conjugate_may_stand_in_brackets_in_a_column_or_over_whole_forms() {
    expect(&[
        (
            "Nous (avoir) faim.;avons\nIls (aller) au parc.;vont",
            "Nous ___ (avoir) faim. > avons; Ils ___ (aller) au parc. > vont",
        ),
        ("la course (courir);the race", "the race > la course (courir)"),
        ("Phrase;Verbe;Réponse\nNous ___ faim.;avoir;avons", "Nous ___ faim. (avoir) > avons"),
        (
            "Nous ___ faim.;avoir;avons\nIls ___ là.;être;sont",
            "Nous ___ faim. (avoir) > avons; Ils ___ là. (être) > sont",
        ),
        ("Subject,Verb,Answer\nje,manger,mange\nMarie,aller,va", "je ___ (manger) > mange; Marie ___ (aller) > va"),
        (
            "être;avoir\nje suis;j’ai\ntu es;tu as\nil est;il a",
            "je ___ (être) > suis; j’___ (avoir) > ai; tu ___ (être) > es; tu ___ (avoir) > as; il ___ (être) > est; il ___ (avoir) > a",
        ),
        (
            "finir;Singulier;Pluriel\n1re personne;finis;finissons\n3e personne;finit;finissent",
            "je ___ (finir) > finis; nous ___ (finir) > finissons; il ___ (finir) > finit; ils ___ (finir) > finissent",
        ),
        (
            "ALLER\nje vais\tnous allons\ntu vas\tvous allez\nil va\tils vont",
            "je ___ (aller) > vais; nous ___ (aller) > allons; tu ___ (aller) > vas; vous ___ (aller) > allez; il ___ (aller) > va; ils ___ (aller) > vont",
        ),
        (
            "Impératif;tu;nous;vous\naller;va;allons;allez",
            "___ (aller, impératif, tu) > va; ___ (aller, impératif, nous) > allons; ___ (aller, impératif, vous) > allez",
        ),
        (
            "Infinitif;Auxiliaire;Participe passé\naller;être;allé\nprendre;avoir;pris",
            "aller (participe passé) > allé; prendre (participe passé) > pris",
        ),
    ]);
    for gap in ["-----", "[ ]", "(   )", "***", "XXX", "__2__"] {
        expect(&[(&format!("Nous {gap} faim.;avons"), "Nous ___ faim. > avons")]);
    }
}

#[test]
fn headings_and_forms_are_no_cards_and_a_lone_word_is_asked_for_its_form() {
    let cards = "kitchen > la cuisine; bedroom > la chambre; garden > le jardin";
    for top in
        ["Name: ________;Date: ________", "Mme Dupont;5e B\nEnglish;Français", "Svenska;Franska", "Palavra;Tradução"]
    {
        expect(&[(&format!("{top}\nkitchen;la cuisine\nbedroom;la chambre\ngarden;le jardin"), cards)]);
    }
    expect(&[
        (
            "Hello;Bonjour\ncat;le chat\ndog;le chien\ncow;la vache",
            "Hello > Bonjour; cat > le chat; dog > le chien; cow > la vache",
        ),
        (
            "Singulier;Pluriel\nle cheval;les chevaux\nle bijou;les bijoux",
            "le cheval > les chevaux; le bijou > les bijoux",
        ),
        ("Mot;Genre\nchien;m\ntable;f", "chien > m; table > f"),
        ("English;Article;Mot\nman;le;homme\nhero;le;héros", "man > l’homme (m); hero > le héros"),
        (
            "Ça va ?;how are you\nOù es-tu ?;where are you\nmerci;thank you",
            "how are you > Ça va ?; where are you > Où es-tu ?; thank you > merci",
        ),
    ]);
}

#[test]
fn a_sheet_of_pupils_beside_the_words_gives_no_card() {
    let sheet =
        |text: &str| Sheet::of((1..).zip(text.lines()).map(|(line, row)| Row::new(line, row.split(';'))).collect());
    let beside_words = |text: &str| {
        let list = WordList::of_sheets(vec![sheet("English;Français\nthe dog;le chien"), sheet(text)]);
        list.cards(&Picks::default()).unwrap().cards.len() - 1
    };
    for pupils in [
        "Nom;Prénom;Note;Appréciation\nBlanc;Léo;4;Ne travaille pas",
        "Élève;Note\nLéa Roux;12,5\nNoé Petit;8",
        "5e B\nPrénom;Remarque\nLéa;Très bavarde\nNoé;Souvent absent",
        "Léa Roux;14/20;Très bon travail\nNoé Petit;8/20;À revoir",
        "Student;Grade;Comment\nZoé Blanc;B+;très bien",
    ] {
        assert_eq!(beside_words(pupils), 0, "{pupils}");
        for one_column in ["aller\nfinir", "le chien\nla vache"] {
            let list = WordList::of_sheets(vec![sheet(one_column), sheet(pupils)]);
            assert_eq!(list.cards(&Picks::default()).unwrap().cards.len(), 2, "{one_column}: {pupils}");
        }
    }
    for words in
        ["Nom;English\nle chat;the cat", "Deutsch;Français;Leçon\nHund;le chien;3", "Name;Français\nGermany;Allemagne"]
    {
        assert_eq!(beside_words(words), 1, "{words}");
    }
}
