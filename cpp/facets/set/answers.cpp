#include "facets/set/answers.h"

#include <cmath>
#include <unordered_map>

#include "facets/shared_space.h"

namespace cks {
namespace {

/// In e-folds: what one differing answer counts, and the sum below which two items look like strangers.
constexpr float kDifferingOdds = -2;
constexpr float kConflictingOdds = -6;
/// That of twenty answers. Rarer values say enough as words, wherever they stand.
constexpr float kMostEntropy = 3;
constexpr int kAnswerAxes = 64;

/// Two columns of one heading, with each distinct answer numbered.
struct Question {
  explicit Question(const std::array<const TextFacet*, 2>& columns) {
    std::unordered_map<std::uint64_t, int> numbers;
    for (const int side : {0, 1}) {
      for (const int cell : columns[side]->cells()) {
        int& answer = answers[side].emplace_back(kNone);
        if (cell == kNone) continue;
        std::uint64_t hash = 0;
        for (const int letter : columns[side]->pool()->letters[cell]) hash = scramble(hash + letter);
        answer = numbers.try_emplace(hash, numbers.size()).first->second;
        surprises.resize(numbers.size());
        ++surprises[answer];
      }
    }
    const float all = std::reduce(surprises.begin(), surprises.end());
    for (float& surprise : surprises) {
      entropy -= surprise / all * std::log(surprise / all);
      surprise = std::log(all / surprise);
    }
  }

  std::array<Indices, 2> answers;
  /// In e-folds: that a stranger gives each answer, and the mean of that.
  std::vector<float> surprises;
  float entropy = 0;
};

class SameAnswers : public Comparison {
 public:
  explicit SameAnswers(std::vector<Question> questions) : questions_(std::move(questions)) {}

  [[nodiscard]] Label label() const override { return {"equal answers"}; }

  Pairs propose(const Wanted& wanted) override {
    return DenseSpace{places(0), places(1)}.propose(wanted, Closeness::kDistance);
  }

  Scores score(const Shortlist& pairs) override {
    return {tabulate(pairs, [&](int i, int j) { return log_odds({i, j}); })};
  }

  [[nodiscard]] bool conflicts(Pair pair) const override { return log_odds(pair) < kConflictingOdds; }

 private:
  [[nodiscard]] float log_odds(Pair pair) const {
    float sum = 0;
    bool answered = false;
    for (const Question& question : questions_) {
      const int x = question.answers[0][pair.row];
      const int y = question.answers[1][pair.col];
      if (x == kNone || y == kNone) continue;
      sum += x == y ? question.surprises[x] : kDifferingOdds;
      answered = true;
    }
    return answered ? sum : NAN;
  }

  /// Each answer is a step in a random direction, so that items which share most of them end up close together.
  [[nodiscard]] Matrix places(int side) const {
    Matrix out = Matrix::Zero(std::ssize(questions_.front().answers[side]), kAnswerAxes);
    for_each_row(out, [&](Index item) {
      for (std::size_t k = 0; k < questions_.size(); ++k) {
        const int answer = questions_[k].answers[side][item];
        const std::uint64_t signs = scramble(scramble(k + 1) + answer);
        for (unsigned axis = 0; answer != kNone && axis < kAnswerAxes; ++axis)
          out(item, axis) += (signs >> axis & 1U) != 0 ? 1 : -1;
      }
    });
    return out;
  }

  std::vector<Question> questions_;
};

/// Those in which most cells open with a word that opens a cell of another column too.
TextColumns sharing_values(const Wording& wording, int side, TextColumns columns) {
  constexpr int kSeveral = -2;
  Indices holders(wording.spellings.size(), kNone);
  const auto for_each_holder = [&](const TextFacet* column, const auto& visit) {
    for (const int cell : column->cells()) {
      if (cell != kNone && !wording.words_of[side][cell].empty()) visit(holders[wording.words_of[side][cell][0]]);
    }
  };
  for (int k = 0; k < std::ssize(columns); ++k)
    for_each_holder(columns[k], [&](int& holder) { holder = holder == kNone || holder == k ? k : kSeveral; });
  std::erase_if(columns, [&](const TextFacet* column) {
    Index lead = 0;
    for_each_holder(column, [&](int holder) { lead += holder == kSeveral ? 1 : -1; });
    return lead <= 0;
  });
  return columns;
}

/// Those of equal headings. Where none are equal and there are as many, they may be in the same order.
std::vector<std::array<const TextFacet*, 2>> facing_columns(const ItemSet& a, const ItemSet& b,
                                                            const TextColumns& first, const TextColumns& second) {
  const auto heading = [](const ItemSet& set, const Facet* facet) -> const std::string& {
    return std::ranges::find(set.columns(), facet, [](const Column& column) { return column.facet.get(); })->heading;
  };
  const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter; };
  std::vector<std::array<const TextFacet*, 2>> out;
  for (const TextFacet* x : first) {
    const auto y = std::ranges::find_if(second, [&, own = heading(a, x)](const TextFacet* other) {
      return std::ranges::equal(own, heading(b, other), {}, lower, lower);
    });
    if (y != second.end()) out.push_back({x, *y});
  }
  if (!out.empty() || first.size() != second.size()) return out;
  for (std::size_t k = 0; k < first.size(); ++k) out.push_back({first[k], second[k]});
  return out;
}

}  // namespace

Comparisons same_answers(const ItemSet& a, const ItemSet& b, const Wording& wording,
                         const std::array<TextColumns, 2>& rows) {
  const auto [first, second] = std::pair(sharing_values(wording, 0, rows[0]), sharing_values(wording, 1, rows[1]));
  std::vector<Question> questions;
  float entropy = 0;
  for (const auto& columns : facing_columns(a, b, first, second)) {
    Question question(columns);
    if (question.entropy > kMostEntropy) continue;
    entropy += question.entropy;
    questions.push_back(std::move(question));
  }
  // With fewer combinations than items, they could pick out no one.
  if (entropy <= std::log(static_cast<float>(b.size()))) return {};
  return {std::make_shared<SameAnswers>(std::move(questions))};
}

}  // namespace cks
