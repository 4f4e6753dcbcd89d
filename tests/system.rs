//! The program among the system's streams, signals, users and menus.

#![cfg(target_os = "linux")]

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

const HOUSE: &str = "2 5\nM...E\nW****\n";

/// `as UID GROUPS COMMAND` runs a command as someone else, and `soon TEST` waits for a test.
const PRELUDE: &str = r#"
    exec 2>&1
    as() { u=$1 g=$2; shift 2; setpriv --reuid "$u" --regid "$u" --groups "$g" "$@"; }
    soon() { for _ in $(seq 3000); do [ "$@" ] && return; sleep 0.01; done; echo "never $*"; }
    save() { "$GRIDSTEP" convert house.txt "$1" --format txt; }
"#;

/// What a shell script prints, in a scratch folder that anyone may write and that has `house.txt`.
fn shell(script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::set_permissions(&folder, Permissions::from_mode(0o777)).unwrap();
    fs::write(folder.path().join("house.txt"), HOUSE).unwrap();
    let output = Command::new("sh")
        .args(["-c", &format!("{PRELUDE}\n{script}")])
        .env("GRIDSTEP", env!("CARGO_BIN_EXE_gridstep"))
        .env("GRIDSTEP_LANGUAGE", "en")
        .env("PROJECT", env!("CARGO_MANIFEST_DIR"))
        .current_dir(&folder)
        .output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

#[test]
fn an_open_stream_is_added_to_and_never_replaced() {
    for command in [
        "save /dev/stdout >> log",
        "save /dev/stderr 2>> log",
        "save /dev/fd/1 >> log",
        "save /dev/fd/7 7>> log",
        "save /proc/self/fd/7 7>> log",
        "save /proc/thread-self/fd/7 7>> log",
        "exec 7>> log; save /proc/$$/fd/7",
        "ln -s /dev/stdout link; save link >> log",
        "ln -s /dev/fd streams; save streams/7 7>> log",
        "save /dev/stdout | cat >> log",
        "mkfifo pipe; cat pipe >> log & save pipe; wait; [ -p pipe ] || echo replaced",
    ] {
        let log = shell(&format!("echo before > log; {command}; cat log"));
        assert_eq!(log, format!("before\n{HOUSE}"), "{command}");
    }
    let shared = shell("{ echo before; save /dev/stdout; echo after; } > log; cat log");
    assert_eq!(shared, format!("before\n{HOUSE}after\n"));
}

#[test]
fn a_stream_that_is_open_for_reading_is_left_alone() {
    let said = shell("echo old > log; save /dev/stdin < log; cat log");
    assert!(said.contains("read-only") && said.ends_with("\nold\n"), "{said}");
}

#[test]
fn a_save_that_is_killed_or_fails_leaves_the_old_file_and_no_other() {
    // Past this limit the system kills the writer or, if it ignores the signal, fails its write.
    for (setup, status) in [("ulimit -c 0", 128 + 25), ("trap '' XFSZ", 2)] {
        let said = shell(&format!(
            r#"echo old > big.ron
            ({setup}; ulimit -f 1; "$GRIDSTEP" generate maze --size 99x99 -o big.ron; echo $?)
            cat big.ron; save house.txt; ls -A"#
        ));
        assert!(said.ends_with(&format!("{status}\nold\nbig.ron\nhouse.txt\n")), "{said}");
    }
}

/// Sends a signal to `stress` while its program waits. Gives what follows, and the exit status.
fn stress_after(signal: &str, launcher: &str) -> String {
    shell(&format!(
        r#"{launcher} "$GRIDSTEP" stress water --cases 1 --timeout 60 -- sh -c '
            echo $$ > new; mv new pid; until [ -e go ]; do sleep 0.01; done; exec "$GRIDSTEP" solve
        ' < /dev/null &
        soon -e pid; kill -s {signal} $!
        if [ "{launcher}" = nohup ]; then sleep 0.3; touch go; fi
        wait $!; echo $?; [ ! -e "/proc/$(cat pid)" ] || echo "the program runs on""#
    ))
}

#[test]
fn stress_ends_its_program_when_it_is_told_to_end() {
    assert_eq!(stress_after("TERM", "env"), "error: cancelled\n2\n");
}

#[test]
#[ignore = "needs GNU env"]
fn a_hangup_ends_stress_unless_it_is_under_nohup() {
    // The tests themselves may be running under nohup.
    assert_eq!(stress_after("HUP", "env --default-signal"), "error: cancelled\n2\n");
    assert_eq!(stress_after("HUP", "nohup"), "Passed 1 case with seed 1.\n0\n");
}

/// Has a user save over `old`, which Ann (1001) owns with her team (2000), after `setup`.
fn saved_by(user: &str, setup: &str, then: &str) -> String {
    shell(&format!(
        r#"cp "$GRIDSTEP" gridstep; chmod 755 gridstep house.txt
        echo old > old; chown 1001:2000 old; {setup}
        as {user} ./gridstep convert house.txt old --format txt
        stat -c '%u:%g %a' old; head -n 1 old; {then}"#
    ))
}

#[test]
#[ignore = "needs root and setpriv"]
fn a_file_that_this_user_may_not_write_is_not_replaced() {
    for (user, mode) in [("1002 2000", 644), ("1002 3000", 664), ("1001 2000", 464)] {
        let said = saved_by(user, &format!("chmod {mode} old"), "");
        assert!(said.starts_with("error: cannot write old: Permission denied"), "{said}");
        assert!(said.ends_with(&format!("\n1001:2000 {mode}\nold\n")), "{said}");
    }
}

#[test]
#[ignore = "needs root and setpriv"]
fn saving_keeps_the_group_and_root_keeps_the_owner_too() {
    let ann_reads = "as 1001 2000 tail -n 1 old";
    let said = saved_by("1002 2000", "chmod 660 old", ann_reads);
    assert_eq!(said, "1002:2000 660\n2 5\nW****\n");
    assert_eq!(saved_by("0 0", "chmod 600 old", ann_reads), "1001:2000 600\n2 5\nW****\n");
}

#[test]
#[ignore = "needs root and setpriv"]
fn a_group_that_cannot_be_kept_stops_the_save_if_it_matters() {
    let said = saved_by("1001 3000", "chmod 640 old", "ls -A");
    assert!(said.contains("would lose its group"), "{said}");
    assert!(said.ends_with("1001:2000 640\nold\ngridstep\nhouse.txt\nold\n"), "{said}");
    assert_eq!(saved_by("1001 3000", "chmod 644 old", ""), "1001:1001 644\n2 5\n");
}

#[test]
#[ignore = "needs root, setpriv and setfacl"]
fn an_access_list_is_obeyed_and_kept_as_it_was() {
    let list = "getfacl -cn old | xargs";
    let said = saved_by("1002 2000", "chmod 640 old; setfacl -m u:1002:rw old", list);
    let kept = "user::rw- user:1002:rw- group::r-- mask::rw- other::---";
    assert_eq!(said, format!("1002:2000 660\n2 5\n{kept}\n"));

    let said = saved_by("1002 2000", "chmod 660 old; setfacl -m u:1002:r old", "");
    assert!(said.contains("Permission denied") && said.ends_with("\nold\n"), "{said}");

    let said = saved_by("1001 2000", "chmod 640 old; setfacl -dm u:1002:rw .", list);
    assert_eq!(said, "1001:2000 640\n2 5\nuser::rw- group::r-- other::---\n");
}

#[test]
fn another_hard_link_keeps_the_old_contents() {
    assert_eq!(shell("echo old > a; ln a b; save a; cat a b"), format!("{HOUSE}old\n"));
}

#[test]
#[ignore = "needs gio"]
fn the_menu_entry_finds_the_program_where_it_is_installed() {
    for (folder, setting) in
        [(".local/bin", ""), (".cargo/bin", ""), ("else/bin", "CARGO_HOME=\"$HOME/else\"")]
    {
        let said = shell(&format!(
            r#"HOME="$PWD/my home"; mkdir -p "$HOME/{folder}"; cd "$HOME"
            printf '#!/bin/sh\nbasename -a "$@" > new; mv new opened' > {folder}/gridstep
            chmod +x {folder}/gridstep
            env -i HOME="$HOME" PATH=/usr/bin:/bin {setting} \
                gio launch "$PROJECT/assets/gridstep.desktop" 'a $b.ron' "it's.ron"
            soon -e opened; cat opened"#
        ));
        assert_eq!(said, "a $b.ron\nit's.ron\n");
    }
}
