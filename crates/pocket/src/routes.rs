//! Which request goes where. The routes under `/api/v1` and `/page` are a server's; those under `/pocket` are a device's own.

use std::sync::atomic::AtomicBool;

use crownfield_core::games::{answers as records, risk};
use crownfield_core::study::answers::{self as study, REVIEW_SLICE};
use crownfield_core::study::openings;
use crownfield_core::table::practise;

use crate::Pocket;
use crate::request::{Reply, Request, needs_a_server, reply};
use crate::transfer::Scope;

/// A worker hears nothing while it searches, so every search runs to its limit.
pub static NO_STOP: AtomicBool = AtomicBool::new(false);

impl Pocket {
    pub(crate) async fn route(&mut self, request: &Request) -> Reply {
        self.aids.fetch_small_supplies(&self.device).await?;
        let parts = request.parts();
        match (request.method.as_str(), &Vec::from_iter(parts.iter().map(String::as_str))[..]) {
            ("POST", ["api", "v1", "tables"]) => self.create(request).await,
            (method, ["api", "v1", "tables", id, rest @ ..]) => {
                self.at_table(method, id, rest, request).await
            }
            ("GET", ["api", "v1", "me", "tables"]) => self.list_tables().await,
            ("GET", ["api", "v1", "maps", name]) => reply(self.board(name).await?.to_wire()),

            ("POST", ["page", "practice"]) => reply(practise(&request.body()?)?),
            ("GET", ["page", "odds"]) => reply(risk::odds(&request.query()?)?),
            ("GET", ["page", "openings"]) => reply(openings::ballots()),
            ("POST", ["page", "verify"]) => reply(records::verify(request.body()?)?),
            ("POST", ["page", "replay"]) => reply(records::replay(request.body()?)?),
            ("POST", ["page", "review"]) => reply(records::review(request.body()?, self.slice())?),
            ("POST", ["page", "try-again"]) => self.try_again(request).await,
            ("POST", ["page", "study", question]) => self.study(question, request).await,
            (method, ["page", "training", rest @ ..]) => self.training(method, rest, request).await,
            (method, ["page", "challenge", rest @ ..]) => self.challenge(method, rest, request).await,
            (method, ["page", "library", rest @ ..]) => self.library(method, rest, request).await,
            (method, ["page", rest @ ..]) => self.maps(method, rest, request).await,

            ("POST", ["pocket", "tables", id, "duty"]) => reply(self.attend(id).await?),
            ("POST", ["pocket", "tables", id, "think"]) => self.think(id, request.asked_at).await,
            ("DELETE", ["pocket", "tables", id]) => self.remove_table(id).await,
            ("POST", ["pocket", "spares"]) => self.take_up_spare(&request.body).await,
            ("POST", ["pocket", "training"]) => self.adopt_progress(request).await,
            ("DELETE", ["pocket", "training"]) => self.forget_progress().await,
            ("GET", ["pocket", "export"]) => self.export().await,
            ("POST", ["pocket", "import"]) => reply(self.import(&request.body, Scope::All).await?),
            ("POST", ["pocket", "import", "games"]) => reply(self.import(&request.body, Scope::Games).await?),
            _ => needs_a_server(),
        }
    }

    async fn study(&mut self, question: &str, request: &Request) -> Reply {
        match question {
            "theory" => reply(study::theory(request.body()?)?),
            "open" => reply(study::open(request.body()?)?),
            "export" => reply(study::export(request.body()?)?),
            "moves" => reply(study::moves(request.body()?)?),
            "turning" => reply(study::turning(request.body()?)?),
            "lines" => reply(study::lines(&request.body()?, &self.endgames().await?, &NO_STOP)?),
            "review" => {
                reply(study::review(request.body()?, &self.endgames().await?, &NO_STOP, self.slice())?)
            }
            _ => needs_a_server(),
        }
    }

    /// Says whether a review has had its time.
    fn slice(&self) -> impl Fn() -> bool {
        let until = self.device.wall_time() + REVIEW_SLICE.as_millis() as u64;
        move || self.device.wall_time() > until
    }
}
