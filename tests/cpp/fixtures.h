#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <sstream>

#include "facets/text/terms.h"
#include "linalg/gaussian.h"
#include "linalg/passes.h"
#include "matching/table.h"
#include "support/random.h"

namespace cks {

inline double normal(Random& random) {
  const double radius = std::sqrt(-2 * std::log(1 - random.uniform()));
  return radius * std::cos(2 * std::numbers::pi * random.uniform());
}

inline Matrix random_matrix(Index rows, Index cols, Random& random) {
  Matrix out(rows, cols);
  for (float& entry : out.reshaped()) entry = static_cast<float>(normal(random));
  return out;
}

inline Matrix kernel_of_points(const Matrix& points) { return gaussian_kernel(squared_distances(points)); }

/// Row i moves to row partners[i].
inline Matrix moved_rows(const Matrix& rows, const Indices& partners) {
  Matrix out(rows.rows(), rows.cols());
  for (Index i = 0; i < rows.rows(); ++i) out.row(partners[i]) = rows.row(i);
  return out;
}

/// Two kernels of the same points, the second noisy and shuffled.
struct Planted {
  Planted(int size, int dimensions, float noise, std::uint64_t seed) {
    Random random(seed);
    points = random_matrix(size, dimensions, random);
    partners = random.permutation(size);
    copies = moved_rows(points + noise * random_matrix(size, dimensions, random), partners);
    k = kernel_of_points(points);
    l = kernel_of_points(copies);
  }

  Matrix points;
  Matrix copies;
  Indices partners;
  Matrix k;
  Matrix l;
};

inline float largest_difference(const Matrix& a, const Matrix& b) { return (a - b).cwiseAbs().maxCoeff(); }

inline void expect_sums(const Matrix& plan, const Vector& columns) {
  EXPECT_GE(plan.minCoeff(), 0);
  EXPECT_LT((row_sums(plan).array() - 1).abs().maxCoeff(), 1e-4);
  EXPECT_LT((column_sums(plan) - columns).cwiseAbs().maxCoeff(), 1e-4);
}

inline bool is_one_to_one(Indices partners) {
  std::erase(partners, kNone);
  std::ranges::sort(partners);
  return std::ranges::adjacent_find(partners) == partners.end();
}

/// Each pair, with the given chance.
inline Pairs random_pairs(int rows, int cols, double chance, Random& random) {
  Pairs pairs;
  for (int k = 0; k < rows * cols; ++k) {
    if (random.uniform() < chance) pairs.push_back({k / cols, k % cols});
  }
  return pairs;
}

inline Table entries_at(const Matrix& dense, const Shortlist& pairs) {
  return tabulate(pairs, [&](int i, int j) { return dense(i, j); });
}

using Strings = std::vector<std::string>;

inline Lists letters_of(const Strings& strings) {
  Lists letters;
  for (const std::string& string : strings) {
    letters.values.insert(letters.values.end(), string.begin(), string.end());
    letters.close();
  }
  return letters;
}

/// Words are parted by spaces.
inline Texts texts_of(const Strings& documents) {
  Texts texts{.letters = letters_of(documents)};
  std::map<std::string, int> ids;
  Strings vocabulary;
  for (const std::string& document : documents) {
    std::istringstream words(document);
    for (std::string word; words >> word;) {
      if (ids.try_emplace(word, ids.size()).second) vocabulary.push_back(word);
      texts.words.values.push_back(ids[word]);
    }
    texts.words.close();
    texts.lengths.push_back(static_cast<int>(document.size()));
  }
  texts.spellings = letters_of(vocabulary);
  return texts;
}

}  // namespace cks
