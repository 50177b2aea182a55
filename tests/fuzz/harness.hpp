#pragma once

#include <functional>
#include <optional>

#include "io/read/bytes.hpp"
#include "io/read/extent.hpp"
#include "runlet/io/sheet.hpp"

// What the libFuzzer targets share. scripts/fuzz builds, seeds and runs them.

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace runlet::fuzz {

/// Stops the run, which makes the input a finding.
void require(bool holds, const char* what);

/// Whether a header promises a picture that is within the limits, but too slow to try.
bool is_slow(const std::optional<detail::Extent>& extent);

/// `action` may throw `Error`, with one line, and nothing else. True if it does not throw.
bool attempt(const std::function<void()>& action);

/// As `attempt`, and the sheet must be one that the exporters can take.
void check_reader(const std::function<Sheet()>& read);

}  // namespace runlet::fuzz
