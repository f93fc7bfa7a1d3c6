#include "refinement/structure.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "linalg/parallel.h"
#include "linalg/passes.h"
#include "linalg/product.h"

namespace cks {

Matrix Structure::scores(const Matrix& plan) const { return product(a, sparse_product(plan, transposed(b))); }

Matrix Structure::scores(const Indices& partners) const {
  return product(a, submatrix(b, all_indices(b.rows()), partners).transpose());
}

double Structure::alignment(const Indices& partners, const Indices& rows) const {
  VectorD cosines(std::ssize(rows));
  for_each_row(cosines.size(), a.cols(), [&](Index r) {
    const float* a_row = a.row(rows[r]).data();
    const float* b_row = b.row(partners[rows[r]]).data();
    double dot = 0;
    double length = 0;
    for (Index k = 0; k < a.cols(); ++k) {
      const float entry = b_row[partners[k]];
      dot += a_row[k] * entry;
      length += entry * entry;
    }
    cosines[r] = length > 0 ? dot / std::sqrt(length) : 0;
  });
  return rows.empty() ? 0 : cosines.mean();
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
