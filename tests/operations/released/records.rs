//! Risk records of format 2. The sample of format 1 is beside the code that writes them.

use super::Release::V0_1_1;
use crate::exits;
use crate::support::crownfield;

#[test]
fn a_record_of_format_2_verifies() {
    for (name, verdict) in
        [("record-teams.txt", "31 dice and 1 card"), ("record-position.txt", "34 dice and 1 card")]
    {
        let written = exits(0, crownfield().arg("verify").arg(V0_1_1.sample(name)));
        assert!(written.contains(verdict), "{name}: {written}");
    }
}
