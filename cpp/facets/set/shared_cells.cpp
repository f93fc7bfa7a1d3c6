#include "facets/set/shared_cells.h"

#include "facets/number/number_facet.h"
#include "facets/set/answers.h"
#include "facets/set/column_pairs.h"
#include "facets/set/counters.h"
#include "facets/text/aligned_words.h"
#include "facets/text/cosines.h"
#include "facets/text/form.h"
#include "facets/text/key_index.h"
#include "linalg/arrange.h"
#include "matching/leaders.h"

namespace cks {
namespace {

/// A value has four buckets, which together should count for no more than the value.
constexpr float kBucketWeight = 0.6F;
/// Columns are paired by this many of the surer first pairs.
constexpr Index kPairsSampled = 300;
constexpr Index kFewestSampled = 20;
constexpr double kSurerShare = 0.3;
constexpr float kSpellingPrior = 0.6F;
constexpr float kWordPrior = 0.3F;
constexpr float kCodePrior = 0.2F;

/// Runs of three letters, over the pairs that the index found.
class SharedSpellings : public RowCosines {
 public:
  SharedSpellings(const std::shared_ptr<const Wording>& wording, const std::array<TextColumns, 2>& rows,
                  Shortlist likely)
      : RowCosines({"spellings"}, wording, wording->runs, rows[0], rows[1], kSpellingPrior),
        likely_(std::move(likely)) {}

  Pairs propose(const Wanted& /*wanted*/) override { return likely_.all(); }

 private:
  Shortlist likely_;
};

CellSpace buckets_of(const Wording& wording, const std::array<TextColumns, 2>& columns) {
  std::unordered_map<std::uint64_t, int> numbers;
  std::array<Lists, 2> buckets;
  for (const int side : {0, 1}) {
    std::vector<const NumberFacet*> owners(wording.words_of[side].size(), nullptr);
    for (const TextFacet* column : columns[side]) {
      const auto* owner = dynamic_cast<const NumberFacet*>(column);
      for (const int cell : owner == nullptr ? Cells() : column->cells()) {
        if (cell != kNone) owners[cell] = owner;
      }
    }
    for (int cell = 0; cell < std::ssize(owners); ++cell) {
      for (const std::uint64_t key :
           owners[cell] == nullptr ? std::vector<std::uint64_t>() : owners[cell]->buckets(cell))
        buckets[side].values.push_back(numbers.try_emplace(key, numbers.size()).first->second);
      buckets[side].close();
    }
  }
  CellSpace space = wording.weigh({ones_at(buckets[0], std::ssize(numbers)), ones_at(buckets[1], std::ssize(numbers))});
  for (float& weight : space.weights) weight *= kBucketWeight;
  return space;
}

/// The known pairs, and the rows' best candidates that are highest and furthest ahead.
Pairs first_pairs(const Table& scores, const Rules& rules, bool within) {
  const Leaders<3> leaders(scores);
  Pairs best;
  std::vector<float> merits;
  for (int i = 0; i < scores.pairs.rows(); ++i) {
    const Largest<3>& row = leaders.of_rows[i];
    const int rank = within && row.size() > 0 && row.item(0) == i ? 1 : 0;
    if (row.size() <= rank || rules.is_known(i)) continue;
    best.push_back({i, row.item(rank)});
    merits.push_back(row.score(rank) - (within ? 0 : best_other(row, row.item(0), 0) / 2));
  }
  Pairs surer = rules.known();
  for (const int k : largest_entries(
           merits, std::max<Index>(std::lround(kSurerShare * static_cast<double>(best.size())), kFewestSampled)))
    surer.push_back(best[k]);
  // In an order that has nothing to do with their cells, since strangers are made by shifting the list.
  Random random(0);
  Pairs sample;
  for (const int k : random.permutation(static_cast<int>(surer.size()))) {
    if (std::ssize(sample) < kPairsSampled) sample.push_back(surer[k]);
  }
  return sample;
}

}  // namespace

TextColumns text_columns(const ItemSet& set) {
  TextColumns out;
  for (const Column& column : set.columns()) {
    if (const auto* text = dynamic_cast<const TextFacet*>(column.facet.get())) out.push_back(text);
  }
  return out;
}

SharedCells shared_cells(const ItemSet& a, const ItemSet& b, const Job& job) {
  std::array rows{text_columns(a), text_columns(b)};
  if (rows[0].empty() || rows[1].empty()) return {};
  const auto wording = std::make_shared<const Wording>(rows[0], rows[1]);
  const auto is_prose = [](const ItemSet& set) {
    return set.columns().size() == 1 && set.columns()[0].heading.empty();
  };
  const bool documents = is_prose(a) && is_prose(b);
  drop_counters(rows);

  const CellSpace buckets = buckets_of(*wording, rows);
  const Table likely = likely_pairs({&wording->words, &buckets, &wording->runs}, rows);
  Comparisons out{
      std::make_shared<SharedSpellings>(wording, rows, likely.pairs),
      std::make_shared<RowCosines>(Label{"shared words"}, wording, wording->words, rows[0], rows[1], kWordPrior),
      std::make_shared<RowCosines>(Label{"shared numbers and codes"}, wording, wording->codes, rows[0], rows[1],
                                   kCodePrior),
      std::make_shared<AlignedWords>(Label{"shared words"}, wording, rows, rows),
  };
  // Two tables have their own layouts, so the form of a whole row says nothing.
  if (documents) append(out, shared_form(rows[0].front()->texts(), rows[1].front()->texts()));
  if (!a.columns()[0].heading.empty() && !b.columns()[0].heading.empty()) {
    append(out, agreeing_columns(a, b, wording, rows, first_pairs(likely, job.rules, &a == &b), job));
    append(out, same_answers(a, b, *wording, rows));
  }
  return {std::move(out), wording->share_a_language()};
}

}  // namespace cks
