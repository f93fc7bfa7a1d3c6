#include "bindings/sets.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "kernels/kernel.h"
#include "kernels/lab_image.h"
#include "linalg/arrange.h"

namespace cks::js {
namespace {

Lists read_lists(const val& lists) { return {read_vector<int>(lists["offsets"]), read_vector<int>(lists["values"])}; }

ImageSize read_size(const val& sized) { return {sized["width"].as<int>(), sized["height"].as<int>()}; }

KernelChoice read_choice(const val& set) {
  const auto name = set["similarity"].as<std::string>();
  KernelChoice choice{.gamma = set["gamma"].as<double>()};
  if (name == "linear") choice.similarity = Similarity::kLinear;
  if (name == "cosine") choice.similarity = Similarity::kCosine;
  if (name == "gaussian") choice.similarity = Similarity::kGaussian;
  return choice;
}

/// Only one picture is held at its full size at a time.
ImageSet read_images(const val& set) {
  const val images = set["images"];
  std::vector<ImageSize> sizes(images["length"].as<std::size_t>());
  for (int i = 0; i < std::ssize(sizes); ++i) sizes[i] = read_size(images[i]);
  const ImageSize size = read_size(set).width > 0 ? read_size(set) : default_image_size(sizes);
  Matrix pixels(std::ssize(sizes), size.width * size.height * kLabChannels);
  for (int i = 0; i < std::ssize(sizes); ++i) {
    pixels.row(i) = lab_pixels(read_vector<std::uint8_t>(images[i]["data"]), sizes[i], size);
  }
  return {std::move(pixels), size, read_choice(set)};
}

}  // namespace

ScaledMatrix read_scaled_matrix(const val& matrix) {
  ScaledMatrix out{Matrix(matrix["rows"].as<int>(), matrix["cols"].as<int>())};
  const val data = matrix["data"];
  const auto cols = static_cast<int>(out.values.cols());
  Eigen::RowVectorXd row(cols);
  const auto load = [&](int i) { copy_in(data.call<val>("subarray", i * cols, (i + 1) * cols), row.data(), cols); };
  double largest = 0;
  for (int i = 0; i < out.values.rows(); ++i) {
    load(i);
    largest = std::max(largest, row.cwiseAbs().maxCoeff());
  }
  out.exponent = exponent_of(largest);
  for (int i = 0; i < out.values.rows(); ++i) {
    load(i);
    out.values.row(i) = (row * std::ldexp(1.0, -out.exponent)).cast<float>();
  }
  return out;
}

ObjectSet read_set(const val& set) {
  const auto kind = set["kind"].as<std::string>();
  if (kind == "documents") {
    return DocumentSet{read_lists(set["words"]), read_lists(set["spellings"]), read_vector<int>(set["lengths"]),
                       set["plainTerms"].as<bool>(), read_choice(set)};
  }
  if (kind == "images") return read_images(set);
  if (kind == "vectors") return VectorSet{read_matrix<double>(set["matrix"]), read_choice(set)};
  ScaledMatrix matrix = read_scaled_matrix(set["matrix"]);
  symmetrise(matrix.values);
  if (kind == "distances") return DistanceSet{std::move(matrix), set["gamma"].as<double>()};
  return KernelSet{std::move(matrix)};
}

}  // namespace cks::js
