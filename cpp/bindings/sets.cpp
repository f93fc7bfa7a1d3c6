#include "bindings/sets.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "geometry/documents.h"
#include "geometry/graph.h"
#include "geometry/images.h"
#include "geometry/kernel.h"
#include "geometry/records.h"
#include "geometry/vectors.h"
#include "linalg/arrange.h"
#include "linalg/passes.h"

namespace cks::js {
namespace {

Texts read_texts(const val& set) {
  return {read_lists(set["words"]), read_lists(set["spellings"]), read_vector<int>(set["lengths"]),
          read_lists(set["letters"])};
}

RecordSet read_records(const val& set) {
  std::vector<Column> columns(set["columns"]["length"].as<std::size_t>());
  for (int k = 0; k < std::ssize(columns); ++k) {
    const val column = set["columns"][k];
    columns[k] = {column["name"].as<std::string>(), read_lists(column["letters"]),
                  VectorD(column["numbers"]["length"].as<int>())};
    copy_in(column["numbers"], columns[k].numbers.data(), columns[k].numbers.size());
  }
  return {read_texts(set), std::move(columns)};
}

GraphSet read_graph(const val& set) {
  const val labels = set["labels"];
  return {set["count"].as<int>(), read_pairs(set["edges"]), read_vector<double>(set["weights"]),
          set["directed"].as<bool>(), labels.isUndefined() ? std::nullopt : std::optional(read_texts(labels))};
}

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

Lists read_lists(const val& lists) { return {read_vector<int>(lists["offsets"]), read_vector<int>(lists["values"])}; }

ScaledMatrix read_scaled_matrix(const val& matrix) {
  ScaledMatrix out{Matrix(matrix["rows"].as<int>(), matrix["cols"].as<int>())};
  const val data = matrix["data"];
  if (is_single_precision(matrix)) {
    copy_in(data, out.values.data(), out.values.size());
    out.exponent = exponent_of(out.values.cwiseAbs().maxCoeff());
    // In two steps, since the whole factor may be too large for single precision.
    for (const int part : {out.exponent / 2, out.exponent - out.exponent / 2})
      scale(out.values, std::ldexp(1.0, -part));
    return out;
  }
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

std::unique_ptr<Geometry> read_set(const val& set) {
  const auto kind = set["kind"].as<std::string>();
  if (kind == "documents")
    return std::make_unique<DocumentSet>(read_texts(set), set["plainTerms"].as<bool>(), read_choice(set));
  if (kind == "records") return std::make_unique<RecordSet>(read_records(set));
  if (kind == "graph") return std::make_unique<GraphSet>(read_graph(set));
  if (kind == "images") return std::make_unique<ImageSet>(read_images(set));
  if (kind == "vectors") return std::make_unique<VectorSet>(read_matrix<double>(set["matrix"]), read_choice(set));
  ScaledMatrix matrix = read_scaled_matrix(set["matrix"]);
  symmetrise(matrix.values);
  if (kind == "distances") return std::make_unique<DistanceSet>(std::move(matrix), set["gamma"].as<double>());
  return std::make_unique<KernelSet>(std::move(matrix));
}

}  // namespace cks::js
