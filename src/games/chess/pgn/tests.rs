//! PGN as people and programs write it.

use super::{Cursor, Reader, Record, Step, first_game, write};
use crate::game::{Game, History, Random, Turn};
use crate::games::chess::Chess;

const ANNOTATED: &str = r#"[Event "Torneio de São João"]
[White "Conceição, \"Zé\" [jr]"]
[Black "Simões"]
[WhiteElo "1900"]
[Result "½-½"]
% a line for another program
{Abertura rápida.} 1.e4 e5 2. Nf3!? $14 (2. f4 {gambito} exf4 (2... d5) 3. Nf3) ($142 2. Bc4)
2... Nc6 ; é o normal
3. Bb5 {[%clk 0:05:00] Ruy
López} a6 4. Bxc6 dxc6 5. 0-0 ½-½
"#;

fn read(bytes: impl AsRef<[u8]>) -> Vec<Record> {
    Reader::new(bytes.as_ref()).collect::<Result<_, _>>().unwrap()
}

/// Each game's plies, and the line of its error.
fn outline(text: &str) -> Vec<(usize, Option<usize>)> {
    read(text).iter().map(|record| (record.plies(), record.error.as_ref().map(|error| error.line))).collect()
}

fn error(text: &str) -> String {
    read(text)[0].problems().next().unwrap().to_string()
}

#[test]
fn any_encoding_and_line_end_gives_the_same_game() {
    let facts = |record: &Record| {
        let comments: Vec<_> = record
            .nodes
            .iter()
            .map(|node| (node.line, node.comment.replace("\r\n", "\n").replace('\r', "\n")))
            .collect();
        (record.tags.clone(), record.summary(), record.termination, record.problems().count(), comments)
    };
    let clean = &read(ANNOTATED)[0];
    assert_eq!((clean.plies(), clean.captures(), clean.result(), clean.problems().count()), (9, 2, "1/2-1/2", 0));
    assert_eq!(clean.players(), "Conceição, \"Zé\" [jr] (1900) - Simões");
    let windows = format!("\u{feff}{}", ANNOTATED.replace('\n', "\r\n"));
    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let ansi = encoding_rs::WINDOWS_1252.encode(ANNOTATED).0;
    for bytes in [windows.as_bytes(), &wide, &ansi, ANNOTATED.replace('\n', "\r").as_bytes()] {
        assert_eq!(read(bytes).iter().map(facts).collect::<Vec<_>>(), [facts(clean)]);
    }
}

#[test]
fn games_are_told_apart_without_tags_results_or_blank_lines() {
    assert_eq!(outline("My 2 best games\n\n1. e4 e5\n\n1. d4 *1. c4 1-0 {bye}"), [(2, None), (1, None), (1, None)]);
    assert_eq!(
        outline("[Event \"a\"]\n[Event \"b\"] 1. e4 e5[Event \"c\"]\n\n[Site \"d\"]e4"),
        [(0, None), (2, None), (1, None)]
    );
    assert_eq!(outline("[FEN \"4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 0\"] exd6 e.p. -- d7+ Kf7 d8Q"), [(5, None)]);
    assert!(read("Dear all,\nno game today.").is_empty());
}

#[test]
fn a_mistake_names_its_line_and_spares_the_other_games() {
    assert_eq!(outline("1. e4 e5\n2. Ke3 Nc6 (2... d5) 1-0\n1. d4 *"), [(2, Some(2)), (1, None)]);
    assert_eq!(
        outline("1. e4 {oops\n\n[Event \"next\"]\n1. d4 (1. c4\n[Event \"last\"] e4"),
        [(1, Some(1)), (1, Some(4)), (1, None)]
    );
    assert!(error("1. e4 e5 2. Ke3").contains("2. Ke3"));
    assert!(error("1. Nf3 a6 2. d3 a5 3. Nd2").contains("Nbd2, Nfd2"));
    assert!(error("[Variant \"Crazyhouse\"] 1. e4").contains("Crazyhouse"));
    let game = &read("1. e4 (1. e5 d5) e5")[0];
    assert_eq!((game.plies(), game.error.is_none(), game.variation_errors.len()), (2, true, 1));
}

#[test]
fn deep_nesting_is_refused() {
    let nested = |depth| format!("1. e4 {}{} e5 * 1. d4 *", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(outline(&nested(200)), [(2, None), (1, None)]);
    assert_eq!(outline(&nested(100_000)), [(1, Some(1)), (1, None)]);
    assert!(error(&nested(201)).contains("200"));
}

#[test]
fn variations_are_entered_and_left() {
    let mut cursor = Cursor::new(read(ANNOTATED).remove(0)).unwrap();
    assert_eq!(cursor.comment(), "Abertura rápida.");
    let mut after = |steps: &[Step]| {
        steps.iter().for_each(|step| _ = cursor.go(*step));
        (cursor.record.numbered(cursor.index), cursor.comment())
    };
    assert_eq!(after(&[Step::Back, Step::Forward, Step::Forward, Step::Forward]).0, "2. Nf3!?");
    assert_eq!(after(&[Step::Enter]), ("2. f4".into(), "gambito".into()));
    assert_eq!(after(&[Step::Enter]).0, "2. Bc4");
    assert_eq!(after(&[Step::Leave, Step::Enter, Step::Forward, Step::Enter]).0, "2... d5");
    assert_eq!(after(&[Step::Leave, Step::End]).0, "3. Nf3");
    assert_eq!(after(&[Step::Leave, Step::Forward, Step::Forward]), ("3. Bb5".into(), "Ruy López".into()));
}

#[test]
fn written_games_read_back() {
    for seed in 0..40 {
        let start =
            if seed % 2 == 0 { Chess.start() } else { "r3k2r/1P6/8/8/8/8/1p6/R3K2R b KQkq - 3 9".parse().unwrap() };
        let (mut history, mut random) = (History::<Chess>::new(start), Random::new(seed));
        while let moves @ [_, ..] = &Chess.legal_moves(history.position())[..] {
            let action = random.pick(moves);
            history.push(Turn { action, position: history.position().after(action), is_automatic: false });
        }
        let text = write(&history).unwrap();
        let back = first_game(&text).unwrap();
        assert_eq!((back.played(), back.position()), (history.played(), history.position()));
        assert!(text.lines().all(|line| line.len() < 80) && !text.contains('*'));
    }
}

#[test]
fn damaged_files_never_panic_or_leave_the_rules() {
    let mut random = Random::new(11);
    for _ in 0..4000 {
        let mut bytes = ANNOTATED.repeat(2).into_bytes();
        for _ in 0..=random.below(6) {
            let (at, stray) = (random.below(bytes.len()), random.pick(b"(){}[]\"\\;%$.*1- \n\xe9"));
            if random.below(2) == 0 { bytes[at] = stray } else { bytes.insert(at, stray) }
        }
        for mut cursor in read(bytes).into_iter().filter_map(|record| Cursor::new(record).ok()) {
            assert!(cursor.record.nodes.iter().all(|node| node.position.validate().is_ok()));
            for _ in 0..12 {
                cursor.go(random.pick(&[Step::Forward, Step::Forward, Step::Enter, Step::Leave]));
                assert!(!cursor.place().is_empty());
            }
        }
    }
}
