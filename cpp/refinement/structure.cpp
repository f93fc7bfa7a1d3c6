#include "refinement/structure.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "linalg/arrange.h"
#include "linalg/parallel.h"
#include "linalg/passes.h"
#include "linalg/product.h"

namespace cks {

DenseStructure::DenseStructure(Matrix a, const Matrix& b) : a_(std::move(a)), b_transposed_(transposed(b)) {}

Matrix DenseStructure::scores(Matrix plan) const {
  const Matrix carried = sparse_product(plan, b_transposed_, Precision::kRough);
  set_product(plan, a_, carried, Precision::kRough);
  return plan;
}

Matrix DenseStructure::scores(const Indices& partners) const {
  return product(a_, submatrix(b_transposed_, partners, all_indices(b_transposed_.cols())), Precision::kRough);
}

Vector DenseStructure::cosines(const Indices& partners) const {
  const Matrix b = transposed(submatrix(b_transposed_, partners, partners));
  Vector out(a_.rows());
  for_each_row(a_, [&](Index i) { out[i] = a_.row(i).dot(b.row(i)) / std::max(b.row(i).norm(), 1e-20F); });
  return out;
}

double support_of_rows(const Matrix& rows) {
  // A unit row spread evenly over k entries has fourth powers that sum to 1 / k.
  const double fourths = sum_over_rows(rows, [&](Index i) { return rows.row(i).array().square().square().sum(); });
  return static_cast<double>(rows.rows()) / std::max(fourths, 1e-3);
}

std::vector<float> margins(const Matrix& scores, const Indices& partners) {
  constexpr float kNoRival = std::numeric_limits<float>::lowest();
  Eigen::RowVectorXf column_rivals = Eigen::RowVectorXf::Constant(scores.cols(), kNoRival);
  Eigen::RowVectorXf row;
  std::vector<float> leads(partners.size());
  for (Index i = 0; i < scores.rows(); ++i) {
    row = scores.row(i);
    row[partners[i]] = kNoRival;
    column_rivals = column_rivals.cwiseMax(row);
    leads[i] = scores.cols() > 1 ? scores(i, partners[i]) - row.maxCoeff() : 0;
  }
  for (Index i = 0; i < scores.rows() && scores.rows() > 1; ++i) {
    leads[i] = (leads[i] + scores(i, partners[i]) - column_rivals[partners[i]]) / 2;
  }
  return leads;
}

double positive_share(const std::vector<float>& values) {
  const auto positive = std::ranges::count_if(values, [](float value) { return value > 0; });
  return static_cast<double>(positive) / static_cast<double>(values.size());
}

float score_unit(const Matrix& scores) { return std::max(static_cast<float>(spread(scores)), 1e-5F); }

}  // namespace cks
