// The five kinds of set, as the core holds them.
#pragma once

#include <cstdint>
#include <span>
#include <variant>

#include "linalg/matrix.h"

namespace cks {

enum class Similarity : std::uint8_t { kAuto, kLinear, kCosine, kGaussian };

struct KernelChoice {
  Similarity similarity = Similarity::kAuto;
  /// Of exp(-gamma d²). 0 asks for 1 / median d².
  double gamma = 0;
};

/// Lists of integers, end to end.
struct Lists {
  Indices offsets{0};
  Indices values;

  [[nodiscard]] int size() const { return static_cast<int>(offsets.size()) - 1; }
  std::span<const int> operator[](int k) const {
    return std::span(values).subspan(offsets[k], offsets[k + 1] - offsets[k]);
  }
  /// Ends the list that `values` was being extended with.
  void close() { offsets.push_back(static_cast<int>(values.size())); }
};

/// The matrix 2^exponent * values. Single precision could not hold every scale that callers use.
struct ScaledMatrix {
  Matrix values;
  int exponent = 0;
};

struct DocumentSet {
  /// Each document's word ids.
  Lists words;
  /// Each word's code points.
  Lists spellings;
  /// Each document's number of characters.
  Indices lengths;
  /// Plain TF-IDF of whole words.
  bool plain_terms = false;
  KernelChoice choice;
};

struct ImageSize {
  int width = 0;
  int height = 0;

  bool operator==(const ImageSize&) const = default;
};

struct ImageSet {
  /// A row for each image: L, a and b of each pixel, row by row.
  Matrix pixels;
  ImageSize size;
  KernelChoice choice;
};

struct VectorSet {
  /// In double precision, so that a large offset does not swamp the differences.
  MatrixD rows;
  KernelChoice choice;
};

struct DistanceSet {
  ScaledMatrix distances;
  double gamma = 0;
};

struct KernelSet {
  ScaledMatrix kernel;
};

using ObjectSet = std::variant<DocumentSet, ImageSet, VectorSet, DistanceSet, KernelSet>;

int count_items(const ObjectSet& set);

/// The power of two that brings `largest` into [0.5, 1).
int exponent_of(double largest);

}  // namespace cks
