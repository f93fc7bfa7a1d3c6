// Copies between typed arrays and the core's own storage.
#pragma once

#include <emscripten/val.h>

#include "linalg/matrix.h"

namespace cks::js {

using emscripten::val;

/// Copies a whole typed array, converting its numbers.
template <typename T>
void copy_in(const val& array, T* target, std::size_t count) {
  val(emscripten::typed_memory_view(count, target)).call<void>("set", array);
}

/// A typed array that owns its data, and so survives the growth of memory.
template <typename T>
val copy_out(const T* source, std::size_t count) {
  return val(emscripten::typed_memory_view(count, source)).call<val>("slice");
}

template <typename T>
val copy_out(const std::vector<T>& values) {
  return copy_out(values.data(), values.size());
}

template <typename T>
std::vector<T> read_vector(const val& array) {
  std::vector<T> values(array["length"].as<std::size_t>());
  copy_in(array, values.data(), values.size());
  return values;
}

/// Pairs cross the boundary as row, column, row, column.
inline Pairs read_pairs(const val& flat) {
  const Indices numbers = read_vector<int>(flat);
  Pairs pairs;
  for (std::size_t k = 0; k < numbers.size(); k += 2) pairs.push_back({numbers[k], numbers[k + 1]});
  return pairs;
}

inline val write_pairs(const Pairs& pairs) {
  Indices numbers;
  for (const auto& [row, col] : pairs) numbers.insert(numbers.end(), {row, col});
  return copy_out(numbers);
}

template <typename Scalar>
MatrixOf<Scalar> read_matrix(const val& matrix) {
  MatrixOf<Scalar> out(matrix["rows"].as<int>(), matrix["cols"].as<int>());
  copy_in(matrix["data"], out.data(), out.size());
  return out;
}

inline bool is_single_precision(const val& matrix) { return matrix["data"]["BYTES_PER_ELEMENT"].as<int>() == 4; }

}  // namespace cks::js
