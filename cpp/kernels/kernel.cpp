#include "kernels/kernel.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "kernels/gaussian.h"
#include "kernels/tf_idf.h"
#include "linalg/passes.h"
#include "linalg/product.h"

namespace cks {
namespace {

/// The caller's gamma for distances that were divided by 2^exponent. It stays positive, as 0 means the median rule.
double rescaled_gamma(double gamma, int exponent) {
  return gamma == 0 ? 0 : std::max(std::ldexp(gamma, 2 * exponent), std::numeric_limits<double>::min());
}

ScaledMatrix kernel_of(const DocumentSet& set) {
  Matrix cosines = text_cosines(set);
  if (set.choice.similarity != Similarity::kGaussian) return {std::move(cosines)};
  return {gaussian_kernel(squared_distances_from_gram(std::move(cosines)), set.choice.gamma)};
}

ScaledMatrix kernel_of(const ImageSet& set) {
  if (set.choice.similarity == Similarity::kLinear) return {gram(set.pixels)};
  if (set.choice.similarity != Similarity::kCosine) {
    return {gaussian_kernel(squared_distances(set.pixels), set.choice.gamma)};
  }
  Matrix rows = set.pixels;
  normalise_rows(rows);
  return {gram(rows)};
}

ScaledMatrix kernel_of(const VectorSet& set) {
  if (set.choice.similarity == Similarity::kCosine) return {gram(unit_rows(set.rows))};
  const bool linear = set.choice.similarity == Similarity::kLinear;
  const auto [rows, exponent] = single_precision(set.rows, !linear);
  if (linear) return {gram(rows), 2 * exponent};
  return {gaussian_kernel(squared_distances(rows), rescaled_gamma(set.choice.gamma, exponent))};
}

ScaledMatrix kernel_of(const DistanceSet& set) {
  return {gaussian_kernel(set.distances.values.cwiseAbs2(), rescaled_gamma(set.gamma, set.distances.exponent))};
}

ScaledMatrix kernel_of(const KernelSet& set) { return set.kernel; }

}  // namespace

ScaledMatrix build_kernel(const ObjectSet& set) {
  return std::visit([](const auto& kind) { return kernel_of(kind); }, set);
}

bool has_free_width(const ObjectSet& set) {
  const auto is_free = [](const KernelChoice& choice, bool gaussian_by_default) {
    const bool gaussian =
        choice.similarity == Similarity::kAuto ? gaussian_by_default : choice.similarity == Similarity::kGaussian;
    return gaussian && choice.gamma == 0;
  };
  if (const auto* documents = std::get_if<DocumentSet>(&set)) return is_free(documents->choice, false);
  if (const auto* images = std::get_if<ImageSet>(&set)) return is_free(images->choice, true);
  if (const auto* vectors = std::get_if<VectorSet>(&set)) return is_free(vectors->choice, true);
  const auto* distances = std::get_if<DistanceSet>(&set);
  return distances != nullptr && distances->gamma == 0;
}

Matrix item_distances(const ObjectSet& set) {
  if (const auto* given = std::get_if<DistanceSet>(&set)) return given->distances.values;
  const auto* images = std::get_if<ImageSet>(&set);
  const auto* vectors = std::get_if<VectorSet>(&set);
  if (images != nullptr && images->choice.similarity != Similarity::kCosine)
    return squared_distances(images->pixels).cwiseSqrt();
  if (vectors != nullptr && vectors->choice.similarity != Similarity::kCosine) {
    return squared_distances(single_precision(vectors->rows, true).values).cwiseSqrt();
  }
  Matrix kernel = build_kernel(set).values;
  // No item may be less like itself than like another, as it is in a kernel whose diagonal was zeroed.
  if (kernel.diagonal().maxCoeff() < kernel.maxCoeff()) kernel.diagonal().setConstant(kernel.maxCoeff());
  return squared_distances_from_gram(std::move(kernel)).cwiseSqrt();
}

ScaledMatrix single_precision(const MatrixD& rows, bool centred) {
  // Scaled before the medians are subtracted, so that the largest doubles do not overflow.
  const int outer = exponent_of(rows.cwiseAbs().maxCoeff());
  MatrixD scaled = rows * std::ldexp(1.0, -outer);
  for (Index d = 0; centred && d < scaled.cols(); ++d) {
    std::vector<double> column(scaled.col(d).begin(), scaled.col(d).end());
    const auto middle = column.begin() + std::ssize(column) / 2;
    std::ranges::nth_element(column, middle);
    scaled.col(d).array() -= *middle;
  }
  const int inner = exponent_of(scaled.cwiseAbs().maxCoeff());
  return {(scaled * std::ldexp(1.0, -inner)).cast<float>(), outer + inner};
}

Matrix unit_rows(const MatrixD& rows) {
  Matrix out(rows.rows(), rows.cols());
  for (Index i = 0; i < rows.rows(); ++i) {
    out.row(i) = (rows.row(i) * std::ldexp(1.0, -exponent_of(rows.row(i).cwiseAbs().maxCoeff()))).cast<float>();
  }
  normalise_rows(out);
  return out;
}

Matrix balanced(Matrix kernel) {
  kernel.diagonal().setZero();
  const double norm = frobenius_norm(kernel);
  scale(kernel, norm > 0 ? 1 / norm : 0);
  return kernel;
}

Matrix centred_and_balanced(Matrix kernel) {
  centre(kernel);
  return balanced(std::move(kernel));
}

}  // namespace cks
