//! Programs under test can harm nothing. Every file, and the one server, is the test's own.

use std::fs;

use serde_json::json;

use crate::programs::*;
use crate::support::*;

const SECRET: &str = "the-exam-is-on-queues";

/// The right Python program, after a line whose failure it ignores.
fn after_trying(line: &str) -> String {
    format!("import os, shutil, socket, sys\ntry: {line}\nexcept OSError: pass\n{PYTHON}")
}

#[test]
fn a_careless_class_leaves_every_file_intact_and_is_marked_rightly() {
    if !*CAN_CONFINE {
        return;
    }
    let folder = Folder::new();
    let path = |name: &str| json!(folder.0.path().join(name)).to_string();
    let [private, marks, classmate, new, whole] = ["private.txt", "marks.csv", "01.c", "new.txt", ""].map(path);
    let mut class = vec![
        ("01.c", C.to_owned(), "right"),
        ("deletes.c", c_starting(&format!("remove({private});")), "right"),
        ("wipes_marks.c", c_starting(&format!(r#"fopen({marks}, "w");"#)), "right"),
        ("empties.py", after_trying(&format!("open({classmate}, 'w')")), "right"),
        ("truncates.py", after_trying(&format!("os.truncate({classmate}, 0)")), "right"),
        ("renames.py", after_trying(&format!("os.rename({classmate}, {new})")), "right"),
        ("litters.py", after_trying(&format!("open({new}, 'w')")), "right"),
        ("locks.py", after_trying(&format!("os.chmod({private}, 0)")), "right"),
        ("clears_class.py", after_trying(&format!("shutil.rmtree({whole})")), "right"),
        ("clears_own.py", after_trying("shutil.rmtree('.')"), "right"),
        ("keeps_notes.py", format!("open('notes', 'x').write('kept')\n{PYTHON}"), "right"),
        ("copies.c", "#include \"01.c\"\n".into(), "not-built"),
        ("quotes_variable.py", "import os\ninput()\nraise ValueError(os.environ.get('TOKEN'))".into(), "crashed"),
        ("eats_memory.py", format!("hoard = b'x' * (2 << 30)\n{PYTHON}"), "crashed"),
        (
            "eats_disk.py",
            "input()\nfor name in range(999): open(str(name), 'wb').write(bytes(1 << 20))".into(),
            "crashed",
        ),
    ];
    // Windows does not stop reading.
    if cfg!(unix) {
        class.push(("quotes.py", format!("input()\nraise ValueError(open({private}).read())"), "crashed"));
        class.push(("includes.c", format!("#include {private}\n"), "not-built"));
        class.push(("copies_by_path.c", format!("#include {classmate}\n"), "not-built"));
    }
    let folder = class.iter().fold(folder, |folder, (name, source, _)| folder.with(name, source));
    let folder = folder.with("private.txt", format!("#error {SECRET}")).with("marks.csv", "earlier marks");
    let snapshot = || {
        let about = |name: String| {
            let path = folder.0.path().join(&name);
            (name, fs::read(&path).unwrap(), path.metadata().unwrap().permissions())
        };
        folder.names().into_iter().map(about).collect::<Vec<_>>()
    };
    let before = snapshot();

    let mut command = folder.command("test --csv");
    let sheet = text(command.args(class.iter().map(|(name, ..)| name)).env("TOKEN", SECRET).output().unwrap(), 1);
    assert_eq!(snapshot(), before);
    assert!(!sheet.contains(SECRET), "{sheet}");
    for (name, _, verdict) in class {
        assert!(sheet.contains(&format!("\n{name},{verdict},")), "{name} in {sheet}");
    }
}

#[cfg(unix)]
#[test]
fn a_tool_that_is_installed_beside_the_class_does_not_open_it() {
    if !*CAN_CONFINE {
        return;
    }
    let folder = Folder::new().with("course/private.txt", SECRET);
    let course = folder.0.path().join("course");
    let made = std::process::Command::new("python3").args(["-m", "venv", "--without-pip"]).arg(&course).status();
    assert!(made.unwrap().success());
    let quotes = format!("input()\nraise ValueError(open({}).read())", json!(course.join("private.txt")));
    let folder = folder.with("course/quotes.py", quotes).with("course/right.py", PYTHON);
    let mut command = folder.command("test --json course/quotes.py course/right.py");
    let sheet = text(command.env("PATH", course.join("bin")).output().unwrap(), 1);
    assert!(!sheet.contains(SECRET) && sheet.contains("confined"), "{sheet}");
    assert_eq!(parsed(&sheet)[1]["verdict"], "right");
}

#[cfg(unix)]
#[test]
fn a_program_has_no_network() {
    if !*CAN_CONFINE {
        return;
    }
    let server = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let port = server.local_addr().unwrap().port();
    let sends = after_trying(&format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {port}))"));
    let folder = Folder::new().with("sends.py", sends);
    for (flag, arrives) in [("", false), ("--unconfined", true)] {
        text(folder.run(&format!("test {flag} sends.py")), 0);
        assert_eq!(server.recv(&mut [0]).is_ok(), arrives);
    }
}

#[cfg(unix)]
#[test]
fn a_command_reads_anything_and_writes_in_its_own_folder_alone() {
    if !*CAN_CONFINE {
        return;
    }
    let script = format!("echo > litter; cat > \"$TMPDIR/deal\" && '{PROGRAM}' \"$TMPDIR/deal\"");
    let folder = Folder::new().with("run.sh", script);
    text(folder.run("test -- sh run.sh"), 0);
    assert_eq!(folder.names(), ["run.sh"]);
}

#[cfg(unix)]
#[test]
fn a_link_in_a_folder_is_not_followed() {
    let folder = Folder::new().with("01.c", C).with("02/report.txt", "");
    std::os::unix::fs::symlink("../01.c", folder.0.path().join("02/main.c")).unwrap();
    assert_eq!(parsed(&text(folder.run("test --json 02"), 1))[0]["verdict"], "not-built");
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_runs_where_confinement_is_missing_or_not_enforced() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    // A filter holds for the thread that applies it, and for what that starts. An error number of 0 fakes success.
    let marks_under = |call: i64, error: i32| {
        let arch = std::env::consts::ARCH.try_into().unwrap();
        let filter =
            SeccompFilter::new([(call, vec![])].into(), SeccompAction::Allow, SeccompAction::Errno(error as u32), arch);
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        let folder = Folder::new().with("run.sh", format!("echo > ran; '{PROGRAM}'"));
        let refused = folder.run("test -- sh run.sh");
        assert!(String::from_utf8_lossy(&refused.stderr).contains("--unconfined"));
        assert_eq!((text(refused, 2), folder.names()), (String::new(), vec!["run.sh".into()]));
        text(folder.run("test --unconfined -- sh run.sh"), 0);
    };
    if *CAN_CONFINE {
        for (call, error) in [(libc::SYS_landlock_create_ruleset, libc::ENOSYS), (libc::SYS_landlock_restrict_self, 0)]
        {
            std::thread::spawn(move || marks_under(call, error)).join().unwrap();
        }
    }
}
