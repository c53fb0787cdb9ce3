use super::*;

const CLEAN: &str = "   o\n P   E G\n\n###/\\####\n";

#[test]
fn a_map_gives_the_same_level_however_it_was_saved() {
    let untidy = [
        CLEAN.replace('\n', "\r\n"),
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "         \n"),
        CLEAN.replace("   o", "   o....."),
        format!("\n  \r\n{CLEAN}\n \n\r\n"),
        CLEAN.trim_end().to_owned(),
        CLEAN.to_lowercase(),
        CLEAN.to_uppercase(),
    ];
    let clean = Map::parse("map", CLEAN).unwrap();
    assert_eq!((clean.last, clean.tile(Cell { x: 2, y: -1 })), (Cell { x: 7, y: 2 }, Tile::Coin));
    for text in untidy {
        assert_eq!(Map::parse("map", &text).as_ref(), Ok(&clean), "{text:?}");
    }
}

#[test]
fn a_mistake_is_named_with_its_file_line_and_column() {
    let mistakes = [
        ("\n\nP\n##x", "my.txt:4:3: unknown character 'x'"),
        ("\u{feff}Pé", "my.txt:1:2: unknown character 'é'"),
        ("P\r\n#\t#", "my.txt:2:2: a tab"),
        ("\n P\n  p", "my.txt:3:3: a second player; the first is at my.txt:2:2"),
        ("\n###", "my.txt:2:1: the map has no player"),
        ("", "my.txt:1:1: the map has no player"),
        (&format!("P{}", "E".repeat(5001)), "my.txt:1:5002: over 5000 enemies"),
    ];
    for (text, start) in mistakes {
        let message = Map::parse("my.txt", text).unwrap_err();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn a_million_blocks_are_played_with_few_bodies_and_one_more_row_is_refused() {
    let row = format!("{}\n", "#".repeat(1000));
    let map = format!("{}P\n{}", " ".repeat(900), row.repeat(999));
    let mut player = playing(&map);
    assert!(mover(player.hold(Key::Left).wait(120)).position().x < -15.0);
    assert!(mover(&player).touching().floor && player.demo().level.world.len() < 3000);
    let message = Map::parse("big", &(map + &row)).unwrap_err();
    assert_eq!(message, "big: 1000 × 1001 blocks; a map may have at most 1000000");
}

#[test]
fn the_level_flag_reads_a_file_and_names_one_that_is_missing() {
    let load = |name: &str| {
        let path =
            std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("25_platformer").join(name);
        Platformer::load(&Setup { files: vec![("level", path)], ..Setup::default() })
    };
    assert_eq!(*load("level.txt").unwrap().level.map, Map::built_in());
    assert!(load("missing.txt").is_err_and(|message| message.contains("missing.txt: cannot read")));
}
