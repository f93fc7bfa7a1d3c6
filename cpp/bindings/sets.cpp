#include "bindings/sets.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "facets/graph/graph_facet.h"
#include "facets/image/colours.h"
#include "facets/image/image_facet.h"
#include "facets/kernel/kernel_facet.h"
#include "facets/number/number_facet.h"
#include "facets/text/text_facet.h"
#include "facets/vector/vector_facet.h"
#include "linalg/arrange.h"
#include "linalg/passes.h"

namespace cks::js {
namespace {

Texts read_texts(const val& set) {
  return {read_lists(set["words"]), read_lists(set["spellings"]), read_vector<int>(set["lengths"]),
          read_lists(set["letters"])};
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
std::shared_ptr<Facet> read_images(const val& set, KernelChoice choice = {}) {
  const val images = set["images"];
  std::vector<ImageSize> sizes(images["length"].as<std::size_t>());
  for (int i = 0; i < std::ssize(sizes); ++i) sizes[i] = read_size(images[i]);
  const ImageSize size = read_size(set).width > 0 ? read_size(set) : default_image_size(sizes);
  Matrix pixels(std::ssize(sizes), size.width * size.height * kLabChannels);
  ColourCounter colours;
  for (int i = 0; i < std::ssize(sizes); ++i) {
    const std::vector<std::uint8_t> rgba = read_vector<std::uint8_t>(images[i]["data"]);
    pixels.row(i) = lab_pixels(rgba, sizes[i], size);
    colours.add(rgba);
  }
  return std::make_shared<ImageFacet>(std::move(pixels), size, colours.shares(), choice);
}

ItemSet read_records(const val& set) {
  const auto pool = std::make_shared<const Texts>(read_texts(set));
  const auto values = std::make_shared<std::vector<double>>(pool->words.size(), NAN);
  std::vector<Column> columns;
  for (const val& given : emscripten::vecFromJSArray<val>(set["columns"])) {
    Column& column = columns.emplace_back(nullptr, given["name"].as<std::string>());
    const auto type = given["type"].as<std::string>();
    if (type == "embedding" || type == "image") {
      column.facet =
          type == "image" ? read_images(given) : std::make_shared<VectorFacet>(read_matrix<double>(given["matrix"]));
      for (const std::uint8_t filled : read_vector<std::uint8_t>(given["filled"])) column.empty.push_back(filled == 0);
      continue;
    }
    const auto first = given["first"].as<int>();
    Cells cells = read_vector<int>(given["cells"]);
    for (int& cell : cells) cell = cell == kNone ? kNone : first + cell;
    std::ranges::copy(read_vector<double>(given["values"]), values->begin() + first);
    const auto unit = type == "date" ? NumberFacet::Unit::kDays : NumberFacet::Unit::kAmount;
    column.facet = type == "text" ? std::make_shared<TextFacet>(pool, std::vector<Cells>{std::move(cells)})
                                  : std::make_shared<NumberFacet>(pool, std::move(cells), values, unit);
  }
  return ItemSet(std::move(columns));
}

ItemSet read_graph(const val& set) {
  std::vector<Column> facets{
      {std::make_shared<GraphFacet>(set["count"].as<int>(), read_pairs(set["edges"]),
                                    read_vector<double>(set["weights"]), set["directed"].as<bool>())}};
  if (!set["labels"].isUndefined()) facets.push_back({std::make_shared<TextFacet>(read_texts(set["labels"]))});
  return ItemSet(std::move(facets));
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

ItemSet read_set(const val& set) {
  const auto kind = set["kind"].as<std::string>();
  if (kind == "records") return read_records(set);
  if (kind == "graph") return read_graph(set);
  if (kind == "images") return ItemSet(read_images(set, read_choice(set)));
  if (kind == "documents")
    return ItemSet(std::make_shared<TextFacet>(read_texts(set), set["plainTerms"].as<bool>(), read_choice(set)));
  if (kind == "vectors")
    return ItemSet(std::make_shared<VectorFacet>(read_matrix<double>(set["matrix"]), read_choice(set)));
  ScaledMatrix matrix = read_scaled_matrix(set["matrix"]);
  symmetrise(matrix.values);
  if (kind == "distances")
    return ItemSet(std::make_shared<DistanceFacet>(std::move(matrix), set["gamma"].as<double>()));
  return ItemSet(std::make_shared<KernelFacet>(std::move(matrix)));
}

Pairing read_pairing(const val& name) {
  if (name.as<std::string>() == "many-to-one") return Pairing::kRowsShareColumns;
  return name.as<std::string>() == "one-to-many" ? Pairing::kColumnsShareRows : Pairing::kOneToOne;
}

val write_label(const Label& label) {
  val out = val::object();
  out.set("name", label.name);
  if (label.a.empty()) return out;
  out.set("a", label.a);
  out.set("b", label.b);
  return out;
}

val write_evidence(const std::vector<Weighed>& evidence, bool as_columns) {
  val list = val::array();
  for (const auto& [label, weight] : evidence) {
    if (as_columns && label.a.empty()) continue;
    val entry = write_label(as_columns ? label : Label{label.name});
    if (as_columns) entry.delete_("name");
    entry.set("weight", weight);
    list.call<void>("push", entry);
  }
  return list;
}

}  // namespace cks::js
