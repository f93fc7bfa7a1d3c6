// How a call reports its progress and its refusals.
#pragma once

#include <new>

#include "bindings/arrays.h"
#include "support/error.h"
#include "support/progress.h"

namespace cks::js {

inline val coded(const std::string& code, const std::string& message) {
  val out = val::object();
  out.set("code", code);
  out.set("message", message);
  return out;
}

/// A C++ exception would reach JavaScript as an opaque object, so refusals are returned as { error }.
template <typename Call>
val outcome_of(const Call& call) {
  val failure = val::object();
  try {
    return call();
  } catch (const Error& error) {
    failure.set("error", coded(error.code(), error.what()));
  } catch (const std::bad_alloc&) {
    failure.set("error", coded("out-of-memory", "Memory ran out. Use fewer or smaller items."));
  }
  return failure;
}

inline Progress::Listener listener_of(const val& on_progress) {
  return [&](const char* stage, double fraction) { on_progress(val(stage), fraction); };
}

}  // namespace cks::js
