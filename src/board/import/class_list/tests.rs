use super::*;

/// Each pupil as `given/family`.
fn read(text: &str) -> String {
    let pupils = ClassList::read(text.as_bytes()).unwrap_or_else(|why| panic!("{text}: {}", why.english())).pupils();
    pupils.iter().map(|it| format!("{}/{}", it.name.given, it.name.family)).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_list_reads_as_its_school_exports_it() {
    for (list, expected) in [
        // Pronote
        (
            "\u{feff}Élèves;Né(e) le;Sexe;Régime\r\n\"ROUX Inès\";01/02/2014;Féminin;EXTERNE LIBRE\r\n\
             van DAMME Luc;03/04/2014;Masculin;DEMI-PENSIONNAIRE\r\n2 élèves;;;\r\n",
            "Inès/ROUX, Luc/van DAMME",
        ),
        (
            "Classe de 6e B\n\nN°;NOM;Prénom;Sexe\n1;Roux;Inès;F\n2;Le Goff;Marie Anne;F",
            "Inès/Roux, Marie Anne/Le Goff",
        ),
        // Moodle
        ("username,firstname,lastname,email\nabrown,Amy,Brown,a@example.org", "Amy/Brown"),
        ("Prénom,\"Nom de famille\",\"Adresse de courriel\",Groupes\nInès,Roux,i@example.org,A", "Inès/Roux"),
        // Google Classroom
        (
            "Last Name,First Name,Email Address,Quiz 1\nDate,,,1-Sep\nPoints,,,20\nBrown,Amy,a@example.org,18\n\
             Class average,,,18",
            "Amy/Brown",
        ),
        // SIMS
        ("Name,Gender,Reg\n\"Brown, Amy\",Female,7B\n\"O’Neil, Kit\",Male,7B", "Amy/Brown, Kit/O’Neil"),
        ("Surname Forename\tReg\nOkafor Chidi\t7B", "Chidi/Okafor"),
        ("Name,Gender\n\"Brown, Amy\",F\nMales: 0  Females: 1  Total: 1", "Amy/Brown"),
        (
            "Élèves;Option\nROUX Inès;\"ESPAGNOL\nLatin ancien\"\nPETIT Noé;a\tb\nBLANC Zoé;\"c",
            "Inès/ROUX, Noé/PETIT, Zoé/BLANC",
        ),
        ("Élèves;Option\nROUX Inès;a\nPETIT Noé;a\tb", "Inès/ROUX, Noé/PETIT"),
        ("Nachname;Vorname\nMüller;Jörg", "Jörg/Müller"),
        ("NAME;VORNAME\nMüller;Jörg", "Jörg/Müller"),
        ("Apellidos;Nombre\nGarcía López;Ximena", "Ximena/García López"),
        ("Nom;Prénom;Nom;Prénom\nRoux;Inès;Petit;Anne", "Inès/Roux"),
    ] {
        assert_eq!(read(list), expected, "{list}");
    }
}

#[test]
fn a_list_with_no_headings_is_read_by_its_cells() {
    for (list, expected) in [
        ("ROUX Inès;Externe", "Inès/ROUX"),
        ("Amy Brown,Female", "Amy/Brown"),
        ("abrown,Amy,Brown", "Amy/Brown"),
        ("Brown, Amy", "Amy/Brown"),
        ("Léa Martin\nLEFEVRE Zoé\nROUX Inès", "Léa/Martin, Zoé/LEFEVRE, Inès/ROUX"),
        ("French 8B,,,12 Sep\nOPEN CLASSROOM,,,100\nBrown,Amy,a@s.org,80\nRoux,Inès,i@s.org,", "Amy/Brown, Inès/Roux"),
        ("Brown, Amy\nOkafor, Chidi", "Amy/Brown, Chidi/Okafor"),
        ("van DAMME Luc", "Luc/van DAMME"),
        ("Roux Inès\nOkafor Chidi", "Inès/Roux, Chidi/Okafor"),
        ("Roux\tInès\nOkafor\tChidi", "Inès/Roux, Chidi/Okafor"),
        ("LE GOFF;Maëlys\nDA SILVA;Rui", "Maëlys/LE GOFF, Rui/DA SILVA"),
        ("Liste des élèves\n1. Léa\tMartin\tlea@example.org\n- Noé\t\t12/03/2012", "Léa/Martin, Noé/"),
        ("Léa Martin, Noé, Tom,", "Léa/Martin, Noé/, Tom/"),
        ("1. Lucas 1\tCM2\n2. Lucas (2)\tCM2\n3. Lucas B.\tCM2", "Lucas/1, Lucas/(2), Lucas/B."),
        ("Aa Un;Nord\nBb Deux;Nord\nCc Trois;Sud\nDd Quatre;Nord", "Aa/Un, Bb/Deux, Cc/Trois, Dd/Quatre"),
        ("Nom;Prénom\n=1+1;@Zoé", "@Zoé/=1+1"),
    ] {
        assert_eq!(read(list), expected, "{list}");
    }
}

#[test]
fn the_teacher_can_give_a_column_another_role() {
    let mut list = ClassList::of_text("Okafor;Chidi;Nord\nNguyen;Bao;Sud", false).unwrap();
    list.give_the_role(0, NameRole::Family);
    assert_eq!(list.pupils()[1].name.whole(), "Bao Nguyen");
}

#[test]
fn what_is_no_class_list_is_refused_with_its_cause() {
    let many: String = (0..201).map(|number| format!("Pupil{number} Name\n")).collect();
    for (text, cause) in [("", "no name"), ("1;2\n3;4", "no name"), ("%PDF-1.4", "cannot be read"), (&many, "200")] {
        assert!(ClassList::read(text.as_bytes()).err().unwrap().english().contains(cause), "{text}");
    }
}
