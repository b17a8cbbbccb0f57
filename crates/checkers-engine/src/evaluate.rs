//! The built-in network. The example `train` makes its weights.

use std::sync::LazyLock;

use crate::network::Network;

pub(crate) static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(crate::supplies::weights()).expect("the built-in weights are whole")
});
