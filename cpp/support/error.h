#pragma once

#include <stdexcept>
#include <string>

namespace cks {

/// A refusal that reaches the caller as a CksError with the same code and message.
class Error : public std::runtime_error {
 public:
  Error(const char* code, const std::string& message) : std::runtime_error(message), code_(code) {}

  [[nodiscard]] const char* code() const { return code_; }

 private:
  const char* code_;
};

}  // namespace cks
