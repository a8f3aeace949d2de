"""From the counts to the findings: figures, changes, and which changes are clear of noise."""

from collections import Counter

from kingspalace.lab.estimates import RISK
from kingspalace.lab.house_rules import summaries
from kingspalace.lab.house_rules.counts import GroupCounts, games_in, unpack
from kingspalace.lab.house_rules.experiment import Experiment
from kingspalace.lab.house_rules.findings import FEWEST_TO_TRUST, Findings
from kingspalace.lab.house_rules.measures import measure_groups, measures, seat_key
from kingspalace.lab.house_rules.rule_set import RuleSet
from kingspalace.words import Phrase


def conclude(experiment: Experiment, group_counts: GroupCounts, *, interrupted: bool = False) -> Findings:
    games = games_in(group_counts)
    rule_sets = [rule_set for rule_set, _ in analyse(experiment, group_counts)] if games else []
    return Findings(
        experiment.game, experiment.players, experiment.seed, games, rule_sets, interrupted, experiment.level
    )


def analyse(experiment: Experiment, group_counts: GroupCounts) -> list[tuple[RuleSet, list[Phrase]]]:
    """Each set of rules, with its summary as phrases that can be translated. There must have been a deal."""
    players, trusted = experiment.players, games_in(group_counts) >= FEWEST_TO_TRUST
    played = {name: [unpack(group, players) for group in groups if group] for name, groups in group_counts.items()}
    statistics = {name: measure_groups(groups, players) for name, groups in played.items()}
    figures = {name: {key: it.estimate() for key, it in measured.items()} for name, measured in statistics.items()}
    base = next(iter(played))
    # Bonferroni: every change that could be claimed, and the first seat's edge, gets an equal part of the risk.
    risk = RISK / (1 + len(statistics[base]) * (len(played) - 1))
    analysed = []
    for name, groups in played.items():
        rules = experiment.rule_sets[name]
        changes = {
            key: it.minus(statistics[base][key]).estimate(risk) for key, it in statistics[name].items() if name != base
        }
        clear = [key for key, change in changes.items() if trusted and change.excludes(0)]
        if not trusted:
            summary = []
        elif name == base:
            has_edge = statistics[base][seat_key(0)].estimate(risk).excludes(0)
            summary = summaries.describe(figures[base], has_edge=has_edge)
        elif groups == played[base]:
            summary = [summaries.SAME_RULES if rules == experiment.rule_sets[base] else summaries.SAME_GAMES]
        else:
            summary = summaries.contrast(figures[base], figures[name], clear, measures(players))
        lengths: Counter[int] = sum((group.lengths for group in groups), Counter())
        english = [str(sentence) for sentence in summary]
        analysed.append((RuleSet(name, dict(rules), figures[name], changes, clear, english, lengths), summary))
    return analysed
