#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "io/read/input.hpp"

namespace runlet::detail::json {

using Json = nlohmann::json;

/// Takes JSON as it streams by. A tree would lose the order of a hash, and take ten times the
/// file's size before a limit could be checked.
class Listener : nlohmann::json_sax<Json> {
 public:
  /// Nothing if the text is JSON or the listener stopped early; otherwise the place and the cause.
  std::optional<std::string> listen(const Input& input);

 protected:
  // Each returns whether to go on.
  virtual bool on_key(std::string& key) = 0;
  virtual bool on_open(bool is_array) = 0;
  virtual bool on_close() = 0;
  virtual bool on_value(const Json& value) = 0;

 private:
  bool null() final { return true; }  // as good as left out
  bool boolean(bool value) final { return on_value(value); }
  bool number_integer(std::int64_t value) final { return on_value(value); }
  bool number_unsigned(std::uint64_t value) final { return on_value(value); }
  bool number_float(double value, const std::string& /*text*/) final { return on_value(value); }
  bool string(std::string& value) final { return on_value(std::move(value)); }
  bool binary(Json::binary_t& /*value*/) final { return true; }
  bool key(std::string& key) final { return on_key(key); }
  bool start_object(std::size_t /*size*/) final { return on_open(false); }
  bool start_array(std::size_t /*size*/) final { return on_open(true); }
  bool end_object() final { return on_close(); }
  bool end_array() final { return on_close(); }
  bool parse_error(std::size_t byte, const std::string& token, const Json::exception& error) final;

  std::optional<std::string> error_;
};

}  // namespace runlet::detail::json
