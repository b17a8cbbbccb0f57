//! The weights as bytes: the header, every row, then each phase's first layer and little-endian head.

use super::{BLOCKS, FirstLayer, Head, Network, PATTERNS, PHASES, Row};

const ROWS_LEN: usize = BLOCKS * PATTERNS * size_of::<Row>();
const PHASE_LEN: usize = size_of::<FirstLayer>() + Head::LEN * size_of::<f32>();

impl Network {
    pub(crate) const HEADER: &[u8] = b"crownfield network 1\n";

    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let bytes =
            bytes.strip_prefix(Self::HEADER).filter(|rest| rest.len() == ROWS_LEN + PHASES * PHASE_LEN)?;
        let (rows, phases) = bytes.split_at(ROWS_LEN);
        let rows = rows.chunks(size_of::<Row>()).map(|bytes| {
            let mut row = Row([[0; _]; _]);
            copy_signed(row.0.as_flattened_mut(), bytes);
            row
        });
        let phases = phases.chunks(PHASE_LEN).map(|bytes| {
            let (first, head) = bytes.split_at(size_of::<FirstLayer>());
            let mut layer = FirstLayer([[[0; _]; _]; _]);
            copy_signed(layer.0.as_flattened_mut().as_flattened_mut(), first);
            let head: Vec<_> = head.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
            (layer, Head::from_slice(&head))
        });
        Some(Self::new(rows.collect(), phases.collect()))
    }
}

fn copy_signed(weights: &mut [i8], bytes: &[u8]) {
    weights.iter_mut().zip(bytes).for_each(|(weight, byte)| *weight = byte.cast_signed());
}
