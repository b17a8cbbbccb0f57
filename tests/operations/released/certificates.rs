//! The certificate and the account that a release kept are taken up, and not ordered again.

use std::fs;
use std::net::TcpListener;
use std::sync::Arc;

use sha2::{Digest, Sha256};
use tempfile::{NamedTempFile, TempDir};

use super::Release;
use crate::support::{Server, crownfield};

const NAME: &str = "games.example.org";

/// Where the authority was when the sample was made. Its keys guard nothing.
const PORT_OF_THE_SAMPLE: u16 = 59165;

fn directory(port: u16) -> String {
    format!("https://127.0.0.1:{port}/dir")
}

#[test]
fn the_kept_keys_are_taken_up() {
    let (data, log) = (Arc::new(TempDir::new().unwrap()), NamedTempFile::new().unwrap());
    Release::V0_1_1.unzip("certificates.zip", data.path());
    // Once the certificate is old the server asks for another, so the authority must be this test's own.
    let silent_authority = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = silent_authority.local_addr().unwrap().port();
    let folder_for = |port| {
        let mark = hex::encode(&Sha256::digest(directory(port))[..4]);
        data.path().join(format!("certificates/v1/127.0.0.1-{mark}"))
    };
    fs::rename(folder_for(PORT_OF_THE_SAMPLE), folder_for(port)).unwrap();
    let account = || fs::read(folder_for(port).join(NAME).join("account.pem")).unwrap();
    let before = account();

    let mut command = crownfield();
    command.args(["serve", "--no-open", "--listen", "127.0.0.1:0", "--domain", NAME]);
    command.args(["--acme-directory", &directory(port), "--data"]).arg(data.path());
    let server = Server::spawn(command.stderr(log.reopen().unwrap()), data.clone());
    crate::eventually(|| fs::read_to_string(&log).unwrap().contains("lasts until"));
    drop(server);
    let log = fs::read_to_string(log).unwrap();
    assert!(log.contains(&format!("the kept certificate for {NAME} lasts until 2027-04-01")), "{log}");
    assert_eq!(account(), before, "{log}");
}
