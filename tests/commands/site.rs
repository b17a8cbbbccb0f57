//! `crownfield site`. The page's tests play on what it writes.

use std::fs;

use crate::Folder;

#[test]
fn it_writes_every_file_that_the_page_names_and_none_by_the_hosts_root() {
    let folder = Folder::with(&[]);
    let run = folder.run("$C site 'new/my games'");
    assert!(run.code == Some(0) && run.out.starts_with("Wrote "), "{}", run.err);
    let site = folder.0.path().join("new/my games");
    let [page, worker] = ["index.html", "sw.js"].map(|name| fs::read_to_string(site.join(name)).unwrap());
    assert!(page.contains("src=\"./assets/") && !page.contains("=\"/"), "{page}");
    let named: Vec<_> =
        worker.split(['`', '"', ',']).filter(|it| it.starts_with("assets/") && it.contains('.')).collect();
    assert!(named.iter().any(|file| file.starts_with("assets/weights-")), "{named:?}");
    assert_eq!(Vec::from_iter(named.iter().filter(|file| !site.join(file).is_file())), [&""; 0]);
}

#[test]
fn it_renews_its_own_site_and_overwrites_nobody_elses() {
    let folder = Folder::with(&[("index.html", "Mine"), ("file", "")]);
    let refused = folder.run("$C site .");
    assert!(
        refused.code == Some(1) && refused.err.contains("already has a file index.html"),
        "{}",
        refused.err
    );
    assert_eq!(folder.run("cat index.html; ls | wc -l").out.replace(' ', ""), "Mine2\n");
    assert!(folder.run("$C site file").err.contains("can't write file"));

    let twice = "mkdir own && echo kept > own/CNAME && $C site own && echo old > own/sw.js && $C site own";
    let renewed = folder.run(&format!("{twice} && cat own/CNAME own/sw.js"));
    assert!(renewed.code == Some(0) && renewed.out.contains("kept\n") && !renewed.out.ends_with("old\n"));
}
