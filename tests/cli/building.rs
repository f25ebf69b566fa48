//! How `cat-fishing test` finds and builds what was handed in.

use serde_json::json;

use crate::programs::*;
use crate::support::*;

#[test]
fn a_program_is_built_as_its_own_tools_would() {
    let exact = json!({ "verdict": "right", "exact": true });
    let inexact = json!({ "verdict": "right", "exact": false });
    let under = |top: &str, program: &str| format!("{top}\n{program}").into_bytes();
    let local = c_starting("\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n");
    let console = "COORD corner = {0, 0}; SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), corner);";
    let visual = c_ending("Sleep(9); _getch();").replace("/*start*/", &format!("_getch(); {console}"));
    let visual = visual.replace("scanf", "scanf_s");
    let asks_again = c_ending(r#"for (char key = 0; key != 'n';) { printf("again? (y/n) "); scanf(" %c", &key); }"#);
    let repeats = C.replace("    p = !p;\n", "    for (p = !p;;) {\n").replace("/*end*/", "}");
    let self_test = "class Queue { public static void main(String[] a) { System.out.println(1); } }";
    assert_marks(
        "",
        &[
            ("freopen.cpp", local.into(), exact.clone()),
            ("no_return.cpp", under("int nothing() {}", &c_starting("register int r; nothing();")), exact.clone()),
            (
                "data.cpp",
                under("#include <bits/stdc++.h>\nusing namespace std;\nint data[9];", &c_starting("data[0] = 1;")),
                exact.clone(),
            ),
            ("modern.cpp", under("#include <optional>\nstd::optional<int> none;", C), exact.clone()),
            ("inline.c", under("inline int one() { return 1; }", &c_starting("one();")), exact.clone()),
            ("really_cpp.c", under("void keep(int &card) {}", C), exact.clone()),
            ("visual.c", under("#include \"StdAfx.h\"\n#include <Windows.h>\n#include <conio.h>", &visual), exact),
            ("returns_1.c", c_ending("return 1;").into(), inexact.clone()),
            ("asks_again.c", asks_again.into(), inexact.clone()),
            ("repeats.c", repeats.into(), inexact.clone()),
            (
                "two_mains.java",
                format!("{}{self_test}", JAVA.replace("public class Fishing", "class Game")).into(),
                inexact,
            ),
            ("python_2.py", "print 'A'".into(), json!({ "verdict": "not-built" })),
        ],
    );
}

#[test]
fn a_class_of_folders_gets_a_row_each() {
    let in_parts =
        C.replace("int hand[2][9999], head[2], tail[2], table[99], top;", "#include \"..\\头文件\\Piles.H\"");
    let header = "/* 队列和栈 */\nextern int hand[2][9999], head[2], tail[2], table[99], top;";
    let piles = "#include \"piles.h\"\nint hand[2][9999], head[2], tail[2], table[99], top;\n#ifdef TEST\nint main() {}\n#endif\n";
    let java_piles = JAVA.lines().find(|line| line.starts_with("class Piles")).unwrap();
    let folder = Folder::new()
        .with("01 张三/作业 一/源文件/主程序.c", gbk(&in_parts))
        .with("01 张三/作业 一/源文件/piles.c", piles)
        .with("01 张三/作业 一/头文件/piles.h", gbk(header))
        .with("01 张三/作业 一/build/CMakeFiles/CMakeCCompilerId.c", "int main() {}")
        .with("01 张三/实验报告.docx", "report")
        .with("02 李四/src/游戏.java", gbk(&JAVA.replace(java_piles, "")))
        .with("02 李四/src/Piles.java", format!("package cn.edu.homework; import java.util.*; {java_piles}"))
        .with("02 李四/test/PilesTest.java", "import org.junit.Test; class PilesTest {}")
        .with("03 王五/main.py", "import 游戏")
        .with("03 王五/游戏.py", gbk(PYTHON))
        .with("04 赵六/fish.cpp", gbk(MATCH_LEFT))
        .with("05 钱七/实验报告.docx", "report")
        .with("06 孙八/第一版.c", C)
        .with("06 孙八/第二版.c", C)
        .with("07 周九/作业.rar", "archive")
        .with("08 吴十.zip", "archive")
        .with("09 郑一.go", "package main")
        .with("10 冯二/main.py", "print('Hi, PyCharm')")
        .with("10 冯二/fish.py", PYTHON)
        .with("11 陈三/Main.java", "public class Main { public static void main(String[] a) {} }")
        .with("11 陈三/Fishing.java", JAVA)
        .with("12 褚四/main.c", "int main() {}")
        .with("12 褚四/fish.c", C)
        .with("13 卫五/main.py", "import game")
        .with("13 卫五/game.py", PYTHON)
        .with("13 卫五/old.py", PYTHON)
        .with("14 蒋六/小猫 钓鱼.c", "int main( {}");
    let class = [
        ("01 张三", "right", ""),
        ("02 李四", "right", ""),
        ("03 王五", "right", ""),
        ("04 赵六", "wrong", ""),
        ("05 钱七", "not-built", "no source"),
        ("06 孙八", "not-built", "06 孙八/*"),
        ("07 周九", "not-built", "Unpack"),
        ("08 吴十.zip", "not-built", "Unpack"),
        ("09 郑一.go", "not-built", "test -- COMMAND"),
        ("10 冯二", "right", ""),
        ("11 陈三", "right", ""),
        ("12 褚四", "right", ""),
        ("13 卫五", "not-built", "several"),
        ("14 蒋六", "not-built", "小猫 钓鱼.c:1"),
        ("01 张三/作业 一/源文件/主程序.c", "not-built", ""),
        ("03 王五/游戏.py", "right", ""),
    ];
    let output = folder.command("test --json").args(class.map(|(name, ..)| name)).output().unwrap();
    let marks = parsed(&text(output, 1));
    assert_eq!(marks.len(), class.len());
    for (mark, (name, verdict, advice)) in marks.iter().zip(class) {
        assert_eq!([&mark["program"], &mark["verdict"]], [name, verdict], "{mark}");
        assert!(mark["detail"].as_str().unwrap_or_default().contains(advice), "{mark}");
    }
    let lone = Folder::new().with("main.c", c_starting("shuffle();"));
    assert!(text(lone.run("test main.c"), 1).contains("pass their folder"));
}

#[test]
fn scanf_s_takes_a_size_after_each_text() {
    let reads = r#"char a[9], b[9]; scanf_s("%s%s", a, 9, b, 9); for (i = 0; i < 6; i++) hand[0][tail[0]++] = a[i] == 'A' ? 1 : a[i] - '0', hand[1][tail[1]++] = b[i] == 'A' ? 1 : b[i] - '0';"#;
    assert_marks("--input packed", &[("packed.c", c_starting(reads).into(), json!({ "verdict": "right" }))]);
}

#[test]
fn a_missing_compiler_is_named() {
    let folder = Folder::new().with("a.c", C).with("A.java", JAVA);
    let table = text(folder.command("test a.c A.java").env("PATH", "").output().unwrap(), 1);
    assert!(table.contains("Cannot find gcc") && table.contains("Cannot find javac"), "{table}");
}

#[test]
fn a_java_main_is_found_in_a_nested_class() {
    let nested = JAVA.replace(
        "public class Fishing {",
        "public class Homework { int record; static class Queue {} static class Fishing {",
    ) + "}";
    assert_marks("", &[("nested.java", nested.into(), json!({ "verdict": "right" }))]);
}

#[cfg(unix)]
fn make_executable(folder: &Folder, name: &str) {
    std::fs::set_permissions(folder.0.path().join(name), std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
}

#[cfg(unix)]
#[test]
fn a_failure_to_start_is_not_blamed_on_the_source() {
    let folder = Folder::new().with("essay.txt", "echo B wins").with("script", "#!/no/such/interpreter\n");
    let detail = |name| {
        make_executable(&folder, name);
        let mark = parsed(&text(folder.run(&format!("test --json {name}")), 1)).remove(0);
        assert_eq!(mark["verdict"], "not-built");
        mark["detail"].to_string()
    };
    assert!(detail("essay.txt").contains("it does not run"));
    // There `sandbox-exec` starts the script, and does not say that the failure is its own.
    assert!(cfg!(target_os = "macos") || detail("script").contains("could not start it"));
}

#[cfg(unix)]
#[test]
fn a_stub_of_a_tool_is_named_or_passed_over() {
    let folder = Folder::new().with("a.py", PYTHON).with("stubs/python3", "#!/bin/sh\nexit 0\n");
    let stubs = folder.0.path().join("stubs");
    make_executable(&folder, "stubs/python3");
    let alone = folder.command("test --csv a.py").env("PATH", &stubs).output().unwrap();
    assert!(String::from_utf8_lossy(&alone.stderr).contains("python3 does not work"));
    assert!(text(alone, 1).contains("a.py,not-built"));
    let path = format!("{}:{}", stubs.display(), std::env::var("PATH").unwrap());
    text(folder.command("test a.py").env("PATH", path).output().unwrap(), 0);
}
