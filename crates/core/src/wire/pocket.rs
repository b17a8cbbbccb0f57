//! Bodies of the `/pocket` routes, which only the module in the page answers.

sent! {
    /// What a table on a device needs done.
    pub struct NextDuty {
        /// A computer is to act.
        pub think: bool,
        /// A clock is running, and has to be looked at again this soon.
        pub again_ms: Option<u32>,
    }

    /// What an import added to the device.
    pub struct Imported {
        pub games: u32,
        /// Studies, collections and maps.
        pub others: u32,
        pub training: bool,
        /// The first few things that were left out, and why.
        pub faults: Vec<String>,
    }
}
