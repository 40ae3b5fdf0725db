//! A copy of this test program stands in for a running game. Linux also refuses to write to a
//! running program, so the test means something there too.
#![cfg(any(windows, target_os = "linux"))]

use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::{env, fs};

use suns_unlock::unlock;

#[test]
fn a_running_program_can_be_built_anew_and_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let [program, linked, held] =
        ["game.exe", "deps/game.exe", "held"].map(|name| folder.path().join(name));
    fs::create_dir(folder.path().join("deps")).unwrap();
    fs::copy(env::current_exe().unwrap(), &linked).unwrap();
    fs::hard_link(&linked, &program).unwrap();
    let built = (fs::read(&program).unwrap(), program.metadata().unwrap().modified().unwrap());
    let mut game = Command::new(&program);
    game.args(["--ignored", "stand_in"]).stdin(Stdio::piped()).stdout(Stdio::null());
    let mut game = game.spawn().unwrap();
    assert!(fs::write(&program, "new").is_err() && fs::write(&linked, "new").is_err());

    unlock(&program).unwrap();

    for file in [&program, &linked] {
        assert!((fs::read(file).unwrap(), file.metadata().unwrap().modified().unwrap()) == built);
        fs::write(file, "new").unwrap();
    }
    assert!(game.try_wait().unwrap().is_none(), "the game goes on");
    assert!(game.wait().unwrap().success());

    unlock(&program).unwrap();
    assert_eq!(fs::read_dir(held).unwrap().count(), 0);
    assert_eq!(fs::read_to_string(program).unwrap(), "new");
}

#[test]
#[ignore = "the other test's running game, which ends when its input is closed"]
fn stand_in() {
    io::stdin().read_to_end(&mut Vec::new()).unwrap();
}
