//! The ids of the ten's checks. An own exercise has `runs` too.

macro_rules! ids {
    ($($variant:ident $name:literal)*) => {
        /// The checks of the ten. Their names never change.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        #[allow(missing_docs, reason = "the statements describe them")]
        pub enum Id { $($variant),* }

        impl Id {
            /// Its name, for `--skip` and for JSON.
            pub fn name(self) -> &'static str {
                match self { $(Id::$variant => $name),* }
            }
        }
    };
}

ids! {
    Runs "runs" BadInput "bad-input"
    Hints "hints" Secret "secret" Attempts "attempts" Win "win" Loss "loss" Trend "trend"
    Operations "operations" Chain "chain" Zero "zero" Precedence "precedence"
    Numerals "numerals" Range "range" Again "again"
    Binary "binary" Octal "octal" Decimal "decimal" Menu "menu" Negative "negative" Long "long"
    Faces "faces" Money "money" End "end"
    Opens "opens" Refuses "refuses" Locks "locks" Text "text" Hidden "hidden"
    Rounds "rounds" Moves "moves" Score "score" Relation "relation"
    Days "days" Leap "leap" Invalid "invalid"
    Start "start" Fill "fill" Serve "serve" Empty "empty"
}

impl Id {
    /// The checks of what each of the ten is for. baseconv's are most of its mark as it is.
    pub const MAIN_JOBS: [Id; 10] = [
        Id::Hints,
        Id::Win,
        Id::Operations,
        Id::Numerals,
        Id::Money,
        Id::Opens,
        Id::Refuses,
        Id::Rounds,
        Id::Days,
        Id::Serve,
    ];

    pub(crate) fn is_always_an_extra(self) -> bool {
        use Id::{BadInput, Hidden, Long, Negative, Precedence, Relation, Text, Trend};
        matches!(self, BadInput | Hidden | Long | Negative | Precedence | Relation | Text | Trend)
    }
}

impl AsRef<str> for Id {
    fn as_ref(&self) -> &str {
        self.name()
    }
}
