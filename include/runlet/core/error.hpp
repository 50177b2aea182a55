#pragma once

#include <stdexcept>

namespace runlet {

/// What loading and encoding throw. The message is one line: the file, the cause and the way out.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace runlet
