#include "facets/set/column_pairs.h"

#include <cmath>

#include "facets/number/agreement.h"
#include "facets/text/aligned_words.h"
#include "facets/text/cosines.h"
#include "linalg/arrange.h"

namespace cks {
namespace {

constexpr std::size_t kFewestCellsCompared = 3;
/// Two columns agree if the pairs' cosines exceed strangers' by this much, or their numbers are this much closer.
constexpr float kLeastTextAgreement = 0.1F;
constexpr double kLeastNumberAgreement = 0.1;
/// A pair of columns is dropped if each has another that agrees this many times as well.
constexpr float kFarBetter = 2;
constexpr Index kMostColumnPairs = 16;
constexpr float kColumnPrior = 0.15F;
constexpr float kNearbyPrior = 0.5F;

/// Shared keys miss a payment that is booked days later and less a fee. This proposes the nearest by all such numbers.
class NearbyNumbers : public Comparison {
 public:
  explicit NearbyNumbers(DenseSpace places) : places_(std::move(places)) {}

  [[nodiscard]] Label label() const override { return {"nearby numbers"}; }
  [[nodiscard]] std::vector<float> priors() const override { return {kNearbyPrior}; }
  Pairs propose(const Wanted& wanted) override { return places_.propose(wanted, Closeness::kDistance); }
  Scores score(const Shortlist& pairs) override {
    return {tabulate(
        pairs, [&](int i, int j) { return score_of_misfit((places_.a.row(i) - places_.b.row(j)).squaredNorm(), 1); })};
  }

 private:
  DenseSpace places_;
};

struct Agreement {
  Pair columns;
  float in_text = 0;
  NumberAgreement in_numbers;

  [[nodiscard]] float strength() const { return std::max(in_text, in_numbers.strength); }
};

float text_agreement(const CellSpace& runs, const TextFacet& a, const TextFacet& b, const Pairs& pairs,
                     std::vector<float>& dense) {
  Pairs cells;
  for (const auto& [row, col] : pairs) {
    if (a.cells()[row] != kNone && b.cells()[col] != kNone) cells.push_back({a.cells()[row], b.cells()[col]});
  }
  if (cells.size() < kFewestCellsCompared) return 0;
  const auto length = [&](int side, int cell) {
    const std::span<const float> values = values_of(runs.cells[side], cell);
    return Eigen::Map<const Vector>(values.data(), std::ssize(values)).norm() + 1e-9F;
  };
  float total = 0;
  for (std::size_t k = 0; k < cells.size(); ++k) {
    const int own = cells[k].row;
    const auto cosine = [&](int cell) {
      return dot(runs.cells[1], cell, dense.data()) / (length(0, own) * length(1, cell));
    };
    for_each_entry(runs.cells[0], own, [&](int run, float weight) { dense[run] = weight; });
    total += cosine(cells[k].col) - cosine(cells[(k + cells.size() / 2) % cells.size()].col);
    for (const int run : columns_of(runs.cells[0], own)) dense[run] = 0;
  }
  return total / static_cast<float>(cells.size());
}

template <typename Kind>
const Kind* facet_as(const ItemSet& set, int column) {
  return dynamic_cast<const Kind*>(set.columns()[column].facet.get());
}

std::vector<Agreement> agreements_of(const ItemSet& a, const ItemSet& b, const Wording& wording, const Pairs& pairs) {
  std::vector<Agreement> found;
  std::vector<float> dense(wording.runs.weights.size(), 0);
  for (const Pair columns : Shortlist(std::ssize(a.columns()), std::ssize(b.columns())).all()) {
    const auto* x = facet_as<TextFacet>(a, columns.row);
    const auto* y = facet_as<TextFacet>(b, columns.col);
    // Within one table a column is compared only with itself.
    if (x == nullptr || y == nullptr || (&a == &b && x != y)) continue;
    Agreement agreement{columns, text_agreement(wording.runs, *x, *y, pairs, dense)};
    if (agreement.in_text < kLeastTextAgreement) agreement.in_text = 0;
    const auto* u = facet_as<NumberFacet>(a, columns.row);
    const auto* v = facet_as<NumberFacet>(b, columns.col);
    if (u != nullptr && v != nullptr) agreement.in_numbers = agreement_of(*u, *v, pairs);
    // A few pairs can look close by chance.
    if (agreement.in_numbers.strength < kLeastNumberAgreement + 1 / std::sqrt(pairs.size() + 1.0) / 2)
      agreement.in_numbers = {};
    if (agreement.strength() > 0) found.push_back(std::move(agreement));
  }
  std::ranges::stable_sort(found, std::greater(), &Agreement::strength);
  return found;
}

}  // namespace

Label label_of(const Column& a, const Column& b, const Job& job) {
  const auto& [first, second] = job.swapped ? std::tie(b.heading, a.heading) : std::tie(a.heading, b.heading);
  return {"columns " + first + " and " + second, first, second};
}

Comparisons agreeing_columns(const ItemSet& a, const ItemSet& b, const std::shared_ptr<const Wording>& wording,
                             const std::array<TextColumns, 2>& rows, const Pairs& pairs, const Job& job) {
  Comparisons out;
  std::vector<Label> labels;
  DenseSpace places{Matrix(a.size(), 0), Matrix(b.size(), 0)};
  std::vector<float> a_best(a.columns().size(), 0);
  std::vector<float> b_best(b.columns().size(), 0);
  for (const Agreement& agreement : agreements_of(a, b, *wording, pairs)) {
    const auto [p, q] = agreement.columns;
    a_best[p] = std::max(a_best[p], agreement.strength());
    b_best[q] = std::max(b_best[q], agreement.strength());
    // A column whose dates could be read in two ways comes twice under one heading, and the better reading is kept.
    const Label label = label_of(a.columns()[p], b.columns()[q], job);
    if (kFarBetter * agreement.strength() < std::min(a_best[p], b_best[q]) || std::ssize(labels) == kMostColumnPairs ||
        std::ranges::find(labels, label) != labels.end())
      continue;
    labels.push_back(label);
    const std::array columns{TextColumns{facet_as<TextFacet>(a, p)}, TextColumns{facet_as<TextFacet>(b, q)}};
    if (agreement.in_numbers.compare) append(out, agreement.in_numbers.compare(label));
    if (agreement.in_numbers.places) {
      const DenseSpace more = agreement.in_numbers.places();
      places = {side_by_side(places.a, more.a), side_by_side(places.b, more.b)};
    }
    if (agreement.in_text == 0 || agreement.in_numbers.converted) continue;
    out.push_back(std::make_shared<RowCosines>(label, wording, wording->runs, columns[0], columns[1], kColumnPrior));
    if (columns != rows) out.push_back(std::make_shared<AlignedWords>(label, wording, columns, rows));
  }
  if (places.a.cols() > 0) out.push_back(std::make_shared<NearbyNumbers>(std::move(places)));
  return out;
}

}  // namespace cks
