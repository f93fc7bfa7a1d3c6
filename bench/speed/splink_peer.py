"""Splink on one thread, trained without labels. The argument names the task; JSON goes in and comes out.

Its comparisons and blocking rules are chosen for each kind of table. The clock starts once the tables are in memory.
"""

import json
import logging
import sys
import time
from dataclasses import dataclass
from typing import Any

import duckdb
import pandas as pd
import splink
import splink.comparison_library as compare
from peak import peak_bytes
from splink import ColumnExpression, DuckDBAPI, Linker, SettingsCreator, block_on

RANDOM_PAIRS = 1e6
# Groups are made at each of these, and the caller keeps the best. Only the first is on the clock.
THRESHOLDS = [0.5, 0.7, 0.8, 0.9, 0.95, 0.99, 0.999]


@dataclass(frozen=True)
class Model:
    comparisons: list[Any]
    blocking: list[Any]
    # The blocks within which the weights are fitted.
    training: list[Any]
    # Pairs that agree on this are the same, and are about the share `recall` of all that are.
    sure: Any
    recall: float


def names(*columns: str) -> list[Any]:
    return [compare.JaroWinklerAtThresholds(name).configure(term_frequency_adjustments=True) for name in columns]


def codes(*columns: str) -> list[Any]:
    return [compare.LevenshteinAtThresholds(name, [1, 2]) for name in columns]


def phrases(*columns: str) -> list[Any]:
    return [compare.JaroWinklerAtThresholds(name, [0.95, 0.88, 0.8, 0.7]) for name in columns]


FULL_NAME = block_on("given_name", "surname")
PLACES = [block_on("postcode", "suburb"), block_on("address_1", "surname")]
TITLE, AUTHOR = block_on("substr(title, 1, 12)"), block_on("substr(author, 1, 6)")
YEAR = ColumnExpression("year").regex_extract(r"\d{4}")

MODELS = {
    "generated": Model(
        comparisons=[
            *names("given_name", "surname", "address_1", "suburb"),
            compare.LevenshteinAtThresholds("postcode", 1),
            compare.ExactMatch("born"),
        ],
        blocking=[FULL_NAME, block_on("born"), *PLACES],
        training=[FULL_NAME, block_on("born")],
        sure=block_on("given_name", "surname", "born"),
        recall=0.55,
    ),
    "people": Model(
        comparisons=[
            *names("given_name", "surname", "address_1", "address_2", "suburb"),
            *codes("postcode", "date_of_birth", "soc_sec_id"),
            compare.ExactMatch("street_number"),
            compare.ExactMatch("state"),
        ],
        blocking=[block_on(name) for name in ("given_name", "surname", "date_of_birth", "soc_sec_id", "postcode")],
        training=[block_on("date_of_birth"), block_on("postcode")],
        sure=block_on("soc_sec_id"),
        recall=0.8,
    ),
    "citations": Model(
        comparisons=[*phrases("title", "author", "venue", "pages"), compare.ExactMatch(YEAR)],
        blocking=[TITLE, AUTHOR, block_on("year"), block_on("pages")],
        training=[AUTHOR, block_on("year")],
        sure=block_on("title"),
        recall=0.6,
    ),
}


def read_table(path: str) -> pd.DataFrame:
    return pd.read_csv(path, dtype=str, keep_default_na=False, na_values=[""]).reset_index(names="unique_id")


def train(tables: list[pd.DataFrame], model: Model) -> Linker:
    settings = SettingsCreator(
        "link_only" if len(tables) > 1 else "dedupe_only",
        comparisons=model.comparisons,
        blocking_rules_to_generate_predictions=model.blocking,
        retain_matching_columns=False,
    )
    linker = Linker(tables, settings, DuckDBAPI(duckdb.connect(config={"threads": 1})))
    linker.training.estimate_probability_two_random_records_match([model.sure], model.recall)
    linker.training.estimate_u_using_random_sampling(RANDOM_PAIRS, seed=0)
    for rule in model.training:
        linker.training.estimate_parameters_using_expectation_maximisation(rule)
    return linker


def link(paths: list[str], model: str) -> dict[str, Any]:
    tables = [read_table(path) for path in paths]
    start = time.perf_counter()
    pairs = train(tables, MODELS[model]).inference.predict(0.5).as_pandas_dataframe()
    seconds = time.perf_counter() - start
    return {
        "seconds": seconds,
        "pairs": pairs[["unique_id_l", "unique_id_r"]].set_axis(["a", "b"], axis=1).to_dict("records"),
    }


def group(paths: list[str], model: str) -> dict[str, Any]:
    tables = [read_table(path) for path in paths]
    start = time.perf_counter()
    linker = train(tables, MODELS[model])
    pairs = linker.inference.predict(min(THRESHOLDS))

    def groups_at(threshold: float) -> list[list[int]]:
        clusters = linker.clustering.cluster_pairwise_predictions_at_threshold(pairs, threshold)
        members = clusters.as_duckdbpyrelation().aggregate("list(unique_id)", "cluster_id")
        return [items for (items,) in members.fetchall()]

    first = groups_at(THRESHOLDS[0])
    seconds = time.perf_counter() - start
    return {"seconds": seconds, "groupings": [first, *map(groups_at, THRESHOLDS[1:])]}


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    report = {"link": link, "group": group}[sys.argv[1]](**json.load(sys.stdin))
    print(json.dumps({**report, "peer": f"Splink {splink.__version__}", "peakBytes": peak_bytes()}))
