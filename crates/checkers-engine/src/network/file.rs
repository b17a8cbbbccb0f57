//! The weights as little-endian bytes: the header, each row that a position can choose, each phase's first
//! layer and head, then the moves' weights and biases.

use super::Network;
use super::head::Head;
use super::inputs::is_possible;

const HEADER: &[u8] = b"crownfield network 2\n";

impl Network {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (mut network, rest) = (Self::blank(), &mut bytes.strip_prefix(HEADER)?);
        for (_, row) in network.rows.iter_mut().enumerate().filter(|&(row, _)| is_possible(row)) {
            for part in row {
                read(rest, &mut part.gates, i8::from_le_bytes)?;
                read(rest, &mut part.values, i8::from_le_bytes)?;
            }
        }
        for phase in network.phases.iter_mut() {
            phase.first.iter_mut().try_for_each(|weights| read(rest, &mut weights.0, i16::from_le_bytes))?;
            let mut head = [0.0; Head::LEN];
            read(rest, &mut head, f32::from_le_bytes)?;
            phase.head = Head::from_weights(head.into_iter());
        }
        network
            .move_weights
            .iter_mut()
            .try_for_each(|weights| read(rest, &mut weights.0, i16::from_le_bytes))?;
        read(rest, &mut network.move_biases, i16::from_le_bytes)?;
        rest.is_empty().then_some(network)
    }

    #[cfg(any(test, feature = "tuner"))]
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = HEADER.to_vec();
        let rows = self.rows.iter().enumerate().filter(|&(row, _)| is_possible(row));
        for part in rows.flat_map(|(_, row)| row) {
            bytes.extend(part.gates.into_iter().chain(part.values).flat_map(i8::to_le_bytes));
        }
        for phase in self.phases.iter() {
            bytes.extend(phase.first.iter().flat_map(|weights| weights.0).flat_map(i16::to_le_bytes));
            bytes.extend(phase.head.weights().into_iter().flat_map(f32::to_le_bytes));
        }
        let moves = self.move_weights.iter().flat_map(|weights| weights.0).chain(self.move_biases);
        bytes.extend(moves.flat_map(i16::to_le_bytes));
        bytes
    }
}

/// Fills `numbers` from the front of `rest`.
fn read<T, const SIZE: usize>(
    rest: &mut &[u8],
    numbers: &mut [T],
    decode: impl Fn([u8; SIZE]) -> T,
) -> Option<()> {
    let bytes = rest.split_off(..numbers.len() * SIZE)?;
    numbers.iter_mut().zip(bytes.as_chunks().0).for_each(|(number, &bytes)| *number = decode(bytes));
    Some(())
}
