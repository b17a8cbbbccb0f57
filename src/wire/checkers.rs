//! What a caller sees of checkers.

sent! {
    pub struct CheckersView {
        pub fen: String,
        /// The seat whose offer stands.
        pub draw_offer: Option<u8>,
        /// The moves so far, less those taken back. The first position is the `fen` option.
        pub moves: Vec<String>,
    }

    #[derive(Default)]
    pub struct CheckersEvent {
        /// The position afterwards.
        pub fen: String,
        /// The squares jumped, in order.
        pub captured: Vec<u8>,
        pub crowned: bool,
    }
}
