#include "facets/text/letters.h"

#include <algorithm>
#include <cmath>

#include "assignment/hungarian.h"
#include "facets/text/form.h"
#include "facets/text/grams.h"
#include "linalg/arrange.h"
#include "linalg/passes.h"
#include "linalg/product.h"

namespace cks {
namespace {

constexpr int kLongestSpelt = 48;
constexpr float kLongestTypicalName = 30;
constexpr Index kLargestAlphabet = 64;
/// The share of the characters that an alphabet must cover.
constexpr double kAlphabetCoverage = 0.9;
constexpr double kShareOfSeveralWords = 0.8;

constexpr Index kPlaces = 8;
/// A letter counts at a place by exp(-this * their distance²), with the string's length as 1.
constexpr float kPlaceSharpness = 50;
/// Above 1, so that each letter comes to have few counterparts.
constexpr float kTablePower = 1.5F;

/// Names that align worse than this are all equally unlike.
constexpr float kWorstAlignment = -0.5F;
constexpr float kGapCost = 0.7F;
/// Pairs of letters are counted as if this many more had been seen, at random.
constexpr float kLetterSmoothing = 0.1F;
constexpr int kRealignments = 2;
constexpr std::size_t kMostNamesAligned = 3000;

Matrix placed(const Spelt& spelt) {
  const Index count = spelt.strings.size();
  Matrix out = Matrix::Zero(count, kPlaces * spelt.alphabet);
  for (Index i = 0; i < count; ++i) {
    const std::span<const int> string = spelt.strings[i];
    for (std::size_t at = 0; at < string.size(); ++at) {
      for (Index place = 0; place < kPlaces; ++place) {
        const float apart = (static_cast<float>(at) + 0.5F) / static_cast<float>(string.size()) -
                            (static_cast<float>(place) + 0.5F) / kPlaces;
        out(i, place * spelt.alphabet + string[at]) += std::exp(-kPlaceSharpness * apart * apart);
      }
    }
  }
  normalise_rows(out);
  centre_columns(out);
  // Half way to giving every letter the same say.
  Eigen::Map<Matrix> by_letter(out.data(), count * kPlaces, spelt.alphabet);
  const Eigen::RowVectorXf gains = (by_letter.colwise().norm().array().sqrt() + 1e-9F).inverse();
  by_letter.array().rowwise() *= gains.array();
  return out;
}

Eigen::Map<const Matrix> by_place(const Matrix& places) {
  return {places.data(), places.rows() * kPlaces, places.cols() / kPlaces};
}

/// Needleman and Wunsch (1970).
class LetterAlignment {
 public:
  // NOLINTNEXTLINE(*-member-init): filled next
  LetterAlignment(std::span<const int> a, std::span<const int> b, const Matrix& odds, float gap)
      : a_(a), b_(b), gap_(gap) {
    for (std::size_t j = 0; j <= b.size(); ++j) best_[0][j] = -gap * static_cast<float>(j);
    for (std::size_t i = 1; i <= a.size(); ++i) {
      const float* row = odds.row(a[i - 1]).data();
      best_[i][0] = -gap * static_cast<float>(i);
      for (std::size_t j = 1; j <= b.size(); ++j)
        best_[i][j] = std::max({best_[i - 1][j - 1] + row[b[j - 1]], best_[i - 1][j] - gap, best_[i][j - 1] - gap});
    }
  }

  [[nodiscard]] float total() const { return best_[a_.size()][b_.size()]; }

  void count_letters(Matrix& counts) const {
    for (std::size_t i = a_.size(), j = b_.size(); i > 0 && j > 0;) {
      if (best_[i][j] == best_[i - 1][j] - gap_) {
        --i;
      } else if (best_[i][j] == best_[i][j - 1] - gap_) {
        --j;
      } else {
        counts(a_[--i], b_[--j]) += 1;
      }
    }
  }

 private:
  std::span<const int> a_;
  std::span<const int> b_;
  float gap_;
  std::array<std::array<float, kLongestSpelt + 1>, kLongestSpelt + 1> best_;
};

Matrix letter_odds_of(const Matrix& counts) {
  const Matrix expected = (row_sums(counts) * column_sums(counts).transpose()) / (counts.sum() + 1);
  // One meeting is taken off, so that a wrong pair cannot vouch for itself.
  return (((counts.array() - 1).max(0) + kLetterSmoothing * (1 + expected.array())) / (expected.array() + 0.5F)).log();
}

}  // namespace

Spelt::Spelt(const Lists& letters) {
  const Lists words = bare_words(letters);
  std::vector<float> uses(words.values.empty() ? 1 : std::ranges::max(words.values) + 1, 0);
  for (const int letter : words.values) uses[letter] += 1;
  Indices commonest = largest_entries(uses, kLargestAlphabet);
  std::erase_if(commonest, [&](int letter) { return uses[letter] == 0; });
  const Indices number = invert(commonest, std::ssize(uses));
  alphabet = std::max(static_cast<int>(commonest.size()), 1);
  for (int text = 0; text < words.size(); ++text) {
    for (const int letter : words[text].first(std::min<std::size_t>(words[text].size(), kLongestSpelt))) {
      if (number[letter] != kNone) strings.values.push_back(number[letter]);
    }
    strings.close();
  }
}

bool Spelt::suits(const Texts& texts) {
  if (texts.letters.values.empty() || quantile({texts.lengths.begin(), texts.lengths.end()}, 0.5) > kLongestTypicalName)
    return false;
  const Lists words = bare_words(texts.letters);
  double characters = 0;
  for (int text = 0; text < words.size(); ++text)
    characters += static_cast<double>(std::min<std::size_t>(words[text].size(), kLongestSpelt));
  return static_cast<double>(Spelt(texts.letters).strings.values.size()) > kAlphabetCoverage * characters;
}

std::vector<Lists> word_orders(const Lists& names) {
  Lists turned = bare_words(names);
  int several = 0;
  for (int name = 0; name < turned.size(); ++name) {
    const auto first = turned.values.begin() + turned.offsets[name];
    const auto last = turned.values.begin() + turned.offsets[name + 1];
    const auto space = std::find(first, last, ' ');
    if (space == last) continue;
    ++several;
    std::rotate(first, space, space + 1);
    std::rotate(first, space + 1, last);
  }
  if (several <= kShareOfSeveralWords * names.size()) return {names};
  return {names, std::move(turned)};
}

PlacedLetters::PlacedLetters(const Spelt& a, const Spelt& b) : places_{placed(a), placed(b)} {}

Table PlacedLetters::score(const Matrix& plan) const {
  const Matrix carried = sparse_product(plan, places_.b);
  const Matrix table = product(by_place(places_.a).transpose(), by_place(carried)).array().max(0).pow(kTablePower);
  const Matrix rewritten = product(by_place(places_.a), table);
  DenseSpace space{Eigen::Map<const Matrix>(rewritten.data(), places_.a.rows(), places_.b.cols()), places_.b};
  normalise_rows(space.a);
  normalise_rows(space.b);
  return Table(product(space.a, space.b.transpose(), Precision::kRough));
}

void AlignedLetters::learn(const Matching& matching) {
  const std::span<const Pair> anchors = matching.teachers().first(std::min(matching.teacher_count, kMostNamesAligned));
  // The first alignment knows nothing of the letters, and pairs those that are equally far along.
  Matrix counts = Matrix::Zero(a_.alphabet, b_.alphabet);
  for (const auto& [row, col] : anchors) {
    const std::span<const int> x = a_.strings[row];
    const std::span<const int> y = b_.strings[col];
    for (std::size_t at = 0; at < x.size() && !y.empty(); ++at)
      counts(x[at], y[(2 * at + 1) * y.size() / (2 * x.size())]) += 1;
  }
  odds_ = letter_odds_of(counts);
  for (int pass = 0; pass < kRealignments; ++pass) {
    counts.setZero();
    for (const auto& [row, col] : anchors)
      LetterAlignment(a_.strings[row], b_.strings[col], odds_, kGapCost).count_letters(counts);
    odds_ = letter_odds_of(counts);
  }
}

Pairs AlignedLetters::propose(const Wanted& wanted) {
  // Letters are numbered past the space, which parts words.
  constexpr int kFirstLetter = 'a';
  Indices likeliest(a_.alphabet);
  for (int letter = 0; letter < a_.alphabet; ++letter)
    likeliest[letter] = largest_entries(row_span(odds_, letter), 1)[0];
  Lists rewritten = a_.strings;
  Lists other = b_.strings;
  for (int& letter : rewritten.values) letter = kFirstLetter + likeliest[letter];
  for (int& letter : other.values) letter += kFirstLetter;
  return shared_runs(rewritten, other, 2, 3).propose(wanted, kFixedSpaceWork);
}

Scores AlignedLetters::score(const Shortlist& pairs) {
  return {tabulate(
      pairs,
      [&](int i, int j) {
        const auto length = static_cast<float>(a_.strings[i].size() + b_.strings[j].size() + 2);
        return std::max(LetterAlignment(a_.strings[i], b_.strings[j], odds_, kGapCost).total() / std::sqrt(length),
                        kWorstAlignment);
      },
      kLongestSpelt * kLongestSpelt / 4)};
}

}  // namespace cks
