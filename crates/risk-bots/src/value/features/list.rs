//! The features by name. The number beside each scales its usual values to about 1, at which all are learnt equally fast.
//! The weights' files follow this order.

macro_rules! listed {
    ($(#[$about:meta])* $kind:ident, $count:ident: $($(#[$doc:meta])* $name:ident * $scale:literal,)*) => {
        $(#[$about])*
        #[derive(Clone, Copy)]
        pub(crate) enum $kind {
            $($(#[$doc])* $name,)*
        }

        pub(crate) const $count: usize = [$($kind::$name),*].len();

        impl $kind {
            #[inline(always)]
            pub(super) fn scale(self) -> f32 {
                [$($scale),*][self as usize]
            }
        }
    };
}

listed! {
    /// About one player.
    Feature, FEATURES:
    /// The logarithm of armies, income and cards together.
    Strength * 1.0,
    /// The same for its team, and then against the strongest other team.
    TeamStrength * 1.0,
    Lead * 1.0,
    Armies * 1.0,
    Income * 4.0,
    Land * 2.0,
    /// The territories that it can lose before its income falls.
    SpareLand * 0.5,
    Mobile * 1.0,
    LargestStack * 2.0,
    /// Its largest stack, on a front or not.
    Stronghold * 2.0,
    Idle * 2.0,
    Fronts * 4.0,
    SoftFronts * 4.0,
    Engaged * 2.0,
    Outgunned * 2.0,
    Groups * 8.0,
    EasyCard * 1.0,
    /// The chance that it can conquer anything in its next turn.
    CardChance * 1.0,
    /// How long it waits for its turn.
    Wait * 1.0,
    JustMoved * 1.0,

    Cards * 0.25,
    OneCard * 1.0,
    TwoCards * 1.0,
    ThreeCards * 1.0,
    FourCards * 1.0,
    FullHand * 1.0,
    CardValue * 2.0,
    SetChance * 1.0,
    /// The armies that it can expect from a set in its next turn.
    ReadySet * 2.0,

    Bonus * 6.0,
    /// Bonuses that no rival can break before they are paid.
    SafeBonus * 6.0,
    /// Bonuses, by how dear it is to break them.
    GuardedBonus * 6.0,
    /// Bonuses, over the number of ways into their continents.
    ShelteredBonus * 12.0,
    /// The best continent that it can take in its next turn.
    Prospect * 12.0,
    /// The fewest armies that it lacks for a continent.
    ContinentShortfall * 1.0,
    /// Bonuses not yet held, by its share of the armies and of the territories there.
    ArmyPresence * 12.0,
    LandPresence * 12.0,
    ShelteredPresence * 24.0,
    /// Its greatest share of the armies in a continent that it doesn't hold.
    Foothold * 1.0,

    /// The chance that a rival can eliminate it before its next turn; then also by how much that pays.
    Danger * 1.0,
    LuredDanger * 1.0,
    /// The same for the rivals that move after it.
    LaterDanger * 1.0,
    /// By how many armies the most dangerous rival falls short.
    Safety * 1.0,
    /// The rivals that it can be the first to eliminate; then also by the profit, and by a trade at once.
    Kills * 1.0,
    KillProfit * 2.0,
    KillAndTrade * 1.0,
    /// By how many armies it falls short of its easiest elimination.
    KillShortfall * 1.0,

    /// What a player who has learnt nothing makes of its progress to the goal in force.
    Pull * 1.0,
    /// 1 if it has a known goal besides outlasting the others, and -1 if its goal is a secret.
    HasGoal * 1.0,
    GoalShortfall * 1.0,
    /// The chance that it can reach its goal in its next turn; then also that nobody does so before.
    GoalChance * 1.0,
    GoalFirst * 1.0,
    /// From 0 with no last round, to 1 if it has had its last turn.
    Ending * 1.0,
    /// Its side's share of the land against the best other's, times `Ending`.
    LandLead * 8.0,

    // The rest describe the game, and are the same for everyone.
    Crowd * 0.5,
    Duel * 1.0,
    /// The logarithm of the average strength. Dice count for less among large armies.
    Size * 1.0,
    SetValue * 2.0,
    /// How much more the set after the next one pays.
    SetRise * 8.0,
    MeanIncome * 4.0,
    /// The armies of the neutral, and of those who have resigned.
    Bystanders * 1.0,
    /// The board's territories.
    Space * 0.5,
    RisingSets * 1.0,
    ShortManeuvers * 1.0,
}

listed! {
    /// What one player, the actor, can do to another.
    Relation, RELATIONS:
    Allied * 1.0,
    MovesEarlier * 1.0,
    MovesJustBefore * 1.0,
    /// The actor's armies that stand beside the other's territories.
    Contact * 2.0,
    /// The other's territories that the actor could get to.
    LandInReach * 4.0,
    /// The other's bonuses that the actor can break.
    Breaks * 6.0,
    /// The bonuses that both are after.
    Rivalry * 24.0,
    /// The armies that the actor lacks to eliminate the other, and its chance to: without a set, with one, and in all.
    Shortfall * 1.0,
    ShortfallWithSet * 1.0,
    KillWithoutSet * 1.0,
    KillWithSet * 1.0,
    Kill * 1.0,
    /// The other's cards against what it costs to take them.
    Profit * 1.0,
    /// Whether their cards together must be traded at once, or else in the turn after.
    TradesAtOnce * 1.0,
    TradesNextTurn * 1.0,
    /// The chance of the elimination and of another that its cards pay for.
    Chain * 1.0,
}
