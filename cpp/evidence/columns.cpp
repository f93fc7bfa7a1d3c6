#include "evidence/columns.h"

#include <algorithm>
#include <cmath>

#include "evidence/closeness.h"
#include "evidence/spellings.h"
#include "facets/text/grams.h"
#include "linalg/arrange.h"

namespace cks {
namespace {

constexpr Index kAnchorsSampled = 200;
constexpr std::size_t kFewestAnchorsSampled = 20;
constexpr std::size_t kFewestCellsCompared = 5;
/// Two columns of text agree if their cosines on the anchors exceed the others' by this much.
constexpr float kLeastTextAgreement = 0.08F;
/// Two columns of numbers agree if the anchors' gaps are narrower than the others' by this share.
constexpr float kLeastNumberAgreement = 0.5F;
constexpr float kPriorPerAgreement = 1.5F;
constexpr std::size_t kMostColumnPairs = 12;
/// Of the gap between mismatched records.
constexpr float kLeastNumberTolerance = 0.05F;
/// The share of the anchors that must agree. The rest may be namesakes, matched at random.
constexpr double kPeakShare = 0.25;

/// Text cosines, with an empty cell as no evidence.
class ColumnCosines : public FixedCosines {
 public:
  ColumnCosines(std::string name, const Lists& a, const Lists& b)
      : FixedCosines(std::move(name), shared_runs(bare_words(a), bare_words(b), 3, 3)), a_(a), b_(b) {}

  Table score(const Shortlist& pairs) override {
    Table cosines = FixedCosines::score(pairs);
    for (Index i = 0; i < pairs.rows(); ++i) {
      float* cosine = cosines.row(i).data();
      for (const int j : pairs[i]) {
        if (a_[i].empty() || b_[j].empty()) *cosine = NAN;
        ++cosine;
      }
    }
    neutralise_missing(cosines);
    return cosines;
  }

 private:
  const Lists& a_;
  const Lists& b_;
};

struct Agreement {
  float strength;
  std::function<std::shared_ptr<Evidence>()> make;
};

/// Row k of each is an anchor. The mismatched pair of row k is with the next anchor's partner.
float text_agreement(const Sparse& a, const Sparse& b) {
  Indices filled;
  for (int k = 0; k < a.rows(); ++k) {
    if (!columns_of(a, k).empty() && !columns_of(b, k).empty()) filled.push_back(k);
  }
  if (filled.size() < kFewestCellsCompared) return 0;
  std::vector<float> dense(std::max(a.cols(), b.cols()), 0);
  float total = 0;
  for (std::size_t k = 0; k < filled.size(); ++k) {
    for_each_entry(a, filled[k], [&](int gram, float weight) { dense[gram] = weight; });
    total += dot(b, filled[k], dense.data()) - dot(b, filled[(k + filled.size() / 2) % filled.size()], dense.data());
    for (const int gram : columns_of(a, filled[k])) dense[gram] = 0;
  }
  return total / static_cast<float>(filled.size());
}

std::vector<Sparse> sampled_runs(const RecordSet& set, const Indices& items, GramCounter& counter) {
  std::vector<Sparse> runs;
  for (const Column& column : set.columns()) {
    runs.push_back(counter.count(bare_words(column.letters.select(items))));
    runs.back().coeffs() = 1;
    normalise_rows(runs.back());
  }
  return runs;
}

/// A change of units is a shift of the logarithms. Zero and less have none, and mostly stand for "unknown".
Vector logarithms(const VectorD& numbers, const Indices& /*anchors*/) {
  return numbers.unaryExpr([](double number) { return number > 0 ? static_cast<float>(std::log(number)) : NAN; });
}

/// For scales that differ in their zero too: in mean deviations from the anchors' mean.
Vector standard_scores(const VectorD& numbers, const Indices& anchors) {
  const Eigen::ArrayXd sample = numbers(anchors);
  const double mean = sample.mean();
  const double deviation = (sample - mean).abs().mean() + 1e-300;
  return numbers.unaryExpr(
      [&](double number) { return static_cast<float>(std::clamp((number - mean) / deviation, -1e6, 1e6)); });
}

/// The gaps between the two sides' values, with the second side moved along by `shift`.
std::vector<float> gaps_between(const Vector& a, const Vector& b, Index shift) {
  std::vector<float> gaps;
  for (Index k = 0; k < a.size(); ++k) {
    if (const float gap = b[(k + shift) % b.size()] - a[k]; !std::isnan(gap)) gaps.push_back(gap);
  }
  return gaps;
}

Agreement number_agreement(const std::string& name, const VectorD& a, const VectorD& b, Pairs anchors) {
  std::erase_if(anchors, [&](Pair pair) { return std::isnan(a[pair.row] + b[pair.col]); });
  const auto [rows, cols] = unzip(anchors);
  Agreement best{0};
  if (anchors.size() < kFewestCellsCompared) return best;
  for (const auto rescale : {logarithms, standard_scores}) {
    const Vector x = rescale(a(rows), all_indices(std::ssize(rows)));
    const Vector y = rescale(b(cols), all_indices(std::ssize(cols)));
    const std::vector<float> gaps = gaps_between(x, y, 0);
    const Interval peak = densest_interval(gaps, kPeakShare);
    const float mismatched = densest_interval(gaps_between(x, y, x.size() / 2), kPeakShare).width;
    if (2 * gaps.size() < rows.size() || !(mismatched > 0) || 1 - peak.width / mismatched <= best.strength) continue;
    best = {1 - peak.width / mismatched, [=, &a, &b] {
              const float tolerance = std::max(2 * peak.width, kLeastNumberTolerance * mismatched);
              return std::make_shared<CloseValues>(name, rescale(a, rows), rescale(b, cols), peak.middle, tolerance);
            }};
  }
  return best;
}

Pairs sample_of(std::span<const Pair> pairs) {
  Pairs sample;
  for (const int k : evenly_spaced(std::ssize(pairs), kAnchorsSampled)) sample.push_back(pairs[k]);
  return sample;
}

}  // namespace

Sources matching_columns(const RecordSet& a, const RecordSet& b, const Plan& plan, bool swapped, Pairs* columns) {
  // Among namesakes few pairs lead, and those by accident, but the others are nearly right.
  const Pairs any = sample_of(pairs_of(plan.partners));
  const Pairs sure = plan.anchor_count >= kFewestAnchorsSampled ? sample_of(plan.anchors()) : any;
  const auto [rows, cols] = unzip(sure);
  GramCounter counter(3, 3);
  const std::vector<Sparse> a_runs = sampled_runs(a, rows, counter);
  const std::vector<Sparse> b_runs = sampled_runs(b, cols, counter);
  std::vector<Agreement> found;
  Pairs compared;
  for (std::size_t p = 0; p < a_runs.size(); ++p) {
    for (std::size_t q = 0; q < b_runs.size(); ++q) {
      const Column& x = a.columns()[p];
      const Column& y = b.columns()[q];
      const std::string name = "columns " + (swapped ? y : x).name + " and " + (swapped ? x : y).name;
      if (const float strength = text_agreement(a_runs[p], b_runs[q]); strength > kLeastTextAgreement)
        found.push_back(
            {strength, [name, &x, &y] { return std::make_shared<ColumnCosines>(name, x.letters, y.letters); }});
      compared.resize(found.size(), {static_cast<int>(p), static_cast<int>(q)});
      if (x.numbers.size() == 0 || y.numbers.size() == 0) continue;
      const Agreement numbers =
          std::ranges::max(number_agreement(name, x.numbers, y.numbers, sure),
                           number_agreement(name, x.numbers, y.numbers, any), {}, &Agreement::strength);
      if (numbers.strength > kLeastNumberAgreement) found.push_back(numbers);
      compared.resize(found.size(), {static_cast<int>(p), static_cast<int>(q)});
    }
  }
  std::vector<float> strengths(found.size());
  std::ranges::transform(found, strengths.begin(), &Agreement::strength);
  Sources sources;
  for (const int k : largest_entries(strengths, kMostColumnPairs)) {
    // The first round cannot learn their weights, and trusts each as far as it agrees.
    sources.push_back({found[k].make(), std::min(kPriorPerAgreement * strengths[k], 1.0F)});
    if (columns != nullptr) columns->push_back(compared[k]);
  }
  return sources;
}

}  // namespace cks
