use crownfield_risk::*;

use crate::support::*;

#[test]
fn battles_match_the_reference_table() {
    for line in include_str!("data/odds.tsv").lines().skip(1) {
        let row: Vec<f64> = line.split('\t').map(|field| field.parse().unwrap()).collect();
        let odds = Odds::battle(row[0] as u32, row[1] as u32).unwrap();
        assert!(
            (odds.conquer - row[2]).abs() < 1e-10 && (odds.expected_attackers_left - row[3]).abs() < 1e-10,
            "{line}"
        );
    }
    assert_eq!(Odds::round(3, 2), Some([2275.0, 2611.0, 2890.0].map(|rolls| rolls / 7776.0)));
}

#[test]
fn extreme_battles_have_odds_up_to_the_limit() {
    assert!((0.998..1.0).contains(&Odds::battle(1000, 1000).unwrap().conquer));
    assert_eq!(Odds::battle(0, 1).unwrap().conquer, 0.0);
    assert_eq!((Odds::battle(u32::MAX, 1), Odds::battle(1, 10_001)), (None, None));
}

#[test]
fn the_odds_of_a_blitz_are_those_of_playing_it() {
    const TRIES: u32 = 20_000;
    let mut draw = draws(5);
    for (armies, defenders, keep) in [(10, 6, 5), (4, 2, 9), (7, 3, 2)] {
        let mut start = Table::at(&attacking(&[("peru", 0, armies), ("brazil", 1, defenders)]));
        start.play(0, &format!("blitz peru brazil {keep}"));
        let mut taken = 0;
        for _ in 0..TRIES {
            let mut table = Table(start.0.clone());
            while let Some(chance) = table.automatic().0.sample(&mut draw) {
                table.0.resolve(&chance).unwrap();
            }
            taken += u32::from(table.view().card_earned());
        }
        let exact = Odds::blitz(armies, defenders, keep).unwrap().conquer;
        assert!((f64::from(taken) / f64::from(TRIES) - exact).abs() < 0.012, "{taken} against {exact}");
    }
}
